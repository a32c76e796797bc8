//! Operating-system signals that ask the game to quit, to be suspended or to go on.

use crate::platform::Signal;

/// Calls `tell` on another thread for each signal. If that cannot be arranged, signals have their
/// usual effect.
#[cfg(unix)]
pub fn on_signal(tell: impl Fn(Signal) + Send + 'static) {
    use signal_hook::{iterator::Signals, low_level::emulate_default_handler};

    /// A game that has not ended this long after it was asked to has hung.
    const PATIENCE: std::time::Duration = std::time::Duration::from_secs(15);

    let wanted = crate::signals::quit_signals().into_iter().chain([libc::SIGTSTP, libc::SIGCONT]);
    let Ok(mut signals) = Signals::new(wanted) else { return };
    std::thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                libc::SIGTSTP => tell(Signal::Stop),
                libc::SIGCONT => tell(Signal::Continue),
                quit => {
                    tell(Signal::Quit);
                    std::thread::sleep(PATIENCE);
                    _ = emulate_default_handler(quit);
                }
            }
        }
    });
}

#[cfg(not(unix))]
pub fn on_signal(tell: impl Fn(Signal) + Send + 'static) {
    _ = bevy::app::ctrlc::try_set_handler(move || tell(Signal::Quit));
}

/// Stops the program, and returns when it is continued.
pub fn stop() {
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(libc::SIGTSTP);
}

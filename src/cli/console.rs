//! Messages and progress, which go to standard error.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{maze::Progress, printable::printable};

/// Work that ends sooner than this shows no bar.
const QUIET_TIME: Duration = Duration::from_millis(400);
const REDRAW_TIME: Duration = Duration::from_millis(100);
const BAR_STEPS: u64 = 1000;

/// Prints one line, such as `note: …`, where `kind` is the word before the colon.
pub(super) fn say(kind: &str, message: impl Display) {
    // `eprintln!` would panic if standard error is closed, and then there is nobody to tell.
    let _ = writeln!(io::stderr(), "{kind}: {}", printable(&message.to_string()));
}

/// Runs `work`, with a progress bar if it takes a while and standard error is a terminal.
pub(super) fn with_progress_bar<T>(work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    if !io::stderr().is_terminal() {
        return work(progress);
    }
    thread::scope(|scope| {
        // Nothing is sent: dropping the sender says that the work is over.
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            let outlasts = |time| ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if outlasts(QUIET_TIME) {
                let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%");
                let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
                let bar = ProgressBar::new(BAR_STEPS).with_style(style);
                while outlasts(REDRAW_TIME) {
                    bar.set_position((progress.share() * BAR_STEPS as f32) as u64);
                }
                bar.finish_and_clear();
            }
        });
        work(progress)
    })
}

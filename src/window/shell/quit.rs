//! Ends the game when its window is closed or the system sends a signal, and handles being
//! suspended from a terminal.

use std::sync::mpsc::{Receiver, channel};

use bevy::{
    platform::cell::SyncCell,
    prelude::*,
    window::WindowCloseRequested,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use crate::{
    game::{
        player::stop_clocks,
        save::SaveWriter,
        text::{Cause, Notice, phrase},
    },
    platform::{NextFrame, Signal, signals},
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, close_window);
}

/// Adds the handling of signals. It is a separate plugin because it needs the event loop, which the
/// tests do not have.
pub fn signal_plugin(app: &mut App) {
    // Signals are obeyed before the clocks tick, or those would count the time spent suspended.
    app.add_systems(Startup, listen).add_systems(PreUpdate, obey_signals);
}

/// Saves and exits when the player closes the window. If saving fails, the first attempt only shows
/// a warning, and a second exits anyway.
fn close_window(
    mut requests: MessageReader<WindowCloseRequested>,
    mut writer: ResMut<SaveWriter>,
    mut has_warned: Local<bool>,
    mut notices: MessageWriter<Notice>,
    mut exits: MessageWriter<AppExit>,
    next_frame: Res<NextFrame>,
) {
    *has_warned &= writer.is_failing();
    if requests.read().count() == 0 {
        return;
    }
    match writer.flush() {
        Err(failure) if !std::mem::replace(&mut *has_warned, true) => {
            let warning = [failure, phrase!("quit-unsaved"), phrase!("quit-again")];
            notices.write_batch(warning.map(|words| Notice::Problem(Cause::Saving, words)));
            next_frame.at_once();
        }
        _ => _ = exits.write(AppExit::Success),
    }
}

/// The signals that have arrived. A resource must be `Sync` and a `Receiver` is not, hence the
/// `SyncCell`.
#[derive(Resource)]
struct Signals(SyncCell<Receiver<Signal>>);

/// Installs a signal handler that wakes the event loop. Bevy's own handler knows only Ctrl+C, and
/// sets a flag that a sleeping game would not see.
fn listen(mut commands: Commands, event_loop: Res<EventLoopProxyWrapper>) {
    let ((sender, received), event_loop) = (channel(), event_loop.clone());
    signals::on_signal(move |signal| {
        _ = sender.send(signal);
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    commands.insert_resource(Signals(SyncCell::new(received)));
}

fn obey_signals(mut received: ResMut<Signals>, mut commands: Commands) {
    for signal in received.0.get().try_iter() {
        match signal {
            Signal::Quit => _ = commands.write_message(AppExit::Success),
            Signal::Stop => commands.queue(|world: &mut World| {
                _ = world.run_system_cached(stop_clocks);
                _ = world.resource_mut::<SaveWriter>().flush();
                signals::stop();
            }),
            Signal::Continue => commands.run_system_cached(stop_clocks),
        }
    }
}

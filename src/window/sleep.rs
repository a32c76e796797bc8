//! Drawing no frames while nothing changes.

use std::{
    sync::mpsc::{RecvTimeoutError, Sender, channel},
    time::{Duration, Instant},
};

use bevy::{
    app::{TerminalCtrlCHandlerPlugin, ctrlc},
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    window::RequestRedraw,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use crate::game::wake::Wake;

const FOREVER: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) fn plugin(app: &mut App) {
    // Changing the mode costs a frame, so it stays fixed and an alarm does the timing.
    let mode = UpdateMode::reactive_low_power(FOREVER);
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode });
    app.add_systems(Startup, (start_alarm, wake_on_ctrl_c));
    app.add_systems(First, read_the_time.before(TimeSystems));
    app.add_systems(
        PreUpdate,
        drop_unchanged_modifiers
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);
    app.add_systems(Last, schedule_next_frame);
}

/// Takes the delay until the next frame, which replaces any earlier one.
#[derive(Resource)]
struct Alarm(Sender<Duration>);

fn start_alarm(mut commands: Commands, event_loop: Res<EventLoopProxyWrapper>) {
    let (alarm, delays) = channel();
    let event_loop = event_loop.clone();
    std::thread::spawn(move || {
        let mut delay = FOREVER;
        loop {
            delay = match delays.recv_timeout(delay) {
                Ok(delay) => delay,
                Err(RecvTimeoutError::Timeout)
                    if event_loop.send_event(WinitUserEvent::WakeUp).is_ok() =>
                {
                    FOREVER
                }
                Err(_) => return,
            };
        }
    });
    commands.insert_resource(Alarm(alarm));
}

fn schedule_next_frame(
    wake: Res<Wake>,
    alarm: Res<Alarm>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    match wake.take() {
        Some(Duration::ZERO) => _ = redraws.write(RequestRedraw),
        Some(delay) => _ = alarm.0.send(delay),
        None => {}
    }
}

/// Bevy's own handler only sets a flag, which a sleeping game would not see.
fn wake_on_ctrl_c(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = event_loop.clone();
    // Without a handler Ctrl+C still ends the game, only without a last save.
    _ = ctrlc::try_set_handler(move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
}

/// Bevy takes the time from the end of the last render. A sleep would then be counted one frame
/// late, after the move that ended it had started the clock.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// bevy_egui 0.42 sends `ModifiersChanged` every frame (`write_egui_input_system`), and egui asks
/// for another frame after any event. Remove this when it sends only changes.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}

//! Lets the game sleep, drawing no frames while nothing changes. Input wakes it, and a system that
//! is animating something asks for another frame through [`NextFrame`].

use std::time::Duration;

use bevy::{
    asset::AssetEventSystems,
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use bevy_egui::{EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, egui};

use crate::platform::{Alarm, NextFrame};

/// The longest that the event loop waits when nothing asks for a frame.
const FOREVER: Duration = Duration::from_secs(24 * 60 * 60);

/// How many frames to draw after the window changes. The change reaches the camera, then the
/// interface, then the view, a frame apart.
const FRAMES_TO_SETTLE: u8 = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, settle_after_window_changes);
}

fn settle_after_window_changes(
    mut events: MessageReader<WindowEvent>,
    mut frames_left: Local<u8>,
    next_frame: Res<NextFrame>,
) {
    let changes = events.read().filter(|event| {
        use WindowEvent::*;
        matches!(
            event,
            WindowCreated(_)
                | WindowResized(_)
                | WindowBackendScaleFactorChanged(_)
                | WindowOccluded(_)
                | WindowFocused(_)
                | AppLifecycle(_)
        )
    });
    *frames_left =
        if changes.count() > 0 { FRAMES_TO_SETTLE } else { frames_left.saturating_sub(1) };
    if *frames_left > 0 {
        next_frame.at_once();
    }
}

/// Makes the event loop sleep. It is a separate plugin because the tests have no event loop.
pub fn event_loop_plugin(app: &mut App) {
    // Changing the update mode costs a frame, so it stays fixed, and an alarm wakes the game on
    // time.
    let mode = UpdateMode::reactive_low_power(FOREVER);
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode });
    app.add_systems(Startup, start_alarm);
    app.add_systems(First, read_the_time.before(TimeSystems));
    app.add_systems(
        PreUpdate,
        drop_unchanged_modifiers
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
    // Without this order, a glyph that egui has just added to its texture may reach the GPU a frame
    // after its text. Remove this when bevy_egui orders the two itself.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(Last, schedule_next_frame);
}

fn start_alarm(mut commands: Commands, event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = event_loop.clone();
    commands.insert_resource(Alarm::new(move || _ = event_loop.send_event(WinitUserEvent::WakeUp)));
}

/// At the end of a frame, arranges the earliest next frame that any system asked for.
pub fn schedule_next_frame(
    next_frame: Res<NextFrame>,
    alarm: Res<Alarm>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    match next_frame.take() {
        Some(Duration::ZERO) => _ = redraws.write(RequestRedraw),
        Some(delay) => alarm.set(delay),
        None => {}
    }
}

/// Gives Bevy the time at the start of this frame. By default it takes the time from the end of the
/// last render, so a sleep would be counted one frame late, after the move that ended it had
/// started the run's clock.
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

//! Stops the run's clock when the player leaves the window for another, and tells the game when
//! they come back.

use bevy::{
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};

use crate::game::{
    player::ClockRequest,
    save::{CatchUpRequest, catch_up_if_due},
};

pub fn plugin(app: &mut App) {
    app.add_message::<WindowOccluded>()
        .add_systems(PreUpdate, follow_focus.before(catch_up_if_due));
}

/// Turns changes of focus into requests. The other window may be a second copy of the game, so
/// coming back also checks the saved files for changes.
fn follow_focus(
    mut focus_changes: MessageReader<WindowFocused>,
    mut cover_changes: MessageReader<WindowOccluded>,
    mut clock: MessageWriter<ClockRequest>,
    mut saves: MessageWriter<CatchUpRequest>,
) {
    // X11 can take the focus away and give it back in one frame, so only the last change counts.
    let has_focus = focus_changes.read().last().map(|change| change.focused);
    // A browser's tab can be hidden and shown without the focus changing.
    let is_visible = cover_changes.read().last().map(|change| !change.occluded);
    match has_focus.or(is_visible) {
        Some(true) => {
            clock.write(ClockRequest::Return);
            saves.write(CatchUpRequest);
        }
        Some(false) => _ = clock.write(ClockRequest::Stop),
        None => {}
    }
}

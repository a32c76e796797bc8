//! Choosing between the desktop layout and the two phone layouts, by the size of the window and
//! whether it is being touched.

use bevy::prelude::*;

use crate::{game::level::ScreenShape, window::input::UsesTouch};

/// The least width and height of anything that a finger presses, in points.
pub const TOUCH_TARGET: f32 = 44.0;
// These limits on the window's width and height are in logical pixels.
const NARROW: f32 = 600.0;
const LOW: f32 = 500.0;

/// An interface that is enlarged this much has no room for the panel beside the maze.
const LARGE: f32 = 1.45;

/// Where the panel of controls stands in relation to the maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrangement {
    /// The panel stands beside the maze.
    Desk,
    /// A phone is held upright. The maze fills the screen above a toolbar, and the panel is a sheet
    /// that comes up from the bottom.
    Upright,
    /// A phone is held sideways. The toolbar or the panel is at the left of the maze, and the cards
    /// that float over the maze go to its right.
    Sideways,
}

impl Arrangement {
    /// `enlarged` is the player's size for the interface, as a multiple of the usual. A large one leaves
    /// as little room as a phone has.
    pub fn of(window: Vec2, uses_touch: bool, enlarged: f32) -> Self {
        match window.y > window.x {
            true if uses_touch || window.x < NARROW * enlarged.max(1.0) => Self::Upright,
            false if (uses_touch && window.y < LOW) || enlarged >= LARGE => Self::Sideways,
            _ => Self::Desk,
        }
    }

    pub fn is_phone(self) -> bool {
        self != Self::Desk
    }

    /// Returns whether the screen is tall or wide, so that a new maze can be made to suit it.
    pub fn shape(self) -> ScreenShape {
        if self == Self::Upright { ScreenShape::Tall } else { ScreenShape::Wide }
    }
}

/// Sets the screen's shape at startup, since the first maze is made before the interface is shown.
pub fn find_first_shape(
    window: Single<&Window>,
    uses_touch: Res<UsesTouch>,
    mut shape: ResMut<ScreenShape>,
) {
    *shape = Arrangement::of(window.size(), uses_touch.0, 1.0).shape();
}

//! How the interface is arranged on a screen of some size.

use bevy::prelude::*;

use crate::{game::level::ScreenShape, window::input::UsesTouch};

/// The least width and height of anything that a finger presses, in points.
pub const TOUCH_TARGET: f32 = 44.0;
// In logical pixels.
const NARROW: f32 = 600.0;
const LOW: f32 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrangement {
    /// The panel stands beside the maze.
    Desk,
    /// The maze has the screen, over a toolbar. The panel is a sheet that comes up.
    Upright,
    /// The same, with the toolbar and the sheet at the left and the cards at the right.
    Sideways,
}

impl Arrangement {
    pub fn of(window: Vec2, uses_touch: bool) -> Self {
        match window.y > window.x {
            true if uses_touch || window.x < NARROW => Self::Upright,
            false if uses_touch && window.y < LOW => Self::Sideways,
            _ => Self::Desk,
        }
    }

    pub fn is_phone(self) -> bool {
        self != Self::Desk
    }

    pub fn shape(self) -> ScreenShape {
        if self == Self::Upright { ScreenShape::Tall } else { ScreenShape::Wide }
    }
}

/// The first maze is made before the interface is first shown.
pub fn find_first_shape(
    window: Single<&Window>,
    uses_touch: Res<UsesTouch>,
    mut shape: ResMut<ScreenShape>,
) {
    *shape = Arrangement::of(window.size(), uses_touch.0).shape();
}

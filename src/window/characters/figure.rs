//! What the sprites of the mouse and the cats have in common: a stance, and feet on the floor.

use bevy::prelude::*;

use crate::{art::Drawing, maze::Point, window::paint::textures::Art};

/// How far below the middle of its cell a character's feet are, in cells. That is just clear of the
/// wall in front of it.
const FEET: f32 = 0.33;

/// How a character looks in one frame.
#[derive(Clone, Copy)]
pub struct Stance {
    pub drawing: Drawing,
    pub is_mirrored: bool,
    /// How far it is from where it would stand, in cells.
    pub offset: Point,
    /// How far it is turned anticlockwise, in radians.
    pub tilt: f32,
    /// A share of its usual size.
    pub size: f32,
    /// Whether it will change by itself, so that another frame is needed.
    pub is_passing: bool,
}

impl Stance {
    pub fn new(drawing: Drawing, is_mirrored: bool) -> Self {
        Self {
            drawing,
            is_mirrored,
            offset: Point::default(),
            tilt: 0.0,
            size: 1.0,
            is_passing: false,
        }
    }

    /// Gives a sprite this look, and returns its transform from the middle of the character's cell.
    /// `size` is the character's usual size, in cells.
    pub fn apply(self, sprite: &mut Sprite, size: f32, art: &Art) -> Transform {
        *sprite = Sprite {
            flip_x: self.is_mirrored,
            color: sprite.color,
            ..art.sprite(self.drawing, size * self.size)
        };
        Transform::from_xyz(self.offset.x, lift(size) - self.offset.y, 0.0)
            .with_rotation(Quat::from_rotation_z(self.tilt))
    }
}

/// How far above the middle of its cell the middle of a character of this size is.
pub fn lift(size: f32) -> f32 {
    0.47 * size - FEET
}

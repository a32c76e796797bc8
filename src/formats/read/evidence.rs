//! What a picture shows of a maze's ends, apart from its walls and gaps. The picture readers only
//! gather this, and `verdict.rs` decides what follows from it.

use crate::maze::{Cell, Point};

/// The rough colour of a mark. Of two marks, the one whose hue is listed earlier is the start.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hue {
    Green,
    Blue,
    Red,
    Yellow,
}

/// Something that is neither wall nor floor, such as a dot, a letter or a drawing.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    /// `None` if it is drawn in the walls' own ink.
    pub hue: Option<Hue>,
    /// Where it lies on the maze's grid, in cells. That may be outside the maze.
    pub at: Point,
    /// Its area, in any unit that the picture's other figures share.
    pub size: f32,
}

#[derive(Clone)]
pub(super) struct Evidence {
    /// Whether every character or pixel was accounted for, so that the walls are beyond doubt.
    pub is_exact: bool,
    /// Whether the picture has the colours of Scurry's own, in which every figure has a meaning.
    pub is_own: bool,
    /// The figures in and round the maze, largest first.
    pub figures: Vec<Figure>,
    /// The room at the centre of a round maze.
    pub central_room: Option<Cell>,
    /// How many cells apart two things may be and still be at the same spot of a corridor.
    pub reach: f32,
}

impl Default for Evidence {
    fn default() -> Self {
        Self { is_exact: false, is_own: false, figures: Vec::new(), central_room: None, reach: 1.2 }
    }
}

//! The styles of maze: corridors, fields, caves and puzzles.

use crate::maze::{Layout, Shape, named_enum};

named_enum! {
    /// What a maze is made of.
    #[derive(Default)]
    pub enum Style {
        /// Thin walls between cells.
        #[default]
        Corridors = "corridors",
        /// Open tiles with scattered obstacles, inside a border.
        Field = "field",
        /// Tunnels through solid rock.
        Cave = "cave",
        /// A small board of thin walls, with cats, ice, holes or gates.
        Puzzle = "puzzle",
    }
}

impl Style {
    /// Whether walls are whole solid tiles, and not lines between cells.
    pub(crate) fn has_tiles(self) -> bool {
        matches!(self, Self::Field | Self::Cave)
    }

    /// Whether a maze of this style can have these walls.
    pub(crate) fn suits(self, layout: &Layout) -> bool {
        let is_board = layout.is_flat() && layout.grid().shape() == Shape::Square;
        match self {
            Self::Corridors => true,
            Self::Field | Self::Cave => is_board && layout.clone().without_walls() == *layout,
            Self::Puzzle => is_board,
        }
    }
}

//! The places of the house and its garden, in which mazes are set. Each has its own look, and one
//! or two chapters of the journey, the game's fixed series of levels.

use super::Mode;
use crate::maze::{Dice, Maze, PieceKind, Settings, Shape, Style, named_enum};

named_enum! {
    /// The scenery of a maze. The variants are in the order of the journey's chapters.
    pub enum Place {
        Pantry = "pantry",
        Parlour = "parlour",
        Garden = "garden",
        Meadow = "meadow",
        Cave = "cave",
        Cellar = "cellar",
        Larder = "larder",
        Attic = "attic",
        Rooftop = "rooftop",
    }
}

impl Place {
    /// Where a maze is set: by its chapter, or else by what is in it, or else by its seed.
    pub(super) fn of(maze: &Maze, mode: Mode, settings: &Settings) -> Self {
        match mode {
            Mode::Journey(level) if let Some(place) = level.place() => place,
            // The typed seed outlasts a dragged slider, so the place does not flicker.
            Mode::Free if !settings.seed.is_empty() => {
                Self::suiting(maze, Dice::from_text(&settings.seed))
            }
            _ => {
                Self::suiting(maze, Dice::new(maze.recipe().map_or(0, |recipe| recipe.seed.into())))
            }
        }
    }

    /// Where a maze that is drawn in the editor will be set when it is played.
    pub fn of_drawing(maze: &Maze) -> Self {
        Self::suiting(maze, Dice::new(0))
    }

    /// The place that fits what the maze holds. For a plain maze, `dice` picks one.
    fn suiting(maze: &Maze, mut dice: Dice) -> Self {
        match maze.style() {
            Style::Field => Self::Meadow,
            Style::Cave => Self::Cave,
            _ if maze.pieces().has(PieceKind::Ice) => Self::Larder,
            _ if maze.cats().len() > 1 => Self::Rooftop,
            _ if !maze.cats().is_empty() => Self::Parlour,
            _ if !maze.gates().is_empty() || maze.is_puzzle() && !maze.pieces().is_empty() => {
                Self::Cellar
            }
            _ if !maze.layout().is_flat() => Self::Attic,
            _ if maze.grid().shape() != Shape::Square => Self::Garden,
            _ => {
                let places = [Self::Pantry, Self::Garden, Self::Cellar, Self::Attic];
                places[dice.index(places.len())]
            }
        }
    }
}

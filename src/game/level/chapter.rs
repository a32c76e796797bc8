//! The chapters of the journey, the game's fixed series of levels.

use super::Place;
use crate::maze::named_enum;

named_enum! {
    /// The variants are in the order of the journey. Most are named after their place. The three
    /// that each bring in a piece share the place of the chapter before them.
    pub enum Chapter {
        Pantry = "pantry",
        Parlour = "parlour",
        Garden = "garden",
        Flaps = "flaps",
        Meadow = "meadow",
        Cave = "cave",
        Switches = "switches",
        Cellar = "cellar",
        Crates = "crates",
        Larder = "larder",
        Attic = "attic",
        Rooftop = "rooftop",
    }
}

impl Chapter {
    pub fn place(self) -> Place {
        match self {
            Self::Pantry => Place::Pantry,
            Self::Parlour => Place::Parlour,
            Self::Garden | Self::Flaps => Place::Garden,
            Self::Meadow => Place::Meadow,
            Self::Cave | Self::Switches => Place::Cave,
            Self::Cellar | Self::Crates => Place::Cellar,
            Self::Larder => Place::Larder,
            Self::Attic => Place::Attic,
            Self::Rooftop => Place::Rooftop,
        }
    }
}

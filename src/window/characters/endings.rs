//! The timing of the two little shows that can end a run: eating the cheese, and being caught. The
//! mouse, the cats and the cheese each play their part from this.

use crate::{game::player::Run, maze::Point, window::motion::glide::Glide};

/// How long the mouse takes to eat the cheese, in seconds.
const MEAL: f32 = 1.3;
const BITES: f32 = 4.0;
/// How long a catch is a cloud of dust, in seconds.
const SCUFFLE: f32 = 0.55;
/// How long the mouse then swings from the cat's paw, in seconds.
const SWINGING: f32 = 1.6;

/// Where the cat sits while it holds the mouse up, from the middle of their cell.
pub const GLOATING_CAT: Point = Point::new(-0.22, -0.12);
/// It swells with pride, to this multiple of its size.
pub const GLOATING_SIZE: f32 = 1.25;
/// Where its raised paw is then.
pub const RAISED_PAW: Point = Point::new(0.27, -0.52);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// The mouse has taken this many bites, with a fraction for the one under way.
    Eating(f32),
    Full,
    /// The cloud of dust has been there for this many seconds.
    Scuffle(f32),
    /// The cat holds the mouse up, which swings by this many radians.
    HeldUp(f32),
}

impl Ending {
    /// The moment of the show, or `None` until the run has ended and its last turn has been shown.
    pub fn of(run: &Run, glide: &Glide, is_still: bool) -> Option<Self> {
        let seconds = glide.rested;
        Some(match (run.is_won(), run.is_caught()) {
            _ if glide.owed(run) > 0.0 => return None,
            (true, _) if is_still => Self::Eating(0.5),
            (true, _) if seconds < MEAL => Self::Eating(BITES * seconds / MEAL),
            (true, _) => Self::Full,
            (_, true) if seconds < SCUFFLE => Self::Scuffle(seconds),
            (_, true) if seconds < SCUFFLE + SWINGING => {
                let since = seconds - SCUFFLE;
                Self::HeldUp(0.5 * (9.0 * since).cos() * (1.0 - since / SWINGING).powi(2))
            }
            (_, true) => Self::HeldUp(0.0),
            (false, false) => return None,
        })
    }

    /// Whether the show is under way, so that another frame is needed.
    pub fn is_moving(run: &Run, glide: &Glide) -> bool {
        (run.is_won() && glide.rested < MEAL)
            || (run.is_caught() && glide.rested < SCUFFLE + SWINGING)
    }

    /// The scale of the cheese, which drops from 1 to 0 a bite at a time.
    pub fn cheese_left(ending: Option<Self>) -> f32 {
        match ending {
            Some(Self::Eating(bites)) => (1.0 - (bites + 0.4).floor() / BITES).max(0.0).sqrt(),
            Some(Self::Full) => 0.0,
            _ => 1.0,
        }
    }
}

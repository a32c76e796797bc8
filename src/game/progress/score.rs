//! Scores and medals. Both compare the steps taken with par, the number of steps to aim for.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{
    game::player::Help,
    maze::{Level, named_enum},
};

named_enum! {
    /// A reward for finishing near par. The variants are in order from worst to best.
    pub enum Medal {
        Bronze = "bronze",
        Silver = "silver",
        Gold = "gold",
    }
}

impl Medal {
    /// The most steps that earn this medal. Gold allows at least two over par, silver four and
    /// bronze six, since one slip costs two steps even in a tiny maze.
    pub fn most_steps(self, par: usize) -> usize {
        let percent = match self {
            Self::Gold => 110,
            Self::Silver => 150,
            Self::Bronze => 250,
        };
        let slips = Self::Gold as usize - self as usize + 1;
        (par.saturating_mul(percent) / 100).max(par.saturating_add(2 * slips))
    }
}

/// Where a run can beat par, par itself earns at least this much.
const POINTS_AT_PAR: f64 = 80.0;

/// How a won run went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub steps: usize,
    pub par: usize,
    /// The length of the shortest route, where par is longer than that: in fog and in first person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fewest: Option<usize>,
    pub millis: u32,
    pub help: Help,
    pub is_first_attempt: bool,
}

impl Score {
    /// The score: 100 for the shortest route, less the points spent on hints. It falls evenly from
    /// there to par, and beyond par it is in inverse proportion to the steps.
    pub fn points(self) -> u32 {
        let [steps, par, fewest] =
            [self.steps, self.par, self.fewest.unwrap_or(self.par)].map(|steps| steps as f64);
        let at_par = (100.0 * fewest / par).max(POINTS_AT_PAR);
        let earned = match steps {
            _ if steps <= fewest => 100.0,
            _ if steps < par => {
                (100.0 - (100.0 - at_par) * (steps - fewest) / (par - fewest)).min(99.0)
            }
            _ => at_par * par / steps,
        };
        (earned.round() as u32).saturating_sub(self.help.points)
    }

    /// A classic field's own score: 100 − steps × difficulty, never below 0.
    pub fn classic_points(self, difficulty: Level) -> usize {
        100_usize.saturating_sub(self.steps * difficulty.get() as usize)
    }

    pub fn medal(self) -> Option<Medal> {
        let earned =
            Medal::ALL.iter().copied().filter(|medal| self.steps <= medal.most_steps(self.par));
        earned.max().filter(|_| !self.help.assisted)
    }

    /// Whether this score is better than `other`. The medal counts first, since first person has a
    /// par of its own. Then fewer steps count, then fewer hint points, and then less time.
    pub fn beats(self, other: Self) -> bool {
        let rank =
            |score: Self| (Reverse(score.medal()), score.steps, score.help.points, score.millis);
        rank(self) < rank(other)
    }
}

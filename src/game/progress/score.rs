//! Scores and medals.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{
    game::player::Help,
    maze::{Level, named_enum},
};

named_enum! {
    /// From worst to best.
    pub enum Medal {
        Bronze = "bronze",
        Silver = "silver",
        Gold = "gold",
    }
}

impl Medal {
    /// The most steps that earn it. The spare two forgive one slip in a tiny maze.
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
    /// The shortest route, where par is longer: in fog and in first person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fewest: Option<usize>,
    pub millis: u32,
    pub help: Help,
    pub is_first_attempt: bool,
}

impl Score {
    /// 100 for the shortest route, less the points spent on hints. It falls evenly from there to
    /// par, and beyond par in proportion to the steps.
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

    /// A better medal wins, since first person has a par of its own. Then fewer steps, fewer hints
    /// and less time do.
    pub fn beats(self, other: Self) -> bool {
        let rank =
            |score: Self| (Reverse(score.medal()), score.steps, score.help.points, score.millis);
        rank(self) < rank(other)
    }
}

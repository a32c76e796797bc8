//! Best runs and totals.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Medal, Score};
use crate::game::{
    level::{JourneyLevel, MazeName},
    player::Moves,
};

/// How many journey levels past the farthest win are open, so that no single maze bars the way.
const OPEN_AHEAD: usize = 3;

/// Saved as it stands, so a field may be added, with a default, and never renamed.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    pub totals: Totals,
    /// Every maze that was ever tried.
    mazes: BTreeMap<MazeName, MazeRecord>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub wins: u64,
    pub steps: u64,
    pub millis: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct MazeRecord {
    /// Where its latest win stands among all wins, from 1, or 0 if it has none.
    latest_win: u64,
    /// Assisted runs do not count.
    best: Option<Best>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub score: Score,
    pub moves: Moves,
}

/// A change to the records. Changes, not records, go to disk, so two copies of the game add up.
#[derive(Message, Clone, Debug)]
pub enum RecordChange {
    Tried(MazeName),
    Won(MazeName, Best),
}

impl Records {
    pub fn note(&mut self, change: &RecordChange) {
        let (RecordChange::Tried(name) | RecordChange::Won(name, _)) = change;
        let record = self.mazes.entry(name.clone()).or_default();
        if let RecordChange::Won(_, win @ Best { score, .. }) = change {
            self.totals = Totals {
                wins: self.totals.wins.saturating_add(1),
                steps: self.totals.steps.saturating_add(score.steps as u64),
                millis: self.totals.millis.saturating_add(score.millis.into()),
            };
            record.latest_win = self.totals.wins;
            if !score.help.assisted
                && record.best.as_ref().is_none_or(|best| score.beats(best.score))
            {
                record.best = Some(win.clone());
            }
        }
    }

    pub fn bests(&self) -> impl Iterator<Item = &Best> {
        self.mazes.values().filter_map(|record| record.best.as_ref())
    }

    pub fn was_tried(&self, name: &MazeName) -> bool {
        self.mazes.contains_key(name)
    }

    pub fn was_won(&self, name: &MazeName) -> bool {
        self.mazes.get(name).is_some_and(|record| record.latest_win > 0)
    }

    /// The first journey level that has not been won, or the last.
    pub fn level_due(&self) -> Option<JourneyLevel> {
        let mut levels = JourneyLevel::all();
        levels.find(|level| !self.was_won(level.name())).or(JourneyLevel::all().next_back())
    }

    pub fn is_open(&self, level: JourneyLevel) -> bool {
        let farthest_win = JourneyLevel::all().rfind(|level| self.was_won(level.name()));
        level.number() <= farthest_win.map_or(0, JourneyLevel::number) + OPEN_AHEAD
    }

    pub fn best(&self, name: &MazeName) -> Option<&Best> {
        self.mazes.get(name)?.best.as_ref()
    }

    /// How many mazes have this as their best medal.
    pub fn medal_count(&self, medal: Medal) -> usize {
        self.bests().filter(|best| best.score.medal() == Some(medal)).count()
    }

    /// The best runs of the mazes won most recently, newest first.
    pub fn recent_bests(&self, count: usize) -> Vec<(&MazeName, Score)> {
        let bests = self
            .mazes
            .iter()
            .filter_map(|(name, record)| Some((record.latest_win, name, record.best.as_ref()?)));
        let mut bests: Vec<_> = bests.collect();
        bests.sort_unstable_by_key(|&(latest_win, ..)| std::cmp::Reverse(latest_win));
        bests.into_iter().take(count).map(|(_, name, best)| (name, best.score)).collect()
    }
}

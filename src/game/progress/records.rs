//! Best runs and totals.

use std::collections::BTreeMap;

use bevy::prelude::*;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Medal, Score};
use crate::game::{level::MazeName, player::Moves};

/// Saved as it stands, so a field may be added, with a default, and never renamed.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    pub totals: Totals,
    /// Every maze that was ever tried.
    mazes: BTreeMap<MazeName, MazeRecord>,
    /// The daily puzzles that were won. Finding one again from its date would take a search.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    daily_puzzles: BTreeMap<NaiveDate, MazeName>,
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
    /// Only if it is not the best.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fastest: Option<Best>,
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
    WonDailyPuzzle(MazeName, NaiveDate),
    /// Those of another copy of the game. Taking them twice adds nothing.
    Loaded(Records),
}

impl MazeRecord {
    fn fastest(&self) -> Option<&Best> {
        self.fastest.as_ref().or(self.best.as_ref())
    }

    fn enter(&mut self, win: &Best) {
        let fastest = self
            .fastest()
            .filter(|fastest| fastest.score.millis <= win.score.millis)
            .unwrap_or(win)
            .clone();
        if self.best.as_ref().is_none_or(|best| win.score.beats(best.score)) {
            self.best = Some(win.clone());
        }
        let best_millis = self.best.as_ref().map(|best| best.score.millis);
        self.fastest = Some(fastest).filter(|fastest| Some(fastest.score.millis) < best_millis);
    }
}

impl Records {
    pub fn note(&mut self, change: &RecordChange) {
        match change {
            RecordChange::Tried(name) => _ = self.mazes.entry(name.clone()).or_default(),
            RecordChange::WonDailyPuzzle(name, date) => {
                _ = self.daily_puzzles.insert(*date, name.clone())
            }
            RecordChange::Loaded(other) => self.merge(other),
            RecordChange::Won(name, win @ Best { score, .. }) => {
                self.totals = Totals {
                    wins: self.totals.wins.saturating_add(1),
                    steps: self.totals.steps.saturating_add(score.steps as u64),
                    millis: self.totals.millis.saturating_add(score.millis.into()),
                };
                let record = self.mazes.entry(name.clone()).or_default();
                record.latest_win = self.totals.wins;
                if !score.help.assisted {
                    record.enter(win);
                }
            }
        }
    }

    fn merge(&mut self, other: &Self) {
        // Which wins the two share is not known, so each total is the least that it can be.
        let mut newly_won = 0;
        for (name, theirs) in &other.mazes {
            let ours = self.mazes.entry(name.clone()).or_default();
            newly_won += u64::from(ours.latest_win == 0 && theirs.latest_win > 0);
            ours.latest_win = ours.latest_win.max(theirs.latest_win);
            theirs.best.iter().chain(&theirs.fastest).for_each(|win| ours.enter(win));
        }
        self.totals = Totals {
            wins: self.totals.wins.saturating_add(newly_won).max(other.totals.wins),
            steps: self.totals.steps.max(other.totals.steps),
            millis: self.totals.millis.max(other.totals.millis),
        };
        self.daily_puzzles.extend(other.daily_puzzles.clone());
    }

    /// Whether version 1 of their file holds them whole.
    pub fn fit_version_1(&self) -> bool {
        let fits = |record: &MazeRecord| {
            let is_plain = |best: &Best| best.moves.are_plain() && best.score.fewest.is_none();
            record.fastest.is_none() && record.best.as_ref().is_none_or(is_plain)
        };
        self.daily_puzzles.is_empty() && self.mazes.values().all(fits)
    }

    pub fn bests(&self) -> impl Iterator<Item = &Best> {
        self.mazes.values().filter_map(|record| record.best.as_ref())
    }

    pub fn was_tried(&self, name: &MazeName) -> bool {
        self.mazes.contains_key(name)
    }

    pub fn was_won(&self, name: &MazeName) -> bool {
        self.latest_win(name) > 0
    }

    /// Where the maze's latest win stands among all wins, from 1, or 0 if it has none.
    pub(super) fn latest_win(&self, name: &MazeName) -> u64 {
        self.mazes.get(name).map_or(0, |record| record.latest_win)
    }

    pub(super) fn daily_puzzle(&self, date: NaiveDate) -> Option<&MazeName> {
        self.daily_puzzles.get(&date)
    }

    pub fn day_of_puzzle(&self, name: &MazeName) -> Option<NaiveDate> {
        self.daily_puzzles.iter().find(|(_, won)| *won == name).map(|(&date, _)| date)
    }

    pub fn fastest(&self, name: &MazeName) -> Option<&Best> {
        self.mazes.get(name)?.fastest()
    }

    pub fn medal(&self, name: &MazeName) -> Option<Medal> {
        self.best(name)?.score.medal()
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

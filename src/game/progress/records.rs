//! The player's records: totals, and for each maze its best runs (winning plays) and what has been
//! done on it.

use std::collections::{BTreeMap, BTreeSet};

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{
    DailyResult, Medal, Score, Story,
    ladder::Ladder,
    packs::{Shelf, ShelfChange},
};
use crate::{
    game::{
        assist::GivenAway,
        level::{JourneyLevel, MazeName, Mode, Rung, WallsHash, is_default},
        player::Moves,
    },
    maze::Level,
};

/// After this many days, a route that was shown counts as forgotten. Without an end, one hint
/// would cost a journey level its medal for ever.
const DAYS_TO_FORGET: i64 = 7;

/// Everything that is remembered about the mazes played. It is saved field by field, so a field may
/// be added, with a default, but never renamed.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    pub totals: Totals,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ladder: Ladder,
    #[serde(default, skip_serializing_if = "is_default")]
    pub packs: Shelf,
    /// Every maze that was ever tried.
    mazes: BTreeMap<MazeName, MazeRecord>,
    /// The daily puzzles that were won. One from before there was a list is not its date's now.
    #[serde(default)]
    daily_puzzles: BTreeMap<NaiveDate, MazeName>,
    /// The days on which the player won a daily, whichever day's it was.
    #[serde(default)]
    pub(super) winning_days: BTreeSet<NaiveDate>,
    /// When some of each maze's route was last shown.
    #[serde(default)]
    routes_shown: BTreeMap<WallsHash, NaiveDate>,
    /// When each maze's walls were last shown, although they should have been hidden.
    #[serde(default)]
    walls_shown: BTreeMap<WallsHash, NaiveDate>,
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
    /// The best win. Assisted wins, for which some of the solution was shown, do not count.
    best: Option<Best>,
    /// The fastest win, kept only if it is faster than the best.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fastest: Option<Best>,
    #[serde(default)]
    story: Story,
    /// Whether it was won as a level of the journey, and not only by its code.
    #[serde(default, skip_serializing_if = "is_default")]
    is_journey_win: bool,
    /// Whether its win comes from a save of version 3 or older, which does not say on what day.
    #[serde(default, skip_serializing_if = "is_default")]
    is_undated_win: bool,
    /// The result of its first win as a daily.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily_result: Option<DailyResult>,
}

/// A win that is kept with its moves, so that a ghost can replay it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub score: Score,
    pub moves: Moves,
}

/// A change to the records. Saves apply changes to the file rather than overwrite it, so two
/// running copies of the game keep each other's work.
#[derive(Message, Clone, Debug)]
pub enum RecordChange {
    /// Adds to the maze's counts of tries, catches, take-backs and hints.
    Did(MazeName, Story),
    /// Notes that a maze's route or walls were shown on this day.
    GivenAway(GivenAway, NaiveDate),
    Won(MazeName, Mode, Best),
    /// Notes a daily's result, with the day on which it was won.
    WonDaily(MazeName, DailyResult, NaiveDate),
    /// Moves on from a rung of the ladder. It has the puzzle's level if that was solved unaided.
    LeftRung(Rung, Option<Level>),
    Shelf(ShelfChange),
    /// Merges in the records of a progress file. Merging them twice adds nothing.
    Loaded(Records),
}

/// Changes the records, and sends each change as a message so that it is saved.
#[derive(SystemParam)]
pub struct RecordsKeeper<'w> {
    records: ResMut<'w, Records>,
    changes: MessageWriter<'w, RecordChange>,
}

impl RecordsKeeper<'_> {
    pub fn get(&self) -> &Records {
        &self.records
    }

    pub fn change(&mut self, change: RecordChange) {
        self.records.apply(&change);
        self.changes.write(change);
    }
}

impl Totals {
    fn plus(self, score: Score) -> Self {
        Self {
            wins: self.wins.saturating_add(1),
            steps: self.steps.saturating_add(score.steps as u64),
            millis: self.millis.saturating_add(score.millis.into()),
        }
    }

    fn at_least(self, other: Self) -> Self {
        Self {
            wins: self.wins.max(other.wins),
            steps: self.steps.max(other.steps),
            millis: self.millis.max(other.millis),
        }
    }
}

impl MazeRecord {
    fn fastest(&self) -> Option<&Best> {
        self.fastest.as_ref().or(self.best.as_ref())
    }

    /// Keeps `win` as the best or the fastest, if it beats the one that is there.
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

    /// The wins that are kept: the best, and the fastest if that is another.
    fn wins(&self) -> impl Iterator<Item = &Best> {
        self.best.iter().chain(&self.fastest)
    }

    /// Keeps the first result of a daily. Of two results, the one with fewer tries came first.
    fn enter_daily(&mut self, result: DailyResult) {
        if self.daily_result.is_none_or(|ours| result.story.tries < ours.story.tries) {
            self.daily_result = Some(result);
        }
    }

    fn merge(&mut self, other: &Self) {
        self.latest_win = self.latest_win.max(other.latest_win);
        self.story = self.story.combined(other.story, u32::max);
        self.is_journey_win |= other.is_journey_win;
        self.is_undated_win |= other.is_undated_win;
        for win in other.wins() {
            self.enter(win);
        }
        if let Some(result) = other.daily_result {
            self.enter_daily(result);
        }
    }
}

fn note_shown(days: &mut BTreeMap<WallsHash, NaiveDate>, walls: WallsHash, day: NaiveDate) {
    let latest = days.entry(walls).or_insert(day);
    *latest = day.max(*latest);
}

impl Records {
    pub fn apply(&mut self, change: &RecordChange) {
        match change {
            RecordChange::Did(name, more) => {
                let record = self.mazes.entry(name.clone()).or_default();
                record.story = record.story.combined(*more, u32::saturating_add);
            }
            &RecordChange::GivenAway(GivenAway::Route(walls), day) => {
                note_shown(&mut self.routes_shown, walls, day)
            }
            &RecordChange::GivenAway(GivenAway::Walls(walls), day) => {
                note_shown(&mut self.walls_shown, walls, day)
            }
            RecordChange::Won(name, mode, win) => {
                self.totals = self.totals.plus(win.score);
                let record = self.mazes.entry(name.clone()).or_default();
                record.latest_win = self.totals.wins;
                record.is_journey_win |= matches!(mode, Mode::Journey(_));
                if !win.score.help.assisted {
                    record.enter(win);
                }
                if let Mode::Pack(level) = *mode {
                    self.packs.enter_win(level, win);
                }
                if let Mode::DailyPuzzle(date) = mode {
                    self.daily_puzzles.insert(*date, name.clone());
                }
            }
            RecordChange::WonDaily(name, result, day) => {
                self.mazes.entry(name.clone()).or_default().enter_daily(*result);
                self.winning_days.insert(*day);
            }
            &RecordChange::LeftRung(rung, solved) => self.ladder.leave(rung, solved),
            RecordChange::Shelf(change) => self.packs.apply(change),
            RecordChange::Loaded(other) => self.merge(other),
        }
    }

    /// Two devices may hold the same wins, so their totals are not added together. Only the wins of
    /// mazes that were never won here are sure to be new.
    pub fn merge(&mut self, other: &Self) {
        for (name, theirs) in &other.mazes {
            let ours = self.mazes.entry(name.clone()).or_default();
            if ours.latest_win == 0 && theirs.latest_win > 0 {
                self.totals = theirs.wins().fold(self.totals, |sum, win| sum.plus(win.score));
                // An assisted win leaves no run to count.
                let is_assisted = theirs.best.is_none();
                self.totals.wins = self.totals.wins.saturating_add(is_assisted.into());
            }
            ours.merge(theirs);
        }
        self.totals = self.totals.at_least(other.totals).at_least(self.total_of_kept_wins());
        self.ladder.merge(other.ladder);
        self.packs.merge(&other.packs);
        self.daily_puzzles.extend(other.daily_puzzles.clone());
        self.winning_days.extend(&other.winning_days);
        for (&walls, &day) in &other.routes_shown {
            note_shown(&mut self.routes_shown, walls, day);
        }
        for (&walls, &day) in &other.walls_shown {
            note_shown(&mut self.walls_shown, walls, day);
        }
    }

    fn total_of_kept_wins(&self) -> Totals {
        let wins = self.mazes.values().flat_map(MazeRecord::wins);
        wins.fold(Totals::default(), |sum, win| sum.plus(win.score))
    }

    /// Saves up to version 3 did not say how often a maze was tried, or where and when it was won.
    /// Its wins count for the journey and for the streak, as they did then.
    pub fn upgrade_from_version_3(&mut self) {
        for record in self.mazes.values_mut() {
            record.story.tries = 1;
            record.is_undated_win = record.latest_win > 0;
        }
        for maze in JourneyLevel::all().flat_map(JourneyLevel::mazes) {
            if let Some(record) = self.mazes.get_mut(maze) {
                record.is_journey_win = record.latest_win > 0;
            }
        }
        self.totals = self.totals.at_least(self.total_of_kept_wins());
    }

    pub fn story(&self, name: &MazeName) -> Story {
        self.mazes.get(name).map_or_else(Story::default, |record| record.story)
    }

    /// The hint points that a new run of this maze is charged. The first win pays for every hint
    /// before it.
    pub(super) fn unpaid_points(&self, name: &MazeName) -> u32 {
        if self.was_won(name) { 0 } else { self.story(name).hint_points }
    }

    /// Whether a run of this maze is assisted by what was shown of it lately.
    pub(super) fn is_given_away(&self, walls: WallsHash, has_fog: bool, today: NaiveDate) -> bool {
        let is_recent = |days: &BTreeMap<WallsHash, NaiveDate>| {
            days.get(&walls).is_some_and(|&day| (today - day).num_days() < DAYS_TO_FORGET)
        };
        is_recent(&self.routes_shown) || (has_fog && is_recent(&self.walls_shown))
    }

    pub(super) fn was_ever_given_away(&self, walls: WallsHash) -> bool {
        self.routes_shown.contains_key(&walls) || self.walls_shown.contains_key(&walls)
    }

    pub(super) fn is_journey_win(&self, name: &MazeName) -> bool {
        self.mazes.get(name).is_some_and(|record| record.is_journey_win)
    }

    pub(super) fn is_undated_win(&self, name: &MazeName) -> bool {
        self.mazes.get(name).is_some_and(|record| record.is_undated_win)
    }

    pub fn daily_result(&self, name: &MazeName) -> Option<DailyResult> {
        self.mazes.get(name)?.daily_result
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

//! The daily mazes and puzzles in the records: what was won on each day, and the streak.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use chrono::{Datelike, NaiveDate};

use super::Records;
use crate::{
    game::level::MazeName,
    maze::{Code, Recipe},
};

impl Records {
    /// The names of the day's maze and of its puzzle, each only if it was won.
    pub fn wins_on(&self, date: NaiveDate) -> [Option<MazeName>; 2] {
        let maze = (self.totals.wins > 0).then(|| daily_maze(date)).flatten();
        [maze.filter(|name| self.was_won(name)), self.daily_puzzle(date).cloned()]
    }

    /// The number of days in a row on which a daily was won. No win yet today does not break the
    /// streak.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let is_won = |date: &NaiveDate| {
            self.winning_days.contains(date)
                || self.wins_on(*date).iter().flatten().any(|name| self.is_undated_win(name))
        };
        let earlier = std::iter::successors(today.pred_opt(), NaiveDate::pred_opt);
        usize::from(is_won(&today)) + earlier.take_while(is_won).count()
    }
}

/// The name that the day's maze has in the records. The calendar asks for a month of these in every
/// frame, so they are cached.
fn daily_maze(date: NaiveDate) -> Option<MazeName> {
    static NAMES: Mutex<BTreeMap<NaiveDate, Option<MazeName>>> = Mutex::new(BTreeMap::new());
    let name = || {
        Code::of(&Recipe::daily(date.year(), date.month(), date.day())).as_ref().map(MazeName::from)
    };
    NAMES.lock().unwrap_or_else(PoisonError::into_inner).entry(date).or_insert_with(name).clone()
}

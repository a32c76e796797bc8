//! Translating a file's own symbols into the standard ones: `#` for a wall, `.` or a space for
//! floor, `S` for the start and `E` for the goal.

use std::borrow::Cow;

use super::{
    census::Census,
    form::Form,
    symbols::{is_floor, is_solid},
};
use crate::formats::{mark::Mark, read::Note};

// Symbols that often mark a start, and those that often mark a goal. Of two unknown marks, the one
// that comes earlier in these lists is the start. An unlisted symbol ranks between the lists.
const STARTS: &str = "@AaPpMmIi2^>🐭🐁🐀";
const GOALS: &str = "BbFfDdTtZzXx39$.🧀🚪🏁";

/// A translation of a file's symbols, with notes on what it assumes.
#[derive(Clone, Default)]
pub(super) struct Legend {
    /// Each symbol to replace, and the standard symbol that it stands for.
    swaps: Vec<(char, char)>,
    pub notes: Vec<Note>,
}

impl Legend {
    /// The legend for a maze of tiles that is drawn with these two symbols.
    pub fn of_tiles(wall: char, floor: char, census: &Census) -> Self {
        let mut legend = Self::default();
        if !is_solid(wall) || !is_floor(floor) {
            legend.swaps = vec![(wall, '#'), (floor, if floor == ' ' { ' ' } else { '.' })];
            legend.notes.push(Note::Symbols { wall, floor });
        }
        legend.with_marks(census, |symbol| {
            [wall, floor].contains(&symbol) || (is_solid(wall) && is_solid(symbol) && symbol != '@')
        })
    }

    /// The legend for walls that the user has named. Every other symbol is floor or a mark.
    pub fn with_walls(walls: &str, census: &Census) -> Self {
        let swaps = walls.chars().map(|wall| (wall, '#')).collect();
        let mut legend =
            Self { swaps, notes: Vec::new() }.with_marks(census, |symbol| walls.contains(symbol));
        let is_floor = |&&(symbol, count): &&(char, usize)| {
            symbol == '*' && count > 1 || Mark::from_letter(symbol).is_none()
        };
        legend
            .swaps
            .extend(census.counts.iter().filter(is_floor).map(|&(symbol, _)| (symbol, '.')));
        legend
    }

    /// The legend for a maze of thin walls, in which only the marks may need translating.
    pub fn of_lines(form: Form, census: &Census) -> Self {
        Self::default().with_marks(census, |symbol| form.is_wall(symbol) || symbol == '#')
    }

    /// Takes symbols that occur once for the ends that have no standard mark, if there are just
    /// enough of them. `is_drawn` says which symbols are walls or floor.
    fn with_marks(mut self, census: &Census, is_drawn: impl Fn(char) -> bool) -> Self {
        let rest = || census.counts.iter().filter(|&&(symbol, _)| !is_drawn(symbol));
        let has = |mark| rest().any(|&(symbol, _)| Mark::from_letter(symbol) == Some(mark));
        let is_lone = |&&(symbol, count): &&(char, usize)| {
            count == 1
                && Mark::from_letter(symbol).is_none()
                && (symbol == '.' || !is_floor(symbol))
        };
        let mut lone: Vec<_> = rest().filter(is_lone).map(|&(symbol, _)| symbol).collect();
        lone.sort_by_key(|&symbol| {
            (GOALS.find(symbol), STARTS.find(symbol).unwrap_or(usize::MAX), symbol)
        });
        let (start, goal) = match (has(Mark::Start), has(Mark::Goal), &lone[..]) {
            (false, false, &[start, goal]) => (Some(start), Some(goal)),
            (true, false, &[goal]) => (None, Some(goal)),
            (false, true, &[start]) if start != '.' => (Some(start), None),
            (false, false, &[start]) if STARTS.contains(start) => (Some(start), None),
            (false, false, &[goal]) if "BF3$🧀🚪🏁".contains(goal) => (None, Some(goal)),
            _ => (None, None),
        };
        self.swaps.extend(
            start.map(|symbol| (symbol, 'S')).into_iter().chain(goal.map(|symbol| (symbol, 'E'))),
        );
        self.notes.extend(start.map(|symbol| Note::StartMark { symbol }));
        self.notes.extend(goal.map(|symbol| Note::GoalMark { symbol }));
        self
    }

    /// Translates the lines that are rows of the maze. Each character keeps its line and column.
    pub fn apply<'a>(&self, text: &'a str, is_row: impl Fn(&str) -> bool) -> Cow<'a, str> {
        if self.swaps.is_empty() {
            return text.into();
        }
        let swap =
            |found| self.swaps.iter().find(|swap| swap.0 == found).map_or(found, |swap| swap.1);
        let mut usual = String::with_capacity(text.len());
        for line in text.split_inclusive('\n') {
            if is_row(line) { usual.extend(line.chars().map(swap)) } else { usual.push_str(line) }
        }
        usual.into()
    }
}

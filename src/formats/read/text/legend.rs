//! What a file's own symbols mean, and putting the usual ones in their place.

use std::borrow::Cow;

use super::{
    census::Census,
    form::Form,
    symbols::{is_floor, is_solid},
};
use crate::formats::{mark::Mark, read::Note};

// Of two marks, the one that is earlier here starts. Any other stands between the two lists.
const STARTS: &str = "@AaPpMmIi2^>🐭🐁🐀";
const GOALS: &str = "BbFfDdTtZzXx39$.🧀🚪🏁";

/// Each symbol that is not read as usual, with the one that it stands for.
#[derive(Clone, Default)]
pub(super) struct Legend {
    swaps: Vec<(char, char)>,
    pub notes: Vec<Note>,
}

impl Legend {
    /// For tiles of these two symbols.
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

    /// With these walls, everything else is floor or a mark.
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

    pub fn of_lines(form: Form, census: &Census) -> Self {
        Self::default().with_marks(census, |symbol| form.is_wall(symbol) || symbol == '#')
    }

    /// Symbols that occur once are the ends that have no usual mark, if there are just enough.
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

    /// Only the maze's rows change, and each character keeps its place.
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

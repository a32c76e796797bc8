//! Reading a start and a goal that a text gives as coordinates, either on lines of their own or
//! after words such as `start`.

use std::borrow::Cow;

use super::{
    labels::{GOAL_WORDS, LONGEST_LABELLED, START_WORDS},
    symbols::SEPARATORS,
};
use crate::{
    formats::{
        mark::Mark,
        read::{
            Doubt, Note, ReadOptions,
            parsed::{Location, ParsedMaze},
        },
    },
    maze::Position,
};

/// How many characters after a word such as `start` are searched for its coordinates.
const REACH: usize = 60;

/// Two numbers as the file gives them. Either may be the row.
type Pair = [u32; 2];

/// The size, start and goal that a text states in numbers.
#[derive(Default)]
pub(super) struct StatedEnds {
    size: Option<Pair>,
    start: Option<Pair>,
    goal: Option<Pair>,
    /// Whether a pair begins with its row, if the file says.
    is_row_first: Option<bool>,
}

impl StatedEnds {
    /// Finds the stated ends. Also returns the text, with the lines of bare numbers that gave them
    /// left empty.
    pub fn take_from(text: &str) -> (Self, Cow<'_, str>) {
        if text.len() > LONGEST_LABELLED {
            return (Self::default(), text.into());
        }
        let pairs: Vec<_> = text.lines().filter_map(bare_pair).take(4).collect();
        // Pairs of only 0 and 1 may be rows of the maze.
        let has_large_number = pairs.as_flattened().iter().any(|&number| number > 1);
        let (size, start, goal) = match pairs[..] {
            [size, start, goal] if has_large_number => (Some(size), start, goal),
            [start, goal] if has_large_number => (None, start, goal),
            _ => return (Self::named_in(&text.to_lowercase()), text.into()),
        };
        let rest =
            text.lines().flat_map(|line| [if bare_pair(line).is_some() { "" } else { line }, "\n"]);
        (Self { size, start: Some(start), goal: Some(goal), is_row_first: None }, rest.collect())
    }

    /// Finds coordinates that follow words such as `start` and `goal`, in lower-case text.
    fn named_in(text: &str) -> Self {
        let find = |words: [&str; 8]| {
            let places = words.into_iter().flat_map(|word| text.match_indices(word));
            let whole = places
                .filter(|&(at, _)| !text[..at].ends_with(|last: char| last.is_ascii_alphabetic()));
            whole.filter_map(|(at, word)| pair_after(&text[at + word.len()..])).next()
        };
        let (start, goal) = (find(START_WORDS), find(GOAL_WORDS));
        let is_row_first = start.or(goal).and_then(|found| found.1);
        Self {
            size: None,
            start: start.map(|found| found.0),
            goal: goal.map(|found| found.0),
            is_row_first,
        }
    }

    /// Marks the ends that neither a mark nor the options have placed. The pairs are tried both row
    /// first and column first, and the ends are in doubt unless that gives exactly one answer.
    pub fn apply(self, parsed: &mut ParsedMaze, options: &ReadOptions) {
        let start = self.start.filter(|_| parsed.marks.starts.is_empty() && options.from.is_none());
        let goal = self.goal.filter(|_| parsed.marks.goals.is_empty() && options.to.is_none());
        let (grid, ends) = (parsed.layout.grid(), [(Mark::Start, start), (Mark::Goal, goal)]);
        let reading = |is_row_first: bool| {
            let place =
                |[a, b]: Pair| if is_row_first { Position::new(b, a) } else { Position::new(a, b) };
            let fits = self
                .size
                .is_none_or(|size| place(size) == Position::new(grid.width(), grid.height()))
                && self.is_row_first.is_none_or(|said| said == is_row_first);
            let open =
                |pair| grid.cell_in(place(pair)).filter(|&cell| !parsed.layout.is_solid(cell));
            let stated = ends.iter().filter_map(|&(mark, pair)| Some((mark, pair?)));
            stated
                .map(|(mark, pair)| Some((mark, open(pair).filter(|_| fits)?)))
                .collect::<Option<Vec<_>>>()
        };
        let marks = match (reading(true), reading(false)) {
            (Some(one), Some(other)) if one == other => one,
            (Some(only), None) | (None, Some(only)) => only,
            _ => {
                parsed.doubt = Some(Doubt::StatedEnds);
                return;
            }
        };
        if !marks.is_empty() {
            parsed.notes.push(Note::EndsStated);
        }
        for (mark, cell) in marks {
            parsed.marks.add(mark, cell, Location::UNKNOWN);
        }
    }
}

/// The numbers of a line that holds two numbers and nothing else.
fn bare_pair(line: &str) -> Option<Pair> {
    let is_gap = |found: char| {
        found.is_whitespace() || SEPARATORS.contains(&found) || "()\"".contains(found)
    };
    let mut numbers = line.split(is_gap).filter(|field| !field.is_empty());
    // A number of more than four digits is a row of tiles.
    let mut number = || numbers.next().map(|field| field.parse().ok().filter(|_| field.len() <= 4));
    let pair = [number()??, number()??];
    number().is_none().then_some(pair)
}

/// The two numbers that follow a word, and whether their names put the row first.
fn pair_after(rest: &str) -> Option<(Pair, Option<bool>)> {
    let near: String = rest.chars().take(REACH).collect();
    let (lead, numbers) = near.split_at(near.find(|found: char| found.is_ascii_digit())?);
    // On another line, numbers belong to the word only inside its brackets.
    let first_line = lead.split('\n').next().unwrap_or_default();
    let is_enclosed = first_line.trim_end().ends_with(['[', '{', '(']);
    let mut names =
        lead.split(|found: char| !found.is_alphabetic()).filter(|name| !name.is_empty());
    let name = names.next_back();
    if (lead.contains('\n') && !is_enclosed) || names.count() > 1 {
        return None;
    }
    let numbers = if is_enclosed { numbers } else { numbers.lines().next()? };
    // A negative number is no place on the grid, so it becomes one that cannot fit.
    let signed = if lead.ends_with('-') { format!("-{numbers}") } else { numbers.to_owned() };
    let mut numbers = signed
        .split(|found: char| !found.is_ascii_digit() && found != '-')
        .filter_map(|number| number.parse::<i64>().ok())
        .map(|number| number.try_into().unwrap_or(u32::MAX));
    let is_row_first = match name {
        Some("row" | "r" | "y") => Some(true),
        Some("col" | "column" | "c" | "x") => Some(false),
        _ => None,
    };
    Some(([numbers.next()?, numbers.next()?], is_row_first))
}

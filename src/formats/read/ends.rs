//! Finding the start and the goal of a maze that was read exactly, from text or a clean picture.
//!
//! The ends that the user gave come first, then marks such as `S` and `E`, then gaps in the outer
//! wall, and last the top left and bottom right corners.

use super::{
    Note, ReadError,
    parsed::{ParsedMaze, middle_of_gap},
};
use crate::maze::Cell;

impl ParsedMaze {
    /// The start and the goals, or an error if the drawing leaves them in doubt.
    pub fn marked_ends(
        &mut self,
        [from, to]: [Option<Cell>; 2],
    ) -> Result<(Cell, Vec<Cell>), ReadError> {
        if let (None, [(_, first), (_, second)]) = (from, &self.marks.starts[..]) {
            return Err(ReadError::TwoStarts {
                first_line: first.line,
                first_column: first.column,
                line: second.line,
                column: second.column,
            });
        }
        self.marks.goals.sort_unstable();
        let start = from.or(self.marks.starts.first().map(|&(cell, _)| cell));
        let mut goals = to.map_or_else(|| self.marks.goals.clone(), |goal| vec![goal]);

        let gaps = self.unused_gaps(from, to);
        let start = match start {
            Some(start) => start,
            None => self.unmarked_end(End::Start, &gaps, !goals.is_empty())?,
        };
        if goals.is_empty() {
            goals.push(self.unmarked_end(End::Goal, &gaps, true)?);
        }
        Ok((start, goals))
    }

    /// The middle of each gap in the outer wall that is not already an end, by a mark or by `from`
    /// or `to`. In a maze of tiles, an end on the tile just inside a gap uses that gap too.
    fn unused_gaps(&self, from: Option<Cell>, to: Option<Cell>) -> Vec<Cell> {
        let is_end = |cell: Cell| {
            [from, to].contains(&Some(cell))
                || self.marks.starts.iter().any(|&(start, _)| start == cell)
                || self.marks.goals.binary_search(&cell).is_ok()
        };
        let is_beside_end = |cell| self.layout.passages(cell).any(|(_, next)| is_end(next));
        let is_used = |&cell: &Cell| is_end(cell) || self.style.has_tiles() && is_beside_end(cell);
        let unused = self.gaps.iter().filter(|gap| !gap.iter().any(is_used));
        unused.map(|gap| middle_of_gap(gap)).collect()
    }

    /// Chooses an end that nothing marks: the one gap that is left, one of two gaps in reading
    /// order, or a corner if there are no gaps and the reading is exact.
    fn unmarked_end(
        &mut self,
        end: End,
        gaps: &[Cell],
        is_other_settled: bool,
    ) -> Result<Cell, ReadError> {
        let is_unmarked = self.marks.starts.is_empty() && self.marks.goals.is_empty();
        match (gaps, end) {
            (&[only], _) if is_other_settled => Ok(only),
            (&[first, _], End::Start) if is_unmarked => Ok(first),
            (&[_, last], End::Goal) if is_unmarked => Ok(last),
            ([], _) if self.evidence.is_exact => self.corner(end),
            _ => Err(ReadError::Gaps { count: gaps.len() }),
        }
    }

    /// The first open cell for a start, or the last for a goal, with a note that it was assumed.
    fn corner(&mut self, end: End) -> Result<Cell, ReadError> {
        let mut free = self.layout.open_cells();
        let cell = if end == End::Start { free.next() } else { free.next_back() };
        let cell = cell.ok_or(ReadError::Unrecognised)?;
        let at = self.layout.grid().position(cell);
        self.notes.push(match end {
            End::Start => Note::StartAssumed { at },
            End::Goal => Note::GoalAssumed { at },
        });
        Ok(cell)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Start,
    Goal,
}

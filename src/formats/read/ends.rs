//! Deciding where a maze that was read from a drawing starts and ends.
//!
//! The caller's `from` and `to` come first, then marks such as `S` and `E`, then gaps in the outer
//! wall, and last the top left and bottom right corners.

use super::{Import, Note, ReadError, ReadOptions, parsed::ParsedMaze};
use crate::maze::{Cell, Maze, Setting, Style, draft::Draft, locate};

impl ParsedMaze {
    /// Decides the ends and builds the finished maze.
    pub fn into_import(mut self, options: &ReadOptions) -> Result<Import, ReadError> {
        let grid = self.layout.grid();
        let from = options.from.map(|at| locate(grid, Setting::From, at)).transpose()?;
        let to = options.to.map(|at| locate(grid, Setting::To, at)).transpose()?;
        let (start, goals) = match self.ends(from, to) {
            Err(_) if options.guesses_ends && grid.cell_count() <= Draft::MOST_CELLS => {
                self.any_ends()?
            }
            ends => ends?,
        };

        let mut crumbs = self.marks.crumbs;
        crumbs.sort_unstable();
        crumbs.dedup();
        crumbs.retain(|&crumb| crumb != start && Some(crumb) != to);
        let maze = Maze::new(self.layout, self.style, start, goals)?.with_crumbs(crumbs)?;
        let maze = match self.style {
            Style::Cave => maze.with_doors_at_ends(),
            _ if from.or(to).is_some() => maze.with_doors(self.doors).with_doors_moved_to_ends(),
            _ => maze.with_doors(self.doors),
        };
        Ok(Import { maze, notes: self.notes, placement: self.placement })
    }

    /// The start and the goals, or an error if the drawing leaves them in doubt.
    fn ends(
        &mut self,
        from: Option<Cell>,
        to: Option<Cell>,
    ) -> Result<(Cell, Vec<Cell>), ReadError> {
        if let Some(doubt) = self.marks.doubt.take().filter(|_| from.and(to).is_none()) {
            return Err(doubt);
        }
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

    /// Guesses the first and the last open cell as the ends, for the player to move in the editor.
    fn any_ends(&mut self) -> Result<(Cell, Vec<Cell>), ReadError> {
        let mut open = self.layout.open_cells();
        let (start, goal) = open.next().zip(open.next_back()).ok_or(ReadError::Unrecognised)?;
        self.marks.crumbs.retain(|&crumb| crumb != goal);
        self.notes.push(Note::EndsUnclear);
        Ok((start, vec![goal]))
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
        unused.map(|gap| gap[(gap.len() - 1) / 2]).collect()
    }

    /// Chooses an end that nothing marks: the one gap that is left, one of two gaps in reading
    /// order, or a corner if there are no gaps.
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
            ([], _) => self.corner(end),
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

//! The one place that decides whether a reading is an answer or a question.
//!
//! A wrong answer is far worse than a question, so whatever the evidence leaves open is refused with
//! a [`Doubt`]. The two ends, once the user has given them, settle most doubts.

use super::{Doubt, Import, Note, ReadError, ReadOptions, parsed::ParsedMaze};
use crate::maze::{Cell, Maze, Position, Setting, Style, draft::Draft, locate};

/// A route between ends that were worked out must be this share of the maze's longer side. A
/// shorter one most likely joins two things that are not the ends.
const SHORTEST_ROUTE: f32 = 0.25;

impl ParsedMaze {
    /// Decides the ends and builds the finished maze, or says what is in doubt.
    pub fn into_import(mut self, options: &ReadOptions) -> Result<Import, ReadError> {
        let given @ [from, to] = self.given_ends(options)?;
        if self.evidence.is_own && self.placed_figures().len() > 2 {
            return Err(ReadError::PicturedExtras);
        }
        let may_guess =
            options.guesses_ends && self.layout.grid().cell_count() <= Draft::MOST_CELLS;
        let (start, goals) = match self.ends_on_evidence(given) {
            Err(_) if may_guess => self.any_ends()?,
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
        if !self.evidence.is_exact && !may_guess {
            check_route(&maze, from.or(to).is_some())?;
        }
        Ok(Import { maze, notes: self.notes, placement: self.placement })
    }

    /// The cells of the start and the goal that the user gave, by their cells or by their pixels.
    fn given_ends(&self, options: &ReadOptions) -> Result<[Option<Cell>; 2], ReadError> {
        let end = |setting, cell: Option<Position>, pixel: Option<Position>| match (cell, pixel) {
            (Some(at), _) => Ok(Some(locate(self.layout.grid(), setting, at)?)),
            (None, Some(pixel)) => {
                let placement = self.placement.ok_or(ReadError::NoPixels)?;
                let at = placement.point_at(pixel);
                Ok::<_, ReadError>(Some(self.floor_meant_by(at).ok_or(ReadError::NoGrid)?))
            }
            (None, None) => Ok(None),
        };
        let from = end(Setting::From, options.from, options.from_pixel)?;
        let to = end(Setting::To, options.to, options.to_pixel)?;
        if from == to && options.from_pixel.or(options.to_pixel).is_some() {
            return Err(Doubt::SameSpot.into());
        }
        Ok([from, to])
    }

    fn ends_on_evidence(
        &mut self,
        given: [Option<Cell>; 2],
    ) -> Result<(Cell, Vec<Cell>), ReadError> {
        if let [Some(start), Some(goal)] = given {
            return Ok((start, vec![goal]));
        }
        if let Some(doubt) = self.doubt {
            return Err(doubt.into());
        }
        let is_marked = !self.marks.starts.is_empty() || !self.marks.goals.is_empty();
        if !self.evidence.is_exact && !is_marked {
            let [start, goal] = self.pictured_ends(given)?;
            return Ok((start, vec![goal]));
        }
        self.marked_ends(given).map_err(|error| match error {
            ReadError::Gaps { count } if self.placement.is_some() => Doubt::Gaps { count }.into(),
            ReadError::TwoStarts { .. } if self.placement.is_some() => Doubt::Marks.into(),
            error => error,
        })
    }

    /// Guesses the first and the last open cell as the ends, for the player to move in the editor.
    fn any_ends(&mut self) -> Result<(Cell, Vec<Cell>), ReadError> {
        let mut open = self.layout.open_cells();
        let (start, goal) = open.next().zip(open.next_back()).ok_or(ReadError::Unrecognised)?;
        self.marks.crumbs.retain(|&crumb| crumb != goal);
        self.notes.push(Note::EndsUnclear);
        Ok((start, vec![goal]))
    }
}

/// Doubts a maze whose walls may have been misread, if it has no route or only a stub of one.
fn check_route(maze: &Maze, is_an_end_given: bool) -> Result<(), Doubt> {
    let steps = maze.shortest_route().ok_or(Doubt::NoRoute)?.len() - 1;
    let longer_side = maze.grid().width().max(maze.grid().height());
    let is_stub = (steps as f32) < SHORTEST_ROUTE * longer_side as f32;
    if is_stub && !is_an_end_given { Err(Doubt::Stub) } else { Ok(()) }
}

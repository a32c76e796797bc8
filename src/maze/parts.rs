//! A maze taken apart: all that is in it, spelled out and not yet checked.

use std::sync::Arc;

use super::{
    Cell, Code, CrumbCount, Design, Layout, Maze, PieceLists, PlaceError, Recipe, Side, Style,
    puzzle::Board,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parts {
    pub layout: Layout,
    pub style: Style,
    pub start: Cell,
    pub goals: Vec<Cell>,
    pub crumbs: Vec<Cell>,
    pub doors: Vec<(Cell, Side)>,
    pub(crate) pieces: PieceLists,
}

impl Parts {
    pub fn of(maze: &Maze) -> Self {
        Self {
            layout: maze.layout().clone(),
            style: maze.style(),
            start: maze.start(),
            goals: maze.goals().to_vec(),
            crumbs: maze.crumbs().to_vec(),
            doors: maze.doors().to_vec(),
            pieces: maze.piece_lists(),
        }
    }

    pub fn build(self) -> Result<Maze, PlaceError> {
        Ok(self.assemble()?.within_state_limit()?)
    }

    /// The same at once, without finding out whether a puzzle has too many states.
    pub fn assemble(self) -> Result<Maze, PlaceError> {
        let walls = Maze::new(self.layout, self.style, self.start, self.goals)?;
        let maze = walls.with_crumbs(self.crumbs)?.with_doors(self.doors);
        Ok(maze.with_unsolved_pieces(&self.pieces)?)
    }

    pub fn is_puzzle(&self) -> bool {
        self.style == Style::Puzzle || !self.pieces.cats.is_empty() || !self.pieces.ice.is_empty()
    }

    pub(super) fn into_recipe(self, fog: bool) -> Recipe {
        let (grid, crumbs) = (self.layout.grid(), CrumbCount::clamped(self.crumbs.len() as u32));
        let design = Design::Spelled(self.into());
        Recipe { grid, seed: 0, design, from: None, to: None, ends: None, crumbs, fog }
    }

    /// As a puzzle that the search might have found, which has a shorter code.
    fn board(&self) -> Option<Board> {
        let &[goal] = &self.goals[..] else { return None };
        let is_whole = self.layout.open_cells().count() == self.layout.grid().cell_count();
        (self.style == Style::Puzzle && is_whole && self.doors.is_empty()).then(|| {
            let mut pieces = self.pieces.clone();
            pieces.gates.iter_mut().for_each(|gate| gate.between.sort_unstable());
            let (layout, crumbs) = (Arc::new(self.layout.clone()), self.crumbs.clone());
            Board { layout, start: self.start, goal, crumbs, pieces }
        })
    }
}

impl Maze {
    /// Its own [`code`](Self::code), or else one that spells it out, if it has at most
    /// [`Code::MOST_SPELLED_CELLS`] cells.
    pub fn to_code(&self) -> Option<Code> {
        self.code().or_else(|| {
            let parts = Some(self).filter(|maze| maze.can_be_spelled()).map(Parts::of)?;
            let short = parts.board().and_then(|board| Code::of(&board.into_recipe()));
            short.or_else(|| Code::of(&parts.into_recipe(self.has_fog())))
        })
    }

    /// The same maze, with that code as its own if there is one.
    pub(crate) fn with_code(self) -> Self {
        match self.to_code() {
            Some(code) => self.with_recipe(code.recipe().clone()),
            None => self,
        }
    }

    pub(crate) fn can_be_spelled(&self) -> bool {
        self.grid().cell_count() <= Code::MOST_SPELLED_CELLS
    }
}

//! A puzzle, spelled out.

use std::sync::Arc;

use crate::maze::{Cell, CrumbCount, Design, Layout, Maze, PieceLists, PlaceError, Recipe, Style};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub layout: Arc<Layout>,
    pub start: Cell,
    pub goal: Cell,
    pub crumbs: Vec<Cell>,
    /// The earlier cell of each passage comes first.
    pub(crate) pieces: PieceLists,
}

impl Board {
    pub fn build(&self) -> Result<Maze, PlaceError> {
        let walls =
            Maze::new(Layout::clone(&self.layout), Style::Puzzle, self.start, vec![self.goal])?;
        Ok(walls.with_crumbs(self.crumbs.clone())?.with_pieces(&self.pieces)?)
    }

    pub fn into_recipe(mut self) -> Recipe {
        // A code keeps no order among these.
        self.pieces.ice.sort_unstable();
        self.pieces.holes.sort_unstable();
        let (grid, crumbs) = (self.layout.grid(), CrumbCount::clamped(self.crumbs.len() as u32));
        Recipe {
            grid,
            seed: 0,
            design: Design::Puzzle(self.into()),
            from: None,
            to: None,
            ends: None,
            crumbs,
            fog: false,
        }
    }
}

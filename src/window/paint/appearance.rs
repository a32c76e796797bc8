//! How each cell looks, for the blocks and the far picture alike.

use bevy::{ecs::system::SystemParam, platform::collections::HashSet, prelude::*};
use bevy_egui::egui::Color32;

use super::shown_original::ShownOriginal;
use crate::{
    art::look::{self, Form},
    game::{
        assist::{CellStatus, HeatMap, Recording, Subject, Watch},
        level::{Block, Repaint, ShownMaze},
        player::Fog,
    },
    maze::{Cell, Grid, Layout, rules::State},
    window::theme::palette::Palette,
};

/// How wide a thin wall is, in cells.
pub const WALL_WIDTH: f32 = 0.18;
/// How much of the wall's colour a solid cell takes.
const BLOCK: f32 = 0.75;

#[derive(SystemParam)]
pub struct Appearance<'w> {
    pub maze: ShownMaze<'w>,
    pub palette: Res<'w, Palette>,
    pub watch: Option<Res<'w, Watch>>,
    pub original: Res<'w, ShownOriginal>,
    fog: Res<'w, Fog>,
    heat_map: Res<'w, HeatMap>,
}

impl Appearance<'_> {
    pub fn layout(&self) -> &Layout {
        self.watch.as_ref().map_or(self.maze.layout(), |watch| &watch.main.now.layout)
    }

    pub fn is_visible(&self, cell: Cell) -> bool {
        !self.fog.hides(cell)
    }

    pub fn is_rock(&self, cell: Cell) -> bool {
        // The border shows even in fog, as the outer wall of corridors does.
        let is_border = || self.maze.grid().neighbours(cell).count() < 4;
        self.maze.style().has_tiles()
            && self.maze.is_solid(cell)
            && (self.is_visible(cell) || is_border())
    }

    /// `None` outside a mask.
    pub fn floor(&self, cell: Cell) -> Option<Color32> {
        self.floor_in(self.watch.as_ref().map(|watch| &watch.main), cell)
    }

    /// The same as an algorithm has left it, if one is being watched.
    pub fn floor_in(&self, recording: Option<&Recording>, cell: Cell) -> Option<Color32> {
        let Palette { floor, fog, warm, cool, .. } = *self.palette;
        if self.maze.is_solid(cell) && !self.maze.style().has_tiles() {
            // The backdrop would pass for ice on a board, and for a floor in a draft.
            let is_block = self.maze.is_drawn_as_board() || self.maze.is_preview();
            return is_block.then(|| floor.lerp_to_gamma(self.palette.wall, BLOCK));
        }
        Some(match recording.map(|watched| (watched.subject, watched.now.cells[cell])) {
            Some((_, CellStatus::Waiting)) => warm,
            Some((Subject::Carving(_), CellStatus::Untouched)) => fog,
            Some((Subject::Solving(_), CellStatus::Done)) => cool,
            Some(_) => floor,
            None if self.maze.is_drawn_as_board() => self.square_of_board(cell),
            None if !self.is_visible(cell) => fog,
            None => self.bare_floor(cell),
        })
    }

    /// With no fog over it.
    pub fn bare_floor(&self, cell: Cell) -> Color32 {
        let warmth = (!self.maze.is_preview()).then(|| self.heat_map.warmth(cell)).flatten();
        warmth.map_or(self.palette.floor, |warmth| self.palette.heat(warmth))
    }

    /// Chequered, since steps are counted in a puzzle.
    fn square_of_board(&self, cell: Cell) -> Color32 {
        let (Palette { floor, ice, wall, .. }, is_dark) =
            (*self.palette, self.palette.has_dark_floor());
        let (at, shade) = (self.maze.grid().position(cell), if is_dark { 0.08 } else { 0.055 });
        let mut figures = look::at_cell(&self.maze, State::start(&self.maze), cell);
        let colour = if figures.any(|figure| figure.form == Form::Ice(cell)) { ice } else { floor };
        colour.lerp_to_gamma(wall, if (at.x + at.y) % 2 == 1 { shade } else { 0.0 })
    }
}

/// The blocks that must be drawn again. `None` is all of them.
pub struct Stale(Option<HashSet<IVec2>>);

impl Stale {
    pub fn after(repaints: impl Iterator<Item = Repaint>, grid: Grid) -> Self {
        let mut places = Some(HashSet::new());
        for repaint in repaints {
            match (repaint, &mut places) {
                // One that is out of range was meant for the maze that was shown before.
                (Repaint::Cell(cell), Some(places)) if cell.index() < grid.cell_count() => {
                    // A neighbour may draw the wall or the step between them, and fog fades at corners.
                    let round = |cell| grid.neighbours(cell).map(|(_, next)| next).chain([cell]);
                    let cells = round(cell).flat_map(round);
                    places.extend(cells.map(|cell| Block::place_of(grid, cell)));
                }
                _ => places = None,
            }
        }
        Self(places)
    }

    pub fn has(&self, block: &Ref<Block>) -> bool {
        block.is_added() || self.0.as_ref().is_none_or(|places| places.contains(&block.place))
    }
}

/// Groups a square block's cells into runs along a row, as (first, last, value).
pub fn runs<T: PartialEq>(
    grid: Grid,
    block: &Block,
    value: impl Fn(Cell) -> Option<T>,
) -> Vec<(Cell, Cell, T)> {
    let mut runs: Vec<(Cell, Cell, T)> = Vec::new();
    for (cell, value) in block.cells.iter().filter_map(|&cell| Some((cell, value(cell)?))) {
        match runs.last_mut() {
            Some((_, last, same))
                if *same == value
                    && last.index() + 1 == cell.index()
                    && grid.position(cell).x > 0 =>
            {
                *last = cell
            }
            _ => runs.push((cell, cell, value)),
        }
    }
    runs
}

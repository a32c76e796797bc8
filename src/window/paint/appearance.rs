//! Decides how each cell looks, and which blocks are out of date.
//!
//! A block is a square patch of cells that is drawn as one mesh. From far away the maze is one
//! picture instead. Both take their colours from here, so they always agree.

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
/// How far a solid cell's colour is blended from the floor's toward the wall's, from 0 to 1.
const SOLID_SHADE: f32 = 0.75;

/// How fully walls are drawn, which depends on how many pixels a cell has.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum WallStyle {
    /// Flat lines, for small cells and for high contrast.
    #[default]
    Lines,
    /// Unbroken walls with a top, a face and a shadow.
    Slabs,
    /// Each book, tin or stone by itself.
    Built,
}

/// Everything that affects how a cell looks, bundled as one system parameter.
#[derive(SystemParam)]
pub struct Appearance<'w> {
    pub maze: ShownMaze<'w>,
    pub palette: Res<'w, Palette>,
    /// Present while the player watches an algorithm carve or solve the maze.
    pub watch: Option<Res<'w, Watch>>,
    pub original_mode: Res<'w, ShownOriginal>,
    pub wall_style: Res<'w, WallStyle>,
    fog: Res<'w, Fog>,
    heat_map: Res<'w, HeatMap>,
}

impl Appearance<'_> {
    /// The walls to draw. While an algorithm is being watched, they are the walls as it has left
    /// them so far.
    pub fn layout(&self) -> &Layout {
        self.watch.as_ref().map_or(self.maze.layout(), |watch| &watch.main.now.layout)
    }

    pub fn is_visible(&self, cell: Cell) -> bool {
        !self.fog.hides(cell)
    }

    /// Whether to draw this cell as rock, in a maze whose walls are whole tiles.
    pub fn is_rock(&self, cell: Cell) -> bool {
        // The border shows even in fog, as the outer wall of corridors does.
        let is_border = || self.maze.grid().neighbours(cell).count() < 4;
        self.maze.style().has_tiles()
            && self.maze.is_solid(cell)
            && (self.is_visible(cell) || is_border())
    }

    /// The colour of a cell's floor, or `None` if the cell is outside the maze's outline.
    pub fn floor(&self, cell: Cell) -> Option<Color32> {
        self.floor_in(self.watch.as_ref().map(|watch| &watch.main), cell)
    }

    /// The colour of a cell's floor, showing the progress of the algorithm in `recording` if there
    /// is one. `None` if the cell is outside the maze's outline.
    pub fn floor_in(&self, recording: Option<&Recording>, cell: Cell) -> Option<Color32> {
        let Palette { floor, fog, warm, cool, .. } = *self.palette;
        if self.maze.is_solid(cell) && !self.maze.style().has_tiles() {
            // A solid cell usually lets the backdrop show through. That could be mistaken for ice
            // in a puzzle, or for floor in the editor, so there the cell is filled in.
            let is_block = self.maze.is_drawn_as_board() || self.maze.is_preview();
            return is_block.then(|| floor.lerp_to_gamma(self.palette.wall, SOLID_SHADE));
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

    /// The colour of a cell's floor without fog: its heat map colour, or else the plain floor's.
    pub fn bare_floor(&self, cell: Cell) -> Color32 {
        let warmth = (!self.maze.is_preview()).then(|| self.heat_map.warmth(cell)).flatten();
        // A name's letters are tinted, so that the corridors which join them are not read as strokes.
        let plain =
            if self.maze.is_in_letter(cell) { self.palette.cool } else { self.palette.floor };
        warmth.map_or(plain, |warmth| self.palette.heat(warmth))
    }

    /// The colour of a puzzle's cell. The board is chequered, so that steps are easy to count.
    fn square_of_board(&self, cell: Cell) -> Color32 {
        let (Palette { floor, ice, wall, .. }, is_dark) =
            (*self.palette, self.palette.has_dark_floor());
        let (at, shade) = (self.maze.grid().position(cell), if is_dark { 0.08 } else { 0.055 });
        let mut figures = look::at_cell(&self.maze, State::start(&self.maze), cell);
        let colour = if figures.any(|figure| figure.form == Form::Ice(cell)) { ice } else { floor };
        colour.lerp_to_gamma(wall, if (at.x + at.y) % 2 == 1 { shade } else { 0.0 })
    }
}

/// The places of the blocks that must be drawn again. `None` means every block.
pub struct Stale(Option<HashSet<IVec2>>);

impl Stale {
    /// Works out which blocks these repaint messages affect.
    pub fn after(repaints: impl Iterator<Item = Repaint>, grid: Grid) -> Self {
        let mut places = Some(HashSet::new());
        for repaint in repaints {
            match (repaint, &mut places) {
                // A cell that is out of range belongs to the maze that was shown before, so it
                // falls to the other arm and everything is drawn again.
                (Repaint::Cell(cell), Some(places)) if cell.index() < grid.cell_count() => {
                    // Cells up to two steps away are affected: a neighbour may draw the wall or
                    // trail that it shares with this cell, and fog fades across corners.
                    let round = |cell| grid.neighbours(cell).map(|(_, next)| next).chain([cell]);
                    let cells = round(cell).flat_map(round);
                    places.extend(cells.map(|cell| Block::place_of(grid, cell)));
                }
                _ => places = None,
            }
        }
        Self(places)
    }

    /// Whether this block must be drawn, because it is out of date or has just been spawned.
    pub fn has(&self, block: &Ref<Block>) -> bool {
        block.is_added() || self.0.as_ref().is_none_or(|places| places.contains(&block.place))
    }
}

/// Groups a block of square cells into runs along a row that share a value, so that each run can be
/// drawn as one rectangle. Returns (first cell, last cell, value), and skips cells whose value is
/// `None`.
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

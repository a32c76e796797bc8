//! Drawing a square maze as text, in tiles that are two characters wide.
//!
//! In most mazes the walls get tiles of their own: cell (x, y) is tile (2x + 1, 2y + 1), and the
//! tiles between are walls, passages and corner posts. In a field or a cave, whose walls are whole
//! solid cells, each cell is one tile.

use std::borrow::Cow;

use bevy::platform::collections::HashSet;
use crossterm::style::Color;

use super::pieces::{PieceTiles, Tile};
use crate::{
    game::{
        assist::{Hints, Replay},
        level::LevelInfo,
        player::{Fog, Run, Trail},
    },
    maze::{Cell, Maze, Position, Side, rules::State},
};

// No two of these tiles differ by colour alone, so the maze can be read without colour.
const WALL: Tile = ("██", Color::DarkCyan);
const FLOOR: Tile = ("  ", Color::Reset);
const FOG: Tile = ("░░", Color::DarkGrey);
const MOUSE: Tile = ("@@", Color::Reset);
const CHEESE: Tile = ("<]", Color::Yellow);
const CRUMB: Tile = ("()", Color::Yellow);
const TRAIL: Tile = ("••", Color::DarkYellow);
const OLD_TRAIL: Tile = ("··", Color::DarkGrey);
const GUIDE: Tile = ("++", Color::Blue);
const CAUGHT: Tile = ("M@", Color::Red);
/// The deck of a bridge that runs north to south, and of one that runs east to west.
const DECKS: [Tile; 2] = [("||", Color::DarkYellow), ("==", Color::DarkYellow)];
const STAIRS_UP: Tile = ("/^", Color::Green);
const STAIRS_DOWN: Tile = ("\\v", Color::Green);
/// A corner that no wall touches, in a puzzle. A dot still shows where the cells are, whereas a
/// block would look like a wall.
const POST: Tile = ("· ", Color::DarkGrey);

/// Everything that decides the tiles of one frame.
pub struct Tiles<'a> {
    maze: &'a Maze,
    fog: &'a Fog,
    is_won: bool,
    /// The mouse's trail. During a replay it goes only as far as the replay has come.
    trail: Cow<'a, Trail>,
    state: State,
    /// The cells to highlight: those of a hint, or after a win those of the shortest route.
    guided: HashSet<Cell>,
    pieces: PieceTiles,
}

impl<'a> Tiles<'a> {
    pub fn new(
        maze: &'a Maze,
        level: &LevelInfo,
        fog: &'a Fog,
        run: &'a Run,
        hints: &Hints,
        replay: Option<&Replay>,
    ) -> Self {
        let steps = replay.map_or(run.steps(), |replay| replay.playhead.at as usize);
        let mut trail = Cow::Borrowed(run.trail());
        // A replay shows an earlier moment, so the trail is walked again up to that step.
        if steps < run.steps() {
            let mut so_far = Trail::new(maze);
            for &cell in &run.path()[1..=steps] {
                so_far.step(cell, drop);
            }
            trail = Cow::Owned(so_far);
        }
        let guided =
            if run.is_won() && maze.lays_trail() { &level.route[..] } else { &hints.shown.stretch };
        let idea = hints.shown.idea(maze, run).map(|idea| idea.cell);
        Self {
            maze,
            fog,
            is_won: run.is_won(),
            trail,
            state: run.state_after(steps),
            pieces: PieceTiles::of(maze, run.state_after(steps)),
            guided: guided.iter().copied().chain(hints.shown.junction).chain(idea).collect(),
        }
    }

    /// Returns as much of the maze round the mouse as fits in this many columns and rows.
    pub fn lines(&self, columns: usize, rows: usize) -> Vec<Line> {
        let grid = self.maze.grid();
        // Along one axis, `spread` turns a number of cells into a number of tiles, and `window`
        // gives the range of tiles to show: centred on the mouse, but never past the maze's edge.
        let spread = |cells: u32| if self.maze.style().has_tiles() { cells } else { 2 * cells + 1 };
        let window = |mouse: u32, cells: u32, room: usize| {
            let (count, room) = (spread(cells), (room as u32).min(spread(cells)));
            let first = spread(mouse).saturating_sub(room / 2).min(count - room);
            first..first + room
        };
        let mouse = grid.position(self.trail.head());
        let line = |y| {
            let mut line = Line::new();
            for (text, colour) in
                window(mouse.x, grid.width(), columns / 2).map(|x| self.tile(x, y))
            {
                match line.last_mut() {
                    Some((run, same)) if *same == colour => run.push_str(text),
                    _ => line.push((text.to_owned(), colour)),
                }
            }
            line
        };
        window(mouse.y, grid.height(), rows).map(line).collect()
    }

    /// Returns the cell at this column and row of the floor that the mouse is on.
    fn cell_in(&self, x: u32, y: u32) -> Option<Cell> {
        let grid = self.maze.grid();
        Some(grid.lift(grid.cell_in(Position::new(x, y))?, grid.floor(self.state.cell())))
    }

    /// Returns the tile at this column and row of the picture, counted in tiles.
    fn tile(&self, x: u32, y: u32) -> Tile {
        if self.maze.style().has_tiles() {
            return self.cell_in(x, y).map_or(FLOOR, |cell| self.cell(cell));
        }
        // Find the one, two or four cells that touch the tile, as four entries from top left to
        // bottom right. At the top or left edge the subtraction wraps, which gives no cell.
        let touching = |at: u32| [at.wrapping_sub(1) / 2, at / 2];
        let cells = touching(y).into_iter().flat_map(|y| touching(x).map(|x| self.cell_in(x, y)));
        let open: Vec<_> =
            cells.map(|cell| cell.filter(|&cell| !self.maze.is_solid(cell))).collect();
        let (first, last) = (open[0], open[3]);
        // Two odd coordinates make a cell, one makes a side between cells, and none a corner.
        match (x % 2, y % 2) {
            _ if open.iter().all(Option::is_none) => FLOOR,
            (1, 1) => first.map_or(FLOOR, |cell| self.cell(cell)),
            _ if open.iter().all(|cell| cell.is_some_and(|cell| self.fog.hides(cell))) => FOG,
            (0, 1) => self
                .gap(first.map(|cell| (cell, Side::EAST)).or(last.map(|cell| (cell, Side::WEST)))),
            (1, 0) => self.gap(
                first.map(|cell| (cell, Side::SOUTH)).or(last.map(|cell| (cell, Side::NORTH))),
            ),
            _ if self.maze.is_drawn_as_board() && self.is_bare_post(open[0], open[3]) => POST,
            _ => WALL,
        }
    }

    /// Whether no wall touches a corner, given the cells to its top left and its bottom right.
    fn is_bare_post(&self, first: Option<Cell>, last: Option<Cell>) -> bool {
        let is_open = |cell: Option<Cell>, side| {
            cell.is_some_and(|cell| self.maze.layout().open_sides(cell).contains(side))
        };
        [(first, Side::EAST), (first, Side::SOUTH), (last, Side::WEST), (last, Side::NORTH)]
            .into_iter()
            .all(|(cell, side)| is_open(cell, side))
    }

    /// Returns the tile on one side of a cell: a wall, or a passage with whatever lies in it.
    fn gap(&self, place: Option<(Cell, Side)>) -> Tile {
        let Some((mut cell, mut side)) = place else { return FLOOR };
        // A passage under a bridge belongs to the cells at its ends, so look at it from there.
        if self.maze.layout().arches(cell).contains(side) {
            (cell, side) = (self.maze.grid().step(cell, side), self.maze.grid().back(cell, side));
        }
        let sides = self.trail.sides(cell);
        if !self.maze.layout().open_sides(cell).contains(side) {
            if self.maze.doors().contains(&(cell, side)) { FLOOR } else { WALL }
        } else if let Some(barrier) = self.barrier(cell, side) {
            barrier
        } else if sides.on_route().contains(side) {
            TRAIL
        } else if sides.walked.contains(side) {
            OLD_TRAIL
        } else {
            FLOOR
        }
    }

    /// Returns the tile of any piece, such as a gate, that lies in an open side of a cell.
    fn barrier(&self, cell: Cell, side: Side) -> Option<Tile> {
        let next = self.maze.layout().step(cell, side);
        self.pieces.in_passages.get(&[cell.min(next), cell.max(next)]).copied()
    }

    /// Returns the tile for a cell itself.
    fn cell(&self, cell: Cell) -> Tile {
        let (maze, state) = (self.maze, self.state);
        let is_crumb = state.crumbs_left(maze).any(|crumb| crumb == cell);
        let [standing, ground] =
            [&self.pieces.standing, &self.pieces.ground].map(|tiles| tiles.get(&cell).copied());
        // Stairs, and passages in a field or a cave, have no tile of their own. A piece in one
        // shows on the cells at both of its ends.
        let sides = maze
            .layout()
            .open_sides(cell)
            .filter(|side| maze.style().has_tiles() || side.is_stairs());
        let barrier = sides.filter_map(|side| self.barrier(cell, side)).next();
        // The first of these that applies is the one that is shown.
        let looks = [
            (cell == state.cell(), if state.is_caught() { CAUGHT } else { MOUSE }),
            (standing.is_some(), standing.unwrap_or(FLOOR)),
            (self.maze.is_goal(cell), CHEESE),
            (is_crumb, CRUMB),
            (self.guided.contains(&cell) && !(self.is_won && self.trail.is_on_route(cell)), GUIDE),
            (self.fog.hides(cell), FOG),
            (self.maze.is_solid(cell), WALL),
            (barrier.is_some(), barrier.unwrap_or(FLOOR)),
            (maze.layout().stairs(cell).contains(Side::UP), STAIRS_UP),
            (maze.layout().stairs(cell).contains(Side::DOWN), STAIRS_DOWN),
            (maze.layout().arches(cell).contains(Side::EAST), DECKS[0]),
            (maze.layout().arches(cell).contains(Side::NORTH), DECKS[1]),
            (ground.is_some(), ground.unwrap_or(FLOOR)),
            (self.trail.is_on_route(cell), TRAIL),
            (self.trail.has_visited(cell) && maze.lays_trail(), OLD_TRAIL),
        ];
        looks.into_iter().find(|&(applies, _)| applies).map_or(FLOOR, |(_, tile)| tile)
    }
}

/// Runs of text, each in one colour.
pub type Line = Vec<(String, Color)>;

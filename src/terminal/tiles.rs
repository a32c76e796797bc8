//! A square maze as tiles two characters wide. Thin walls get tiles of their own, between the cells.

use std::borrow::Cow;

use bevy::platform::collections::HashSet;
use crossterm::style::Color;

use super::view::Line;
use crate::{
    game::{
        assist::{Hints, Replay},
        level::LevelInfo,
        player::{Fog, Run, Trail},
    },
    maze::{Cell, Maze, Position, Side},
};

type Tile = (&'static str, Color);

// No two differ by colour alone.
const WALL: Tile = ("██", Color::DarkCyan);
const FLOOR: Tile = ("  ", Color::Reset);
const FOG: Tile = ("░░", Color::DarkGrey);
const MOUSE: Tile = ("@@", Color::Reset);
const CHEESE: Tile = ("<]", Color::Yellow);
const CRUMB: Tile = ("()", Color::Yellow);
const TRAIL: Tile = ("••", Color::DarkYellow);
const OLD_TRAIL: Tile = ("··", Color::DarkGrey);
const GUIDE: Tile = ("++", Color::Blue);

pub struct Tiles<'a> {
    maze: &'a Maze,
    fog: &'a Fog,
    run: &'a Run,
    /// As far as the replay has come, or else all of it.
    trail: Cow<'a, Trail>,
    steps: usize,
    /// A hint, or after a win the shortest route.
    guided: HashSet<Cell>,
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
        if steps < run.steps() {
            let mut so_far = Trail::new(maze);
            run.path()[1..=steps].iter().for_each(|&cell| so_far.step(cell, drop));
            trail = Cow::Owned(so_far);
        }
        let guided = if run.is_won() { &level.route[..] } else { &hints.stretch };
        Self {
            maze,
            fog,
            run,
            trail,
            steps,
            guided: guided.iter().copied().chain(hints.junction).collect(),
        }
    }

    /// The part round the mouse that fits.
    pub fn lines(&self, columns: usize, rows: usize) -> Vec<Line> {
        let grid = self.maze.grid();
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

    fn cell_in(&self, x: u32, y: u32) -> Option<Cell> {
        self.maze.grid().cell_in(Position::new(x, y))
    }

    fn tile(&self, x: u32, y: u32) -> Tile {
        if self.maze.style().has_tiles() {
            return self.cell_in(x, y).map_or(FLOOR, |cell| self.cell(cell));
        }
        // The one, two or four cells that touch the tile. One before the first wraps out of the grid.
        let touching = |at: u32| [at.wrapping_sub(1) / 2, at / 2];
        let cells = touching(y).into_iter().flat_map(|y| touching(x).map(|x| self.cell_in(x, y)));
        let open: Vec<_> =
            cells.map(|cell| cell.filter(|&cell| !self.maze.is_solid(cell))).collect();
        let (first, last) = (open[0], open[3]);
        match (x % 2, y % 2) {
            _ if open.iter().all(Option::is_none) => FLOOR,
            (1, 1) => first.map_or(FLOOR, |cell| self.cell(cell)),
            _ if open.iter().all(|cell| cell.is_some_and(|cell| self.fog.hides(cell))) => FOG,
            (0, 1) => self
                .gap(first.map(|cell| (cell, Side::EAST)).or(last.map(|cell| (cell, Side::WEST)))),
            (1, 0) => self.gap(
                first.map(|cell| (cell, Side::SOUTH)).or(last.map(|cell| (cell, Side::NORTH))),
            ),
            _ => WALL,
        }
    }

    /// The tile on one side of a cell.
    fn gap(&self, place: Option<(Cell, Side)>) -> Tile {
        let Some((cell, side)) = place else { return FLOOR };
        let sides = self.trail.sides(cell);
        if !self.maze.layout().open_sides(cell).contains(side) {
            if self.maze.doors().contains(&(cell, side)) { FLOOR } else { WALL }
        } else if sides.on_route().contains(side) {
            TRAIL
        } else if sides.walked.contains(side) {
            OLD_TRAIL
        } else {
            FLOOR
        }
    }

    fn cell(&self, cell: Cell) -> Tile {
        let is_crumb = self.maze.crumbs().contains(&cell)
            && self.run.collected_at(cell).is_none_or(|step| step > self.steps);
        let looks = [
            (cell == self.trail.head(), MOUSE),
            (self.maze.is_goal(cell), CHEESE),
            (is_crumb, CRUMB),
            (
                self.guided.contains(&cell) && !(self.run.is_won() && self.trail.is_on_route(cell)),
                GUIDE,
            ),
            (self.fog.hides(cell), FOG),
            (self.maze.is_solid(cell), WALL),
            (self.trail.is_on_route(cell), TRAIL),
            (self.trail.has_visited(cell), OLD_TRAIL),
        ];
        looks.into_iter().find(|&(applies, _)| applies).map_or(FLOOR, |(_, tile)| tile)
    }
}

//! Square mazes as text, streamed a row at a time.

use std::io::Write;

use super::ExportError;
use crate::{
    formats::mark::Mark,
    maze::{Cell, Maze, Position, Progress, Side, Sides, Style},
};

const ROUTE: u8 = b'.';

/// How many characters wide the `text` form is.
pub(crate) fn text_columns(maze: &Maze) -> usize {
    let width = maze.grid().width() as usize;
    if maze.style().has_tiles() { width * tile_width(maze) } else { 3 * width + 1 }
}

pub(super) fn write(
    maze: &Maze,
    route: Option<&[Cell]>,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), ExportError> {
    let page = Page::new(maze, route);
    if maze.style().has_tiles() {
        let is_wide = tile_width(maze) == 2;
        return page.write_rows(out, progress, |cell, line| {
            let tile = page.tile(cell, b'#');
            line.push(tile);
            line.extend(is_wide.then_some(if tile.is_ascii_alphabetic() { b' ' } else { tile }));
        });
    }
    let mut text = Vec::new();
    page.push_posts(0, Side::NORTH, &mut text);
    for y in 0..maze.grid().height() {
        page.push_cells(y, &mut text);
        page.push_posts(y, Side::SOUTH, &mut text);
        page.send(&mut text, out, progress)?;
    }
    Ok(())
}

pub(super) fn write_classic(
    maze: &Maze,
    route: Option<&[Cell]>,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), ExportError> {
    let page = Page::new(maze, route);
    match maze.style() {
        Style::Corridors | Style::Puzzle => {
            writeln!(out, " {}", "__".repeat(maze.grid().width() as usize))?;
            page.write_rows(out, progress, |cell, line| {
                let open = maze.layout().open_sides(cell);
                let wall = |side, wall| if open.contains(side) { b' ' } else { wall };
                line.extend(line.is_empty().then_some(b'|'));
                line.extend([wall(Side::SOUTH, b'_'), wall(Side::EAST, b'|')]);
            })
        }
        Style::Field => page.write_rows(out, progress, |cell, line| {
            line.extend([page.tile(cell, b'@'), b' ']);
        }),
        Style::Cave => {
            let has_plain_exit = exit_is_the_only_gap(maze);
            page.write_rows(out, progress, |cell, line| {
                let tile = match Mark::on(maze, cell) {
                    Some(Mark::Start) => b'*',
                    Some(Mark::Goal) if has_plain_exit => page.trail(cell),
                    _ => page.tile(cell, b'#'),
                };
                line.extend([tile, b' ']);
            })
        }
    }
}

/// Classic corridors have no doors or marks, and are read from the top left to the bottom right.
pub(super) fn classic_shows_all(maze: &Maze, route: Option<&[Cell]>) -> bool {
    let last = Cell(maze.grid().cell_count() as u32 - 1);
    let has_usual_ends = maze.start() == Cell(0) && maze.goals() == [last];
    maze.style().has_tiles() || route.is_none() && maze.crumbs().is_empty() && has_usual_ends
}

/// Whether a reader would find a cave's goal with no mark on it.
fn exit_is_the_only_gap(maze: &Maze) -> bool {
    let is_gap = |&cell: &Cell| cell != maze.start() && is_on_border(maze, cell);
    let &[goal] = maze.goals() else { return false };
    maze.layout().open_cells().filter(is_gap).eq([goal])
        && maze.neighbours(goal).all(|next| next != maze.start())
}

fn is_on_border(maze: &Maze, cell: Cell) -> bool {
    let (grid, Position { x, y }) = (maze.grid(), maze.grid().position(cell));
    x == 0 || y == 0 || x + 1 == grid.width() || y + 1 == grid.height()
}

/// Walls that all happen to come in pairs would be read as wide tiles, so they are written wide.
fn tile_width(maze: &Maze) -> usize {
    let grid = maze.grid();
    let is_wall = |x, y| grid.cell_in(Position::new(x, y)).is_some_and(|cell| maze.is_solid(cell));
    let pairs_up = |y| (0..grid.width()).step_by(2).all(|x| is_wall(x, y) == is_wall(x + 1, y));
    let has_walls = grid.cells().any(|cell| maze.is_solid(cell));
    if has_walls && (0..grid.height()).all(pairs_up) { 2 } else { 1 }
}

/// A maze, and the route to show on it.
struct Page<'a> {
    maze: &'a Maze,
    /// The sides that the route crosses, for each cell. Empty with no route.
    crossings: Vec<Sides>,
}

impl<'a> Page<'a> {
    fn new(maze: &'a Maze, route: Option<&[Cell]>) -> Self {
        let grid = maze.grid();
        let mut crossings = vec![Sides::NONE; route.map_or(0, |_| grid.cell_count())];
        for step in route.unwrap_or_default().windows(2) {
            if let Some(side) = grid.side_toward(step[0], step[1]) {
                crossings[step[0].index()].insert(side);
                crossings[step[1].index()].insert(grid.back(step[0], side));
            }
        }
        Self { maze, crossings }
    }

    fn row(&self, y: u32) -> impl Iterator<Item = Cell> + use<> {
        let width = self.maze.grid().width();
        (y * width..(y + 1) * width).map(Cell)
    }

    fn crossings(&self, cell: Cell) -> Sides {
        self.crossings.get(cell.index()).copied().unwrap_or_default()
    }

    fn is_open(&self, cell: Cell, side: Side) -> bool {
        // Not `||`: a branch on a maze's walls is a coin toss, and this runs for every one.
        self.maze.layout().open_sides(cell).contains(side) | self.is_door(cell, side)
    }

    /// A door in a masked maze is also a side of the solid cell beyond it.
    fn is_door(&self, cell: Cell, side: Side) -> bool {
        let (grid, doors) = (self.maze.grid(), self.maze.doors());
        if self.maze.is_solid(cell) {
            let beyond = grid.neighbour(cell, side);
            beyond.is_some_and(|beyond| doors.contains(&(beyond, grid.back(cell, side))))
        } else {
            doors.contains(&(cell, side))
        }
    }

    fn trail(&self, cell: Cell) -> u8 {
        if self.crossings(cell).is_empty() { b' ' } else { ROUTE }
    }

    fn tile(&self, cell: Cell, wall: u8) -> u8 {
        match Mark::on(self.maze, cell) {
            Some(mark) => mark.letter(),
            None if self.maze.is_solid(cell) => wall,
            // Spaces at the edge would be lost to trimming.
            None if is_on_border(self.maze, cell) => b'.',
            None => self.trail(cell),
        }
    }

    fn side(&self, cell: Cell, side: Side, wall: u8) -> u8 {
        let gap = if self.crossings(cell).contains(side) { ROUTE } else { b' ' };
        [wall, gap][usize::from(self.is_open(cell, side))]
    }

    fn push_posts(&self, y: u32, side: Side, text: &mut Vec<u8>) {
        for cell in self.row(y) {
            let wall = self.side(cell, side, b'-');
            text.extend([b'+', wall, wall]);
        }
        text.extend(b"+\n");
    }

    fn push_cells(&self, y: u32, text: &mut Vec<u8>) {
        text.extend(self.row(y).next().map(|first| self.side(first, Side::WEST, b'|')));
        for cell in self.row(y) {
            let floor = if self.maze.is_solid(cell) { b'#' } else { self.trail(cell) };
            let mark = Mark::on(self.maze, cell).map_or(floor, Mark::letter);
            text.extend([mark, floor, self.side(cell, Side::EAST, b'|')]);
        }
        text.push(b'\n');
    }

    /// Writes a line for each row, with whatever `push` adds for each cell.
    fn write_rows(
        &self,
        out: &mut dyn Write,
        progress: &Progress,
        push: impl Fn(Cell, &mut Vec<u8>),
    ) -> Result<(), ExportError> {
        let mut line = Vec::new();
        for y in 0..self.maze.grid().height() {
            self.row(y).for_each(|cell| push(cell, &mut line));
            line.push(b'\n');
            self.send(&mut line, out, progress)?;
        }
        Ok(())
    }

    /// Writes and clears the text of one row of cells.
    fn send(
        &self,
        text: &mut Vec<u8>,
        out: &mut dyn Write,
        progress: &Progress,
    ) -> Result<(), ExportError> {
        out.write_all(text)?;
        text.clear();
        Ok(progress.advance(self.maze.grid().width().into())?)
    }
}

//! Writing square mazes in the `text` and `classic` formats, a row at a time.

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
    // The few cells that have more to show than their walls. They are sorted last first, so that
    // each row can pop its own off the end.
    let beside_doors = (maze.doors().iter())
        .flat_map(|&(cell, side)| [Some(cell), maze.grid().neighbour(cell, side)]);
    let marked = [&[maze.start()], maze.goals(), maze.crumbs(), route.unwrap_or_default()].concat();
    let mut special: Vec<_> = beside_doors.flatten().chain(marked).collect();
    special.sort_unstable_by(|a, b| b.cmp(a));
    let write = if maze.style().has_tiles() { write_tiles } else { write_lines };
    write(&Page::new(maze, route), special, out, progress)
}

/// Writes a maze of tiles, with `#` for each solid one.
fn write_tiles(
    page: &Page,
    mut special: Vec<Cell>,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), ExportError> {
    let (layout, grid, is_wide) =
        (page.maze.layout(), page.maze.grid(), tile_width(page.maze) == 2);
    for y in 0..grid.height() {
        let (first, end) = (y * grid.width(), (y + 1) * grid.width());
        let mut line: Vec<_> =
            page.row(y).map(|cell| [b' ', b'#'][usize::from(layout.is_solid(cell))]).collect();
        let is_outer = y == 0 || y + 1 == grid.height();
        let border = page.row(y).step_by(if is_outer { 1 } else { (line.len() - 1).max(1) });
        for cell in border.chain(std::iter::from_fn(|| special.pop_if(|cell| cell.0 < end))) {
            line[(cell.0 - first) as usize] = page.tile(cell, b'#');
        }
        if is_wide {
            let doubled = |tile: u8| [tile, if tile.is_ascii_alphabetic() { b' ' } else { tile }];
            line = line.into_iter().flat_map(doubled).collect();
        }
        out.write_all(&line)?;
        out.write_all(b"\n")?;
        progress.advance(grid.width().into())?;
    }
    Ok(())
}

/// Writes a maze of thin walls, in the `+--+` form.
fn write_lines(
    page: &Page,
    mut special: Vec<Cell>,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), ExportError> {
    let (maze, grid) = (page.maze, page.maze.grid());
    let mut text = Vec::new();
    for wall in page.row(0).map(|cell| page.side(cell, Side::NORTH, b'-')) {
        text.extend([b'+', wall, wall]);
    }
    text.extend(b"+\n");
    out.write_all(&text)?;
    // Each cell has three characters on its own line, and three on the line of posts below.
    let mut lines = [text.clone(), text];
    for y in 0..grid.height() {
        let [own, below] = &mut lines;
        let (first, width) = (y * grid.width(), grid.width() as usize);
        own[0] = page.side(Cell(first), Side::WEST, b'|');
        let (own, below) = (own[1..].as_chunks_mut().0, below.as_chunks_mut().0);
        for ((cell, own), below) in page.row(y).zip(&mut *own).zip(&mut *below) {
            let (open, layout) = (maze.layout().level_sides(cell), maze.layout());
            let floor = [b' ', b'#'][usize::from(layout.is_solid(cell))];
            *own = [floor, floor, [b'|', b' '][usize::from(open.contains(Side::EAST))]];
            *below = [*b"+--", *b"+  "][usize::from(open.contains(Side::SOUTH))];
        }
        while let Some(cell) = special.pop_if(|cell| cell.0 < first + grid.width()) {
            let (x, wall) = ((cell.0 - first) as usize, page.side(cell, Side::SOUTH, b'-'));
            let floor = if maze.is_solid(cell) { b'#' } else { page.trail(cell) };
            let mark = Mark::on(maze, cell).map_or(floor, Mark::letter);
            (own[x], below[x]) =
                ([mark, floor, page.side(cell, Side::EAST, b'|')], [b'+', wall, wall]);
        }
        for line in lines.iter() {
            out.write_all(line)?;
        }
        progress.advance(width as u64)?;
    }
    Ok(())
}

/// Writes the style's classic printout: underscores for corridors, and spaced tiles for the rest.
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
            page.write_rows(b"|", out, progress, |_, open| {
                let wall = |side, wall| if open.contains(side) { b' ' } else { wall };
                [wall(Side::SOUTH, b'_'), wall(Side::EAST, b'|')]
            })
        }
        Style::Field => {
            page.write_rows(b"", out, progress, |cell, _| [page.tile(cell, b'@'), b' '])
        }
        Style::Cave => {
            let has_plain_exit = exit_is_the_only_gap(maze);
            page.write_rows(b"", out, progress, |cell, _| {
                let tile = match Mark::on(maze, cell) {
                    Some(Mark::Start) => b'*',
                    Some(Mark::Goal) if has_plain_exit => page.trail(cell),
                    _ => page.tile(cell, b'#'),
                };
                [tile, b' ']
            })
        }
    }
}

/// Whether the classic format loses nothing. Its corridors have no route, doors or marks, and are
/// read as running from the top left to the bottom right.
pub(super) fn classic_shows_all(maze: &Maze, route: Option<&[Cell]>) -> bool {
    let last = Cell(maze.grid().cell_count() as u32 - 1);
    let has_usual_ends = maze.start() == Cell(0) && maze.goals() == [last];
    maze.style().has_tiles() || route.is_none() && maze.crumbs().is_empty() && has_usual_ends
}

/// Whether a reader would find a cave's goal with no mark on it.
pub(super) fn exit_is_the_only_gap(maze: &Maze) -> bool {
    let is_gap = |&cell: &Cell| cell != maze.start() && is_on_border(maze, cell);
    let &[goal] = maze.goals() else { return false };
    maze.layout().open_cells().filter(is_gap).eq([goal])
        && maze.neighbours(goal).all(|next| next != maze.start())
}

pub(super) fn is_on_border(maze: &Maze, cell: Cell) -> bool {
    let (grid, Position { x, y }) = (maze.grid(), maze.grid().position(cell));
    x == 0 || y == 0 || x + 1 == grid.width() || y + 1 == grid.height()
}

/// How many characters wide a tile is written: 1, or 2 if a narrow one would be misread. Walls that
/// all happen to come in pairs would be read back as wide tiles.
fn tile_width(maze: &Maze) -> usize {
    let grid = maze.grid();
    let is_wall = |x, y| grid.cell_in(Position::new(x, y)).is_some_and(|cell| maze.is_solid(cell));
    let pairs_up = |y| (0..grid.width()).step_by(2).all(|x| is_wall(x, y) == is_wall(x + 1, y));
    let has_walls = grid.cells().any(|cell| maze.is_solid(cell));
    // With no floor to be seen, many goals would be read as the floor. A wide tile has a blank.
    let is_all_goals = || {
        maze.goals().len() > 2
            && maze.layout().open_cells().count() == maze.parts().occupied_cells().count()
    };
    if has_walls && (is_all_goals() || (0..grid.height()).all(pairs_up)) { 2 } else { 1 }
}

/// A maze, and the route to show on it.
pub(super) struct Page<'a> {
    maze: &'a Maze,
    /// The sides that the route crosses, for each cell. Empty with no route.
    crossings: Vec<Sides>,
}

impl<'a> Page<'a> {
    pub fn new(maze: &'a Maze, route: Option<&[Cell]>) -> Self {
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
        self.maze.layout().open_sides(cell).contains(side) || self.is_door(cell, side)
    }

    /// Whether this side is an opening in the outer wall. Where a maze fills a shape, a door is
    /// also a side of the solid cell beyond it.
    fn is_door(&self, cell: Cell, side: Side) -> bool {
        let (grid, doors) = (self.maze.grid(), self.maze.doors());
        if self.maze.is_solid(cell) {
            let beyond = grid.neighbour(cell, side);
            beyond.is_some_and(|beyond| doors.contains(&(beyond, grid.back(cell, side))))
        } else {
            doors.contains(&(cell, side))
        }
    }

    /// The character for a cell's floor: a dot on the route, and otherwise a space.
    pub fn trail(&self, cell: Cell) -> u8 {
        if self.crossings(cell).is_empty() { b' ' } else { ROUTE }
    }

    /// The character for a whole tile: its mark's letter, `wall` if it is solid, or its floor.
    fn tile(&self, cell: Cell, wall: u8) -> u8 {
        match Mark::on(self.maze, cell) {
            Some(mark) => mark.letter(),
            None if self.maze.is_solid(cell) => wall,
            // Spaces at the edge would be lost to trimming.
            None if is_on_border(self.maze, cell) => b'.',
            None => self.trail(cell),
        }
    }

    /// The character for a cell's side: `wall` if it is shut, a dot on the route, or else a space.
    pub fn side(&self, cell: Cell, side: Side, wall: u8) -> u8 {
        let gap = if self.crossings(cell).contains(side) { ROUTE } else { b' ' };
        if self.is_open(cell, side) { gap } else { wall }
    }

    /// Writes a line for each row: `margin`, and then the two characters for each cell and its open
    /// sides.
    fn write_rows(
        &self,
        margin: &[u8],
        out: &mut dyn Write,
        progress: &Progress,
        characters: impl Fn(Cell, Sides) -> [u8; 2],
    ) -> Result<(), ExportError> {
        let width = self.maze.grid().width();
        let mut line = [margin, &vec![b' '; 2 * width as usize], b"\n"].concat();
        for y in 0..self.maze.grid().height() {
            let (first, pairs) = (y * width, line[margin.len()..].as_chunks_mut().0);
            let rooms = &self.maze.layout().rooms[first as usize..];
            for (x, (pair, room)) in pairs.iter_mut().zip(rooms).enumerate() {
                *pair = characters(Cell(first + x as u32), room.open());
            }
            out.write_all(&line)?;
            progress.advance(width.into())?;
        }
        Ok(())
    }
}

//! Writing the `tiles` and `csv` formats: square mazes with walls as thick as corridors, for other
//! people's games.

use std::io::Write;

use super::{
    ExportError, Format,
    text::{Page, exit_is_the_only_gap, is_on_border},
};
use crate::{
    formats::mark::Mark,
    maze::{Cell, Maze, Position, Progress, Side},
};

const WALL: u8 = b'#';

pub(super) fn write(
    maze: &Maze,
    route: Option<&[Cell]>,
    format: Format,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), ExportError> {
    let (grid, page, has_gaps) = (maze.grid(), Page::new(maze, route), gaps_tell_ends(maze));
    let tile = |cell| match Mark::on(maze, cell) {
        _ if maze.is_solid(cell) => WALL,
        Some(Mark::Start | Mark::Goal) if has_gaps => page.trail(cell),
        Some(Mark::Goal) if format == Format::Csv && cell != maze.goals()[0] => b' ',
        mark => mark.map_or(page.trail(cell), Mark::letter),
    };
    // Doors in the outer wall stay open only if they alone show the ends.
    let side = |cell, side| match maze.layout().open_sides(cell).contains(side) || has_gaps {
        true => page.side(cell, side, WALL),
        false => WALL,
    };
    let mut put = |tiles: &mut dyn Iterator<Item = u8>| {
        let mut line: Vec<_> = match format {
            Format::Csv => tiles.flat_map(|tile| [b',', digit_for(tile)]).skip(1).collect(),
            _ => tiles.collect(),
        };
        line.push(b'\n');
        out.write_all(&line)
    };
    for y in 0..grid.height() {
        let row = (y * grid.width()..(y + 1) * grid.width()).map(Cell);
        let posts =
            |toward| row.clone().flat_map(move |cell| [WALL, side(cell, toward)]).chain([WALL]);
        if maze.style().has_tiles() {
            put(&mut row.clone().map(tile))?;
        } else {
            if y == 0 {
                put(&mut posts(Side::NORTH))?;
            }
            let cells = row.clone().flat_map(|cell| [tile(cell), side(cell, Side::EAST)]);
            put(&mut [side(Cell(y * grid.width()), Side::WEST)].into_iter().chain(cells))?;
            put(&mut posts(Side::SOUTH))?;
        }
        progress.advance(grid.width().into())?;
    }
    Ok(())
}

/// Whether CSV loses nothing. It holds only one goal, and no crumbs.
pub(super) fn csv_shows_all(maze: &Maze) -> bool {
    maze.goals().len() == 1 && maze.crumbs().is_empty()
}

fn digit_for(tile: u8) -> u8 {
    match tile {
        WALL => b'1',
        b'S' => b'2',
        b'E' => b'3',
        _ => b'0',
    }
}

/// Whether the border's two gaps are the ends, top or left first, so that no marks are needed.
fn gaps_tell_ends(maze: &Maze) -> bool {
    let (grid, start, goal) = (maze.grid(), maze.start(), maze.goals()[0]);
    if maze.style().has_tiles() {
        return is_on_border(maze, start) && exit_is_the_only_gap(maze) && start < goal;
    }
    // The row and column of the tile that an end's door becomes, if it is on the border.
    let gap = |end| {
        let &(_, side) = maze.doors().iter().find(|door| door.0 == end)?;
        let Position { x, y } = grid.position(end);
        let [down, right] = [[Side::NORTH, Side::SOUTH], [Side::WEST, Side::EAST]]
            .map(|[before, after]| 1 + u32::from(side == after) - u32::from(side == before));
        grid.neighbour(end, side).is_none().then_some((2 * y + down, 2 * x + right))
    };
    let is_in_order = gap(start).zip(gap(goal)).is_some_and(|(first, second)| first < second);
    is_in_order && maze.doors().len() == 2 && maze.goals().len() == 1
}

//! Drawing bridges, stairs and the numbers of floors. All lengths are in cells.

use std::collections::HashMap;

use super::{Line, figures, pieces::Patch};
use crate::{
    formats::{
        Language, colours,
        lettering::{Lettering, Typeface},
    },
    maze::{Bridge, Cell, Maze, Point, Side},
};

pub(super) fn bridges(maze: &Maze) -> Vec<Bridge> {
    let cells = maze.grid().cells().filter(|_| maze.layout().has_bridges());
    cells.filter_map(|cell| Bridge::on(maze.layout(), cell)).collect()
}

/// The shapes for the stairs and the floors' numbers. Each flight has the same letter at both its
/// ends, in an arrow that points up or down. `room` gives the clear width of a cell.
pub(super) fn stairs(maze: &Maze, room: impl Fn(Cell) -> f32) -> [Patch; 3] {
    let (grid, lettering) = (maze.grid(), Lettering::new(Typeface::plain(Language::English)));
    let cells = grid.cells().filter(|_| grid.floors() > 1);
    // Flights are numbered by the cell at their foot.
    let feet = cells.clone().filter(|&cell| maze.layout().stairs(cell).contains(Side::UP));
    let flights: HashMap<_, _> = feet.zip(0..).collect();
    let (mut arrows, mut insides, mut words) = (Vec::new(), Vec::new(), Vec::new());
    for cell in cells {
        let sides = maze.layout().stairs(cell);
        for side in sides {
            let (foot, down) =
                if side == Side::UP { (cell, 1.0) } else { (grid.step(cell, side), -1.0) };
            // Two flights in one cell stand side by side.
            let (size, aside) = if sides.len() == 1 {
                (room(cell), 0.0)
            } else {
                (room(cell) * 0.55, -0.24 * down)
            };
            let centre = grid.centre(cell) + Point::new(aside * room(cell), 0.0);
            let corners = [(0.0, -0.5), (0.4, -0.12), (0.4, 0.42), (-0.4, 0.42), (-0.4, -0.12)];
            let arrow = [figures::polygon(&corners.map(|(x, y)| (x * down, y * down)))];
            arrows.extend(figures::placed(&arrow, centre, size));
            insides.extend(figures::placed(&arrow, centre, size * 0.84));
            let name = letters(flights[&foot]);
            let height = size * 0.66_f32.min(0.6 / lettering.width(&name));
            words.extend(lettering.trace(
                &name,
                centre + Point::new(0.0, 0.36 * height + 0.06 * size * down),
                height,
            ));
        }
    }
    for floor in (0..grid.floors()).filter(|_| grid.floors() > 1) {
        let baseline = grid.origin(floor) + Point::new(grid.floor_extent().x / 2.0, -0.28);
        words.extend(lettering.trace(&(floor + 1).to_string(), baseline, 0.95));
    }
    [(colours::WORDS, arrows), (colours::PAPER, insides), (colours::WORDS, words)]
}

/// The name of the flight with this number: A to Z, and then AA, AB and so on.
fn letters(number: usize) -> String {
    let places = std::iter::successors(Some(number), |number| (number / 26).checked_sub(1));
    let letters: Vec<_> = places.map(|number| char::from(b'A' + (number % 26) as u8)).collect();
    letters.into_iter().rev().collect()
}

pub(super) fn lines<const N: usize>(parts: impl Iterator<Item = [Point; N]>) -> Vec<Line> {
    parts.map(Vec::from).collect()
}

#[test]
fn flights_are_lettered_as_columns_are() {
    assert_eq!([0, 25, 26, 27, 701, 702].map(letters), ["A", "Z", "AA", "AB", "ZZ", "AAA"]);
}

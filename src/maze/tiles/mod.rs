//! Building fields and caves, whose walls are whole tiles.
//!
//! Both keep one route open and place everything else around it, so every feasible count of tiles
//! works at the first attempt.

pub(super) mod cave;
pub(super) mod field;

use std::collections::VecDeque;

use super::{Cell, Dice, Grid, Layout, PerCell, Position, Side, Size};

/// The tiles inside the border of a square grid of at least 3×3.
#[derive(Clone, Copy)]
pub(super) struct Inside(pub Grid);

impl Inside {
    pub fn size(self) -> Size {
        Size::new(self.0.width() - 2, self.0.height() - 2)
    }

    pub fn count(self) -> u32 {
        self.size().width * self.size().height
    }

    fn last(self) -> Position {
        Position::new(self.size().width, self.size().height)
    }

    /// The inner tile nearest to `at`.
    fn nearest(self, at: Position) -> Position {
        Position::new(at.x.clamp(1, self.last().x), at.y.clamp(1, self.last().y))
    }

    fn contains(self, at: Position) -> bool {
        self.nearest(at) == at
    }

    fn positions(self) -> impl Iterator<Item = Position> + Clone {
        (1..=self.last().y).flat_map(move |y| (1..=self.last().x).map(move |x| Position::new(x, y)))
    }

    fn cell(self, at: Position) -> Cell {
        Cell(at.y * self.0.width() + at.x)
    }

    /// The four tiles round an inner tile.
    fn around(self, cell: Cell) -> [Cell; 4] {
        [Side::NORTH, Side::EAST, Side::SOUTH, Side::WEST].map(|side| self.0.step(cell, side))
    }

    /// Every inner tile, in random order.
    fn shuffled(self, dice: &mut Dice) -> Vec<Cell> {
        let mut cells: Vec<_> = self.positions().map(|at| self.cell(at)).collect();
        dice.shuffle(&mut cells);
        cells
    }

    /// A table in which only the border is marked.
    fn border(self) -> PerCell<bool> {
        let mut is_border = self.0.table(true);
        self.positions().for_each(|at| is_border[self.cell(at)] = false);
        is_border
    }

    /// A route of at most `most_tiles` that crosses as few of `rocks` as it can.
    fn route(
        self,
        ends: (Position, Position),
        rocks: &[Cell],
        most_tiles: u32,
        dice: &mut Dice,
    ) -> Vec<Cell> {
        let route = self.route_between_rocks(self.cell(ends.0), self.cell(ends.1), rocks);
        if route.len() <= most_tiles as usize { route } else { self.staircase(ends, dice) }
    }

    /// Floods all the ground it can reach before it breaks through another layer of rock.
    fn route_between_rocks(self, from: Cell, to: Cell, rocks: &[Cell]) -> Vec<Cell> {
        let mut is_rock = self.0.table(false);
        rocks.iter().for_each(|&rock| is_rock[rock] = true);
        let mut is_reached = self.border();
        let mut came_from = self.0.table(from);
        is_reached[from] = true;
        let (mut ground, mut next_layer) = (VecDeque::from([from]), VecDeque::new());
        while let Some(cell) = ground.pop_front().filter(|&cell| cell != to) {
            for next in self.around(cell) {
                if !std::mem::replace(&mut is_reached[next], true) {
                    came_from[next] = cell;
                    if is_rock[next] { &mut next_layer } else { &mut ground }.push_back(next);
                }
            }
            if ground.is_empty() {
                std::mem::swap(&mut ground, &mut next_layer);
            }
        }
        std::iter::successors(Some(to), |&cell| (cell != from).then(|| came_from[cell])).collect()
    }

    /// One of the shortest routes across empty ground, at random.
    fn staircase(self, (from, to): (Position, Position), dice: &mut Dice) -> Vec<Cell> {
        let toward = |from: u32, to: u32| if from < to { from + 1 } else { from - 1 };
        let step = |&at: &Position| {
            (at != to).then(|| {
                if dice.below(at.steps_to(to)) < at.x.abs_diff(to.x) {
                    Position::new(toward(at.x, to.x), at.y)
                } else {
                    Position::new(at.x, toward(at.y, to.y))
                }
            })
        };
        std::iter::successors(Some(from), step).map(|at| self.cell(at)).collect()
    }

    /// A table in which `route` is open, and then the first of `spare`, up to `count` tiles.
    fn open(self, route: &[Cell], spare: impl Iterator<Item = Cell>, count: u32) -> PerCell<bool> {
        let mut is_open = self.0.table(false);
        let opened = route
            .iter()
            .copied()
            .chain(spare)
            .filter(|&cell| !std::mem::replace(&mut is_open[cell], true));
        opened.take(count as usize).for_each(drop);
        is_open
    }

    fn layout(self, is_open: &[bool]) -> Layout {
        Layout::with_solid(self.0, |cell| !is_open[cell]).without_walls()
    }
}

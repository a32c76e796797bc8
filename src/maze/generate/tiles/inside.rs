//! The tiles inside the border of a field or a cave, and ways to open them.

use std::collections::VecDeque;

use crate::maze::{
    Cancelled, Cell, Dice, Grid, Layout, Observer, PerCell, Position, Side, Size,
    grid::{Square, Topology},
};

/// The tiles inside the border of a square grid of at least 3×3.
#[derive(Clone, Copy)]
pub(crate) struct Inside(pub Grid);

impl Inside {
    pub fn size(self) -> Size {
        Size::new(self.0.width() - 2, self.0.height() - 2)
    }

    pub fn count(self) -> u32 {
        self.size().width * self.size().height
    }

    /// The inner tile at the bottom right.
    pub fn last(self) -> Position {
        Position::new(self.size().width, self.size().height)
    }

    /// The inner tile nearest to `at`.
    pub fn nearest(self, at: Position) -> Position {
        Position::new(at.x.clamp(1, self.last().x), at.y.clamp(1, self.last().y))
    }

    pub fn contains(self, at: Position) -> bool {
        self.nearest(at) == at
    }

    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        (1..=self.last().y).flat_map(move |y| (1..=self.last().x).map(move |x| Position::new(x, y)))
    }

    pub fn cell(self, at: Position) -> Cell {
        Cell(at.y * self.0.width() + at.x)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.positions().map(move |at| self.cell(at))
    }

    pub fn square(self) -> Square {
        Square::new(self.0.width(), self.0.height())
    }

    /// A table in which only the border is marked.
    pub fn border(self) -> PerCell<bool> {
        let mut is_border = self.0.table(true);
        for cell in self.cells() {
            is_border[cell] = false;
        }
        is_border
    }

    /// Opens `count` tiles at random, and returns which are open. If they would leave no route
    /// between the ends, some are moved to make one.
    pub fn scatter(
        self,
        ends: (Position, Position),
        count: u32,
        dice: &mut Dice,
        observer: &mut impl Observer,
    ) -> Result<PerCell<bool>, Cancelled> {
        let mut order: Vec<_> = self.cells().collect();
        dice.shuffle(&mut order);
        let route = self.route(ends, &order[..count as usize], count, dice, observer)?;
        Ok(self.open(route.into_iter().chain(order), count))
    }

    /// A route between the ends that keeps to the tiles of `ground` as far as it can. If that takes
    /// more than `most_tiles`, it is a shortest route instead.
    pub fn route(
        self,
        ends: (Position, Position),
        ground: &[Cell],
        most_tiles: u32,
        dice: &mut Dice,
        observer: &mut impl Observer,
    ) -> Result<Vec<Cell>, Cancelled> {
        let route = self.flood(self.cell(ends.0), self.cell(ends.1), ground, observer)?;
        Ok(if route.len() <= most_tiles as usize { route } else { self.staircase(ends, dice) })
    }

    /// The route that crosses the fewest tiles outside `ground`, listed from `to` back to `from`.
    /// The search floods all the ground that it can reach before it breaks through another layer of
    /// rock.
    pub fn flood(
        self,
        from: Cell,
        to: Cell,
        ground: &[Cell],
        observer: &mut impl Observer,
    ) -> Result<Vec<Cell>, Cancelled> {
        let square = self.square();
        let is_ground = self.open(ground.iter().copied(), self.count());
        let mut is_reached = self.border();
        let mut way_back = self.0.table(Side::NORTH);
        is_reached[from] = true;
        let (mut layer, mut next_layer) = (VecDeque::from([from]), VecDeque::new());
        while let Some(cell) = layer.pop_front().filter(|&cell| cell != to) {
            observer.work()?;
            for side in Square::ALL_SIDES {
                let next = square.step(cell, side);
                if !std::mem::replace(&mut is_reached[next], true) {
                    way_back[next] = square.back(cell, side);
                    if is_ground[next] { &mut layer } else { &mut next_layer }.push_back(next);
                }
            }
            if layer.is_empty() {
                std::mem::swap(&mut layer, &mut next_layer);
            }
        }
        let back = |&cell: &Cell| (cell != from).then(|| square.step(cell, way_back[cell]));
        Ok(std::iter::successors(Some(to), back).collect())
    }

    /// One of the shortest routes across empty ground, at random.
    pub fn staircase(self, (from, to): (Position, Position), dice: &mut Dice) -> Vec<Cell> {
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

    /// A table in which the first `count` different ones of `tiles` are marked.
    pub fn open(self, mut tiles: impl Iterator<Item = Cell>, count: u32) -> PerCell<bool> {
        let mut is_open = self.0.table(false);
        let mut opened = 0;
        // Taking a tile from the iterator may use up random numbers, so none is taken beyond those
        // that are needed.
        while opened < count
            && let Some(cell) = tiles.next()
        {
            opened += u32::from(!is_open[cell]);
            is_open[cell] = true;
        }
        is_open
    }

    /// The layout in which the marked tiles are open ground, and all others are solid.
    pub fn layout(self, is_open: &[bool]) -> Layout {
        Layout::with_solid(self.0, |cell| !is_open[cell]).without_walls()
    }
}

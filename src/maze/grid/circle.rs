//! The circular grid: rings of cells round a centre cell. A cell's place is its number within its
//! ring, clockwise from the top.
//!
//! Ring 1 has 6 cells, and the count doubles at rings 2, 3, 6, 12, 24 and so on, which keeps every
//! cell between 0.8 and 1.6 wide.

use std::hint::select_unpredictable;

use super::Topology;
use crate::maze::{Cell, Edge, PerCell, Point, Side, Sides};

/// The radius of the centre cell. Every ring round it is 1 thick.
const CENTRE_RADIUS: f32 = 0.7;

// The sides of a cell in a ring. The centre cell's sides are instead numbered by the places of its
// six neighbours.
const INWARD: Side = Side(0);
const ANTICLOCKWISE: Side = Side(1);
const OUTWARD: Side = Side(2);
/// The side to a second outer neighbour, which exists only where the next ring has twice the cells.
const SECOND_OUTWARD: Side = Side(3);
const CLOCKWISE: Side = Side(4);

#[derive(Clone, Copy)]
pub(crate) struct Circle {
    /// How many rings there are, counting the centre cell as one.
    pub rings: u32,
}

#[inline]
fn cells_in(ring: u32) -> u32 {
    match ring {
        0 => 1,
        1 => 6,
        2 => 12,
        _ => 24 << (ring / 3).ilog2(),
    }
}

/// The first ring and the first cell of a band. A band is a run of rings with equally many cells,
/// and band 0 starts at ring 3.
#[inline]
fn band_start(band: u32) -> (u32, u32) {
    (3 << band, (24 << (2 * band)) - 5)
}

#[inline]
fn first_cell_of(ring: u32) -> u32 {
    match ring {
        0 | 1 => ring,
        2 => 7,
        _ => {
            let (first_ring, first_cell) = band_start((ring / 3).ilog2());
            first_cell + (ring - first_ring) * cells_in(ring)
        }
    }
}

impl Circle {
    /// The cell's place in its ring, and the number of that ring.
    #[inline]
    pub fn place_and_ring(cell: Cell) -> (u32, u32) {
        match cell.0 {
            0 => (0, 0),
            1..7 => (cell.0 - 1, 1),
            7..19 => (cell.0 - 7, 2),
            _ => {
                // This inverts `band_start`: band `b` begins at cell 24 × 4ᵇ − 5.
                let band = (cell.0.saturating_add(5) / 24).ilog2() / 2;
                let (first_ring, first_cell) = band_start(band);
                let into_band = cell.0 - first_cell;
                let whole_rings = (into_band >> band) / 24;
                (into_band - whole_rings * (24 << band), first_ring + whole_rings)
            }
        }
    }

    /// The cell across `side`, and its side that leads back.
    #[inline(always)]
    fn across(self, cell: Cell, (place, ring): (u32, u32), side: Side) -> Option<(Cell, Side)> {
        let (first, count) = (cell.0 - place, cells_in(ring));
        let has_outer_ring = ring + 1 < self.rings;
        let (neighbour, back) = match side {
            _ if ring == 0 => (has_outer_ring.then_some(1 + u32::from(side.0))?, INWARD),
            INWARD if ring == 1 => (0, Side(place as u8)),
            INWARD if self.forks(ring - 1) => {
                (first - count / 2 + place / 2, [OUTWARD, SECOND_OUTWARD][place as usize % 2])
            }
            INWARD => (cell.0 - count, OUTWARD),
            ANTICLOCKWISE => (first + place.checked_sub(1).unwrap_or(count - 1), CLOCKWISE),
            CLOCKWISE => (if place + 1 < count { cell.0 + 1 } else { first }, ANTICLOCKWISE),
            OUTWARD if self.forks(ring) => (first + count + 2 * place, INWARD),
            SECOND_OUTWARD if self.forks(ring) => (first + count + 2 * place + 1, INWARD),
            OUTWARD if has_outer_ring => (cell.0 + count, INWARD),
            _ => return None,
        };
        Some((Cell(neighbour), back))
    }

    /// How many cells are in the cell's ring, if the cell is plain, as nearly all are.
    ///
    /// A plain cell is like one on a square grid: it has one neighbour straight in and one straight
    /// out, and is not first or last in its ring. Its neighbours are then a fixed distance away in
    /// number.
    #[inline]
    fn plain_ring(self, cell: Cell) -> Option<u32> {
        let band = ((cell.0 + 5) / 24).checked_ilog2()? / 2;
        let ((first_ring, first_cell), count) = (band_start(band), 24 << band);
        let into_band = cell.0 - first_cell;
        let whole_rings = (into_band >> band) / 24;
        let place = into_band - whole_rings * count;
        let last_ring = self.rings.min(2 * first_ring) - 1;
        let is_inside = (whole_rings > 0) & (first_ring + whole_rings < last_ring);
        (is_inside & (place > 0) & (place + 1 < count)).then_some(count)
    }

    /// [`Self::across`] for a cell that is not plain. It is never inlined, since it would crowd the
    /// hot loops.
    #[inline(never)]
    fn across_seam(self, cell: Cell, side: Side) -> (Cell, Side) {
        self.across(cell, Self::place_and_ring(cell), side).unwrap_or((cell, INWARD))
    }

    fn middle(self) -> Point {
        self.extent() * 0.5
    }

    /// Whether two cells of the next ring lie outside each cell of this one.
    #[inline]
    fn forks(self, ring: u32) -> bool {
        ring + 1 < self.rings && cells_in(ring + 1) > cells_in(ring)
    }
}

impl Topology for Circle {
    const SIDES: u8 = 6;
    const USUAL_EXITS: Sides =
        Sides(1 << INWARD.0 | 1 << ANTICLOCKWISE.0 | 1 << OUTWARD.0 | 1 << CLOCKWISE.0);

    fn cell_count(self) -> u32 {
        first_cell_of(self.rings)
    }

    #[inline]
    fn neighbour(self, cell: Cell, side: Side) -> Option<Cell> {
        self.across(cell, Self::place_and_ring(cell), side).map(|(neighbour, _)| neighbour)
    }

    #[inline]
    fn step(self, cell: Cell, side: Side) -> Cell {
        let Some(count) = self.plain_ring(cell) else { return self.across_seam(cell, side).0 };
        // A step inward or outward skips a whole ring of cells, and a step sideways skips one cell.
        // Inward and anticlockwise lead to lower numbers.
        let stride = select_unpredictable(side.0 & !OUTWARD.0 == 0, count, 1);
        Cell(select_unpredictable(side < OUTWARD, cell.0 - stride, cell.0 + stride))
    }

    #[inline]
    fn back(self, cell: Cell, side: Side) -> Side {
        match self.plain_ring(cell) {
            Some(_) => {
                [OUTWARD, CLOCKWISE, INWARD, INWARD, ANTICLOCKWISE, INWARD][usize::from(side.0)]
            }
            None => self.across_seam(cell, side).1,
        }
    }

    fn exits(self) -> PerCell<Sides> {
        let sides_in = |ring| {
            let first = Cell(first_cell_of(ring));
            let sides = Sides::ALL.filter(|&side| self.neighbour(first, side).is_some()).collect();
            std::iter::repeat_n(sides, cells_in(ring) as usize)
        };
        (0..self.rings).flat_map(sides_in).collect()
    }

    #[inline]
    fn cut_off(self, cell: Cell, exits: &mut [Sides]) {
        if let Some(count) = self.plain_ring(cell) {
            exits[Cell(cell.0 - count)].remove(OUTWARD);
            exits[Cell(cell.0 - 1)].remove(CLOCKWISE);
            exits[Cell(cell.0 + 1)].remove(ANTICLOCKWISE);
            return exits[Cell(cell.0 + count)].remove(INWARD);
        }
        let at = Self::place_and_ring(cell);
        for (neighbour, back) in Sides::ALL.filter_map(|side| self.across(cell, at, side)) {
            exits[neighbour].remove(back);
        }
    }

    fn fewest_steps(self, from: Cell, to: Cell) -> u32 {
        Self::place_and_ring(from).1.abs_diff(Self::place_and_ring(to).1)
    }

    fn extent(self) -> Point {
        let diameter = 2.0 * (CENTRE_RADIUS + (self.rings - 1) as f32);
        Point::new(diameter, diameter)
    }

    fn centre(self, cell: Cell) -> Point {
        let (place, ring) = Self::place_and_ring(cell);
        let radius = if ring == 0 { 0.0 } else { CENTRE_RADIUS + ring as f32 - 0.5 };
        self.middle() + Point::heading((place as f32 + 0.5) / cells_in(ring) as f32) * radius
    }

    fn edge(self, cell: Cell, side: Side) -> Option<Edge> {
        let (place, ring) = Self::place_and_ring(cell);
        let (centre, outer) = (self.middle(), CENTRE_RADIUS + ring as f32);
        let inner = outer - 1.0;
        // Shares run from 0 to 1 across the cell, clockwise.
        let turns = |share: f32| (place as f32 + share) / cells_in(ring) as f32;
        let arc = |radius, from, to| Edge::Arc { centre, radius, from: turns(from), to: turns(to) };
        let spoke = |share, from, to| {
            let heading = Point::heading(turns(share));
            Edge::Line(centre + heading * from, centre + heading * to)
        };
        Some(match side {
            _ if ring == 0 => arc(outer, f32::from(side.0) / 6.0, f32::from(side.0 + 1) / 6.0),
            INWARD => arc(inner, 1.0, 0.0),
            ANTICLOCKWISE => spoke(0.0, inner, outer),
            OUTWARD => arc(outer, 0.0, if self.forks(ring) { 0.5 } else { 1.0 }),
            SECOND_OUTWARD if self.forks(ring) => arc(outer, 0.5, 1.0),
            CLOCKWISE => spoke(1.0, outer, inner),
            _ => return None,
        })
    }

    fn cell_at(self, point: Point) -> Option<Cell> {
        let offset = point - self.middle();
        let ring = (offset.length() + 1.0 - CENTRE_RADIUS) as u32;
        (ring < self.rings).then(|| {
            let turns = (offset.x.atan2(-offset.y) / std::f32::consts::TAU).rem_euclid(1.0);
            Cell(first_cell_of(ring) + (turns * cells_in(ring) as f32) as u32 % cells_in(ring))
        })
    }
}

//! The recursive division algorithm. It cuts a chamber across its longer side, leaves one gap in
//! the cut, and goes on with both parts.
//!
//! It is the only algorithm that builds walls, so whoever watches it starts from one empty room.

use std::hint::select_unpredictable;

use super::carver::Carver;
use crate::maze::{Cancelled, Cell, Observer, Side, Sides, Step, grid::Square};

/// Two lengths in one number, so that one instruction swaps them.
#[derive(Clone, Copy)]
struct Pair(u32);

impl Pair {
    #[inline]
    fn new(first: u32, second: u32) -> Self {
        Self(second << 16 | first)
    }

    #[inline]
    fn split(self) -> (u32, u32) {
        (self.0 & 0xffff, self.0 >> 16)
    }

    #[inline]
    fn swapped_if(self, condition: bool) -> Self {
        Self(select_unpredictable(condition, self.0.rotate_left(16), self.0))
    }
}

/// A chamber's first cell, above its width and height, in one number. 0 is no chamber.
#[inline]
fn chamber(corner: u32, size: Pair) -> u64 {
    u64::from(corner) << 32 | u64::from(size.0)
}

pub(super) fn carve<O: Observer>(mut carver: Carver<Square, O>) -> Result<(), Cancelled> {
    let wall_ends = cut(&mut carver)?;
    open_between_walls(&mut carver, &wall_ends);
    Ok(())
}

/// Makes all the cuts. For each cell, it returns the sides at which a straight wall begins or has
/// just ended: east for a wall that runs down, and south for one that runs to the right.
///
/// Most chambers are tiny, so a branch that the processor guesses wrongly costs more than the rest
/// of a cut. That is why only the ends of walls are noted, and why choices are made by arithmetic.
fn cut<O: Observer>(carver: &mut Carver<Square, O>) -> Result<Vec<Sides>, Cancelled> {
    let Square { width: columns, height: rows } = carver.topology;
    // A wall that reaches the bottom ends in a spare row.
    let mut wall_ends = vec![Sides::NONE; (columns * (rows + 1)) as usize];
    // The chambers that wait are at places 1 to `waiting`. Taking the 0 at place 0 ends the work.
    let (mut stack, mut waiting) = (vec![0; (columns + rows + 2) as usize], 0);
    let mut current = chamber(0, Pair::new(columns, rows));
    while current != 0 {
        let (corner, size) = ((current >> 32) as u32, Pair(current as u32));
        // The coin settles a tie. Swapping each pair for a tall chamber lets the same code cut
        // either way: `stride` steps along the longer side, and `cut_stride` along the cut.
        let is_tall = size.split().1 + carver.dice.bits(1) > size.split().0;
        let (long, short) = size.swapped_if(is_tall).split();
        let (stride, cut_stride) = Pair::new(1, columns).swapped_if(is_tall).split();
        let across = select_unpredictable(is_tall, Side::SOUTH, Side::EAST);

        let kept = 1 + carver.dice.below(long - 1);
        let gap = carver.dice.below(short);
        let beside_cut = |place: u32| Cell(corner + (kept - 1) * stride + place * cut_stride);
        for place in [0, gap, gap + 1, short] {
            wall_ends[beside_cut(place).index()].toggle(across);
        }
        for place in 0..short {
            if place != gap {
                carver.report(Step::Wall(beside_cut(place), across))?;
            }
        }

        // The near part is cut next, then the far one, then the last that waits. A part that is one
        // cell thick is a finished corridor, and is skipped.
        let part = |corner, length| chamber(corner, Pair::new(length, short).swapped_if(is_tall));
        let (near, far) = (part(corner, kept), part(corner + kept * stride, long - kept));
        let (has_near, has_far) = (kept > 1, long - kept > 1);
        let later = select_unpredictable(has_far, far, stack[waiting]);
        current = select_unpredictable(has_near, near, later);
        stack[waiting + 1] = far;
        waiting = (waiting + usize::from(has_near) + usize::from(has_far)).wrapping_sub(1);
    }
    Ok(wall_ends)
}

/// Follows the walls from their ends, row by row, and opens every side that has none.
fn open_between_walls<O: Observer>(carver: &mut Carver<Square, O>, wall_ends: &[Sides]) {
    let square = carver.topology;
    let width = square.width as usize;
    // For each cell of the row, 1 if it has a wall on that side and otherwise 0.
    let (mut east_walls, mut south_walls) = (vec![0; width - 1], vec![0; width]);
    // A wall that reaches the right edge ends in the first cell of the next row.
    let mut across_row = 0;
    for (y, row) in (0..square.height).zip(wall_ends.chunks_exact(width)) {
        for (wall, ends) in east_walls.iter_mut().zip(row) {
            *wall ^= u8::from(ends.contains(Side::EAST));
        }
        for (wall, ends) in south_walls.iter_mut().zip(row) {
            across_row ^= ends.bits();
            *wall = across_row;
        }
        for wall in &mut south_walls {
            *wall = Sides(*wall).contains(Side::SOUTH).into();
        }
        carver.link_row(square.cell(0, y), Side::EAST, &east_walls, 0);
        if y + 1 < square.height {
            carver.link_row(square.cell(0, y), Side::SOUTH, &south_walls, 0);
        }
    }
}

//! A shortcut for a random walk on squares. Where every cell nearby has been visited and has all
//! four ways out, the next steps can change nothing but the walker's place, so they are added up and
//! taken at once. A long walk spends most of its time in such places.

use crate::maze::{Cell, Dice, Sides, grid::Square};

/// The steps in one leap, and the side of the square patches in which visits are counted.
const LEAP: u32 = 8;
/// A step is two random bits, which are the number of a side.
const LEAP_BITS: u32 = 2 * LEAP;

/// How far right and down the four steps in each byte lead.
static OFFSETS: [[i8; 2]; 256] = {
    let (mut offsets, mut index) = ([[0; 2]; 256], 0);
    while index < 256 * 4 {
        let (byte, side) = (index / 4, (index / 4) >> (index % 4 * 2) & 3);
        offsets[byte][0] += [0, 1, 0, -1][side];
        offsets[byte][1] += [-1, 0, 1, 0][side];
        index += 1;
    }
    offsets
};

pub(super) struct Leaps {
    square: Square,
    /// The patches in a row, with a spare one at each end. There is a spare row above and below too.
    columns: usize,
    /// For each patch, how many of its cells are unvisited or lack a way out.
    unfinished_cells: Vec<u8>,
    /// For each patch, how many of the nine patches round it, itself included, have such cells.
    unfinished_patches: Vec<u8>,
}

impl Leaps {
    pub fn new(square: Square) -> Self {
        let [columns, rows] = [square.width, square.height].map(|side| (side / LEAP + 3) as usize);
        Self {
            square,
            columns,
            unfinished_cells: vec![(LEAP * LEAP) as u8; columns * rows],
            unfinished_patches: vec![9; columns * rows],
        }
    }

    #[inline]
    fn patch(&self, x: u32, y: u32) -> usize {
        (y / LEAP + 1) as usize * self.columns + (x / LEAP + 1) as usize
    }

    /// Notes the first visit to a cell that has these ways out.
    #[inline]
    pub fn visit(&mut self, cell: Cell, exits: Sides) {
        if exits != Square::ALL_SIDES {
            return;
        }
        let patch = self.patch(cell.0 % self.square.width, cell.0 / self.square.width);
        self.unfinished_cells[patch] -= 1;
        if self.unfinished_cells[patch] == 0 {
            for middle in [patch - self.columns, patch, patch + self.columns] {
                for count in &mut self.unfinished_patches[middle - 1..=middle + 1] {
                    *count -= 1;
                }
            }
        }
    }

    /// Leaps on from `cell` for as long as that is safe, and returns where the walk then is.
    #[inline]
    pub fn leap(&self, cell: Cell, dice: &mut Dice) -> Cell {
        // Otherwise a leap would throw away bits that single steps would have used.
        if !dice.spare_bits_are_multiple_of(LEAP_BITS) {
            return cell;
        }
        let (mut x, mut y) = (cell.0 % self.square.width, cell.0 / self.square.width);
        while self.unfinished_patches[self.patch(x, y)] == 0 {
            for byte in (dice.bits(LEAP_BITS) as u16).to_le_bytes() {
                let [right, down] = OFFSETS[usize::from(byte)];
                (x, y) = (x.wrapping_add_signed(right.into()), y.wrapping_add_signed(down.into()));
            }
        }
        self.square.cell(x, y)
    }
}

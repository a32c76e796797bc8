//! The kinds of field that several versions of maze codes share.

use super::{CodeError, symbols::Bits};
use crate::maze::{
    Bounded, Cat, Cell, Gate, Grid, Piece, Pieces,
    pieces::{Hole, Ice},
};

/// A maze's pieces of the four kinds that version 2 has fields for. Any other kind needs version 4.
#[derive(Default)]
pub(super) struct FirstPieces {
    pub cats: Vec<Cat>,
    pub ice: Vec<Cell>,
    pub gates: Vec<Gate>,
    pub holes: Vec<[Cell; 2]>,
}

impl FirstPieces {
    /// Splits `pieces` into those of these four kinds, and the rest.
    pub fn split(pieces: &Pieces) -> (Self, Vec<Piece>) {
        let (mut first, mut later) = (Self::default(), Vec::new());
        for piece in pieces.iter() {
            match piece {
                Piece::Cat(cat) => first.cats.push(cat),
                Piece::Ice(Ice(cell)) => first.ice.push(cell),
                Piece::Gate(gate) => first.gates.push(gate),
                Piece::Hole(Hole(passage)) => first.holes.push(passage),
                _ => later.push(piece),
            }
        }
        (first, later)
    }

    pub fn into_list(self) -> Pieces {
        let (cats, gates) =
            (self.cats.into_iter().map(Piece::Cat), self.gates.into_iter().map(Piece::Gate));
        let ice = self.ice.into_iter().map(|cell| Piece::Ice(Ice(cell)));
        let holes = self.holes.into_iter().map(|passage| Piece::Hole(Hole(passage)));
        cats.chain(ice).chain(gates).chain(holes).collect()
    }
}

/// The item of `list` at an index read from a code. An index past the end is a typing mistake.
pub(super) fn listed<T: Copy>(list: &[T], index: u32) -> Result<T, CodeError> {
    list.get(index as usize).copied().ok_or(CodeError::Typo)
}

/// A number read from a code, as a value with a fixed range. One outside it is a typing mistake.
pub(super) fn bounded<const MIN: u32, const MAX: u32>(
    value: u32,
) -> Result<Bounded<MIN, MAX>, CodeError> {
    value.try_into().map_err(|_| CodeError::Typo)
}

/// The fewest bits that name every cell.
pub(super) fn cell_bits(grid: Grid) -> u32 {
    grid.cell_count().next_power_of_two().trailing_zeros()
}

pub(super) fn take_cell(bits: &mut Bits, grid: Grid) -> Result<Cell, CodeError> {
    grid.cell(bits.take(cell_bits(grid))? as usize).ok_or(CodeError::Typo)
}

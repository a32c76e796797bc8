//! The short form in which a code, the text by which a maze is shared, lists everything on a
//! puzzle's board. `write` and `read` mirror each other, and neither may change.

use super::{
    CodeError,
    fields::{FirstPieces, bounded, cell_bits, listed, take_cell},
    symbols::{Bits, DoesNotFit},
};
use crate::maze::{
    Axis, Cat, Cell, Gate, Grid, Layout, Parts, Shape, Side, Size, Style, generate::checked_grid,
};

/// The east and the south side of each cell, where it has a neighbour there.
fn inner_sides(grid: Grid) -> impl Iterator<Item = (Cell, Side)> {
    let sides = grid.cells().flat_map(|cell| [(cell, Side::EAST), (cell, Side::SOUTH)]);
    sides.filter(move |&(cell, side)| grid.neighbour(cell, side).is_some())
}

pub(super) fn write(
    parts: &Parts,
    pieces: &FirstPieces,
    bits: &mut Bits,
) -> Result<(), DoesNotFit> {
    let (grid, FirstPieces { cats, ice, gates, holes }) = (parts.layout.grid(), pieces);
    let push_cell = |bits: &mut Bits, cell: Cell| bits.push(cell.0, cell_bits(grid));
    // A passage is written as its earlier cell, and then a bit that is 1 if it leads south and 0 if
    // east.
    let push_passage = |bits: &mut Bits, [a, b]: [Cell; 2]| {
        push_cell(bits, a.min(b))?;
        bits.push((a.0.abs_diff(b.0) != 1).into(), 1)
    };

    bits.push(grid.width() - 1, 4)?;
    bits.push(grid.height() - 1, 4)?;
    for (cell, side) in inner_sides(grid) {
        bits.push(parts.layout.open_sides(cell).contains(side).into(), 1)?;
    }
    push_cell(bits, parts.start)?;
    push_cell(bits, parts.goals[0])?;
    bits.push(parts.crumbs.len() as u32, 4)?;
    for &crumb in &parts.crumbs {
        push_cell(bits, crumb)?;
    }
    bits.push(cats.len() as u32, 2)?;
    for cat in cats {
        push_cell(bits, cat.cell)?;
        bits.push(cat.steps.get() - 1, 1)?;
        bits.push(cat.first as u32, 1)?;
    }
    bits.push(gates.len() as u32, 3)?;
    for gate in gates {
        push_passage(bits, gate.between)?;
        push_cell(bits, gate.key)?;
    }
    bits.push(holes.len() as u32, 2)?;
    for &hole in holes {
        push_passage(bits, hole)?;
    }
    bits.push((!ice.is_empty()).into(), 1)?;
    if !ice.is_empty() {
        for cell in grid.cells() {
            bits.push(ice.contains(&cell).into(), 1)?;
        }
    }
    Ok(())
}

/// Whether this form holds the maze. In a single column it could not tell south from east.
pub(super) fn holds(parts: &Parts, pieces: &FirstPieces) -> bool {
    let has_passage_pieces = !pieces.gates.is_empty() || !pieces.holes.is_empty();
    let is_ambiguous = parts.layout.grid().width() == 1 && has_passage_pieces;
    parts.is_puzzle_board() && pieces.holes.len() <= 3 && !is_ambiguous
}

pub(super) fn read(bits: &mut Bits) -> Result<Parts, CodeError> {
    let size = Size::new(bits.take(4)? + 1, bits.take(4)? + 1);
    let grid = checked_grid(Style::Puzzle, Shape::Square, size)?;
    let cell = |bits: &mut Bits| take_cell(bits, grid);
    let passage = |bits: &mut Bits| {
        let (first, side) = (cell(bits)?, listed(&[Side::EAST, Side::SOUTH], bits.take(1)?)?);
        Ok([first, grid.neighbour(first, side).ok_or(CodeError::Typo)?])
    };

    let mut layout = Layout::closed(grid);
    for (cell, side) in inner_sides(grid) {
        if bits.take(1)? == 1 {
            layout.link(cell, side);
        }
    }
    let (start, goal, crumbs) = (cell(bits)?, cell(bits)?, list(bits, 4, cell)?);
    let cats = list(bits, 2, |bits| {
        Ok(Cat {
            cell: cell(bits)?,
            steps: bounded(bits.take(1)? + 1)?,
            first: listed(Axis::ALL, bits.take(1)?)?,
        })
    })?;
    let gates = list(bits, 3, |bits| Ok(Gate { between: passage(bits)?, key: cell(bits)? }))?;
    let (holes, has_ice, mut ice) = (list(bits, 2, passage)?, bits.take(1)? == 1, Vec::new());
    if has_ice {
        for cell in grid.cells() {
            if bits.take(1)? == 1 {
                ice.push(cell);
            }
        }
    }
    let pieces = FirstPieces { cats, ice, gates, holes }.into_list();
    Ok(Parts { crumbs, pieces, ..Parts::new(layout, Style::Puzzle, start, vec![goal]) })
}

/// Reads a count of `width` bits, and then that many items.
fn list<T>(
    bits: &mut Bits,
    width: u32,
    item: impl Fn(&mut Bits) -> Result<T, CodeError>,
) -> Result<Vec<T>, CodeError> {
    (0..bits.take(width)?).map(|_| item(bits)).collect()
}

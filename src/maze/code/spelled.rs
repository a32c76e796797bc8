//! The fields of a code that spells out any small maze, which means that it lists every wall and
//! piece and needs no seed. `write` and `read` mirror each other, and neither may change.

use super::{
    CodeError,
    fields::{FirstPieces, bounded, cell_bits, listed, take_cell},
    symbols::{Bits, DoesNotFit},
};
use crate::maze::{Axis, Cat, Cell, Gate, Grid, Layout, Parts, Recipe, Shape, Side, Size, Style};

/// The most cells that a code spells out.
pub(super) const MOST_CELLS: usize = 1_024;

// How many bits go in each chunk of a width or a height. See [`Bits::push_number`].
const SIDE_BITS: u32 = 5;
/// How many bits go in each chunk of the length of a list.
pub(super) const COUNT_BITS: u32 = 2;

pub(super) fn write(
    parts: &Parts,
    pieces: &FirstPieces,
    fog: bool,
    bits: &mut Bits,
) -> Result<(), DoesNotFit> {
    let (layout, grid) = (&parts.layout, parts.layout.grid());
    let FirstPieces { cats, ice, gates, holes } = pieces;
    bits.push(grid.shape() as u32, 2)?;
    bits.push_number(grid.width(), SIDE_BITS);
    bits.push_number(grid.height(), SIDE_BITS);
    bits.push(grid.floors() - 1, 3)?;
    bits.push(parts.style as u32, 3)?;
    bits.push(fog.into(), 1)?;
    push_flags(bits, grid.cells().map(|cell| layout.is_solid(cell)))?;
    // A passage under a bridge is written as walls here, and is listed with the stairs below.
    let is_wall =
        |(cell, side)| !layout.open_sides(cell).contains(side) || layout.leads_under(cell, side);
    push_flags(bits, inner_sides(layout).into_iter().map(is_wall))?;
    push_flags(bits, grid.cells().map(|cell| ice.contains(&cell)))?;

    let cell = |cell: Cell| (cell.0, cell_bits(grid));
    bits.push(parts.start.0, cell_bits(grid))?;
    push_list(bits, &parts.goals, |&goal| [cell(goal)])?;
    push_list(bits, &parts.crumbs, |&crumb| [cell(crumb)])?;
    push_list(bits, &parts.doors, |&(at, side)| [cell(at), (side.number().into(), 3)])?;
    push_list(bits, &Vec::from_iter(layout.links()), |link| link.map(cell))?;
    push_list(bits, cats, |cat| [cell(cat.cell), (cat.steps.get() - 1, 1), (cat.first as u32, 1)])?;
    push_list(bits, gates, |gate| [gate.between[0], gate.between[1], gate.key].map(cell))?;
    push_list(bits, holes, |hole| hole.map(cell))
}

pub(super) fn read(bits: &mut Bits) -> Result<Recipe, CodeError> {
    let shape = listed(Shape::ALL, bits.take(2)?)?;
    let size = Size::new(bits.take_number(SIDE_BITS)?, bits.take_number(SIDE_BITS)?);
    let floors = bounded(bits.take(3)? + 1)?;
    let grid = (Grid::new(shape, size).and_then(|grid| grid.with_floors(floors)))
        .filter(|grid| grid.cell_count() <= MOST_CELLS)
        .ok_or(CodeError::Typo)?;
    let (style, fog) = (listed(Style::ALL, bits.take(3)?)?, bits.take(1)? == 1);
    let solid = take_flags(bits, grid.cell_count())?;
    let mut layout = Layout::with_solid(grid, |cell| solid[cell.index()]);
    let sides = inner_sides(&layout);
    for (is_wall, (cell, side)) in take_flags(bits, sides.len())?.into_iter().zip(sides) {
        if !is_wall {
            layout.link(cell, side);
        }
    }
    let is_ice = take_flags(bits, grid.cell_count())?;
    let ice = grid.cells().filter(|cell| is_ice[cell.index()]).collect();

    let cell = |bits: &mut Bits| take_cell(bits, grid);
    let pair = |bits: &mut Bits| Ok([cell(bits)?, cell(bits)?]);
    let (start, goals, crumbs) = (cell(bits)?, take_list(bits, cell)?, take_list(bits, cell)?);
    let doors = take_list(bits, |bits| {
        Ok((cell(bits)?, Side::from_number(bits.take(3)? as u8).ok_or(CodeError::Typo)?))
    })?;
    let is_joined = take_list(bits, pair)?.into_iter().all(|[from, to]| layout.join(from, to));
    let cats = take_list(bits, |bits| {
        let (cell, steps) = (cell(bits)?, bounded(bits.take(1)? + 1)?);
        Ok(Cat { cell, steps, first: listed(Axis::ALL, bits.take(1)?)? })
    })?;
    let gates = take_list(bits, |bits| Ok(Gate { between: pair(bits)?, key: cell(bits)? }))?;
    let pieces = FirstPieces { cats, ice, gates, holes: take_list(bits, pair)? }.into_list();
    let parts = Parts { layout: layout.into(), style, start, goals, crumbs, doors, pieces };
    let is_possible = is_joined && style.suits(&parts.layout) && !(fog && parts.is_puzzle());
    is_possible.then(|| Recipe::spelled(parts, fog)).ok_or(CodeError::Typo)
}

/// The sides that could have a wall or a passage. Each is listed once, as a side of its earlier
/// cell.
fn inner_sides(layout: &Layout) -> Vec<(Cell, Side)> {
    let onward = |cell| {
        let is_onward = move |&(_, next): &(Side, Cell)| next > cell && !layout.is_solid(next);
        layout.grid().neighbours(cell).filter(is_onward).map(move |(side, _)| (cell, side))
    };
    layout.open_cells().flat_map(onward).collect()
}

/// Writes a bit that says whether any flag is set, and if so a bit for each flag.
fn push_flags(
    bits: &mut Bits,
    flags: impl Iterator<Item = bool> + Clone,
) -> Result<(), DoesNotFit> {
    let has_any = flags.clone().any(|flag| flag);
    bits.push(has_any.into(), 1)?;
    if has_any {
        for flag in flags {
            bits.push(flag.into(), 1)?;
        }
    }
    Ok(())
}

fn take_flags(bits: &mut Bits, count: usize) -> Result<Vec<bool>, CodeError> {
    let has_any = bits.take(1)? == 1;
    (0..count).map(|_| Ok(has_any && bits.take(1)? == 1)).collect()
}

/// Writes how many items there are, and then each item. `fields` gives an item's values, each with
/// its width in bits.
fn push_list<T, const N: usize>(
    bits: &mut Bits,
    items: &[T],
    fields: impl Fn(&T) -> [(u32, u32); N],
) -> Result<(), DoesNotFit> {
    bits.push_number(items.len() as u32, COUNT_BITS);
    items.iter().flat_map(fields).try_for_each(|(value, width)| bits.push(value, width))
}

/// Reads how many items there are, and then each item.
pub(super) fn take_list<T>(
    bits: &mut Bits,
    item: impl Fn(&mut Bits) -> Result<T, CodeError>,
) -> Result<Vec<T>, CodeError> {
    // The count needs a limit. On a grid of one cell an item may take no bits, so running out of
    // bits would not end the list.
    match bits.take_number(COUNT_BITS)? as usize {
        count if count > MOST_CELLS * usize::from(Side::MOST) => Err(CodeError::Typo),
        count => (0..count).map(|_| item(bits)).collect(),
    }
}

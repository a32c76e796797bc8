//! The fields of a version 2 code, for the mazes that version 1 cannot hold. Each writer mirrors a
//! reader, and neither may change.

use std::sync::Arc;

use super::{
    CodeError, spelled,
    symbols::{Bits, DoesNotFit},
    version_1::{self, bounded, listed},
};
use crate::maze::{
    Axis, Cat, Cell, Design, Gate, Grid, Layout, PieceLists, Recipe, Shape, Side, Size, Style,
    corridors::Corridors,
    puzzle::Board,
    recipe::{checked_grid, stacked},
};

const KIND_BITS: u32 = 3;
const CORRIDORS_WITH_KEYS: u32 = 0;
const PUZZLE: u32 = 1;
const WOVEN_CORRIDORS: u32 = 2;
const SPELLED: u32 = 3;

pub(super) fn write(recipe: &Recipe, bits: &mut Bits) -> Result<(), DoesNotFit> {
    match &recipe.design {
        Design::Corridors(corridors) => {
            if corridors.bridges.get() == 0 && recipe.grid.floors() == 1 {
                bits.push(CORRIDORS_WITH_KEYS, KIND_BITS)?;
            } else {
                bits.push(WOVEN_CORRIDORS, KIND_BITS)?;
                bits.push(recipe.grid.floors() - 1, 3)?;
                bits.push(corridors.bridges.get(), 7)?;
            }
            bits.push(corridors.keys.get(), 3)?;
            let (keys, bridges) = Default::default();
            let design = Design::Corridors(Corridors { keys, bridges, ..corridors.clone() });
            version_1::write(
                &Recipe { design, grid: recipe.grid.one_floor(), ..recipe.clone() },
                bits,
            )
        }
        Design::Puzzle(board) => {
            bits.push(PUZZLE, KIND_BITS)?;
            write_board(board, bits)
        }
        Design::Spelled(parts) => {
            bits.push(SPELLED, KIND_BITS)?;
            spelled::write(parts, recipe.fog, bits)
        }
        _ => Err(DoesNotFit),
    }
}

pub(super) fn read(bits: &mut Bits) -> Result<Recipe, CodeError> {
    match bits.take(KIND_BITS)? {
        kind @ (CORRIDORS_WITH_KEYS | WOVEN_CORRIDORS) => {
            let (floors, bridges) = match kind {
                WOVEN_CORRIDORS => (bounded(bits.take(3)? + 1)?, bounded(bits.take(7)?)?),
                _ => Default::default(),
            };
            let (keys, mut recipe) = (bounded(bits.take(3)?)?, version_1::read(bits)?);
            let Design::Corridors(corridors) = &mut recipe.design else {
                return Err(CodeError::Typo);
            };
            (corridors.keys, corridors.bridges) = (keys, bridges);
            Ok(Recipe { grid: stacked(recipe.grid, floors)?, ..recipe })
        }
        PUZZLE => read_board(bits).map(Board::into_recipe),
        SPELLED => spelled::read(bits),
        _ => Err(CodeError::Newer(2)),
    }
}

/// The east and the south side of each cell, where it has a neighbour there.
fn inner_sides(grid: Grid) -> impl Iterator<Item = (Cell, Side)> {
    let sides = grid.cells().flat_map(|cell| [(cell, Side::EAST), (cell, Side::SOUTH)]);
    sides.filter(move |&(cell, side)| grid.neighbour(cell, side).is_some())
}

/// The fewest bits that name every cell.
pub(super) fn cell_bits(grid: Grid) -> u32 {
    grid.cell_count().next_power_of_two().trailing_zeros()
}

fn write_board(board: &Board, bits: &mut Bits) -> Result<(), DoesNotFit> {
    let (grid, PieceLists { cats, ice, gates, holes }) = (board.layout.grid(), &board.pieces);
    let cell = |cell: Cell| (cell.0, cell_bits(grid));
    let flag = |is_set: bool| (is_set.into(), 1);
    let passage = |[a, b]: [Cell; 2]| [cell(a), flag(b.0 != a.0 + 1)];

    let mut fields = vec![(grid.width() - 1, 4), (grid.height() - 1, 4)];
    fields.extend(
        inner_sides(grid).map(|(cell, side)| flag(board.layout.open_sides(cell).contains(side))),
    );
    fields.extend([cell(board.start), cell(board.goal), (board.crumbs.len() as u32, 4)]);
    fields.extend(board.crumbs.iter().copied().map(cell));
    fields.push((cats.len() as u32, 2));
    fields.extend(
        cats.iter()
            .flat_map(|cat| [cell(cat.cell), (cat.steps.get() - 1, 1), (cat.first as u32, 1)]),
    );
    fields.push((gates.len() as u32, 3));
    fields.extend(
        gates.iter().flat_map(|gate| passage(gate.between).into_iter().chain([cell(gate.key)])),
    );
    fields.push((holes.len() as u32, 2));
    fields.extend(holes.iter().copied().flat_map(passage));
    fields.push(flag(!ice.is_empty()));
    fields.extend(grid.cells().filter(|_| !ice.is_empty()).map(|cell| flag(ice.contains(&cell))));
    fields.into_iter().try_for_each(|(value, width)| bits.push(value, width))
}

fn read_board(bits: &mut Bits) -> Result<Board, CodeError> {
    let size = Size::new(bits.take(4)? + 1, bits.take(4)? + 1);
    let grid = checked_grid(Style::Puzzle, Shape::Square, size)?;
    let cell =
        |bits: &mut Bits| grid.cell(bits.take(cell_bits(grid))? as usize).ok_or(CodeError::Typo);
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
    for cell in grid.cells().filter(|_| has_ice) {
        ice.extend((bits.take(1)? == 1).then_some(cell));
    }
    Ok(Board {
        layout: Arc::new(layout),
        start,
        goal,
        crumbs,
        pieces: PieceLists { cats, ice, gates, holes },
    })
}

/// A count of this width, and then that many items.
fn list<T>(
    bits: &mut Bits,
    width: u32,
    item: impl Fn(&mut Bits) -> Result<T, CodeError>,
) -> Result<Vec<T>, CodeError> {
    (0..bits.take(width)?).map(|_| item(bits)).collect()
}

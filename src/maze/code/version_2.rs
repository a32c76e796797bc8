//! The fields of a version 2 maze code. It holds corridors with keys, bridges or floors, and mazes
//! that are spelled out wall by wall. `write` and `read` mirror each other, and neither may change.

use super::{
    CodeError, board,
    fields::{FirstPieces, bounded},
    spelled,
    symbols::{Bits, DoesNotFit},
    version_1,
};
use crate::maze::{Corridors, Design, Recipe, generate::stacked};

// The first field says which of four kinds of maze follows. Woven corridors have bridges or floors,
// and a puzzle is spelled out in a shorter form than other mazes.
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
            // The rest is written as version 1 would write the same corridors with no keys, bridges
            // or floors.
            let (keys, bridges) = Default::default();
            let design = Design::Corridors(Corridors { keys, bridges, ..corridors.clone() });
            version_1::write(
                &Recipe { design, grid: recipe.grid.one_floor(), ..recipe.clone() },
                bits,
            )
        }
        Design::Spelled(parts) => {
            let (pieces, later) = FirstPieces::split(&parts.pieces);
            if !later.is_empty() {
                Err(DoesNotFit)
            } else if board::holds(parts, &pieces) {
                bits.push(PUZZLE, KIND_BITS)?;
                board::write(parts, &pieces, bits)
            } else {
                bits.push(SPELLED, KIND_BITS)?;
                spelled::write(parts, &pieces, recipe.fog, bits)
            }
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
        PUZZLE => Ok(Recipe::spelled(board::read(bits)?, false)),
        SPELLED => spelled::read(bits),
        _ => Err(CodeError::Newer(2)),
    }
}

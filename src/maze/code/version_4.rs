//! The fields of a version 4 maze code: a maze spelled out wall by wall as in version 2, and then a
//! list of the pieces that version 2 has no fields for, such as flaps. `write` and `read` mirror
//! each other, and neither may change.
//!
//! The list goes by what each kind of piece says of itself in its `Facts`, so a new kind needs
//! nothing here.

use super::{
    CodeError,
    fields::{FirstPieces, cell_bits, take_cell},
    spelled::{COUNT_BITS, take_list},
    symbols::{Bits, DoesNotFit},
    version_2,
};
use crate::maze::{
    Design, Grid, Parts, Piece, PieceKind, Recipe,
    pieces::{InCell, Site},
};

const KIND_BITS: u32 = 4;
const VARIANT_BITS: u32 = 2;

pub(super) fn write(recipe: &Recipe, bits: &mut Bits) -> Result<(), DoesNotFit> {
    let Design::Spelled(parts) = &recipe.design else { return Err(DoesNotFit) };
    let (first, later) = FirstPieces::split(&parts.pieces);
    let rest = Parts { pieces: first.into_list(), ..Parts::clone(parts) };
    version_2::write(&Recipe::spelled(rest, recipe.fog), bits)?;

    bits.push_number(later.len() as u32, COUNT_BITS);
    for piece in later {
        bits.push(piece.kind() as u32, KIND_BITS)?;
        bits.push(piece.variant().into(), VARIANT_BITS)?;
        let Site { cell, passage } = piece.site().ordered();
        for cell in cell.into_iter().chain(passage.into_iter().flatten()) {
            bits.push(cell.0, cell_bits(recipe.grid))?;
        }
    }
    Ok(())
}

pub(super) fn read(bits: &mut Bits) -> Result<Recipe, CodeError> {
    let Recipe { design: Design::Spelled(mut parts), grid, fog, .. } = version_2::read(bits)?
    else {
        return Err(CodeError::Typo);
    };
    for piece in take_list(bits, |bits| take_piece(bits, grid))? {
        parts.pieces.push(piece);
    }
    if fog && parts.is_puzzle() {
        return Err(CodeError::Typo);
    }

    // Each maze has one spelling, which the caller checks by writing the recipe again. Sorting the
    // pieces makes a code that has them out of order fail that check.
    parts.pieces.normalise();
    Ok(Recipe::spelled(*parts, fog))
}

fn take_piece(bits: &mut Bits, grid: Grid) -> Result<Piece, CodeError> {
    let kind = PieceKind::ALL.get(bits.take(KIND_BITS)? as usize).ok_or(CodeError::Newer(4))?;
    let variant = bits.take(VARIANT_BITS)? as u8;
    let mut site = Site { cell: None, passage: None };
    if kind.facts().in_cell != InCell::No {
        site.cell = Some(take_cell(bits, grid)?);
    }
    if kind.facts().in_passage {
        site.passage = Some([take_cell(bits, grid)?, take_cell(bits, grid)?]);
    }
    kind.at(site, variant).ok_or(CodeError::Typo)
}

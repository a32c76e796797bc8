//! The fields of a version 3 maze code. It adds a choice of [`Ends`] and any [`Outline`], and the
//! rest is written as in version 1 or 2. `write` and `read` mirror each other, and neither may
//! change.

use super::{
    CodeError,
    fields::listed,
    symbols::{Bits, DoesNotFit},
    version_1, version_2,
};
use crate::maze::{Design, Ends, Mask, Outline, Recipe};

pub(super) fn write(recipe: &Recipe, bits: &mut Bits) -> Result<(), DoesNotFit> {
    let mut rest = Recipe { ends: None, ..recipe.clone() };
    let mask = match &mut rest.design {
        Design::Corridors(corridors) => corridors.mask.take(),
        Design::Spelled(_) => return Err(DoesNotFit),
        _ if recipe.ends == Some(Ends::Farthest) => None,
        _ => return Err(DoesNotFit),
    };
    let outline = mask.map(|mask| mask.outline().ok_or(DoesNotFit)).transpose()?;
    bits.push(recipe.ends.map_or(0, |ends| ends as u32 + 1), 3)?;
    bits.push(outline.map_or(0, |outline| outline as u32 + 1), 4)?;
    bits.push(rest.has_keys_or_crossings().into(), 1)?;
    if rest.has_keys_or_crossings() {
        version_2::write(&rest, bits)
    } else {
        version_1::write(&rest, bits)
    }
}

pub(super) fn read(bits: &mut Bits) -> Result<Recipe, CodeError> {
    let (ends, outline) =
        (optional(Ends::ALL, bits.take(3)?)?, optional(Outline::ALL, bits.take(4)?)?);
    let mut rest = if bits.take(1)? == 1 { version_2::read(bits) } else { version_1::read(bits) }?;
    if let Design::Corridors(corridors) = &mut rest.design {
        corridors.mask = outline.map(Mask::from);
    }
    Ok(Recipe { ends, ..rest })
}

/// The item of `list` with this number, counted from 1, or `None` for 0.
fn optional<T: Copy>(list: &[T], number: u32) -> Result<Option<T>, CodeError> {
    number.checked_sub(1).map(|index| listed(list, index)).transpose()
}

//! The fields of a version 1 maze code, which holds the seed and the options of generated
//! corridors, a field or a cave. `write` and `read` mirror each other, and neither may change.

use super::{
    CodeError,
    fields::{bounded, listed},
    symbols::{Bits, DoesNotFit},
};
use crate::maze::{
    Algorithm, Bounded, Design, Level, Mask, Outline, Position, Recipe, Shape, Size,
    generate::checked_grid,
    model::{Cave, Corridors, Field, Root},
};

/// The short and the long width, in bits, of a size or a position. Most are small and take the
/// short one.
const COORDINATE: (u32, u32) = (7, 14);
/// The short and the long width, in bits, of a count of obstacles or open tiles.
const TILE_COUNT: (u32, u32) = (14, 24);

pub(super) fn write(recipe: &Recipe, bits: &mut Bits) -> Result<(), DoesNotFit> {
    // A choice of `ends`, or an outline listed after the tree, needs version 3.
    let outline = recipe.design.mask().and_then(Mask::outline);
    if recipe.ends.is_some() || outline > Some(Outline::Tree) {
        return Err(DoesNotFit);
    }
    bits.push(recipe.seed, 32)?;
    bits.push(recipe.grid.shape() as u32, 2)?;
    push_pair(bits, (recipe.grid.width(), recipe.grid.height()))?;
    match &recipe.design {
        Design::Corridors(_) if recipe.has_keys_or_crossings() => return Err(DoesNotFit),
        Design::Corridors(corridors) => {
            // A mask from a picture has no outline to name.
            let outline = corridors.mask.as_ref().map(|mask| mask.outline().ok_or(DoesNotFit));
            bits.push(0, 2)?;
            bits.push(corridors.algorithm as u32, 4)?;
            bits.push(u32::from(corridors.root == Root::Goal), 1)?;
            bits.push(corridors.winding.get(), 7)?;
            bits.push(corridors.loops.get(), 7)?;
            bits.push(outline.transpose()?.map_or(0, |outline| outline as u32 + 1), 4)?;
        }
        Design::ClassicCorridors => bits.push(1, 2)?,
        Design::Spelled(_) => return Err(DoesNotFit),
        Design::Field(field) => push_tiles(bits, 2, field.obstacles, field.classic)?,
        Design::Cave(cave) => push_tiles(bits, 3, cave.open, cave.twist)?,
    }
    bits.push(recipe.crumbs.get(), 4)?;
    bits.push(recipe.fog.into(), 1)?;
    push_end(bits, recipe.from)?;
    push_end(bits, recipe.to)
}

pub(super) fn read(bits: &mut Bits) -> Result<Recipe, CodeError> {
    let seed = bits.take(32)?;
    let shape = listed(Shape::ALL, bits.take(2)?)?;
    let (width, height) = take_pair(bits)?;
    let design = match bits.take(2)? {
        0 => Design::Corridors(Corridors {
            algorithm: listed(Algorithm::ALL, bits.take(4)?)?,
            root: listed(&[Root::Start, Root::Goal], bits.take(1)?)?,
            winding: bounded(bits.take(7)?)?,
            loops: bounded(bits.take(7)?)?,
            mask: bits
                .take(4)?
                .checked_sub(1)
                .map(|index| listed(Outline::ALL, index))
                .transpose()?
                .map(Mask::from),
            keys: Bounded::default(),
            bridges: Bounded::default(),
        }),
        1 => Design::ClassicCorridors,
        2 => take_tiles(bits)
            .map(|(obstacles, classic)| Design::Field(Field { obstacles, classic }))?,
        _ => take_tiles(bits).map(|(open, twist)| Design::Cave(Cave { open, twist }))?,
    };
    Ok(Recipe {
        grid: checked_grid(design.style(), shape, Size::new(width, height))?,
        seed,
        design,
        crumbs: bounded(bits.take(4)?)?,
        fog: bits.take(1)? == 1,
        from: take_end(bits)?,
        to: take_end(bits)?,
        ends: None,
    })
}

/// Pushes a bit that says whether the numbers are long, then the numbers.
fn push_numbers(
    bits: &mut Bits,
    numbers: &[u32],
    (short, long): (u32, u32),
) -> Result<(), DoesNotFit> {
    let is_long = numbers.iter().any(|number| number >> short != 0);
    bits.push(is_long.into(), 1)?;
    numbers.iter().try_for_each(|&number| bits.push(number, if is_long { long } else { short }))
}

/// Reads the bit that [`push_numbers`] begins with, and returns how many bits each number has.
fn take_width(bits: &mut Bits, (short, long): (u32, u32)) -> Result<u32, CodeError> {
    Ok(if bits.take(1)? == 1 { long } else { short })
}

fn push_pair(bits: &mut Bits, (first, second): (u32, u32)) -> Result<(), DoesNotFit> {
    push_numbers(bits, &[first, second], COORDINATE)
}

fn take_pair(bits: &mut Bits) -> Result<(u32, u32), CodeError> {
    let width = take_width(bits, COORDINATE)?;
    Ok((bits.take(width)?, bits.take(width)?))
}

fn push_end(bits: &mut Bits, end: Option<Position>) -> Result<(), DoesNotFit> {
    bits.push(end.is_some().into(), 1)?;
    end.map_or(Ok(()), |at| push_pair(bits, (at.x, at.y)))
}

fn take_end(bits: &mut Bits) -> Result<Option<Position>, CodeError> {
    (bits.take(1)? == 1).then(|| take_pair(bits).map(|(x, y)| Position::new(x, y))).transpose()
}

/// Writes a field or a cave: the number of its design, its count of obstacles or open tiles, and
/// its level or 0.
fn push_tiles(
    bits: &mut Bits,
    kind: u32,
    count: u32,
    level: Option<Level>,
) -> Result<(), DoesNotFit> {
    bits.push(kind, 2)?;
    push_numbers(bits, &[count], TILE_COUNT)?;
    bits.push(level.map_or(0, Level::get), 4)
}

fn take_tiles(bits: &mut Bits) -> Result<(u32, Option<Level>), CodeError> {
    let width = take_width(bits, TILE_COUNT)?;
    let (count, level) = (bits.take(width)?, bits.take(4)?);
    Ok((count, (level > 0).then(|| bounded(level)).transpose()?))
}

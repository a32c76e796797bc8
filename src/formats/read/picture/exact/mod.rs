//! Reading clean pictures of nothing but a square maze, with dark walls on a light ground. This
//! takes only a byte a pixel, so it works on very large pictures, and down to one pixel a tile.

mod bitmap;
mod lattice;
mod survey;
mod thin_walls;
mod tiles;

use self::{
    bitmap::{Bitmap, Source},
    survey::Survey,
};
use super::{Picture, margin};
use crate::formats::read::{
    Doubt, Note, ReadError,
    parsed::{Marks, ParsedMaze},
};

/// A picture is read as one pixel a tile with certainty only if its commonest run of dark or light
/// pixels is no longer than this. Otherwise the real tiles may be larger.
const LONGEST_USUAL_RUN: usize = 4;
/// Where runs are longer than this on average, the short ones may be a photograph's grain and not
/// tiles.
const LONGEST_MEAN_RUN: usize = 12;

/// In a maze of one pixel a tile with narrow corridors, runs are no longer than this on average.
const NARROW_MEAN_RUN: usize = 5;

/// What this reader made of a picture, and how far that can be trusted.
pub(super) enum Reading {
    Sure(ParsedMaze),
    /// A maze to use only if the slower search for a grid finds nothing better.
    Likely(ParsedMaze),
    /// A maze of one pixel a tile with wide floors, which may instead be a scan with specks in it.
    Roomy(ParsedMaze),
    None,
}

pub(super) fn read(picture: &Picture) -> Result<Reading, ReadError> {
    let Some(bitmap) = Bitmap::decode(picture)? else { return Ok(Reading::None) };
    let survey = Survey::of(&bitmap);
    let is_own = bitmap.source != Source::Other;
    let rate = |mut parsed: ParsedMaze, fits: bool| {
        let Marks { starts, goals, .. } = &parsed.marks;
        let has_two_ends = bitmap.is_flat
            && !bitmap.has_other_marks
            && starts.len() == 1
            && goals.first().is_some_and(|first| goals.iter().all(|goal| goal == first));
        let is_understood = !bitmap.has_marks || has_two_ends;
        let is_sure = is_own
            || (fits && is_understood && !bitmap.has_pale_ink && !margin::may_be_in(&parsed));
        if has_two_ends && !is_own {
            parsed.notes.push(Note::EndsPictured);
        }
        parsed.evidence.is_exact = is_sure;
        parsed.doubt = (!is_own && !is_understood).then_some(Doubt::Marks);
        if is_sure { Reading::Sure(parsed) } else { Reading::Likely(parsed) }
    };
    // Thin walls come first, since they could also be read as tiles with very wide corridors.
    if bitmap.source != Source::OwnTiles
        && let Some(parsed) = thin_walls::read(&bitmap, &survey)
    {
        let layout = &parsed.layout;
        let is_only_grid =
            !is_own && layout.open_cells().all(|cell| layout.passages(cell).next().is_none());
        return Ok(if is_only_grid { Reading::None } else { rate(parsed, true) });
    }
    let Some(parsed) = tiles::read(&bitmap, &survey)? else { return Ok(Reading::None) };
    let is_pixels = parsed.layout.grid().width() as usize == bitmap.width;
    let longest_run = survey.dark.commonest().max(survey.light.commonest());
    let runs = survey.dark.count() + survey.light.count();
    let is_fine = 2 * bitmap.width * bitmap.height <= LONGEST_MEAN_RUN * runs;
    Ok(match is_pixels {
        // Smoothing or a camera has made each tile several pixels.
        true if !is_own && !bitmap.is_flat && (longest_run > 2 || !is_fine) => Reading::None,
        true if !is_own && 2 * bitmap.width * bitmap.height > NARROW_MEAN_RUN * runs => {
            Reading::Roomy(parsed)
        }
        true => rate(parsed, longest_run <= LONGEST_USUAL_RUN),
        false => rate(parsed, bitmap.is_flat),
    })
}

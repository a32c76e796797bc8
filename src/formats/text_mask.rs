//! Turning a name or a word into a mask, which is a shape for a maze to fill.

use tiny_skia::{FillRule, LineJoin, PathBuilder, Stroke, Transform};

use super::lettering::{Lettering, Weight};
use crate::maze::{Letters, Mask, Point, Size};

const MOST_CHARACTERS: usize = 24;
const PIXELS_A_CELL: u32 = 4;
// The lengths below are in cells, at the maze's usual size.
/// The font size for Latin text, and for text with Chinese characters, whose strokes are finer.
const SIZES: [f32; 2] = [16.0, 28.0];
/// The width added to every stroke, so that it has room for corridors side by side.
const THICKENING: f32 = 0.7;
const LETTER_GAP: f32 = 2.0;
const WORD_GAP: f32 = 3.0;

/// Why some text cannot be a mask.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages document the variants")]
pub enum BadMaskText {
    #[error("the text needs from 1 to {most} characters")]
    Length { most: usize },
    #[error("the fonts have Latin letters and common Simplified Chinese, and lack {characters:?}")]
    MissingCharacters { characters: String },
}

/// A mask of these letters. A maze's route crosses each of them, from the first to the last.
///
/// ```
/// let mut settings = scurry::maze::Settings::default();
/// settings.mask = Some(scurry::formats::text_mask("EMMA")?);
/// assert!(settings.generate()?.grid().width() > 40);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn text_mask(text: &str) -> Result<Mask, BadMaskText> {
    let (lettering, text) = (Lettering::new(Weight::Bold), text.trim());
    let wrong_length = BadMaskText::Length { most: MOST_CHARACTERS };
    if text.chars().count() > MOST_CHARACTERS {
        return Err(wrong_length);
    }
    let (text, characters) = lettering.printable(text);
    if !characters.is_empty() {
        return Err(BadMaskText::MissingCharacters { characters });
    }
    let cell = PIXELS_A_CELL as f32;
    let size = cell
        * SIZES[text.chars().filter_map(|letter| lettering.font_of(letter)).max().unwrap_or(0)];

    // Letters are spaced by their outlines and not by the font's widths, so that no two touch.
    let (mut path, mut ends, mut right) = (PathBuilder::new(), Vec::new(), 0.0);
    for letter in text.chars() {
        let lines = lettering.trace(&letter.to_string(), Point::default(), size);
        let across = || lines.iter().flatten().map(|point| point.x);
        let Some((first, last)) = across().reduce(f32::min).zip(across().reduce(f32::max)) else {
            right += WORD_GAP * cell;
            continue;
        };
        for line in &lines {
            path.move_to(line[0].x + right - first, line[0].y);
            for point in line.iter() {
                path.line_to(point.x + right - first, point.y);
            }
            path.close();
        }
        // Each letter advances by whole cells, so that equal letters come out alike.
        right += ((last - first) / cell + THICKENING + LETTER_GAP).round() * cell;
        ends.push((right - LETTER_GAP * cell / 2.0) as u32);
    }
    let picture = path.finish().and_then(|path| thickened(&path, THICKENING * cell));
    let (size, dark) = picture.ok_or(wrong_length)?;
    Ok(Mask::from_letters(size, dark, Letters { text, ends, pixels_a_cell: PIXELS_A_CELL }))
}

/// Fills the path with its strokes made `width` wider. Returns the size of the picture, which is a
/// whole number of cells, and whether each pixel is dark.
fn thickened(path: &tiny_skia::Path, width: f32) -> Option<(Size, Vec<bool>)> {
    let rim =
        path.stroke(&Stroke { width, line_join: LineJoin::Round, ..Stroke::default() }, 1.0)?;
    let bounds = rim.bounds();
    let [width, height] = [bounds.width(), bounds.height()]
        .map(|side| (side / PIXELS_A_CELL as f32).round().max(2.0) as u32 * PIXELS_A_CELL);
    let mut ink = tiny_skia::Mask::new(width, height)?;
    let place = Transform::from_translate(-bounds.left(), -bounds.top());
    for path in [path, &rim] {
        ink.fill_path(path, FillRule::Winding, false, place);
    }
    Some((Size::new(width, height), ink.data().iter().map(|&cover| cover > 0).collect()))
}

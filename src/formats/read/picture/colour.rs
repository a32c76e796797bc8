//! Measuring the colours in a picture, and deciding which coloured marks are the start and the
//! goal.

use image::RgbImage;
use tiny_skia::Pixmap;

use crate::{
    formats::{
        colours::Rgb,
        mark::Mark,
        read::{
            Note, ReadError,
            parsed::{Location, ParsedMaze},
        },
    },
    maze::{Cell, Point},
};

pub(super) fn luminance([red, green, blue]: Rgb) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

/// How a partly transparent colour looks on white paper.
pub(super) fn on_white(colour: Rgb, alpha: u8) -> Rgb {
    colour.map(|channel| 255 - (u16::from(255 - channel) * u16::from(alpha) / 255) as u8)
}

/// A colour's difference from grey, as a vector. Its angle is the hue, with red along x, and its
/// length is the strength, which is 255 for pure red.
pub(super) fn tint(colour: Rgb) -> Point {
    let [red, green, blue] = colour.map(f32::from);
    Point::new(red - (green + blue) / 2.0, (green - blue) * 0.866)
}

/// The rough colour of a mark. Of two marks, the one whose hue is listed earlier is the start.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hue {
    Green,
    Blue,
    Red,
    Yellow,
}

impl Hue {
    pub const ALL: [Self; 4] = [Self::Green, Self::Blue, Self::Red, Self::Yellow];

    pub fn of(tint: Point) -> Self {
        match tint.y.atan2(tint.x).to_degrees() {
            -45.0..18.0 => Self::Red,
            18.0..72.0 => Self::Yellow,
            72.0.. | ..-175.0 => Self::Green,
            _ => Self::Blue,
        }
    }
}

/// Chooses the start and the goal from coloured marks, which are given largest first.
///
/// One or two marks are the ends. Among more, the ends are the only green and the only red one, or
/// else those in gaps of the outer wall. If that settles nothing, a doubt is recorded.
pub(super) fn mark_ends(parsed: &mut ParsedMaze, found: impl IntoIterator<Item = (Hue, Cell)>) {
    let mut marks = Vec::<(Hue, Cell)>::new();
    for (hue, cell) in found {
        if !parsed.layout.is_solid(cell) && marks.iter().all(|mark| mark.1 != cell) {
            marks.push((hue, cell));
        }
    }
    let count = marks.len();
    let count_of = |hue| marks.iter().filter(|mark| mark.0 == hue).count();
    if count > 2 && count_of(Hue::Green) == 1 && count_of(Hue::Red) == 1 {
        marks.retain(|mark| matches!(mark.0, Hue::Green | Hue::Red));
    } else if count > 2 {
        marks.retain(|mark| parsed.gaps.iter().any(|gap| gap.contains(&mark.1)));
    }
    marks.sort_unstable();
    let ends = match marks[..] {
        [(_, start), (_, goal)] => vec![(Mark::Start, start), (Mark::Goal, goal)],
        [(Hue::Green | Hue::Blue, start)] if count == 1 => vec![(Mark::Start, start)],
        [(_, goal)] if count == 1 || parsed.gaps.len() == 2 => vec![(Mark::Goal, goal)],
        _ => {
            parsed.marks.doubt = (count > 0).then_some(ReadError::ColouredMarks { count });
            return;
        }
    };
    parsed.notes.push(Note::EndsPictured);
    if count > ends.len() {
        parsed.notes.push(Note::MarksIgnored { count: count - ends.len() });
    }
    for (mark, cell) in ends {
        parsed.marks.add(mark, cell, Location::UNKNOWN);
    }
}

/// Converts an opaque page to an RGB image.
pub(super) fn without_alpha(page: &Pixmap) -> Option<RgbImage> {
    let bytes = page.pixels().iter().flat_map(|dot| [dot.red(), dot.green(), dot.blue()]);
    RgbImage::from_raw(page.width(), page.height(), bytes.collect())
}

//! The words under an SVG or PNG of a maze with pieces, such as cats or keys: the rules and the
//! answer.

use super::{Frame, Layer, Paint, figures};
use crate::{
    formats::{
        ExportOptions, colours,
        lettering::{LINE_HEIGHT, Lettering, Typeface},
        limits::picture_margin,
        write::notes,
    },
    maze::{Cell, Maze, Point},
};

/// The smallest font size, in pixels.
const SMALLEST_TEXT: f32 = 11.0;

/// The words under a picture, laid out. It has no lines if there is nothing to say.
pub(in crate::formats::write) struct Footer {
    /// Each line, with the middle of its baseline.
    pub lines: Vec<(String, Point)>,
    pub text_size: f32,
    typeface: Typeface,
    /// The width and height of the whole picture, footer included, in pixels.
    pub picture_size: (u32, u32),
    /// A line above the words. Its colour tells the picture reader that this is no plain maze, and
    /// must be refused.
    pub rule: Option<Layer>,
}

impl Footer {
    pub fn of(maze: &Maze, route: Option<&[Cell]>, options: &ExportOptions) -> Self {
        let (cell, typeface) = (options.cell_size.get(), Typeface::plain(options.language));
        let (width, top) = Frame::picture_size(maze.grid(), cell);
        let (margin, text_size) =
            (picture_margin(cell) as f32, (cell as f32 * 0.3).max(SMALLEST_TEXT));
        let paragraphs =
            [vec![notes::rules([maze], options)], notes::answer(maze, route, options)].concat();
        // Lines stop short of the edges, since an SVG's viewer may set the words in a wider font.
        let lines =
            Lettering::new(typeface).wrap(&paragraphs, (width as f32 - 2.0 * margin) / text_size);
        let baseline = |row: usize| top as f32 + (row as f32 + 1.2) * text_size * LINE_HEIGHT;
        let height = if lines.is_empty() { top } else { baseline(lines.len()) as u32 };
        let rule = (!lines.is_empty()).then(|| {
            let corners = [(margin, top), (width as f32 - margin, top + 1)];
            let [from, to] = corners.map(|(x, y)| Point::new(x, y as f32));
            Layer {
                colour: colours::RULE,
                paint: Paint::Fill,
                is_crisp: true,
                lines: vec![figures::rectangle(from, to)],
            }
        });
        let place = |(row, line)| (line, Point::new(width as f32 / 2.0, baseline(row)));
        Self {
            lines: lines.into_iter().enumerate().map(place).collect(),
            text_size,
            typeface,
            picture_size: (width, height),
            rule,
        }
    }

    /// The words as shapes, for a format that has no text.
    pub fn traced(&self) -> Layer {
        let lettering = Lettering::new(self.typeface);
        let lines = self
            .lines
            .iter()
            .flat_map(|(text, middle)| lettering.trace(text, *middle, self.text_size));
        Layer {
            colour: colours::WORDS,
            paint: Paint::Fill,
            is_crisp: false,
            lines: lines.collect(),
        }
    }
}

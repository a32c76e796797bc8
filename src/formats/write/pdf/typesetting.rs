//! Setting lines of real text in the embedded fonts.

use krilla::{
    geom,
    paint::Fill,
    surface::Surface,
    text::{Font, TextDirection},
};
use ttf_parser::Face;

use crate::{fonts, formats::write::lettering::width_in, maze::Point};

const STAND_IN: char = '?';

/// Room for one centred line of text, in points.
#[derive(Clone, Copy)]
pub(super) struct TextLine {
    /// The middle of the baseline.
    pub middle: Point,
    pub size: f32,
    /// Longer text is set smaller.
    pub most_width: f32,
}

#[derive(Clone, Copy)]
pub(super) enum Weight {
    Plain,
    Bold,
}

struct Typeface {
    font: Font,
    face: Face<'static>,
}

impl Typeface {
    fn new(bytes: &'static [u8]) -> Option<Self> {
        Some(Self { font: Font::new(bytes.into(), 0)?, face: Face::parse(bytes, 0).ok()? })
    }

    fn width(&self, character: char) -> Option<f32> {
        width_in(&self.face, character)
    }
}

pub(super) struct Typesetter {
    plain: Typeface,
    bold: Typeface,
    fallback: Typeface,
}

impl Typesetter {
    pub fn new() -> Option<Self> {
        Some(Self {
            plain: Typeface::new(fonts::TEXT)?,
            bold: Typeface::new(fonts::BOLD)?,
            fallback: Typeface::new(fonts::CHINESE)?,
        })
    }

    /// The text as one line that the fonts can show, and the characters that had to be replaced.
    pub fn printable(&self, text: &str) -> (String, String) {
        let mut missing = String::new();
        let shown = text.chars().map(|character| {
            if character.is_whitespace() {
                ' '
            } else if self.bold.width(character).or(self.fallback.width(character)).is_some() {
                character
            } else {
                missing.extend((!missing.contains(character)).then_some(character));
                STAND_IN
            }
        });
        (shown.collect(), missing)
    }

    pub fn write(&self, surface: &mut Surface, text: &str, weight: Weight, line: TextLine) {
        let usual = match weight {
            Weight::Plain => &self.plain,
            Weight::Bold => &self.bold,
        };
        let is_usual = |character: &char| usual.width(*character).is_some();
        let characters: Vec<_> = text.chars().collect();
        let runs =
            characters.chunk_by(|first, second| is_usual(first) == is_usual(second)).map(|run| {
                let typeface = if is_usual(&run[0]) { usual } else { &self.fallback };
                let width: f32 =
                    run.iter().filter_map(|&character| typeface.width(character)).sum();
                (String::from_iter(run), typeface.font.clone(), width)
            });
        let runs: Vec<_> = runs.collect();
        let width: f32 = runs.iter().map(|run| run.2).sum();
        let size = line.size.min(line.most_width / width.max(1.0));

        surface.set_stroke(None);
        surface.set_fill(Some(Fill::default()));
        let mut x = line.middle.x - width * size / 2.0;
        for (text, font, width) in runs {
            let start = geom::Point::from_xy(x, line.middle.y);
            surface.draw_text(start, font, size, &text, false, TextDirection::LeftToRight);
            x += width * size;
        }
    }
}

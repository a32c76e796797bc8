//! Measuring text in the embedded fonts, breaking it into lines, and tracing its letters.

use ttf_parser::{Face, OutlineBuilder};
use unicode_normalization::UnicodeNormalization;

use super::{Language, line_breaks::break_lines};
use crate::{fonts, maze::Point};

/// The distance from one baseline to the next, as a multiple of the font size.
pub(super) const LINE_HEIGHT: f32 = 1.3;
/// A curve of a letter becomes this many straight pieces.
const PIECES: u8 = 6;

/// A weight of type, and the language whose forms of Chinese characters it prefers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Typeface {
    is_bold: bool,
    language: Language,
}

impl Typeface {
    /// For names and titles, which may have any characters.
    pub const OF_NAMES: Self = Self::bold(Language::English);

    pub const fn plain(language: Language) -> Self {
        Self { is_bold: false, language }
    }

    pub const fn bold(language: Language) -> Self {
        Self { is_bold: true, language }
    }

    /// This typeface, or else one that sets all of the text in the same weight.
    pub fn suited_to(self, text: &str) -> Self {
        if self.is_bold && !fonts::has_bold_for(text) { Self::OF_NAMES } else { self }
    }

    /// The names and the bytes of its fonts, in the order that `Lettering::font_of` counts them.
    pub fn fonts(self) -> Vec<(&'static str, &'static [u8])> {
        fonts::in_order(self.language.name(), self.is_bold)
    }
}

/// The fonts of one typeface. A length "at size 1" is a multiple of the font size.
pub(super) struct Lettering {
    /// The Latin font and then the others. A character is set in the first that has it.
    faces: Vec<Face<'static>>,
}

/// The character's width at size 1, if the font has it.
fn width_in(face: &Face, character: char) -> Option<f32> {
    let advance = face.glyph_hor_advance(face.glyph_index(character)?)?;
    Some(f32::from(advance) / f32::from(face.units_per_em()))
}

impl Lettering {
    pub fn new(typeface: Typeface) -> Self {
        Self { faces: typeface.fonts().iter().flat_map(|(_, font)| Face::parse(font, 0)).collect() }
    }

    /// The index of the font that has the character: 0 for the Latin font, and more for the others.
    pub fn font_of(&self, character: char) -> Option<usize> {
        self.faces.iter().position(|face| face.glyph_index(character).is_some())
    }

    /// The text as one line that the fonts can show, and the characters that had to be replaced.
    pub fn printable(&self, text: &str) -> (String, String) {
        let mut missing = String::new();
        // A Mac may save an accent apart from its letter.
        let shown = text.nfc().map(|character| match self.font_of(character) {
            _ if character.is_whitespace() => ' ',
            Some(_) => character,
            None => {
                if !missing.contains(character) {
                    missing.push(character);
                }
                '?'
            }
        });
        (shown.collect(), missing)
    }

    /// The width of the text at size 1.
    pub fn width(&self, text: &str) -> f32 {
        let width = |character| self.faces.iter().find_map(|face| width_in(face, character));
        text.chars().filter_map(width).sum()
    }

    /// Breaks paragraphs into lines that are at most `room` wide at size 1.
    pub fn wrap(&self, paragraphs: &[String], room: f32) -> Vec<String> {
        paragraphs
            .iter()
            .flat_map(|paragraph| break_lines(paragraph, room, |line| self.width(line)))
            .collect()
    }

    /// The outlines of a line of text, as polygons. `middle` is the middle of its baseline.
    pub fn trace(&self, text: &str, middle: Point, size: f32) -> Vec<Vec<Point>> {
        let origin = middle - Point::new(self.width(text) * size / 2.0, 0.0);
        let mut pen = Pen { origin, scale: 0.0, lines: Vec::new() };
        for character in text.chars() {
            let found =
                self.faces.iter().find_map(|face| Some((face, face.glyph_index(character)?)));
            let Some((face, glyph)) = found else { continue };
            pen.scale = size / f32::from(face.units_per_em());
            face.outline_glyph(glyph, &mut pen);
            pen.origin.x += width_in(face, character).unwrap_or(0.0) * size;
        }
        pen.lines
    }
}

/// Collects the outlines of glyphs as polygons.
struct Pen {
    /// The point on the baseline at which the current glyph begins.
    origin: Point,
    /// The length of one of the font's own units in the output.
    scale: f32,
    lines: Vec<Vec<Point>>,
}

impl Pen {
    fn place(&self, (x, y): (f32, f32)) -> Point {
        self.origin + Point::new(x, -y) * self.scale
    }

    /// Adds a Bézier curve from the last point, as straight pieces (De Casteljau's algorithm).
    fn curve(&mut self, controls: &[(f32, f32)]) {
        let controls: Vec<_> = controls.iter().map(|&control| self.place(control)).collect();
        let Some(line) = self.lines.last_mut() else { return };
        let points: Vec<_> = line.last().copied().into_iter().chain(controls).collect();
        for share in (1..=PIECES).map(|piece| f32::from(piece) / f32::from(PIECES)) {
            let mut points = points.clone();
            while points.len() > 1 {
                points = points.windows(2).map(|pair| pair[0].lerp(pair[1], share)).collect();
            }
            line.extend(points);
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.lines.push(vec![self.place((x, y))]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.curve(&[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.curve(&[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.curve(&[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {}
}

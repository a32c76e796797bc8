//! What is on a page, in points from its top left. A PDF and the preview both paint this.

use super::slots::{Area, paper_size};
use crate::{
    formats::{
        ExportOptions, Language,
        colours::{self, Rgb},
        lettering::{LINE_HEIGHT, Lettering, Typeface},
        write::drawing::{Layer, Line, Paint},
    },
    maze::Point,
};

pub(in crate::formats::write) struct Page {
    pub size: Point,
    pub language: Language,
    pub layers: Vec<Layer>,
    pub words: Vec<Words>,
    /// Each link's top left and bottom right corners, and the address that it opens.
    pub links: Vec<([Point; 2], String)>,
}

/// One line of text.
pub(in crate::formats::write) struct Words {
    pub text: String,
    pub typeface: Typeface,
    pub size: f32,
    /// The left end of its baseline.
    pub start: Point,
}

impl Words {
    /// Text at this font `size`, or smaller if it would be wider than `room`.
    pub fn new(text: &str, typeface: Typeface, size: f32, room: f32) -> Self {
        let typeface = typeface.suited_to(text);
        let size = size.min(room / Lettering::new(typeface).width(text).max(1.0));
        Self { text: text.into(), typeface, size, start: Point::default() }
    }

    pub fn width(&self) -> f32 {
        Lettering::new(self.typeface).width(&self.text) * self.size
    }

    /// The letters as filled shapes, for painting without a font.
    pub fn traced(&self) -> Layer {
        let middle = self.start + Point::new(self.width() / 2.0, 0.0);
        let lines = Lettering::new(self.typeface).trace(&self.text, middle, self.size);
        Layer { colour: colours::WORDS, paint: Paint::Fill, is_crisp: false, lines }
    }
}

impl Page {
    pub fn new(options: &ExportOptions) -> Self {
        Self {
            size: paper_size(options),
            language: options.language,
            layers: Vec::new(),
            words: Vec::new(),
            links: Vec::new(),
        }
    }

    /// Adds words whose baseline begins at `start`. Returns the x at which they end.
    pub fn write_from(&mut self, start: Point, words: Words) -> f32 {
        let end = start.x + words.width();
        self.words.push(Words { start, ..words });
        end
    }

    /// Adds words whose baseline is centred on `middle`.
    pub fn write_round(&mut self, middle: Point, words: Words) {
        self.write_from(middle - Point::new(words.width() / 2.0, 0.0), words);
    }

    /// Adds lines of text at the top of `area`, and takes their height from it.
    pub(super) fn write_lines(
        &mut self,
        area: &mut Area,
        lines: &[String],
        typeface: Typeface,
        size: f32,
    ) {
        for line in lines {
            let row = area.take_top(size * LINE_HEIGHT);
            self.write_from(row.at(0.0, 0.75), Words::new(line, typeface, size, row.size.x));
        }
    }

    /// Adds some words with a line to write on after them, which ends at the x of `end`.
    pub fn write_blank(&mut self, start: Point, words: Words, end: f32) {
        let from = self.write_from(start, words) + 5.0;
        let line = [from, end].map(|x| Point::new(x, start.y + 2.0));
        self.draw(colours::WORDS, Paint::Stroke { width: 0.6 }, vec![line.to_vec()]);
    }

    pub fn draw(&mut self, colour: Rgb, paint: Paint, lines: Vec<Line>) {
        self.layers.push(Layer { colour, paint, is_crisp: false, lines });
    }
}

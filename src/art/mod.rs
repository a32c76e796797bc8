//! The art, as vector shapes. The window paints them at whatever size it needs, and print takes
//! their outlines.
//!
//! A drawing is a square SVG of flat, opaque colours, whose strokes have round ends.

pub mod actors;
mod drawings;
#[cfg(feature = "game")]
pub mod example;
pub mod look;
mod parts;

use std::{
    collections::HashMap,
    sync::{LazyLock, OnceLock},
};

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Pixmap, Stroke, Transform};

use self::{
    actors::{CatPose, MouseCoat, MousePose},
    parts::parts_of,
};
pub use self::{drawings::Drawing, parts::Part};

impl Drawing {
    /// The drawing's fills and strokes, in the order to paint them. Its SVG is parsed on first use.
    pub fn parts(self) -> &'static [Part] {
        static PARTS: LazyLock<HashMap<Drawing, OnceLock<Vec<Part>>>> =
            LazyLock::new(|| Drawing::all().map(|drawing| (drawing, OnceLock::new())).collect());
        PARTS[&self].get_or_init(|| match self {
            Self::Mouse(wearer, pose) => wearer.coat(MouseCoat::default()).parts(pose),
            Self::Portrait(coat) => coat.parts(MousePose::Stand),
            Self::Cat(coat, pose) => coat.parts(pose),
            Self::Tag(coat) => coat.tag(),
            Self::TaggedCat(coat) => {
                coat.parts(CatPose::Sit).into_iter().chain(coat.tag()).collect()
            }
            _ => self.parts_of_file().unwrap_or_default(),
        })
    }

    fn parts_of_file(self) -> Option<Vec<Part>> {
        let tree =
            usvg::Tree::from_str(self.file()?.1, &Default::default(), &Default::default()).ok()?;
        let scale = tree.size().width().recip();
        Some(parts_of(tree.root(), Transform::from_scale(scale, scale)))
    }

    /// Paints the drawing in a square of `side` pixels, and returns red, green, blue and alpha for
    /// each pixel, row by row.
    pub fn pixels(self, side: u32) -> Vec<u8> {
        self.pixels_in_coat(side, MouseCoat::default())
    }

    /// Like [`Self::pixels`], for a player whose mouse has this coat.
    pub fn pixels_in_coat(self, side: u32, coat: MouseCoat) -> Vec<u8> {
        let dressed = if let Self::Mouse(wearer, pose) = self {
            Some(wearer.coat(coat).parts(pose))
        } else {
            None
        };
        let Some(mut pixmap) = Pixmap::new(side, side) else { return Vec::new() };
        let scale = Transform::from_scale(side as f32, side as f32);
        for Part { colour: [red, green, blue], stroke_width, path } in
            dressed.as_deref().unwrap_or_else(|| self.parts())
        {
            let Some(path) = path.clone().transform(scale) else { continue };
            let (mut paint, unmoved) = (Paint::default(), Transform::identity());
            paint.set_color_rgba8(*red, *green, *blue, u8::MAX);
            if let Some(width) = stroke_width.map(|width| width * side as f32) {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
                pixmap.stroke_path(&path, &paint, &stroke, unmoved, None);
            } else {
                pixmap.fill_path(&path, &paint, FillRule::Winding, unmoved, None);
            }
        }
        pixmap.take_demultiplied()
    }
}

#[test]
fn every_drawing_shows_and_keeps_inside_its_square() {
    for drawing in Drawing::all() {
        let painted = drawing.pixels(32).chunks(4).filter(|pixel| pixel[3] > 0).count();
        assert!(painted > 8, "{drawing:?}");
        let mut points = drawing.parts().iter().flat_map(Part::lines).flatten();
        assert!(points.all(|point| point.x.abs().max(point.y.abs()) <= 0.5), "{drawing:?}");
    }
}

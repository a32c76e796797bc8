//! The art, as vector shapes. The window paints them at whatever size it needs, and print takes
//! their outlines.
//!
//! A drawing is a square SVG of flat, opaque colours, whose strokes have round ends.

pub mod actors;
mod drawings;
#[cfg(feature = "game")]
pub mod example;
pub mod look;

use std::{
    collections::HashMap,
    sync::{LazyLock, OnceLock},
};

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathSegment, Pixmap, Stroke, Transform};

use self::actors::CatPose;
pub use self::drawings::Drawing;
use crate::maze::Point;

/// How many straight pieces stand in for one curve.
const CURVE_PIECES: u8 = 8;

/// One fill or one stroke of a drawing, in a square that runs from 0 to 1.
pub struct Part {
    pub colour: [u8; 3],
    /// The width of the stroke, or `None` if the part is a fill.
    pub stroke_width: Option<f32>,
    path: Path,
}

impl Drawing {
    /// The drawing's fills and strokes, in the order to paint them. Its SVG is parsed on first use.
    pub fn parts(self) -> &'static [Part] {
        static PARTS: LazyLock<HashMap<Drawing, OnceLock<Vec<Part>>>> =
            LazyLock::new(|| Drawing::all().map(|drawing| (drawing, OnceLock::new())).collect());
        PARTS[&self].get_or_init(|| match self {
            Self::Mouse(coat, pose) => coat.parts(pose),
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
        let Some(mut pixmap) = Pixmap::new(side, side) else { return Vec::new() };
        let scale = Transform::from_scale(side as f32, side as f32);
        for Part { colour: [red, green, blue], stroke_width, path } in self.parts() {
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

/// The fills and strokes in an SVG group and the groups inside it, moved by `into_square`.
fn parts_of(group: &usvg::Group, into_square: Transform) -> Vec<Part> {
    let mut parts = Vec::new();
    for node in group.children() {
        match node {
            usvg::Node::Group(group) => parts.extend(parts_of(group, into_square)),
            usvg::Node::Path(shape) => {
                let placed = shape.abs_transform().post_concat(into_square);
                let scale = placed.get_scale().0.midpoint(placed.get_scale().1);
                let fill = shape.fill().map(|fill| (fill.paint(), None));
                let stroke = shape
                    .stroke()
                    .map(|stroke| (stroke.paint(), Some(stroke.width().get() * scale)));
                parts.extend(fill.into_iter().chain(stroke).filter_map(|(paint, stroke_width)| {
                    let usvg::Paint::Color(colour) = paint else { return None };
                    let path = shape.data().clone().transform(placed)?;
                    Some(Part {
                        colour: [colour.red, colour.green, colour.blue],
                        stroke_width,
                        path,
                    })
                }));
            }
            _ => {}
        }
    }
    parts
}

impl Part {
    /// The part's outline as chains of straight lines, measured from the middle of the drawing.
    pub fn lines(&self) -> Vec<Vec<Point>> {
        let mut lines: Vec<Vec<Point>> = Vec::new();
        let centred = |point: tiny_skia::Point| Point::new(point.x - 0.5, point.y - 0.5);
        for segment in self.path.segments() {
            match (segment, lines.last_mut()) {
                (PathSegment::MoveTo(to), _) => lines.push(vec![centred(to)]),
                (PathSegment::LineTo(to), Some(line)) => line.push(centred(to)),
                (PathSegment::QuadTo(by, to), Some(line)) => curve(line, &[by, to].map(centred)),
                (PathSegment::CubicTo(a, b, to), Some(line)) => {
                    curve(line, &[a, b, to].map(centred))
                }
                (PathSegment::Close, Some(line)) => line.push(line[0]),
                (_, None) => {}
            }
        }
        lines
    }
}

/// Extends `line` along a Bézier curve, by De Casteljau's algorithm. `controls` are the curve's
/// control points and then its end.
fn curve(line: &mut Vec<Point>, controls: &[Point]) {
    let controls = [&line[line.len() - 1..], controls].concat();
    line.extend((1..=CURVE_PIECES).map(|piece| {
        let (share, mut points) = (f32::from(piece) / f32::from(CURVE_PIECES), controls.clone());
        while points.len() > 1 {
            points = points.windows(2).map(|pair| pair[0].lerp(pair[1], share)).collect();
        }
        points[0]
    }));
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

//! The fills and strokes that a drawing is made of.

use tiny_skia::{Path, PathSegment, Transform};

use crate::maze::Point;

/// How many straight pieces stand in for one curve.
const CURVE_PIECES: u8 = 8;

/// One fill or one stroke of a drawing, in a square that runs from 0 to 1.
pub struct Part {
    pub colour: [u8; 3],
    /// The width of the stroke, or `None` if the part is a fill.
    pub stroke_width: Option<f32>,
    pub(super) path: Path,
}

/// The fills and strokes in an SVG group and the groups inside it, moved by `into_square`.
pub(super) fn parts_of(group: &usvg::Group, into_square: Transform) -> Vec<Part> {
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

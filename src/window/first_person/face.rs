//! Drawing on one face of a wall in first person, as if it were flat on the page.

use bevy_egui::egui::Color32;

use super::{eye::clipped, scene::Scene, sight::Span};
use crate::{
    maze::Point,
    window::paint::{shapes::Shapes, views::FIRST_PERSON_SCALE},
};

/// The height of a wall, in cells.
pub const HEIGHT: f32 = 0.72;
/// One logical pixel, in the plane that the view is drawn in.
const PIXEL: f32 = 1.0 / FIRST_PERSON_SCALE;

/// Draws on one span, which is the visible part of a cell's edge. In a point on a face, x is a
/// share of the way along the whole edge, and y is a height in cells.
pub struct Face<'a, 's> {
    pub scene: &'a Scene<'s>,
    pub span: &'a Span,
    pub shapes: &'a mut Shapes,
}

impl Face<'_, '_> {
    /// Where a point on this face is drawn.
    fn at(&self, Point { x: share, y: height }: Point) -> Point {
        let Span { ends: [left, right], shares: [first, last], .. } = *self.span;
        self.scene.eye.project(left.lerp(right, (share - first) / (last - first)), height)
    }

    /// Sets the colour of the shapes that are added next, faded by distance.
    pub fn colour(&mut self, colour: Color32) -> &mut Self {
        self.shapes.colour(
            self.scene.faded(colour, self.span.depth().floor().midpoint(self.span.depth())),
        );
        self
    }

    /// Fills as much of a convex shape as is in sight. With `is_soft` its outline is drawn too,
    /// which smooths its edges.
    pub fn fill(&mut self, corners: &[Point], is_soft: bool) {
        let [first, last] = self.span.shares;
        let corners =
            clipped(&clipped(corners, |corner| corner.x - first), |corner| last - corner.x);
        let corners: Vec<_> = corners.into_iter().map(|corner| self.at(corner)).collect();
        self.shapes.polygon(corners.iter().copied());
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)).filter(|_| is_soft) {
            self.shapes.line(from, to, 1.5 * PIXEL);
        }
    }

    pub fn fill_box(&mut self, [left, right]: [f32; 2], [bottom, top]: [f32; 2], is_soft: bool) {
        self.fill(
            &[(left, bottom), (right, bottom), (right, top), (left, top)]
                .map(|(x, y)| Point::new(x, y)),
            is_soft,
        );
    }

    /// Draws a horizontal line across the face. `height` and `width` are in cells.
    pub fn level_line(&mut self, height: f32, width: f32) {
        let [from, to] = self.span.shares.map(|share| self.at(Point::new(share, height)));
        let width = width * self.scene.eye.size_at(Point::new(0.0, self.span.depth().max(0.8)));
        self.shapes.line(from, to, width.max(1.2 * PIXEL));
    }

    /// Draws a vertical line `share` of the way along the edge, if that is in sight.
    pub fn upright(&mut self, share: f32, [bottom, top]: [f32; 2], width: f32) {
        if (self.span.shares[0] - 1e-3..=self.span.shares[1] + 1e-3).contains(&share) {
            let (from, to) = (self.at(Point::new(share, bottom)), self.at(Point::new(share, top)));
            let width = (width * from.distance(to) / (top - bottom))
                .min(2.0 * width * self.scene.eye.focus);
            self.shapes.line(from, to, width.max(1.2 * PIXEL));
        }
    }

    /// Draws a ball that stands out from the wall, `share` of the way along the edge, if that is in
    /// sight. `height` and `width` are in cells.
    pub fn ball(&mut self, share: f32, height: f32, width: f32) {
        self.upright(share, [height, height + 0.001], width);
    }

    /// The same for an upright box, between two heights.
    pub fn block(&mut self, share: f32, [bottom, top]: [f32; 2], width: f32) {
        if (self.span.shares[0] - 1e-3..=self.span.shares[1] + 1e-3).contains(&share) {
            let (foot, head) =
                (self.at(Point::new(share, bottom)), self.at(Point::new(share, top)));
            let half = (width * foot.distance(head) / (top - bottom))
                .min(2.0 * width * self.scene.eye.focus)
                / 2.0;
            let rounding = (0.3 * half).min(foot.distance(head) / 2.0);
            self.shapes.rounded_box(
                head - Point::new(half, 0.0),
                foot + Point::new(half, 0.0),
                rounding,
            );
        }
    }

    /// Fills an oval, or with few `corners` a polygon inside one. Its radii are in cells.
    pub fn fill_oval(&mut self, centre: Point, radii: Point, corners: u8) {
        let corner = |index: u8| {
            let way = Point::heading((f32::from(index) + 0.5) / f32::from(corners));
            centre + Point::new(way.x * radii.x / self.span.length, way.y * radii.y)
        };
        let outline: Vec<_> = (0..corners).map(corner).collect();
        self.fill(&outline, false);
    }
}

//! The arrowhead and the cross that hints and warnings on the maze are made of. Lengths are in
//! cells.

use crate::{
    maze::Point,
    window::paint::{appearance::Appearance, shapes::Shapes},
};

/// Draws an open arrowhead in the current colour. It points along `heading`, a unit vector.
pub fn chevron(shapes: &mut Shapes, tip: Point, heading: Point) {
    let ahead = heading * 0.14;
    for aside in [Point::new(-ahead.y, ahead.x), Point::new(ahead.y, -ahead.x)] {
        shapes.line(tip - ahead + aside, tip, 0.09);
    }
}

/// Draws a disc with a cross on it.
pub fn cross(shapes: &mut Shapes, centre: Point, radius: f32, appearance: &Appearance) {
    shapes.colour(appearance.palette.action).disc(centre, radius);
    for arm in [Point::new(0.11, 0.11), Point::new(0.11, -0.11)].map(|arm| arm * (radius / 0.3)) {
        shapes.colour(appearance.palette.inverse_text).line(
            centre - arm,
            centre + arm,
            0.08 * radius / 0.3,
        );
    }
}

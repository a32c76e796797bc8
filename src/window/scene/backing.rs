//! The panel's background. As a plain polygon it costs a software renderer a fraction of what it
//! does in egui, which blends a texture over every pixel.

use bevy::prelude::*;

use super::{Layer, ink::Easel, sketch::Sketch};
use crate::{
    maze::Point,
    window::{lens::Stage, palette::Palette},
};

/// A child of the camera, one unit square.
#[derive(Component)]
#[require(Transform)]
pub(super) struct Backing;

pub(super) fn draw(
    backing: Single<(Entity, &mut Transform), With<Backing>>,
    projection: Single<&Projection>,
    stage: Res<Stage>,
    palette: Res<Palette>,
    mut easel: Easel,
) {
    let (entity, mut transform) = backing.into_inner();
    if palette.is_changed() {
        let mut sketch = Sketch::default();
        sketch.dip(palette.card).polygon(
            [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| Point::new(x, y)),
        );
        easel.show_opaque(sketch, entity);
    }
    if let Projection::Orthographic(projection) = *projection {
        let corner = Point::new(stage.window.x, stage.window.y) * (-0.5 * projection.scale);
        let size = Vec2::new(stage.whole.min.x, stage.window.y) * projection.scale;
        *transform = Layer::Panel.at(corner).with_scale(size.extend(1.0));
    }
}

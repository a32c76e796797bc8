//! The panel's background. As a plain polygon it costs a software renderer a fraction of what it
//! does in egui, which blends a texture over every pixel.

use bevy::prelude::*;

use super::{Layer, material::MeshWriter, shapes::Shapes};
use crate::{
    maze::Point,
    window::{palette::Palette, view::MazeArea},
};

/// A child of the camera, one unit square.
#[derive(Component)]
#[require(Transform)]
pub(super) struct Backing;

pub(super) fn draw(
    backing: Single<(Entity, &mut Transform), With<Backing>>,
    projection: Single<&Projection>,
    area: Res<MazeArea>,
    palette: Res<Palette>,
    mut writer: MeshWriter,
) {
    let (entity, mut transform) = backing.into_inner();
    if palette.is_changed() {
        let mut shapes = Shapes::default();
        shapes.colour(palette.card).polygon(
            [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| Point::new(x, y)),
        );
        writer.show_opaque(shapes, entity);
    }
    if let Projection::Orthographic(projection) = *projection {
        let corner = Point::new(area.window.x, area.window.y) * (-0.5 * projection.scale);
        let size = Vec2::new(area.whole.min.x, area.window.y) * projection.scale;
        *transform = Layer::Panel.at(corner).with_scale(size.extend(1.0));
    }
}

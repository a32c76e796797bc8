//! The camera. It is offset past the panel and keeps the whole window, since a viewport of its own
//! could be invalid for a frame when the window is minimised.

use bevy::{camera::visibility::RenderLayers, core_pipeline::tonemapping::Tonemapping, prelude::*};

use super::{Layer, backing::Backing};
use crate::{
    game::clock::Clock,
    maze::Point,
    window::{
        lens::{Lens, Stage},
        palette::{Palette, linear},
    },
};

/// Nothing of the maze is on this layer.
const PAUSED_LAYER: usize = 1;

/// The ink shader smooths edges, at a fraction of what multisampling costs a software renderer.
pub(super) fn spawn(mut commands: Commands) {
    let backing = (Backing, RenderLayers::from_layers(&[0, PAUSED_LAYER]));
    commands
        .spawn((Camera2d, Msaa::Off, Tonemapping::None, RenderLayers::default()))
        .with_child(backing);
}

pub(super) fn follow_palette(mut camera: Single<&mut Camera>, palette: Res<Palette>) {
    if palette.is_changed() {
        camera.clear_color = Color::from(linear(palette.backdrop)).into();
    }
}

pub(super) fn follow_lens(
    camera: Single<(&mut Transform, &mut Projection, &mut RenderLayers)>,
    clock: Single<&Clock>,
    lens: Res<Lens>,
    stage: Res<Stage>,
) {
    let (mut transform, mut projection, mut layers) = camera.into_inner();
    // Moved by under a pixel, to put the grid's lines between pixels.
    let corner = lens.to_window(Point::default());
    *transform = Layer::Floor.at(lens.to_maze(stage.window / 2.0 + corner - corner.round()));
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = 1.0 / lens.scale;
    }
    layers.set_if_neq(if clock.is_paused() {
        RenderLayers::layer(PAUSED_LAYER)
    } else {
        RenderLayers::default()
    });
}

//! The camera. It is offset past the panel and keeps the whole window, since a viewport of its own
//! could be invalid for a frame when the window is minimised.

use bevy::{camera::visibility::RenderLayers, core_pipeline::tonemapping::Tonemapping, prelude::*};

use super::Layer;
use crate::{
    game::clock::Clock,
    maze::Point,
    window::{
        lens::{Lens, Stage},
        palette::{Palette, linear},
    },
};

/// The ink shader smooths edges, at a fraction of what multisampling costs a software renderer.
pub(super) fn spawn(mut commands: Commands, palette: Res<Palette>) {
    let camera = Camera { clear_color: Color::from(linear(palette.backdrop)).into(), ..default() };
    commands.spawn((Camera2d, camera, Msaa::Off, Tonemapping::None, RenderLayers::default()));
}

pub(super) fn follow_lens(
    camera: Single<(&mut Camera, &mut Transform, &mut Projection, &mut RenderLayers)>,
    clock: Single<&Clock>,
    lens: Res<Lens>,
    stage: Res<Stage>,
    palette: Res<Palette>,
) {
    let (mut camera, mut transform, mut projection, mut layers) = camera.into_inner();
    // Moved by under a pixel, to put the grid's lines between pixels.
    let corner = lens.to_window(Point::default());
    *transform = Layer::Floor.at(lens.to_maze(stage.window / 2.0 + corner - corner.round()));
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = 1.0 / lens.scale;
    }
    if palette.is_changed() {
        camera.clear_color = Color::from(linear(palette.backdrop)).into();
    }
    layers.set_if_neq(if clock.is_paused() {
        RenderLayers::none()
    } else {
        RenderLayers::default()
    });
}

//! The camera. It is offset past the panel and keeps the whole window, since a viewport of its own
//! could be invalid for a frame when the window is minimised.

use bevy::{camera::visibility::RenderLayers, core_pipeline::tonemapping::Tonemapping, prelude::*};

use super::{Layer, backdrop, first_person};
use crate::{
    game::schedule::Screen,
    maze::Point,
    window::{
        palette::{Palette, linear},
        view::{MazeArea, MazeView},
    },
};

/// Nothing of the maze is on this layer.
pub(super) const PAUSED_LAYER: usize = 1;

/// The draft is on this one, and nothing of the run that waits.
pub(super) const EDITOR_LAYER: usize = 3;

/// For what shows both the maze in play and the draft.
pub(super) fn from_above() -> RenderLayers {
    RenderLayers::from_layers(&[0, EDITOR_LAYER])
}

/// The shapes shader smooths edges, at a fraction of what multisampling costs a software renderer.
pub(super) fn spawn(mut commands: Commands) {
    commands
        .spawn((Camera2d, Msaa::Off, Tonemapping::None, RenderLayers::default()))
        .with_children(backdrop::spawn);
}

pub(super) fn follow_palette(mut camera: Single<&mut Camera>, palette: Res<Palette>) {
    if palette.is_changed() {
        camera.clear_color = Color::from(linear(palette.backdrop)).into();
    }
}

pub(super) fn follow_view(
    camera: Single<(&mut Transform, &mut Projection, &mut RenderLayers)>,
    screen: Res<State<Screen>>,
    view: Res<MazeView>,
    area: Res<MazeArea>,
) {
    let (mut transform, mut projection, mut layers) = camera.into_inner();
    // Moved by under a pixel, to put the grid's lines between pixels.
    let corner = view.to_window(Point::default());
    let middle =
        view.to_maze(area.window / 2.0 + corner - (corner * area.density).round() / area.density);
    let (middle, scale, layer) = match view.is_first_person {
        true => (
            first_person::in_plane(area.window / 2.0),
            first_person::SCALE,
            first_person::RENDER_LAYER,
        ),
        false => (middle, view.scale, 0),
    };
    *transform = Layer::Floor.at(middle);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = 1.0 / scale;
    }
    layers.set_if_neq(RenderLayers::layer(match screen.get() {
        Screen::Paused => PAUSED_LAYER,
        Screen::Editing => EDITOR_LAYER,
        _ => layer,
    }));
}

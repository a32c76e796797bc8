//! The one camera, which follows [`MazeView`]. It covers the whole window and is offset to clear
//! the side panel, since a smaller viewport could be invalid for a frame when the window is
//! minimised.

use bevy::{camera::visibility::RenderLayers, core_pipeline::tonemapping::Tonemapping, prelude::*};

use super::backdrop;
use crate::{
    game::schedule::Screen,
    maze::Point,
    window::{
        motion::view::{MazeArea, MazeView},
        paint::{
            layer::Layer,
            order::Painting,
            views::{EDITOR_LAYER, FIRST_PERSON_LAYER, FIRST_PERSON_SCALE, PAUSED_LAYER, in_plane},
        },
        theme::palette::{Palette, linear},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(Update, follow_view.in_set(Painting::Prepare));
    app.add_systems(Update, follow_palette.in_set(Painting::Backdrop));
}

/// Spawns the camera with multisampling off. The shapes shader smooths edges itself, at a fraction
/// of the cost to a software renderer.
fn spawn(mut commands: Commands) {
    commands
        .spawn((Camera2d, Msaa::Off, Tonemapping::None, RenderLayers::default()))
        .with_children(backdrop::spawn);
}

fn follow_palette(mut camera: Single<&mut Camera>, palette: Res<Palette>) {
    if palette.is_changed() {
        camera.clear_color = Color::from(linear(palette.backdrop)).into();
    }
}

/// Moves and zooms the camera to match the view, and picks the render layer for the current screen.
fn follow_view(
    camera: Single<(&mut Transform, &mut Projection, &mut RenderLayers)>,
    screen: Res<State<Screen>>,
    view: Res<MazeView>,
    area: Res<MazeArea>,
) {
    let (mut transform, mut projection, mut layers) = camera.into_inner();
    // The camera is nudged by less than a pixel, so that the grid's lines fall between pixels and
    // stay sharp.
    let corner = view.to_window(Point::default());
    let middle =
        view.to_maze(area.window / 2.0 + corner - (corner * area.density).round() / area.density);
    let (middle, scale, layer) = match view.is_first_person {
        true => (in_plane(area.window / 2.0), FIRST_PERSON_SCALE, FIRST_PERSON_LAYER),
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

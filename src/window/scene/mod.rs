//! Drawing the maze and everything in it. The world's y is the maze's, negated.

mod antics;
mod appearance;
pub mod art;
pub mod backdrop;
mod camera;
mod cat_moves;
mod cats;
mod confetti;
mod details;
mod draft;
pub mod first_person;
mod floors;
mod guidance;
mod layer;
mod markers;
mod material;
mod mouse;
mod original;
pub mod overview;
mod patterns;
mod picture;
mod pieces;
mod rival;
mod rocks;
mod shapes;
mod storeys;
mod trail;
mod treats;
mod walls;

use bevy::prelude::*;

pub use self::{layer::Layer, material::ShapeMaterial};
use crate::game::schedule::{GameSystems, Screen, has_maze};

/// The part that needs a renderer.
pub(super) fn render_plugin(app: &mut App) {
    app.add_plugins(material::plugin);
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<art::Art>()
        .init_resource::<material::Materials>()
        .init_resource::<overview::Minimap>();
    app.add_message::<trail::Retrace>().add_plugins(first_person::plugin);
    app.add_observer(walls::add_layers)
        .add_observer(floors::add_layers)
        .add_observer(art::forget_sizes)
        .add_observer(mouse::add_sprites);
    app.add_systems(
        Startup,
        (
            camera::spawn,
            markers::spawn,
            guidance::spawn,
            storeys::spawn,
            cat_moves::spawn,
            confetti::spawn,
            draft::spawn,
            original::spawn,
            overview::spawn,
        ),
    );
    app.add_systems(
        Update,
        (
            (
                camera::follow_view,
                material::follow_palette,
                rival::spawn,
                floors::draw,
                original::draw,
                walls::draw,
                details::hide_when_small,
            )
                .chain(),
            (trail::follow_mice, trail::draw, overview::draw_far_view, overview::draw_minimap)
                .chain(),
            (
                mouse::pose,
                antics::pose,
                material::carry_lanterns,
                mouse::hide_while_watching,
                mouse::pose_ghost,
                treats::spawn,
                treats::pose,
                cats::spawn,
                cats::pose,
                cats::glare,
                cat_moves::draw,
                markers::draw,
                guidance::draw,
                storeys::draw_deck_above,
                first_person::turn_eye,
                first_person::draw,
                confetti::draw,
            )
                .chain()
                .run_if(not(in_state(Screen::Editing))),
            (draft::place_pieces, draft::draw).chain().run_if(in_state(Screen::Editing)),
        )
            .chain()
            .in_set(GameSystems::Draw)
            .run_if(has_maze),
    );
    app.add_systems(OnExit(Screen::Editing), draft::remove_pieces);
    // Unlike the rest, these are needed before there is a maze.
    app.add_systems(
        Update,
        (camera::follow_palette, backdrop::follow_camera, backdrop::draw, backdrop::place_props)
            .chain()
            .in_set(GameSystems::Draw)
            .after(draft::draw),
    );
    app.add_systems(PreUpdate, art::paint)
        .add_systems(Last, art::measure.before(super::sleep::schedule_next_frame));
}

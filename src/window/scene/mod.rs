//! Drawing the maze and everything in it. The world's y is the maze's, negated.

mod appearance;
pub mod art;
mod backing;
mod camera;
mod cat_moves;
mod cats;
mod confetti;
pub mod first_person;
mod floors;
mod markers;
mod material;
mod mouse;
pub mod overview;
mod picture;
mod pieces;
mod shapes;
mod storeys;
mod trail;
mod treats;
mod walls;

use bevy::prelude::*;

pub use self::material::ShapeMaterial;
use crate::{
    game::schedule::{GameSystems, has_maze},
    maze::Point,
};

/// The part that needs a renderer.
pub(super) fn render_plugin(app: &mut App) {
    app.add_plugins(material::plugin);
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<art::Art>()
        .init_resource::<material::Materials>()
        .init_resource::<overview::Minimap>();
    app.add_message::<trail::Retrace>().add_plugins(first_person::plugin);
    app.add_observer(walls::add_shadow)
        .add_observer(trail::add_layer)
        .add_observer(mouse::add_sprites);
    app.add_systems(
        Startup,
        (
            camera::spawn,
            markers::spawn,
            storeys::spawn,
            cat_moves::spawn,
            confetti::spawn,
            overview::spawn,
        ),
    );
    app.add_systems(
        Update,
        (
            (camera::follow_view, material::follow_palette, floors::draw, walls::draw).chain(),
            (trail::follow_mice, trail::draw, overview::draw_far_view, overview::draw_minimap)
                .chain(),
            (
                mouse::pose,
                mouse::wag,
                mouse::hide_while_watching,
                mouse::pose_ghost,
                treats::spawn,
                treats::pose,
                cats::spawn,
                cats::pose,
                cats::glare,
                cat_moves::draw,
                markers::draw,
                storeys::cover_other_floors,
                storeys::draw_deck_above,
                first_person::turn_eye,
                first_person::draw,
                confetti::draw,
            )
                .chain(),
        )
            .chain()
            .in_set(GameSystems::Draw)
            .run_if(has_maze),
    );
    // Unlike the rest, these are needed before there is a maze.
    app.add_systems(
        Update,
        (camera::follow_palette, backing::draw)
            .chain()
            .in_set(GameSystems::Draw)
            .after(confetti::draw),
    );
}

/// From back to front.
#[derive(Clone, Copy)]
enum Layer {
    Floor,
    Shadow,
    Trail,
    Markers,
    Wall,
    Ghost,
    Treats,
    Cats,
    Mouse,
    CatMoves,
    DeckAbove,
    Cover,
    Confetti,
    Panel,
}

impl Layer {
    fn at(self, point: Point) -> Transform {
        Transform::from_xyz(point.x, -point.y, f32::from(self as u8))
    }

    fn origin(self) -> Transform {
        self.at(Point::default())
    }
}

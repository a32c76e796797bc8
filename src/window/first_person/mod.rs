//! The maze as the mouse sees it. What is in sight is projected into flat shapes, which the same
//! shader draws as it does the view from above. Its cost follows the view, and not the maze.

mod eye;
mod ground;
mod scene;
pub mod seen_map;
mod sight;
mod things;
mod walls;

use bevy::{camera::visibility::RenderLayers, prelude::*};

pub use self::eye::Gaze;
use self::{
    eye::{Eye, turn_eye},
    scene::Scene,
    sight::Sight,
};
use crate::{
    game::{
        assist::Ghost,
        level::LevelInfo,
        options::Options,
        player::{Player, PlayerOne},
        progress::PlayerStatus,
    },
    window::{
        motion::{
            glide::Glide,
            view::{MazeArea, MazeView},
        },
        paint::{
            appearance::Appearance, layer::Layer, material::MeshWriter, order::Painting,
            shapes::Shapes, textures::Art, views::FIRST_PERSON_LAYER,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Gaze>().add_systems(Startup, spawn);
    app.add_systems(Update, (turn_eye, draw).chain().in_set(Painting::Marks));
}

/// Each holds its last shapes, so that unchanged ones are not sent to the GPU again.
#[derive(Component, Default)]
pub(super) struct ViewLayer {
    /// The sky and the floor are, and whatever stands on the floor has soft edges.
    is_opaque: bool,
    shapes: Shapes,
}

/// The cheese, a crumb or a key.
#[derive(Component)]
pub(super) struct Thing;

fn spawn(mut commands: Commands) {
    for (is_opaque, layer) in [(true, Layer::Floor), (false, Layer::Wall)] {
        commands.spawn((
            ViewLayer { is_opaque, ..default() },
            layer.origin(),
            RenderLayers::layer(FIRST_PERSON_LAYER),
        ));
    }
}

type Watcher<'a> = (PlayerStatus, &'a Glide, &'a Gaze, Option<&'a Ghost>);

fn draw(
    mut layers: Query<(Entity, &mut ViewLayer)>,
    (mut commands, things): (Commands, Query<Entity, With<Thing>>),
    players: Query<Watcher, With<PlayerOne>>,
    appearance: Appearance,
    (view, area): (Res<MazeView>, Res<MazeArea>),
    (art, options, level): (Res<Art>, Res<Options>, Res<LevelInfo>),
    mut writer: MeshWriter,
) {
    let (mut flat, mut standing) = (Shapes::default(), Shapes::default());
    for thing in &things {
        commands.entity(thing).despawn();
    }
    if view.is_first_person
        && let Ok((player, glide, gaze, ghost)) = players.single()
    {
        let eye = Eye::of(&appearance.maze, player.run, glide, gaze, &area, options.reduced_motion);
        let sight =
            Sight::from(&eye, &appearance.maze, glide.bridge_above(&appearance.maze, player.run));
        let scene = Scene { eye, sight, appearance: &appearance, player, glide };
        scene.add_ground(&mut flat);
        scene.add_sky(&mut standing);
        scene.add_trail(&mut standing);
        scene.add_walls(&mut standing);
        for sprite in
            scene.things(&art, ghost.filter(|_| Ghost::is_shown(&options, &level)), &mut standing)
        {
            commands.spawn((Thing, sprite, RenderLayers::layer(FIRST_PERSON_LAYER)));
        }
    }
    for (entity, mut drawn) in &mut layers {
        let shapes = std::mem::take(if drawn.is_opaque { &mut flat } else { &mut standing });
        match (drawn.shapes.update(&shapes), drawn.is_opaque) {
            (true, true) => writer.show_opaque(shapes, entity),
            (true, false) => writer.show(shapes, entity),
            (false, _) => {}
        }
    }
}

//! The maze as the mouse sees it. What is in sight is projected into flat shapes, which the same
//! shader draws as it does the view from above. Its cost follows the view, and not the maze.

mod eye;
mod ground;
mod sight;
mod things;
mod walls;

use bevy::{camera::visibility::RenderLayers, prelude::*};

pub use self::eye::Gaze;
pub(super) use self::eye::turn_eye;
use self::{eye::Eye, sight::Sight};
use super::{Layer, appearance::Appearance, art::Art, material::MeshWriter, shapes::Shapes};
use crate::{
    game::{
        assist::Ghost,
        level::LevelInfo,
        options::Options,
        player::{Player, PlayerOne},
        progress::{PlayerStatus, PlayerStatusItem},
    },
    maze::Point,
    window::{
        glide::Glide,
        view::{MazeArea, MazeView},
    },
};

pub(super) const RENDER_LAYER: usize = 2;
/// Logical pixels to a unit of the plane that this view is drawn in.
pub(super) const SCALE: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Gaze>().add_systems(Startup, spawn);
}

pub(super) fn in_plane(window: Vec2) -> Point {
    Point::new(window.x / SCALE, window.y / SCALE)
}

/// Each holds its last shapes, so that unchanged ones are not sent to the GPU again.
#[derive(Component, Default)]
pub(super) struct Sheet {
    /// The sky and the floor are, and whatever stands on the floor has soft edges.
    is_opaque: bool,
    shapes: Shapes,
}

/// The cheese, a crumb or a key.
#[derive(Component)]
pub(super) struct Thing;

/// All that one frame is drawn from.
struct Scene<'a> {
    eye: Eye,
    sight: Sight,
    appearance: &'a Appearance<'a>,
    player: PlayerStatusItem<'a, 'a>,
    glide: &'a Glide,
}

fn spawn(mut commands: Commands) {
    for (is_opaque, layer) in [(true, Layer::Floor), (false, Layer::Wall)] {
        commands.spawn((
            Sheet { is_opaque, ..default() },
            layer.origin(),
            RenderLayers::layer(RENDER_LAYER),
        ));
    }
}

type Watcher<'a> = (PlayerStatus, &'a Glide, &'a Gaze, Option<&'a Ghost>);

pub(super) fn draw(
    mut sheets: Query<(Entity, &mut Sheet)>,
    (mut commands, things): (Commands, Query<Entity, With<Thing>>),
    players: Query<Watcher, With<PlayerOne>>,
    appearance: Appearance,
    (view, area): (Res<MazeView>, Res<MazeArea>),
    (art, options, level): (Res<Art>, Res<Options>, Res<LevelInfo>),
    mut writer: MeshWriter,
) {
    let (mut flat, mut standing) = (Shapes::default(), Shapes::default());
    things.iter().for_each(|thing| commands.entity(thing).despawn());
    for (player, glide, gaze, ghost) in players.iter().filter(|_| view.is_first_person) {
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
            commands.spawn((Thing, sprite, RenderLayers::layer(RENDER_LAYER)));
        }
    }
    for (entity, mut sheet) in &mut sheets {
        let shapes = std::mem::take(if sheet.is_opaque { &mut flat } else { &mut standing });
        match (sheet.shapes.update(&shapes), sheet.is_opaque) {
            (true, true) => writer.show_opaque(shapes, entity),
            (true, false) => writer.show(shapes, entity),
            (false, _) => {}
        }
    }
}

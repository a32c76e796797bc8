//! The first-person view: the maze as the mouse sees it.
//!
//! There is no 3D camera. What is in sight is projected into flat shapes, which are drawn by the
//! same shader as the view from above. The cost follows how much is in sight, and not the size of
//! the maze.

mod eye;
mod face;
mod ground;
mod masonry;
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

/// One of the two meshes that the view is drawn in. Each holds its last shapes, so that unchanged
/// ones are not sent to the GPU again.
#[derive(Component, Default)]
pub(super) struct ViewLayer {
    /// True for the mesh of the sky and the floor. The other mesh holds everything that needs soft
    /// edges.
    is_opaque: bool,
    shapes: Shapes,
}

/// Marks a sprite in the view, such as the cheese or a key. These are spawned afresh in every
/// frame.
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

/// A mouse's run, how far along it the picture has glided, the way that it is looking, and the ghost
/// of an earlier run that it races.
type Watcher<'a> = (PlayerStatus, &'a Glide, &'a Gaze, Option<&'a Ghost>);

/// Builds the view from player one's eye, or empties it when the maze is seen from above.
fn draw(
    mut layers: Query<(Entity, &mut ViewLayer)>,
    (mut commands, things): (Commands, Query<Entity, With<Thing>>),
    players: Query<Watcher, With<PlayerOne>>,
    appearance: Appearance,
    (view, area): (Res<MazeView>, Res<MazeArea>),
    (art, options, level): (Res<Art>, Res<Options>, Res<LevelInfo>),
    mut writer: MeshWriter,
) {
    let (mut opaque, mut soft_edged) = (Shapes::default(), Shapes::default());
    for thing in &things {
        commands.entity(thing).despawn();
    }
    if view.is_first_person
        && let Ok((player, glide, gaze, ghost)) = players.single()
    {
        // The eye is the camera, and the sight is the cells and walls that it can see.
        let eye = Eye::of(&appearance.maze, player.run, glide, gaze, &area, options.reduced_motion);
        let sight =
            Sight::of(&eye, &appearance.maze, glide.bridge_above(&appearance.maze, player.run));
        let scene = Scene { eye, sight, appearance: &appearance, player, glide };
        scene.add_ground(&mut opaque);
        scene.add_sun_and_clouds(&mut soft_edged);
        scene.add_trail(&mut soft_edged);
        scene.add_walls(&mut soft_edged);
        for sprite in
            scene.things(&art, ghost.filter(|_| Ghost::is_shown(&options, &level)), &mut soft_edged)
        {
            commands.spawn((Thing, sprite, RenderLayers::layer(FIRST_PERSON_LAYER)));
        }
    }
    for (entity, mut drawn) in &mut layers {
        let shapes = std::mem::take(if drawn.is_opaque { &mut opaque } else { &mut soft_edged });
        let has_changed = drawn.shapes.update(&shapes);
        if has_changed && drawn.is_opaque {
            writer.show_opaque(shapes, entity);
        } else if has_changed {
            writer.show(shapes, entity);
        }
    }
}

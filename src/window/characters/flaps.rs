//! The sprites of a puzzle's flaps: an arrow, between two leaves that swing when anyone goes through.

use bevy::prelude::*;

use crate::{
    art::{
        Drawing,
        look::{self, Form},
    },
    game::player::{PlayerOne, Run},
    maze::{Cell, Maze, Point, rules::State},
    platform::NextFrame,
    window::{
        motion::glide::Glide,
        paint::{
            layer::{Layer, facing},
            order::Painting,
            textures::Art,
        },
    },
};

/// How far from the middle of its passage each leaf is hinged, in cells.
const HINGE: f32 = 0.42;
const LEAF_SIZE: f32 = 0.66;
/// A leaf's angle at rest and wide open, in radians from straight across the passage.
const ANGLES: (f32, f32) = (0.5, 1.45);
/// How long the leaves swing once everyone is through, in seconds.
const SWINGING: f32 = 0.8;

/// The tint of the face under a leaf.
const UNDERSIDE: Color = Color::srgb(0.5, 0.46, 0.52);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn, swing).chain().in_set(Painting::Characters).ambiguous_with(Painting::Characters),
    );
}

/// Marks the top of a flap or the face under it. The children of each are its two leaves.
#[derive(Component)]
pub struct FlapSprite;

#[derive(Component)]
pub struct Leaf {
    passage: [Cell; 2],
    /// -1 for the leaf on the left of someone who goes through, and 1 for the other.
    side: f32,
}

/// Replaces the flaps' sprites whenever the maze changes.
fn spawn(
    mut commands: Commands,
    maze: Res<Maze>,
    art: Res<Art>,
    flaps: Query<Entity, With<FlapSprite>>,
) {
    if !maze.is_changed() {
        return;
    }
    for flap in flaps.iter() {
        commands.entity(flap).despawn();
    }
    for figure in look::pieces(&maze, State::start(&maze)) {
        let Form::Pointer(passage, Drawing::Flap) = figure.form else { continue };
        let (centre, up) = look::pointer_pose(maze.grid(), passage);
        let place = Layer::Pointers.at(centre - Point::new(0.0, 0.05)).with_rotation(facing(up));
        for (place, color) in [(place, Color::WHITE), (underside_of(place), UNDERSIDE)] {
            let leaf = |side| {
                (
                    Leaf { passage, side },
                    Sprite {
                        flip_x: side > 0.0,
                        color,
                        ..art.sprite(Drawing::FlapLeaf, LEAF_SIZE)
                    },
                )
            };
            let mut flap = commands.spawn((
                FlapSprite,
                place,
                Visibility::default(),
                children![leaf(-1.0), leaf(1.0)],
            ));
            // The arrow is only painted on the floor, so it has no face.
            if color == Color::WHITE {
                flap.insert(art.sprite(Drawing::FlapArrow, 0.9));
            }
        }
    }
}

fn swing(
    mut leaves: Query<(&Leaf, &mut Transform)>,
    player: Single<(&Glide, &Run), With<PlayerOne>>,
    (maze, next_frame): (Res<Maze>, Res<NextFrame>),
) {
    let (glide, run) = *player;
    let used = glide.acts(&maze, run).flaps;
    for (&Leaf { passage, side }, mut transform) in &mut leaves {
        let open = if !used.contains(&passage) || glide.rested >= SWINGING {
            0.0
        } else if glide.is_at_rest() {
            next_frame.at_once();
            (14.0 * glide.rested).cos() * (1.0 - glide.rested / SWINGING).powi(3)
        } else {
            (6.0 * glide.at.fract()).min(1.0)
        };
        let turn = Quat::from_rotation_z(-side * ANGLES.0.lerp(ANGLES.1, open));
        *transform = Transform::from_xyz(side * HINGE, 0.0, -0.01).with_rotation(turn);
    }
}

/// Where to put a dark copy of a flat drawing, so that it seems to have a face under its top.
fn underside_of(top: Transform) -> Transform {
    top.with_translation(top.translation - Vec3::new(0.0, 0.1, 0.05))
}

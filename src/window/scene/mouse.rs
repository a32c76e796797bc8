//! The mouse, and its ghost.

use std::{
    f32::consts::{PI, TAU},
    time::Duration,
};

use bevy::prelude::*;

use super::{Layer, art::Art, scenery::Scenery};
use crate::{
    game::{
        clock::Clock,
        ghost::Ghost,
        options::Options,
        player::Player,
        wake::{Wake, motion_step},
    },
    maze::{Cell, Maze, Point},
    window::{
        glide::{Glide, along},
        lens::Lens,
    },
};

// In cells.
const SIZE: f32 = 0.88;
const TAIL_ROOT: f32 = -0.37;
const BUMP_DEPTH: f32 = 0.13;
/// Radians a second.
const TURN_RATE: f32 = 22.0;
/// However far away the view is, things keep this many logical pixels.
const SMALLEST_PIXELS: f32 = 20.0;

#[derive(Component)]
pub(super) struct Tail;

#[derive(Component)]
pub(super) struct GhostSprite;

pub(super) fn add_sprites(player: On<Add, Player>, art: Res<Art>, mut commands: Commands) {
    let tail = (Tail, art.tail.sprite(SIZE), Transform::from_xyz(0.0, TAIL_ROOT, -0.1));
    commands.entity(player.entity).insert(art.mouse.sprite(SIZE)).with_child(tail);
}

/// How much to enlarge a sprite so that it can still be found.
pub(super) fn magnification(lens: &Lens) -> Vec3 {
    Vec2::splat((SMALLEST_PIXELS / lens.scale).max(1.0)).extend(1.0)
}

fn facing(heading: Point) -> Quat {
    Quat::from_rotation_z((-heading.x).atan2(-heading.y))
}

/// The way that a path runs `at` steps along it. Before the first step, the first way out.
fn heading(maze: &Maze, path: &[Cell], at: f32) -> Point {
    let grid = maze.grid();
    let way_out = || {
        maze.neighbours(path[0])
            .next()
            .map_or(Point::default(), |next| grid.centre(next) - grid.centre(path[0]))
    };
    let at = at.max(0.05);
    if path.len() < 2 {
        way_out()
    } else {
        along(grid, path, at) - along(grid, path, (at - 0.05).max(at.ceil() - 1.0))
    }
}

pub(super) fn pose(
    player: Single<(Ref<Glide>, &mut Transform, &mut Visibility)>,
    mut tail: Single<&mut Transform, (With<Tail>, Without<Glide>)>,
    mut wanted: Local<Quat>,
    (scenery, lens): (Scenery, Res<Lens>),
    options: Res<Options>,
    time: Res<Time<Real>>,
    wake: Res<Wake>,
) {
    let (glide, mut transform, mut visibility) = player.into_inner();
    let (maze, path) = (&scenery.maze, scenery.run.path());
    let mut place = along(maze.grid(), path, glide.at);
    if let Some((direction, over)) = glide.bump {
        *wanted = facing(direction.vector());
        place = place
            + direction.vector()
                * if options.reduced_motion {
                    0.0
                } else {
                    BUMP_DEPTH * (over.min(1.0) * PI).sin()
                };
    } else if glide.is_added() || transform.translation != Layer::Mouse.at(place).translation {
        *wanted = facing(heading(maze, path, glide.at));
    }
    let turn = if options.reduced_motion || glide.is_added() {
        TAU
    } else {
        TURN_RATE * motion_step(&time)
    };
    let rotation = if transform.rotation.angle_between(*wanted) <= turn {
        *wanted
    } else {
        wake.at_once();
        transform.rotation.rotate_towards(*wanted, turn)
    };
    *transform = Layer::Mouse.at(place).with_rotation(rotation).with_scale(magnification(&lens));
    // One wag for every two steps, so the tail rests whenever the mouse does.
    tail.rotation = Quat::from_rotation_z(0.5 * (glide.at % 2.0 * PI).sin());
    visibility.set_if_neq(if scenery.watch.is_some() {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });
}

pub(super) fn pose_ghost(
    mut commands: Commands,
    ghost: Option<Single<(&Ghost, &Clock)>>,
    sprite: Option<Single<(Entity, &mut Transform), With<GhostSprite>>>,
    (scenery, lens): (Scenery, Res<Lens>),
    options: Res<Options>,
    art: Res<Art>,
    wake: Res<Wake>,
) {
    let is_racing = options.show_ghost
        && scenery.watch.is_none()
        && !scenery.run.is_won()
        && scenery.run.steps() > 0;
    let pose = ghost.filter(|_| is_racing).and_then(|ghost| {
        let (ghost, clock) = *ghost;
        let (path, at) = (ghost.path(), ghost.steps_at(clock.millis()));
        let rest =
            if at.fract() > 0.0 { Some(Duration::ZERO) } else { ghost.rest_after(clock.millis()) };
        rest.into_iter().filter(|_| clock.is_running()).for_each(|rest| wake.within(rest));
        let pose = Layer::Ghost.at(along(scenery.maze.grid(), path, at));
        let pose = pose
            .with_rotation(facing(heading(&scenery.maze, path, at)))
            .with_scale(magnification(&lens));
        scenery.is_visible(*path.get(at.round() as usize)?).then_some(pose)
    });
    match (pose, sprite.map(Single::into_inner)) {
        (Some(pose), Some((_, mut transform))) => *transform = pose,
        (Some(pose), None) => {
            commands.spawn((
                GhostSprite,
                pose,
                Sprite { color: Color::srgba(0.7, 0.88, 1.0, 0.5), ..art.mouse.sprite(SIZE) },
            ));
        }
        (None, Some((entity, _))) => commands.entity(entity).despawn(),
        (None, None) => {}
    }
}

//! Places and turns the mouse's sprite, and its ghost: a faint mouse that replays a recorded run to
//! race against.
//!
//! The mouse is placed from its [`Glide`], which says how much of the run has been shown.

use std::{
    f32::consts::{PI, TAU},
    time::Duration,
};

use bevy::prelude::*;

use super::{
    cats,
    mouse_body::{self, MOUSE_SIZE},
};
use crate::{
    art::Drawing,
    game::{
        assist::Ghost,
        level::LevelInfo,
        options::Options,
        player::{Clock, Player, PlayerOne, Run, Seat},
        schedule::Screen,
    },
    maze::{Cell, Maze, Point},
    platform::{NextFrame, motion_step},
    window::{
        board::trail::lane,
        motion::{
            glide::{Glide, along},
            view::MazeView,
        },
        paint::{
            appearance::Appearance,
            layer::{Layer, facing, magnification},
            order::Painting,
            textures::Art,
        },
    },
};

// Lengths here are in cells.

/// How far the mouse lunges at a wall that it bumps into.
const BUMP_DEPTH: f32 = 0.13;
/// A caught mouse shrinks by this share of its size.
const COWERING: f32 = 0.4;
/// The offset from the middle of its cell at which a caught mouse cowers.
const CORNER: Point = Point::new(0.22, 0.2);
/// In a race each mouse is drawn at this share of its size, to leave room for the other.
const RACER_SIZE: f32 = 0.82;
/// How fast the mouse turns, in radians a second.
const TURN_RATE: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_sprites);
    app.add_systems(
        Update,
        (pose, hide_while_watching, pose_ghost)
            .chain()
            .in_set(Painting::Characters)
            .ambiguous_with(Painting::Characters),
    );
}

#[derive(Component)]
pub struct GhostSprite;

/// The way that a mouse is turning to face.
#[derive(Component, Default)]
pub struct WantedRotation(Quat);

/// Gives a new player its transform, and the sprites of its body as children.
fn add_sprites(
    player: On<Add, Player>,
    seats: Query<&Seat>,
    art: Res<Art>,
    mut commands: Commands,
) {
    let seat = seats.get(player.entity).copied().unwrap_or_default();
    let parts = mouse_body::parts(Drawing::MICE[seat as usize], &art);
    commands.entity(player.entity).insert((
        Transform::default(),
        Visibility::default(),
        WantedRotation::default(),
        parts,
    ));
}

/// The direction in which a path runs, `at` steps along it. A path with no steps yet faces the
/// first way out of its cell.
fn heading(maze: &Maze, path: &[Cell], at: f32) -> Point {
    let grid = maze.grid();
    let way_out = || {
        maze.neighbours(path[0])
            .find(|&next| grid.floor(next) == grid.floor(path[0]))
            .map_or(Point::default(), |next| grid.centre(next) - grid.centre(path[0]))
    };
    let at = at.max(0.05);
    if path.len() < 2 {
        way_out()
    } else {
        along(grid, path, at) - along(grid, path, (at - 0.05).max(at.ceil() - 1.0))
    }
}

type Mouse<'a> =
    (Ref<'a, Glide>, &'a Run, Option<&'a Seat>, &'a mut WantedRotation, &'a mut Transform);

/// Moves each mouse to where it is shown along its path, and turns it to face the way that it is
/// going.
fn pose(
    mut mice: Query<Mouse>,
    (maze, view): (Res<Maze>, Res<MazeView>),
    options: Res<Options>,
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    for (glide, run, seat, mut wanted, mut transform) in &mut mice {
        let mut place = along(maze.grid(), run.path(), glide.walked) + lane(seat.copied());
        if let Some((direction, over)) = glide.bump {
            wanted.0 = facing(direction.vector());
            if !options.reduced_motion {
                place = place + direction.vector() * (BUMP_DEPTH * (over.min(1.0) * PI).sin());
            }
        } else if glide.is_added()
            || transform.translation.xy() != Layer::Mouse.at(place).translation.xy()
        {
            let heading = heading(&maze, run.path(), glide.walked);
            // Waiting gives no heading, and stairs jump to another floor, so the mouse keeps its
            // rotation.
            wanted.0 = if heading == Point::default() || heading.length() > 2.0 {
                wanted.0
            } else {
                facing(heading)
            };
        }
        let is_instant = options.reduced_motion || glide.is_added();
        let turn = if is_instant { TAU } else { TURN_RATE * motion_step(&time) };
        let rotation = if transform.rotation.angle_between(wanted.0) <= turn {
            wanted.0
        } else {
            next_frame.at_once();
            transform.rotation.rotate_towards(wanted.0, turn)
        };
        let cowers = cats::closeness(&maze, run, &glide);
        let size =
            magnification(&view) * (1.0 - COWERING * cowers) * seat.map_or(1.0, |_| RACER_SIZE);
        *transform =
            Layer::Mouse.at(place + CORNER * cowers).with_rotation(rotation).with_scale(size);
        transform.translation.z += seat.map_or(0.0, |&seat| 0.3 * f32::from(seat as u8));
    }
}

/// Hides the mice while the player watches an algorithm at work.
fn hide_while_watching(mut mice: Query<&mut Visibility, With<Player>>, screen: Res<State<Screen>>) {
    let wanted =
        if *screen == Screen::Watching { Visibility::Hidden } else { Visibility::Inherited };
    for mut visibility in mice.iter_mut() {
        visibility.set_if_neq(wanted);
    }
}

/// What is needed from the player to place the ghost that it is racing.
type GhostRace<'a> = (&'a Ghost, &'a Clock, &'a Run, &'a Glide);
/// Matches player one only outside a two-player race, since only racers have a `Seat`.
type Alone = (With<PlayerOne>, Without<Seat>);

/// Spawns, moves or despawns the ghost's sprite.
fn pose_ghost(
    mut commands: Commands,
    ghost: Option<Single<GhostRace, Alone>>,
    sprite: Option<Single<(Entity, &mut Transform), With<GhostSprite>>>,
    (appearance, view): (Appearance, Res<MazeView>),
    (options, level): (Res<Options>, Res<LevelInfo>),
    art: Res<Art>,
    next_frame: Res<NextFrame>,
) {
    let is_shown = Ghost::is_shown(&options, &level) && appearance.watch.is_none();
    let is_racing = |run: &Run| is_shown && run.steps() > 0 && !run.is_won();
    let pose = ghost.filter(|ghost| is_racing(ghost.2)).and_then(|ghost| {
        let (ghost, clock, _, glide) = *ghost;
        // In a puzzle the ghost keeps step with the mouse, or it would give the answer away.
        let is_timed = !appearance.maze.is_judged_by_steps();
        let (path, at) =
            (ghost.path(), if is_timed { ghost.steps_at(clock.millis()) } else { glide.walked });
        // The game sleeps when nothing moves, so ask for a frame when the ghost next does.
        let rest =
            if at.fract() > 0.0 { Some(Duration::ZERO) } else { ghost.rest_after(clock.millis()) };
        if let Some(rest) = rest
            && clock.is_running()
            && is_timed
        {
            next_frame.within(rest);
        }
        let pose = Layer::Ghost.at(along(appearance.maze.grid(), path, at));
        let pose = pose
            .with_rotation(facing(heading(&appearance.maze, path, at)))
            .with_scale(magnification(&view));
        appearance.is_visible(*path.get(at.round() as usize)?).then_some(pose)
    });
    match (pose, sprite.map(Single::into_inner)) {
        (Some(pose), Some((_, mut transform))) => *transform = pose,
        (Some(pose), None) => {
            commands.spawn((
                GhostSprite,
                pose,
                Sprite {
                    color: Color::srgba(0.7, 0.88, 1.0, 0.5),
                    ..art.sprite(Drawing::Mouse, MOUSE_SIZE)
                },
            ));
        }
        (None, Some((entity, _))) => commands.entity(entity).despawn(),
        (None, None) => {}
    }
}

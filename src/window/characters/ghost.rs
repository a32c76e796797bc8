//! The ghost's sprite: a faint mouse that replays a recorded run to race against.

use std::time::Duration;

use bevy::prelude::*;

use super::{figure::Stance, mouse};
use crate::{
    art::{Drawing, actors::Wearer},
    game::{
        assist::Ghost,
        level::LevelInfo,
        options::Options,
        player::{Clock, PlayerOne, Run, Seat},
    },
    platform::NextFrame,
    window::{
        motion::{
            acts::Gait,
            glide::{Glide, along},
            poses::{self, beat},
            view::MazeView,
        },
        paint::{
            appearance::Appearance,
            layer::{Layer, magnification},
            order::Painting,
            textures::Art,
        },
    },
};

pub const TINT: Color = Color::srgba(0.7, 0.88, 1.0, 0.5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(Update, pose.in_set(Painting::Characters).ambiguous_with(Painting::Characters));
}

#[derive(Component)]
pub struct GhostSprite;

/// What is needed from the player to place the ghost that it is racing.
type GhostRace<'a> = (&'a Ghost, &'a Clock, &'a Run, &'a Glide);

/// Matches player one only outside a two-player race, since only racers have a `Seat`.
type Alone = (With<PlayerOne>, Without<Seat>);

fn spawn(mut commands: Commands) {
    commands.spawn((GhostSprite, Sprite { color: TINT, ..default() }, Visibility::Hidden));
}

fn pose(
    race: Option<Single<GhostRace, Alone>>,
    sprite: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<GhostSprite>>,
    (appearance, view): (Appearance, Res<MazeView>),
    (options, level): (Res<Options>, Res<LevelInfo>),
    (art, next_frame): (Res<Art>, Res<NextFrame>),
) {
    let (mut sprite, mut transform, mut visibility) = sprite.into_inner();
    let is_shown = Ghost::is_shown(&options, &level) && appearance.watch.is_none();
    let Some((ghost, clock, _, glide)) = race
        .map(Single::into_inner)
        .filter(|(_, _, run, _)| is_shown && run.steps() > 0 && !run.is_won())
    else {
        visibility.set_if_neq(Visibility::Hidden);
        return;
    };
    // In a puzzle the ghost keeps step with the mouse, or it would give the answer away.
    let (maze, path) = (&appearance.maze, ghost.path());
    let is_timed = !maze.is_judged_by_steps();
    let at = if is_timed { ghost.steps_at(clock.millis()) } else { glide.walked };

    // The game sleeps when nothing moves, so ask for a frame when the ghost next does.
    let rest =
        if at.fract() > 0.0 { Some(Duration::ZERO) } else { ghost.rest_after(clock.millis()) };
    if let Some(rest) = rest
        && clock.is_running()
        && is_timed
    {
        next_frame.within(rest);
    }

    let direction = mouse::direction_along(maze, path, at).unwrap_or_default();
    let (pose, is_mirrored) = poses::mouse_going(Gait::Walk, direction, beat(2.0 * at));
    let stance = Stance::new(Drawing::Mouse(Wearer::Player, pose), is_mirrored);
    let place = Layer::Ghost.at(along(maze.grid(), path, at)).with_scale(magnification(&view));
    *transform = place * stance.apply(&mut sprite, mouse::SIZE, &art);
    let is_in_sight =
        path.get(at.round() as usize).is_some_and(|&cell| appearance.is_visible(cell));
    visibility.set_if_neq(if is_in_sight { Visibility::Inherited } else { Visibility::Hidden });
}

//! The sprites of a puzzle's cats. Each takes its steps one at a time, glares when a wall stops it,
//! and pounces gently on a mouse that it catches.
//!
//! They are placed from the player's [`Glide`], which says how much of the run has been shown.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::{
    art::{
        Drawing,
        look::{self, Form, Life},
    },
    game::player::{PlayerOne, Run},
    maze::{Maze, Point, rules::State},
    window::{
        motion::{
            glide::{Glide, along},
            view::MazeView,
        },
        paint::{
            layer::{Layer, magnification},
            order::Painting,
            textures::Art,
        },
    },
};

// These lengths are in cells.
pub const SIZE: f32 = 0.84;
const HOP: f32 = 0.14;
/// Where a cat sits in its cell beside a mouse that it has caught, so that both show.
const PERCH: Point = Point::new(-0.14, -0.16);
/// How far each of two cats in one cell moves aside.
const ELBOW_ROOM: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn, pose, glare)
            .chain()
            .in_set(Painting::Characters)
            .ambiguous_with(Painting::Characters),
    );
}

/// A cat's sprite, with the index by which the game's state knows that cat.
#[derive(Component)]
pub struct CatSprite(usize);

/// The glare that a blocked cat wears. It is a child of the cat's sprite, and usually hidden.
#[derive(Component)]
pub struct Glare;

/// Replaces the cats' sprites whenever the maze changes.
fn spawn(
    mut commands: Commands,
    maze: Res<Maze>,
    art: Res<Art>,
    cats: Query<Entity, With<CatSprite>>,
) {
    if !maze.is_changed() {
        return;
    }
    for cat in cats.iter() {
        commands.entity(cat).despawn();
    }
    for figure in look::changing_pieces(&maze, State::start(&maze)) {
        let (Form::Standing { drawing, .. }, Life::Follows(slot)) = (figure.form, figure.life)
        else {
            continue;
        };
        // The cats have the first slots, and the crates the rest.
        if slot >= maze.cats().len() {
            continue;
        }
        let glare = (
            Glare,
            art.sprite(Drawing::Glare, SIZE),
            Transform::from_xyz(0.0, 0.0, 0.01),
            Visibility::Hidden,
        );
        commands.spawn((CatSprite(slot), art.sprite(drawing, SIZE))).with_child(glare);
    }
}

/// Where a cat is, and how high it hops, from 0 to 1.
fn place(maze: &Maze, run: &Run, glide: &Glide, cat: usize) -> (Point, f32) {
    let (cells, step) = (glide.steps_shown(maze, run, cat), usize::from(glide.cat_steps > 1.0));
    let (from, to, share) = (cells[step], cells[step + 1], glide.cat_steps - step as f32);
    let eased = EaseFunction::SmoothStep.sample_clamped(share);
    let height = if from == to { 0.0 } else { (share * PI).sin() };
    (maze.grid().centre(from).lerp(maze.grid().centre(to), eased), height)
}

/// How close the nearest cat is shown to the mouse: 0 at a cell or more away, and 1 on top of it.
pub fn closeness(maze: &Maze, run: &Run, glide: &Glide) -> f32 {
    let mouse = along(maze.grid(), run.path(), glide.walked);
    (0..maze.cats().len())
        .map(|cat| 1.0 - place(maze, run, glide, cat).0.distance(mouse))
        .fold(0.0, f32::max)
}

/// Places each cat's sprite, with its hop, clear of another cat and of a caught mouse.
fn pose(
    mut cats: Query<(&CatSprite, &mut Transform)>,
    player: Single<(&Glide, &Run), With<PlayerOne>>,
    (maze, view): (Res<Maze>, Res<MazeView>),
) {
    let (glide, run) = *player;
    let mouse = along(maze.grid(), run.path(), glide.walked);
    for (&CatSprite(index), mut transform) in &mut cats {
        let (at, height) = place(&maze, run, glide, index);
        let nearness = |other: Point| (1.0 - at.distance(other)).max(0.0);
        let others = (0..maze.cats().len()).filter(|&other| other != index);
        let crowding: f32 = others.map(|other| nearness(place(&maze, run, glide, other).0)).sum();
        let (aside, pounce) = (ELBOW_ROOM * crowding * (2.0 * index as f32 - 1.0), nearness(mouse));
        let raised = Point::new(aside, -HOP * height * (1.0 + 2.0 * pounce)) + PERCH * pounce;
        *transform =
            Layer::Cats.at(at + raised).with_scale(magnification(&view) * (1.0 + 0.12 * height));
        transform.translation.z += 0.1 * index as f32;
    }
}

/// Shows the glare of each cat that took fewer steps this turn than it is allowed, unless the mouse
/// was caught.
fn glare(
    mut glares: Query<(&ChildOf, &mut Visibility), With<Glare>>,
    cats: Query<&CatSprite>,
    player: Single<(&Glide, &Run), With<PlayerOne>>,
    maze: Res<Maze>,
) {
    let (glide, run) = *player;
    let after = run.state_after(glide.turn() + 1);
    for (child_of, mut visibility) in &mut glares {
        let Ok(&CatSprite(index)) = cats.get(child_of.parent()) else { continue };
        let taken = glide
            .steps_shown(&maze, run, index)
            .windows(2)
            .filter(|step| step[0] != step[1])
            .count();
        let is_stopped = maze.cats().get(index).is_some_and(|cat| taken < cat.steps.get() as usize)
            && glide.cat_steps >= taken as f32;
        let glares = is_stopped && glide.at > 0.0 && !after.is_caught();
        visibility.set_if_neq(if glares { Visibility::Inherited } else { Visibility::Hidden });
    }
}

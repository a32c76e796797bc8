//! The cheese, the crumbs, and the keys with their locks. All but the locks show through fog: a
//! mouse can smell them.

use bevy::prelude::*;

use super::{Layer, antics, appearance::Appearance, art::Art, mouse::magnification};
use crate::{
    art::Drawing,
    game::player::Run,
    maze::{Cell, Gate, Maze},
    window::{glide::Glide, view::MazeView},
};

/// A file may mark a whole region as its goal.
pub(super) const MOST_CHEESES: usize = 256;

// In cells.
const CHEESE_SIZE: f32 = 0.74;
const CRUMB_SIZE: f32 = 0.52;
const KEY_SIZE: f32 = 0.68;
const LOCK_SIZE: f32 = 0.5;
/// How much smaller the cheese is while crumbs are left.
const WAITING_CHEESE: f32 = 0.75;

#[derive(Component, Clone, Copy)]
pub(super) enum Treat {
    Cheese(Cell),
    /// A crumb or a key.
    Find(Cell),
    Lock(Gate),
}

pub(super) fn spawn(
    mut commands: Commands,
    maze: Res<Maze>,
    art: Res<Art>,
    treats: Query<Entity, With<Treat>>,
) {
    if !maze.is_changed() {
        return;
    }
    treats.iter().for_each(|treat| commands.entity(treat).despawn());
    commands.spawn_batch(sprites(&maze, &art));
}

pub(super) fn sprites(maze: &Maze, art: &Art) -> Vec<(Treat, Sprite, Transform)> {
    let on = |cell| Layer::Treats.at(maze.grid().centre(cell));
    let mut sprites = Vec::new();
    for &cell in maze.goals().iter().take(MOST_CHEESES) {
        sprites.push((Treat::Cheese(cell), art.sprite(Drawing::Cheese, CHEESE_SIZE), on(cell)));
    }
    for &cell in maze.crumbs() {
        sprites.push((Treat::Find(cell), art.sprite(Drawing::Crumb, CRUMB_SIZE), on(cell)));
    }
    for ((&gate, key), lock) in maze.gates().iter().zip(Drawing::KEYS).zip(Drawing::LOCKS) {
        sprites.push((Treat::Find(gate.key), art.sprite(key, KEY_SIZE), on(gate.key)));
        for edge in maze.edges_of(gate.between) {
            sprites.push((
                Treat::Lock(gate),
                art.sprite(lock, LOCK_SIZE),
                Layer::Treats.at(edge.at(0.5)),
            ));
        }
    }
    sprites
}

/// From 1 to 0 over the last half cell before the mouse reaches a crumb or a key.
pub(super) fn share_left(maze: &Maze, run: &Run, glide: &Glide, cell: Cell) -> f32 {
    run.collected_at(cell).map_or(1.0, |step| share_left_at(maze, run, glide, cell, step))
}

fn share_left_at(maze: &Maze, run: &Run, glide: &Glide, cell: Cell, step: usize) -> f32 {
    // It may lie part of the way along a slide.
    let [from, to, place] =
        [run.path()[step - 1], run.path()[step], cell].map(|cell| maze.grid().centre(cell));
    let walked = (glide.walked - (step - 1) as f32) * from.distance(to);
    ((from.distance(place) - walked) * 2.0).clamp(0.0, 1.0)
}

pub(super) fn pose(
    mut treats: Query<(&Treat, &mut Transform)>,
    players: Query<(&Glide, &Run)>,
    (appearance, view): (Appearance, Res<MazeView>),
) {
    let maze = &appearance.maze;
    for (&treat, mut transform) in &mut treats {
        let size_for = |(glide, run): (&Glide, &Run)| match treat {
            Treat::Cheese(cell) if cell == run.cell() => antics::cheese_left(run, glide),
            Treat::Cheese(_) if run.crumbs_left(maze).is_empty() => 1.0,
            Treat::Cheese(_) => WAITING_CHEESE,
            Treat::Find(cell) => share_left(maze, run, glide, cell),
            Treat::Lock(gate) if gate.between.iter().all(|&cell| !appearance.is_visible(cell)) => {
                0.0
            }
            Treat::Lock(gate) => share_left(maze, run, glide, gate.key),
        };
        transform.scale = magnification(&view) * players.iter().map(size_for).fold(0.0, f32::max);
    }
}

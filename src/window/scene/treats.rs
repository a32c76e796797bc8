//! The cheese and the crumbs. They show through fog: a mouse can smell them.

use bevy::prelude::*;

use super::{Layer, art::Art, mouse::magnification};
use crate::{
    game::player::{PlayerOne, Run},
    maze::{Cell, Maze},
    window::{glide::Glide, view::MazeView},
};

/// A file may mark a whole region as its goal.
pub(super) const MOST_CHEESES: usize = 256;

// In cells.
const CHEESE_SIZE: f32 = 0.74;
const CRUMB_SIZE: f32 = 0.52;
/// How much smaller the cheese is while crumbs are left.
const WAITING_CHEESE: f32 = 0.75;

#[derive(Component)]
pub(super) struct Treat(Cell);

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
    let cheeses =
        maze.goals().iter().take(MOST_CHEESES).map(|&cell| (cell, art.cheese.sprite(CHEESE_SIZE)));
    for (cell, sprite) in
        cheeses.chain(maze.crumbs().iter().map(|&cell| (cell, art.crumb.sprite(CRUMB_SIZE))))
    {
        commands.spawn((Treat(cell), sprite, Layer::Treats.at(maze.grid().centre(cell))));
    }
}

pub(super) fn pose(
    mut treats: Query<(&Treat, &mut Transform)>,
    player: Single<(&Glide, &Run), With<PlayerOne>>,
    maze: Res<Maze>,
    view: Res<MazeView>,
) {
    let (glide, run) = *player;
    let cheese_size = if run.crumbs_left(&maze).is_empty() { 1.0 } else { WAITING_CHEESE };
    for (&Treat(cell), mut transform) in &mut treats {
        let eaten_at =
            run.collected_at(cell).or((run.is_won() && cell == run.cell()).then_some(run.steps()));
        // It shrinks away over the last half step, as the mouse eats it.
        let left = eaten_at.map_or(1.0, |step| ((step as f32 - glide.at) * 2.0).clamp(0.0, 1.0));
        transform.scale =
            magnification(&view) * left * if maze.is_goal(cell) { cheese_size } else { 1.0 };
    }
}

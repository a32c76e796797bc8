//! When two solving algorithms are watched in a race, the second works in a copy of the maze. This
//! file spawns that copy.
//!
//! It is made of the same kinds of entity as the maze itself, moved aside, so the same systems draw
//! it.

use bevy::prelude::*;

use crate::{
    art::look,
    game::level::{Block, Floor, Wall},
    maze::{Maze, Point, rules::State},
    window::{
        characters::treats,
        motion::view::MazeView,
        paint::{order::Painting, textures::Art},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, spawn.in_set(Painting::Prepare));
}

/// Marks an entity that belongs to the copy.
#[derive(Component)]
pub struct Rival;

/// Rebuilds the copy when it moves, or when a new block of the maze's cells comes into view. It
/// removes the copy once the race is over.
fn spawn(
    mut commands: Commands,
    blocks: Query<Ref<Block>, (With<Floor>, Without<Rival>)>,
    copies: Query<Entity, With<Rival>>,
    (maze, view, art): (Res<Maze>, Res<MazeView>, Res<Art>),
    mut last_shift: Local<Option<Point>>,
) {
    let has_moved = std::mem::replace(&mut *last_shift, view.rival_shift) != view.rival_shift;
    if !has_moved && !blocks.iter().any(|block| block.is_added()) {
        return;
    }
    for copy in copies.iter() {
        commands.entity(copy).despawn();
    }
    let Some(Point { x, y }) = view.rival_shift else { return };
    let move_aside = |mut copy: EntityCommands| {
        copy.insert(Rival).entry::<Transform>().and_modify(move |mut transform| {
            // A maze's y runs down the screen, and Bevy's runs up.
            transform.translation += Vec3::new(x, -y, 0.0);
        });
    };
    for block in &blocks {
        move_aside(commands.spawn((Floor, Block::clone(&block))));
        move_aside(commands.spawn((Wall, Block::clone(&block))));
    }
    for treat in treats::sprites(look::board(&maze, State::start(&maze)), &maze, &art) {
        move_aside(commands.spawn(treat));
    }
}

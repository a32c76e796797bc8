//! The second copy of the maze, in which the second solver of a race works.
//!
//! It is made of the same entities as the first, moved aside, so the same systems draw it.

use bevy::prelude::*;

use crate::{
    game::level::{Block, Floor, Wall},
    maze::{Maze, Point},
    window::{
        characters::treats,
        motion::view::MazeView,
        paint::{order::Painting, textures::Art},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, spawn.in_set(Painting::Prepare));
}

#[derive(Component)]
pub struct Rival;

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
            transform.translation += Vec3::new(x, -y, 0.0);
        });
    };
    for block in &blocks {
        move_aside(commands.spawn((Floor, Block::clone(&block))));
        move_aside(commands.spawn((Wall, Block::clone(&block))));
    }
    for treat in treats::sprites(&maze, &art) {
        move_aside(commands.spawn(treat));
    }
}

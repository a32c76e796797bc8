//! The second copy of the maze, in which the second solver of a race works.
//!
//! It is made of the same entities as the first, moved aside, so the same systems draw it.

use bevy::prelude::*;

use super::{art::Art, treats};
use crate::{
    game::level::{Block, Floor, Wall},
    maze::{Maze, Point},
    window::view::MazeView,
};

#[derive(Component)]
pub(super) struct Rival;

pub(super) fn spawn(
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
    copies.iter().for_each(|copy| commands.entity(copy).despawn());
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
    treats::sprites(&maze, &art).into_iter().for_each(|treat| move_aside(commands.spawn(treat)));
}

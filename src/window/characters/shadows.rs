//! The soft shadows that stand the mouse and the cats on the floor.

use bevy::prelude::*;

use super::cats;
use crate::{
    game::player::{PlayerOne, Run},
    maze::{Maze, Point},
    window::{
        motion::glide::{Glide, along},
        paint::{
            appearance::WallStyle, layer::Layer, material::MeshWriter, order::Painting,
            shapes::Shapes,
        },
        theme::palette::INK,
    },
};

/// Where a shadow lies, from the middle of its owner's cell.
const OFFSET: Point = Point::new(0.03, 0.29);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(Update, draw.in_set(Painting::Marks));
}

/// The shapes that were last drawn, so that unchanged ones are not sent to the GPU again.
#[derive(Component, Default)]
pub struct Shadows(Shapes);

fn spawn(mut commands: Commands) {
    commands.spawn((Shadows::default(), Layer::Footing.origin()));
}

fn draw(
    shadows: Single<(Entity, &mut Shadows)>,
    player: Single<(&Glide, &Run), With<PlayerOne>>,
    (maze, style): (Res<Maze>, Res<WallStyle>),
    mut writer: MeshWriter,
) {
    let ((glide, run), mut shapes) = (*player, Shapes::default());
    // In smaller cells a shadow would only be a smudge. A maze has its trail under the mouse.
    if *style == WallStyle::Built && !maze.lays_trail() {
        let mouse = (along(maze.grid(), run.path(), glide.walked), 0.14);
        let cats = glide
            .acts(&maze, run)
            .cats
            .into_iter()
            .map(|cat| (cats::place(&maze, glide, cat), 0.22));
        for (at, reach) in cats.chain([mouse]) {
            let half = Point::new(reach, 0.0);
            shapes.colour(INK).faint(0.3).line(at + OFFSET - half, at + OFFSET + half, 0.15);
        }
    }
    let (entity, mut last) = shadows.into_inner();
    if last.0.update(&shapes) {
        writer.show(shapes, entity);
    }
}

//! A puzzle's shutters, whose bars rise and sink when anyone treads on a switch.

use bevy::prelude::*;

use crate::{
    game::{
        options::Options,
        player::{PlayerOne, Run},
    },
    maze::Maze,
    platform::{NextFrame, motion_step},
    window::{
        board::pieces::add_shutters,
        motion::glide::Glide,
        paint::{layer::Layer, material::MeshWriter, order::Painting, shapes::Shapes},
    },
};

/// How long the bars take to rise or to sink, in seconds.
const SECONDS: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(Update, draw.in_set(Painting::Marks));
}

/// The mesh of all the shutters, with how far they are shown switched, from 0 to 1.
#[derive(Component, Default)]
pub struct Shutters(f32);

fn spawn(mut commands: Commands) {
    commands.spawn((Shutters::default(), Layer::Pointers.origin()));
}

fn draw(
    shutters: Single<(Entity, &mut Shutters)>,
    player: Single<(&Glide, &Run), With<PlayerOne>>,
    (maze, options): (Res<Maze>, Res<Options>),
    (time, next_frame): (Res<Time<Real>>, Res<NextFrame>),
    mut writer: MeshWriter,
) {
    let ((entity, mut shown), (glide, run)) = (shutters.into_inner(), *player);
    let wanted = f32::from(glide.is_switched(&maze, run));
    if shown.0 == wanted && !maze.is_changed() {
        return;
    }
    let most = if maze.is_changed() || options.reduced_motion {
        1.0
    } else {
        motion_step(&time) / SECONDS
    };
    shown.0 = wanted.clamp(shown.0 - most, shown.0 + most);
    let mut shapes = Shapes::default();
    add_shutters(&mut shapes, &maze, shown.0);
    writer.show(shapes, entity);
    next_frame.at_once();
}

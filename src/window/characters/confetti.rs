//! The burst of confetti when a mouse reaches the cheese.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::{
    game::{
        options::Options,
        player::{Clock, Run},
    },
    maze::{Dice, Maze, Point},
    platform::{NextFrame, motion_step},
    window::{
        motion::glide::Glide,
        paint::{layer::Layer, material::MeshWriter, order::Painting, shapes::Shapes},
        theme::palette::Palette,
    },
};

const SECONDS: f32 = 1.4;
const PIECES: usize = 64;
const CHEESE: Color32 = Color32::from_rgb(0xf7, 0xb9, 0x1e);
const PINK: Color32 = Color32::from_rgb(0xee, 0x7f, 0x8f);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(Update, draw.in_set(Painting::Marks));
}

/// The confetti's entity, with how much of the burst is over, from 0 to 1.
#[derive(Component, Default)]
pub struct Confetti(f32);

fn spawn(mut commands: Commands) {
    commands.spawn((Confetti::default(), Layer::Confetti.origin()));
}

fn draw(
    confetti: Single<(Entity, &mut Confetti)>,
    players: Query<(&Glide, &Run, &Clock)>,
    (maze, palette): (Res<Maze>, Res<Palette>),
    options: Res<Options>,
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
    mut writer: MeshWriter,
) {
    // In a race, the confetti is for whoever won first.
    let first = players.iter().min_by_key(|(_, run, clock)| (!run.is_won(), clock.millis()));
    let ((entity, mut confetti), Some((glide, run, _))) = (confetti.into_inner(), first) else {
        return;
    };
    let has_arrived =
        run.is_won() && !options.reduced_motion && (confetti.0 > 0.0 || glide.owed(run) < 0.2);
    let over = if has_arrived { (confetti.0 + motion_step(&time) / SECONDS).min(1.0) } else { 0.0 };
    if std::mem::replace(&mut confetti.0, over) == over {
        return;
    }
    // The seed is the same in every frame, so each piece keeps its course without being stored.
    let (mut shapes, mut dice) = (Shapes::default(), Dice::new(run.steps() as u64));
    let colours = [CHEESE, palette.trail, CHEESE, palette.guide, PINK].into_iter().cycle();
    for colour in colours.take(if has_arrived && over < 1.0 { PIECES } else { 0 }) {
        let [heading, speed, spin] = [(); 3].map(|()| dice.below(1000) as f32 / 1000.0);
        let flown = (0.6 + 3.0 * speed) * (1.0 - (1.0 - over).powi(4));
        let centre = maze.grid().centre(run.cell())
            + Point::heading(heading) * flown
            + Point::new(0.0, over * over);
        let size = 0.13 * (3.0 * (1.0 - over)).min(1.0);
        let half = Point::heading(spin + over * (spin - 0.5) * 4.0) * size * 0.7;
        shapes.colour(colour).line(centre - half, centre + half, size);
    }
    writer.show(shapes, entity);
    next_frame.at_once();
}

//! Animates the parts of the mouse's body: it scampers, sniffs at forks and nibbles the cheese.
//!
//! Scampering follows the steps, and sniffing and nibbling end soon after them, so the game need
//! draw no frames for a resting mouse.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use crate::{
    art::Drawing,
    game::{options::Options, player::Run},
    maze::Maze,
    platform::NextFrame,
    window::{
        motion::glide::Glide,
        paint::{order::Painting, textures::Art},
    },
};

// When a sniff begins and ends, in seconds after the last step. It waits at first, in case another
// step is coming.
const SNIFF: (f32, f32) = (0.2, 1.0);
/// How long the mouse takes to eat the cheese, in seconds.
const NIBBLE: f32 = 1.2;
const BITES: f32 = 4.0;
// These lengths are in cells.
pub const MOUSE_SIZE: f32 = 0.88;
const PAW_SIZE: f32 = MOUSE_SIZE / 4.0;
/// How far short of the cheese the mouse stops to eat.
const NIBBLE_GAP: f32 = 0.52;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pose.in_set(Painting::Characters).ambiguous_with(Painting::Characters));
}

/// One of the mouse's child sprites. In its transform, +y is the way that the mouse faces.
#[derive(Component, Clone, Copy)]
pub enum Part {
    Body,
    Tail,
    /// A paw, with its position at rest. Paws that are diagonally opposite move together.
    Paw(Vec2),
}

/// The mouse's body, tail and paws, as children to add to a player.
pub fn parts(body: Drawing, art: &Art) -> impl Bundle + use<> {
    let paw = |x, y| (Part::Paw(Vec2::new(x, y)), art.sprite(Drawing::Paw, PAW_SIZE));
    children![
        (Part::Body, art.sprite(body, MOUSE_SIZE)),
        (Part::Tail, art.sprite(Drawing::Tail, MOUSE_SIZE)),
        paw(-0.2, -0.28),
        paw(0.2, -0.28),
        paw(-0.11, 0.1),
        paw(0.11, 0.1),
    ]
}

fn is_eating(run: &Run, glide: &Glide) -> bool {
    run.is_won() && glide.owed(run) <= 0.0
}

/// The scale of the cheese as it is eaten, which drops from 1 to 0 a bite at a time.
pub fn cheese_left(run: &Run, glide: &Glide) -> f32 {
    let eaten = if is_eating(run, glide) { (glide.rested / NIBBLE).min(1.0) } else { 0.0 };
    (1.0 - (eaten * BITES).floor() / BITES).sqrt()
}

/// How much of a sniff is over, from 0 to 1. `None` if none is under way or about to begin.
fn sniff(maze: &Maze, run: &Run, glide: &Glide) -> Option<f32> {
    // On open ground or a puzzle's board nearly every cell is a fork, so the mouse does not sniff.
    let has_forks = !maze.is_drawn_as_board() && !maze.style().has_tiles();
    let is_at_fork = has_forks && maze.neighbours(glide.cell(run)).count() > 2;
    (is_at_fork && glide.rested < SNIFF.1)
        .then(|| ((glide.rested - SNIFF.0) / (SNIFF.1 - SNIFF.0)).max(0.0))
}

fn pose(
    mut parts: Query<(&Part, &ChildOf, &mut Transform)>,
    mice: Query<(&Glide, &Run)>,
    (maze, options): (Res<Maze>, Res<Options>),
    next_frame: Res<NextFrame>,
) {
    for (&part, child_of, mut transform) in &mut parts {
        let Ok((glide, run)) = mice.get(child_of.parent()) else { continue };
        let stride = (glide.walked.fract() * TAU).sin();
        // `lean` turns the body, in radians, and `reach` moves it forward, in cells.
        let (mut lean, mut reach) = (0.1 * stride, 0.0);
        if run.is_won() && !options.reduced_motion {
            let arrived = (1.0 - (run.steps() as f32 - glide.walked)).clamp(0.0, 1.0);
            let eaten = if is_eating(run, glide) { (glide.rested / NIBBLE).min(1.0) } else { 0.0 };
            reach = 0.07 * (eaten * BITES * PI).sin().abs()
                - NIBBLE_GAP * arrived * (1.0 - eaten * eaten);
            if eaten < 1.0 && is_eating(run, glide) {
                next_frame.at_once();
            }
        } else if let Some(over) = sniff(&maze, run, glide) {
            (lean, reach) =
                (lean + 0.4 * (over * TAU).sin(), 0.025 * (over * 6.0 * PI).sin().abs());
            next_frame.at_once();
        }
        let body = Transform::from_xyz(0.0, reach, 0.0).with_rotation(Quat::from_rotation_z(lean));
        *transform = match part {
            Part::Body => body,
            Part::Tail => {
                let wag = 0.5 * (glide.walked % 2.0 * PI).sin() - 2.0 * lean;
                body * Transform::from_xyz(0.0, -0.37, -0.1)
                    .with_rotation(Quat::from_rotation_z(wag))
            }
            Part::Paw(at) => {
                let swing = 0.13 * stride * (at.x * at.y).signum();
                let splay = Quat::from_rotation_z(-0.44 * (at.x * at.y).signum());
                body * Transform::from_xyz(at.x * (1.0 + 2.0 * swing.abs()), at.y + swing, -0.05)
                    .with_rotation(splay)
            }
        };
    }
}

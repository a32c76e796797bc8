//! Logic is instant, and the picture catches up: where along its path the mouse is shown.

use bevy::prelude::*;

use crate::{
    game::{
        assist::Replay,
        options::Options,
        player::{Direction, Effect, Outcome, Player, Run},
        schedule::GameSystems,
    },
    maze::{Cell, Grid, Point, Shape},
    platform::{NextFrame, motion_step},
};

/// Seconds that a bump lasts.
const BUMP: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Glide>();
    app.add_systems(Update, (catch_up, bump).chain().in_set(GameSystems::Follow).in_set(Gliding));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Gliding;

#[derive(Component, Default)]
pub struct Glide {
    /// In steps, with a fraction between two cells.
    pub at: f32,
    /// The way that the mouse bumped, and how much of the bump is over, from 0 to 1.
    pub bump: Option<(Direction, f32)>,
}

impl Glide {
    /// The steps that have been made and not yet shown.
    pub fn owed(&self, run: &Run) -> f32 {
        run.steps() as f32 - self.at
    }
}

/// The point `share` of the way through a step. Steps in a circle follow its rings.
pub fn between(grid: Grid, from: Cell, to: Cell, share: f32) -> Point {
    let (from, to, middle) = (grid.centre(from), grid.centre(to), grid.extent() * 0.5);
    let straight = from.lerp(to, share);
    if grid.shape() != Shape::Circle {
        return straight;
    }
    middle + (straight - middle).unit() * from.distance(middle).lerp(to.distance(middle), share)
}

/// The point `at` steps along a path, which must not be empty.
pub fn along(grid: Grid, path: &[Cell], at: f32) -> Point {
    let cell = |step: usize| path[step.min(path.len() - 1)];
    between(grid, cell(at as usize), cell(at as usize + 1), at.fract())
}

fn catch_up(
    mut players: Query<(&mut Glide, &Run, Option<&Replay>)>,
    options: Res<Options>,
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    for (mut glide, run, replay) in &mut players {
        let owed = glide.owed(run);
        let at = match replay.filter(|replay| replay.has_begun()) {
            Some(replay) => replay.playhead.at,
            None if options.reduced_motion || glide.is_added() => run.steps() as f32,
            // Faster when it owes more, so that it never falls far behind.
            None => {
                let steps = motion_step(&time) / options.seconds_per_step() * owed.max(1.0);
                glide.at + steps.min(owed)
            }
        };
        if at != glide.at {
            glide.at = at;
            next_frame.at_once();
        }
    }
}

fn bump(
    mut glides: Query<&mut Glide>,
    mut outcomes: MessageReader<Outcome>,
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    for &Outcome { player, effect } in outcomes.read() {
        if let Ok(mut glide) = glides.get_mut(player) {
            glide.bump = match effect {
                Effect::Bumped(direction) => Some((direction, 0.0)),
                Effect::Moved(_) => None,
            };
        }
    }
    for mut glide in &mut glides {
        if let Some((direction, over)) = glide.bump {
            glide.bump = Some((direction, over + motion_step(&time) / BUMP)).filter(|_| over < 1.0);
            next_frame.at_once();
        }
    }
}

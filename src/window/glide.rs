//! Logic is instant, and the picture catches up: where along its path the mouse is shown.

use bevy::prelude::*;

use crate::{
    game::{
        Phase,
        aim::Direction,
        collision::Outcome,
        options::Options,
        player::Player,
        replay::Replay,
        run::Run,
        wake::{Wake, motion_step},
    },
    maze::{Cell, Grid, Point, Shape},
};

/// Seconds that a bump lasts.
const BUMP: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|add: On<Add, Player>, runs: Query<&Run>, mut commands: Commands| {
        let at = runs.get(add.entity).map_or(0, Run::steps) as f32;
        commands.entity(add.entity).insert(Glide { at, bump: None });
    });
    app.add_systems(Update, (catch_up, bump).chain().in_set(Phase::Framing).in_set(Gliding));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Gliding;

#[derive(Component)]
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
    player: Single<(&mut Glide, &Run, Option<&Replay>)>,
    options: Res<Options>,
    time: Res<Time<Real>>,
    wake: Res<Wake>,
) {
    let (mut glide, run, replay) = player.into_inner();
    let owed = glide.owed(run);
    let at = match replay.filter(|replay| replay.has_begun()) {
        Some(replay) => replay.playhead.at,
        None if options.reduced_motion => run.steps() as f32,
        // Faster when it owes more, so that it never falls far behind.
        None => {
            glide.at + (motion_step(&time) / options.seconds_per_step() * owed.max(1.0)).min(owed)
        }
    };
    if at != glide.at {
        glide.at = at;
        wake.at_once();
    }
}

fn bump(
    mut glide: Single<&mut Glide>,
    mut outcomes: MessageReader<Outcome>,
    time: Res<Time<Real>>,
    wake: Res<Wake>,
) {
    for outcome in outcomes.read() {
        glide.bump =
            if let Outcome::Bumped(direction) = *outcome { Some((direction, 0.0)) } else { None };
    }
    if let Some((direction, over)) = glide.bump {
        glide.bump = Some((direction, over + motion_step(&time) / BUMP)).filter(|_| over < 1.0);
        wake.at_once();
    }
}

//! Walking the dull parts for the player: along a corridor, or back over visited ground.
//!
//! It only proposes cells, one at a time. The collision system checks each, and each is a step.

use std::collections::VecDeque;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    Phase,
    clock::Clock,
    options::Options,
    player::{Intent, Intents},
    run::Run,
    trail::Trail,
    wake::{Wake, motion_step},
};
use crate::maze::{Cell, Maze};

/// How much faster than a held key the autopilot walks.
const HASTE: f32 = 1.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_pace.in_set(Phase::Autopilot));
}

#[derive(Component, Default)]
pub struct Autopilot {
    plan: Option<Plan>,
    /// Steps that are due, in fractions.
    due: f32,
}

enum Plan {
    Corridor,
    /// The cells still to enter, last first.
    Walk(Vec<Cell>),
}

fn keep_pace(
    player: Single<(&mut Autopilot, &mut Intents, &Clock)>,
    options: Res<Options>,
    time: Res<Time<Real>>,
    wake: Res<Wake>,
) {
    let (mut autopilot, mut intents, clock) = player.into_inner();
    if !clock.is_running() {
        autopilot.stop();
    }
    if autopilot.plan.is_some() && intents.is_empty() {
        autopilot.due += motion_step(&time) * HASTE / options.seconds_per_step();
        intents.extend(std::iter::repeat_n(Intent::Onward, autopilot.due as usize));
        autopilot.due = autopilot.due.fract();
    }
    if autopilot.plan.is_some() || !intents.is_empty() {
        wake.at_once();
    }
}

impl Autopilot {
    pub(super) fn stop(&mut self) {
        *self = Self::default();
    }

    pub(super) fn follow_corridor(&mut self) {
        self.plan = Some(Plan::Corridor);
    }

    /// Plans the way to the last cell with an untried branch. A loop can leave that off the live route.
    pub(super) fn go_back(&mut self, maze: &Maze, trail: &Trail) {
        let has_untried_branch = |cell| maze.neighbours(cell).any(|next| !trail.has_visited(next));
        let behind = &trail.live_route()[..trail.live_route().len() - 1];
        let way = behind
            .iter()
            .rposition(|&cell| has_untried_branch(cell))
            .map(|last| behind[last..].to_vec());
        self.plan =
            way.or_else(|| way_over_visited(maze, trail, has_untried_branch)).map(Plan::Walk);
    }

    pub(super) fn walk_to(&mut self, maze: &Maze, trail: &Trail, target: Cell) {
        self.plan = if maze.neighbours(trail.head()).any(|next| next == target) {
            Some(Plan::Walk(vec![target]))
        } else if trail.has_visited(target) {
            way_over_visited(maze, trail, |cell| cell == target).map(Plan::Walk)
        } else {
            None
        };
    }

    /// The cell to enter next. With none, the plan is over.
    pub(super) fn next_cell(&mut self, maze: &Maze, run: &Run) -> Option<Cell> {
        let next = match self.plan.as_mut()? {
            Plan::Corridor => along_corridor(maze, run),
            Plan::Walk(cells) => cells.pop(),
        };
        if next.is_none() {
            self.stop();
        }
        next
    }
}

/// The way on, unless there is a choice to make or something to stop for.
fn along_corridor(maze: &Maze, run: &Run) -> Option<Cell> {
    let (layout, cell, previous) = (maze.layout(), run.cell(), run.previous_cell()?);
    // The start is a stop as well, which ends a run round a ring with no junction.
    if maze.is_goal(cell) || cell == maze.start() || run.collected_at(cell) == Some(run.steps()) {
        None
    } else if layout.open_sides(cell).len() == 2 {
        maze.neighbours(cell).find(|&next| next != previous)
    } else {
        // Every tile of open ground is a junction, so go straight on until the surroundings change.
        let ahead = maze.grid().side_toward(previous, cell)?;
        let is_unchanged =
            maze.style().has_tiles() && layout.open_sides(cell) == layout.open_sides(previous);
        is_unchanged.then(|| maze.grid().step(cell, ahead))
    }
}

/// The shortest way, last cell first, to the nearest other visited cell that `is_wanted`.
fn way_over_visited(
    maze: &Maze,
    trail: &Trail,
    is_wanted: impl Fn(Cell) -> bool,
) -> Option<Vec<Cell>> {
    let origin = trail.head();
    let mut came_from = HashMap::from([(origin, origin)]);
    let mut queue = VecDeque::from([origin]);
    while let Some(cell) = queue.pop_front() {
        if cell != origin && is_wanted(cell) {
            let back =
                |cell: &Cell| came_from.get(cell).copied().filter(|&before| before != origin);
            return Some(std::iter::successors(Some(cell), back).collect());
        }
        let onward = maze.neighbours(cell).filter(|&next| trail.has_visited(next));
        queue.extend(onward.filter(|&next| came_from.try_insert(next, cell).is_ok()));
    }
    None
}

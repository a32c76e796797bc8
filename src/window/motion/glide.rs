//! Animates the moves of a run. The game's logic moves the mouse instantly, and its glide is how
//! far along its path it is shown, which catches up over the next frames.
//!
//! A turn is one move by the mouse and, in a puzzle, the cats' steps in reply.

use bevy::prelude::*;

use super::acts::{Acts, Gait};
use crate::{
    game::{
        assist::{HintRequest, Replay},
        options::Options,
        player::{Direction, Effect, Outcome, Player, Run, Viewpoint},
        schedule::{GameSystems, has_maze},
    },
    maze::{
        Cell, Grid, Maze, Point, Shape,
        rules::{self, Happening},
    },
    platform::{NextFrame, motion_step},
};

/// How long a bump into a wall lasts, in seconds.
const BUMP: f32 = 0.22;
// How long the parts of a puzzle's turn last, as multiples of the time that a plain step takes.
const MOUSE_MOVE: f32 = 1.3;
const SLIDE_A_CELL: f32 = 0.6;
/// What pushing a crate or squeezing through a hole adds.
const EFFORT: f32 = 1.6;
const CAT_STEP: f32 = 2.1;
/// When a puzzle is more than one turn behind, it plays this many times faster for each turn that
/// is still to be shown.
const HURRY: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Player, Glide>();
    app.add_systems(
        Update,
        (follow_outcomes, catch_up)
            .chain()
            .in_set(GameSystems::Follow)
            .in_set(Gliding)
            .run_if(has_maze),
    );
}

/// The systems that update each [`Glide`]. Order a system after this set to read the new values.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Gliding;

/// How much of a player's run has been shown so far. Sprites are placed from this, and not from the
/// cell that the mouse has really reached.
#[derive(Component, Default)]
pub struct Glide {
    /// How many turns have been shown, with a fraction for the one under way.
    pub at: f32,
    /// How many steps along its path the mouse is shown. It moves before the cats in a turn, so
    /// this can be ahead of `at`.
    pub walked: f32,
    /// How far the cats are through their steps of this turn, from 0 to 2.
    pub cat_steps: f32,
    /// The way that the mouse bumped, and how much of the bump is over, from 0 to 1.
    pub bump: Option<(Direction, f32)>,
    /// How many seconds of animation have passed since the glide last moved. It is infinite for a
    /// new mouse and with reduced motion, so that idle animations count as over.
    pub rested: f32,
    /// A cell that was clicked but is out of reach. The player's next move or hint clears it.
    pub missed: Option<Cell>,
}

impl Glide {
    /// How many steps have been made but not yet shown.
    pub fn owed(&self, run: &Run) -> f32 {
        run.steps() as f32 - self.at
    }

    /// The cell that the mouse is nearest to.
    pub fn cell(&self, run: &Run) -> Cell {
        run.path()[(self.walked.round() as usize).min(run.steps())]
    }

    /// The bridge that the mouse is going under, if any.
    pub fn bridge_above(&self, maze: &Maze, run: &Run) -> Option<Cell> {
        let &[from, to] = run.path().get(self.walked as usize..)?.first_chunk()?;
        let side = maze
            .grid()
            .side_of_move(from, to)
            .filter(|&side| maze.layout().leads_under(from, side))?;
        Some(maze.grid().step(from, side))
    }

    /// The index in the run of the turn that is being shown, or has just been.
    pub fn turn(&self) -> usize {
        (self.at.ceil() as usize).saturating_sub(1)
    }

    /// What the characters do in the turn that is being shown, or has just been.
    pub fn acts(&self, maze: &Maze, run: &Run) -> Acts {
        if self.at > 0.0 {
            Acts::in_run(maze, run, self.turn())
        } else {
            Acts::of(maze, run.state_after(0), None)
        }
    }

    /// Whether no turn is part of the way through being shown.
    pub fn is_at_rest(&self) -> bool {
        self.at.fract() == 0.0
    }

    /// Whether the shutters are shown switched. They change as someone arrives on a switch, which
    /// may be part of the way through a turn.
    pub fn is_switched(&self, maze: &Maze, run: &Run) -> bool {
        /// How far short of a cell someone may be and count as having arrived, in steps.
        const EARLY: f32 = 0.2;
        let (turn, before) = (self.turn(), run.state_after(self.turn()));
        let Some(&made) = run.moves().list().get(turn).filter(|_| self.at.fract() > 0.0) else {
            return run.state_after(self.at as usize).is_switched();
        };
        let happenings = rules::happenings(maze, before, made);
        let is_mouse = |happening: &&Happening| matches!(happening, Happening::MouseEntered(_));
        let walked =
            (self.walked - turn as f32) * happenings.iter().filter(is_mouse).count() as f32;

        let (mut is_switched, mut has_arrived) = (before.is_switched(), false);
        let (mut mouse_steps, mut cat_steps) = (0.0, vec![0.0; maze.cats().len()]);
        for happening in happenings {
            match happening {
                Happening::MouseEntered(_) => {
                    mouse_steps += 1.0;
                    has_arrived = walked + EARLY >= mouse_steps;
                }
                Happening::PieceEntered(slot, _) if slot < cat_steps.len() => {
                    cat_steps[slot] += 1.0;
                    has_arrived = self.cat_steps + EARLY >= cat_steps[slot];
                }
                Happening::Switched => is_switched ^= has_arrived,
                Happening::PieceEntered(..) | Happening::PickedUp(_) => {}
            }
        }
        is_switched
    }

    /// Sets `at`, and works out from it how far the mouse and the cats are through their parts of
    /// the turn.
    fn move_to(&mut self, at: f32, maze: &Maze, run: &Run) {
        self.at = at;
        let (turn, [mouse, first, second]) =
            (self.turn() as f32, parts_of_turn(maze, run, self.turn()));
        let time = (at - turn) * (mouse + first + second);
        let share = |begins: f32, lasts: f32| {
            if time >= begins + lasts { 1.0 } else { ((time - begins) / lasts).max(0.0) }
        };
        self.walked = if first == 0.0 { at } else { turn + share(0.0, mouse) };
        self.cat_steps = share(mouse, first) + share(mouse + first, second);
    }
}

/// How long the three parts of a turn last, in plain steps: the mouse's move, the cats' first step
/// and their second. A step that no cat takes lasts 0.
fn parts_of_turn(maze: &Maze, run: &Run, index: usize) -> [f32; 3] {
    let Some(turn) = run.turns().get(index).filter(|_| maze.moves_turn_by_turn()) else {
        // The way under a bridge is two cells long, and stairs take a moment too.
        let is_long = run
            .path()
            .get(index..index + 2)
            .is_some_and(|step| maze.grid().side_toward(step[0], step[1]).is_none());
        return [if is_long { 1.8 } else { 1.0 }, 0.0, 0.0];
    };
    let before = run.state_after(index);
    let cells = maze.grid().centre(before.cell()).distance(maze.grid().centre(turn.state.cell()));
    let Acts { gait, cats, .. } = Acts::in_run(maze, run, index);
    let is_taken = |step: usize| cats.iter().any(|cat| cat.cells[step] != cat.cells[step + 1]);
    let [first, second] = [0, 1].map(|step| if is_taken(step) { CAT_STEP } else { 0.0 });
    let effort = if matches!(gait, Gait::Push | Gait::Squeeze) { EFFORT } else { 0.0 };
    [MOUSE_MOVE + effort + SLIDE_A_CELL * (cells - 1.0).abs(), first, second]
}

/// The point `share` of the way through a step. Steps in a circle follow its rings, and stairs
/// jump half way.
pub fn between(grid: Grid, from: Cell, to: Cell, share: f32) -> Point {
    if grid.floor(from) != grid.floor(to) {
        return grid.centre(if share < 0.5 { from } else { to });
    }
    let (from, to, middle) = (grid.centre(from), grid.centre(to), grid.middle_of_floor(from));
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

/// Advances each glide toward the end of its run, or to the playhead during a replay.
fn catch_up(
    mut players: Query<(&mut Glide, &Run, Option<&Replay>)>,
    (maze, options, viewpoint): (Res<Maze>, Res<Options>, Viewpoint),
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    for (mut glide, run, replay) in &mut players {
        let owed = glide.owed(run);
        let at = match replay.filter(|replay| replay.has_begun()) {
            Some(replay) => replay.playhead.at.min(run.steps() as f32),
            None if options.reduced_motion || glide.is_added() || owed <= 0.0 => run.steps() as f32,
            // The more steps are still to be shown, the faster it goes, so it never falls far
            // behind.
            None => {
                let hurry = if maze.moves_turn_by_turn() && owed > 1.0 {
                    HURRY * owed
                } else {
                    owed.max(1.0)
                };
                let length: f32 = parts_of_turn(&maze, run, glide.at as usize).iter().sum();
                let turns = motion_step(&time) / viewpoint.seconds_per_step() / length * hurry;
                (glide.at + turns).min(run.steps() as f32)
            }
        };
        glide.rested = match at == glide.at {
            _ if options.reduced_motion || glide.is_added() => f32::INFINITY,
            true => glide.rested + motion_step(&time),
            false => 0.0,
        };
        if at != glide.at {
            next_frame.at_once();
        }
        glide.move_to(at, &maze, run);
    }
}

/// Reacts to what each move did: it starts a bump, notes a missed click, or winds the glide back
/// after an undo. It also advances any bump that is under way.
fn follow_outcomes(
    mut glides: Query<&mut Glide>,
    mut hints: MessageReader<HintRequest>,
    mut outcomes: MessageReader<Outcome>,
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    for &Outcome { player, effect, steps } in outcomes.read() {
        if let Ok(mut glide) = glides.get_mut(player) {
            glide.bump = match effect {
                Effect::Bumped(direction) | Effect::Locked(direction) => Some((direction, 0.0)),
                _ => None,
            };
            glide.missed = if let Effect::OutOfReach(cell) = effect { Some(cell) } else { None };
            // Turns that have been played before are shown at once, and not animated again.
            glide.at = if matches!(effect, Effect::Restored | Effect::WentToBookmark) {
                steps as f32
            } else {
                glide.at.min(steps as f32)
            };
        }
    }
    for &HintRequest(player) in hints.read() {
        if let Ok(mut glide) = glides.get_mut(player) {
            glide.missed = None;
        }
    }
    for mut glide in &mut glides {
        if let Some((direction, over)) = glide.bump {
            glide.bump = Some((direction, over + motion_step(&time) / BUMP)).filter(|_| over < 1.0);
            next_frame.at_once();
        }
    }
}

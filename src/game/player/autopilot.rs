//! Walking the dull parts for the player: along a corridor, or back over visited ground.
//!
//! The autopilot only queues intents (wanted moves), one cell at a time. The collision system
//! checks each, and each counts as a step.

use std::collections::VecDeque;

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::{
    Aim, Clock, Direction, Effect, Facing, Intent, Intents, Outcome, Run, Viewpoint,
    aim::passage_toward,
};
use crate::{
    maze::{
        Cell, Maze, Side,
        rules::{self, Move},
    },
    platform::{NextFrame, motion_step},
};

/// How much faster than a held key the autopilot walks.
const HASTE: f32 = 1.6;
/// A click on a cell at most this many steps away always finds its way there.
const NEAR: usize = 3;
/// The cosine of the widest bend that is still straight on.
const STRAIGHT: f32 = 0.8;

/// A walk of several steps that the player asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Takes one step in this direction, and goes on to the next junction.
    Run(Direction),
    /// Like `Run`, but it waits for the walk that is under way to end.
    RunNext(Direction),
    /// Like `Run`, in the direction that the mouse faces in first person.
    RunAhead,
    /// Goes back to the last junction with an untried branch.
    Back,
    /// Goes to a cell that takes no finding: one that is near, visited, or along an open corridor.
    /// The mouse's own cell means taking its stairs.
    WalkTo(Cell),
}

/// The walk that a player's mouse is in the middle of.
#[derive(Component, Default)]
pub(super) struct Autopilot {
    /// The cells still to enter, last first.
    plan: Vec<Cell>,
    /// The fraction of a step that is carried over from one frame to the next.
    due: f32,
    /// The directions of the `RunNext` tasks that wait for this walk to end.
    next: VecDeque<Direction>,
}

/// Plans a walk for a task at the front of a player's intents, and otherwise queues the steps of
/// the current walk as they fall due.
pub(super) fn steer(
    mut players: Query<(Entity, &mut Autopilot, &mut Intents, &Run, &Facing, &Clock)>,
    mut outcomes: MessageWriter<Outcome>,
    maze: Res<Maze>,
    viewpoint: Viewpoint,
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    for (player, mut autopilot, mut intents, run, &facing, clock) in &mut players {
        // `RunNext` tasks are set aside first, since any other intent cancels the current walk.
        let mut next = Vec::new();
        while let Some(&Intent::Autopilot(Task::RunNext(direction))) = intents.back() {
            next.push(direction);
            intents.pop_back();
        }
        if !clock.is_running() || !intents.is_empty() {
            *autopilot = Autopilot::default();
        }
        autopilot.next.extend(next.into_iter().rev());
        if intents.is_empty() && autopilot.plan.is_empty() {
            intents.extend(autopilot.next.pop_front().map(Task::Run).map(Intent::Autopilot));
        }
        if let Some(&Intent::Autopilot(task)) = intents.front() {
            intents.pop_front();
            if let Some(single) = task.in_puzzle(&maze, run) {
                intents.push_front(single);
                next_frame.at_once();
                continue;
            }
            let mut plan = task.plan(&maze, run, facing);
            let first = match (plan.pop(), task) {
                (_, Task::Run(direction) | Task::RunNext(direction)) => Some(Aim::Dash(direction)),
                (_, Task::RunAhead) => Some(Aim::Walk { is_forward: true, bumps: true }),
                (_, Task::WalkTo(cell)) if cell == run.cell() => Some(Aim::Stairs(None)),
                (None, Task::WalkTo(cell)) => {
                    outcomes.write(Outcome {
                        player,
                        effect: Effect::OutOfReach(cell),
                        steps: run.steps(),
                    });
                    None
                }
                (cell, _) => cell.map(Aim::Enter),
            };
            // If more intents are waiting, they interrupt the walk after its first step.
            if intents.is_empty() {
                autopilot.plan = plan;
            }
            if let Some(aim) = first {
                intents.push_front(Intent::Go(aim));
            }
        } else if !autopilot.plan.is_empty() {
            autopilot.due += motion_step(&time) * HASTE / viewpoint.seconds_per_step();
            let steps = autopilot.due as usize;
            let cells = std::iter::from_fn(|| autopilot.plan.pop()).take(steps);
            intents.extend(cells.map(Aim::Enter).map(Intent::Go));
            autopilot.due = autopilot.due.fract();
        }
        if !autopilot.plan.is_empty() || !autopilot.next.is_empty() || !intents.is_empty() {
            next_frame.at_once();
        }
    }
}

pub(super) fn stop_all(mut autopilots: Query<&mut Autopilot>) {
    for mut autopilot in autopilots.iter_mut() {
        *autopilot = Autopilot::default();
    }
}

impl Task {
    /// The single turn that this task means in a puzzle, which has no dull parts to walk. It is
    /// `None` in any other maze.
    fn in_puzzle(self, maze: &Maze, run: &Run) -> Option<Intent> {
        match self {
            _ if !maze.moves_turn_by_turn() => None,
            Self::Run(direction) | Self::RunNext(direction) => {
                Some(Intent::Go(Aim::Step(direction)))
            }
            Self::RunAhead => None,
            Self::Back => Some(Intent::TakeBack),
            Self::WalkTo(_) if run.is_caught() => Some(Intent::TakeBack),
            Self::WalkTo(target) => {
                let open = maze.layout().open_sides(run.cell());
                let wanted = Move::between(maze, run.cell(), target).filter(
                    |wanted| !matches!(*wanted, Move::Step(side) if !open.contains(side)),
                )?;
                let [up, right, down, left] =
                    [Direction::Up, Direction::Right, Direction::Down, Direction::Left].map(Some);
                let direction = wanted.sign([up, right, down, left, None]);
                Some(Intent::Go(direction.map_or(Aim::Wait, Aim::Step)))
            }
        }
    }

    /// The cells to enter, last first.
    fn plan(self, maze: &Maze, run: &Run, facing: Facing) -> Vec<Cell> {
        let plan = match self {
            Self::Run(direction) | Self::RunNext(direction) => {
                passage_toward(maze, run.cell(), direction)
                    .map(|side| along_corridor(maze, run.state(), side))
            }
            Self::RunAhead => Some(along_corridor(maze, run.state(), facing.side(maze, run))),
            Self::WalkTo(target) if target == run.cell() || maze.moves_turn_by_turn() => None,
            Self::Back => way_back(maze, run),
            Self::WalkTo(target) => way_to(maze, run, target),
        };
        plan.unwrap_or_default()
    }
}

/// The cells from leaving by `side` until there is a choice to make or something happens, last
/// first.
fn along_corridor(maze: &Maze, mut state: rules::State, mut side: Side) -> Vec<Cell> {
    let mut cells = Vec::new();
    while let Some(turn) = rules::advance(maze, state, Move::Step(side)) {
        let (previous, cell) = (state.cell(), maze.layout().step(state.cell(), side));
        cells.push(cell);
        // The start is a stop as well, which ends a walk round a ring with no junction.
        let goes_on = turn.event == rules::Event::Stepped && cell != maze.start();
        let Some(onward) = only_way_on(maze, previous, cell).filter(|_| goes_on) else { break };
        (state, side) = (turn.state, onward);
    }
    cells.reverse();
    cells
}

/// The side by which to leave `cell` after coming from `previous`, or `None` if there is a choice.
fn only_way_on(maze: &Maze, previous: Cell, cell: Cell) -> Option<Side> {
    let layout = maze.layout();
    if !layout.stairs(cell).is_empty() {
        return None;
    } else if layout.open_sides(cell).len() == 2 {
        return layout.passages(cell).find(|&(_, next)| next != previous).map(|(side, _)| side);
    }
    // Every tile of open ground is a junction, so go straight on until the surroundings change.
    let is_unchanged =
        maze.style().has_tiles() && layout.open_sides(cell) == layout.open_sides(previous);
    maze.grid().side_toward(previous, cell).filter(|_| is_unchanged)
}

/// The way back to the last cell with an untried branch, last cell first. A loop can leave that
/// cell off the live route (the trail without its detours), and then all visited cells are
/// searched.
fn way_back(maze: &Maze, run: &Run) -> Option<Vec<Cell>> {
    let trail = run.trail();
    let has_untried_branch = |cell| {
        let mut onward =
            maze.layout().open_sides(cell).filter_map(|side| run.state().passage(maze, cell, side));
        onward.any(|next| !trail.has_visited(next))
    };
    let behind = &trail.live_route()[..trail.live_route().len() - 1];
    let last = behind.iter().rposition(|&cell| has_untried_branch(cell));
    last.map(|last| behind[last..].to_vec())
        .or_else(|| shortest_way(maze, run, |cell, _| trail.has_visited(cell), has_untried_branch))
}

/// The way to a clicked cell, last cell first. It never chooses a turning at a far fork, so that it
/// does not solve the maze for the player.
fn way_to(maze: &Maze, run: &Run, target: Cell) -> Option<Vec<Cell>> {
    let is_target = |cell| cell == target;
    let along_corridors = || {
        let ways = maze
            .layout()
            .open_sides(run.cell())
            .filter_map(|side| onward_to(maze, run, side, target));
        ways.min_by_key(Vec::len)
    };
    let over_visited = || {
        let is_allowed = |cell, _| run.trail().has_visited(cell) || cell == target;
        shortest_way(maze, run, is_allowed, is_target)
    };
    shortest_way(maze, run, |_, steps| steps <= NEAR, is_target)
        .or_else(|| [along_corridors(), over_visited()].into_iter().flatten().min_by_key(Vec::len))
}

/// The way that leaves by `side`, follows bends and goes straight through forks, if that comes to
/// `target`. The last cell is first.
fn onward_to(maze: &Maze, run: &Run, mut side: Side, target: Cell) -> Option<Vec<Cell>> {
    let (layout, grid) = (maze.layout(), maze.grid());
    let (mut cells, mut seen) = (vec![run.cell()], HashSet::new());
    while let Some(&previous) = cells.last().filter(|&&cell| cell != target) {
        let cell = run.state().passage(maze, previous, side).filter(|&cell| seen.insert(cell))?;
        cells.push(cell);
        let heading = |from, to| (grid.centre(to) - grid.centre(from)).unit();
        let ways: Vec<_> = layout
            .passages(cell)
            .filter(|&(side, next)| next != previous && !side.is_stairs())
            .collect();
        let is_ahead = |&&(_, next): &&(Side, Cell)| {
            ways.len() == 1 || heading(previous, cell).dot(heading(cell, next)) > STRAIGHT
        };
        match ways.iter().find(is_ahead) {
            Some(&(onward, _)) => side = onward,
            None if cell == target => {}
            None => return None,
        }
    }
    Some(cells.into_iter().skip(1).rev().collect())
}

/// A breadth-first search for the nearest other cell that `is_wanted`. Returns the way there, last
/// cell first. `is_allowed` is asked of each cell on the way, with the number of steps to it.
fn shortest_way(
    maze: &Maze,
    run: &Run,
    is_allowed: impl Fn(Cell, usize) -> bool,
    is_wanted: impl Fn(Cell) -> bool,
) -> Option<Vec<Cell>> {
    let origin = run.cell();
    let mut came_from = HashMap::from([(origin, origin)]);
    let mut queue = VecDeque::from([(origin, 0)]);
    while let Some((cell, steps)) = queue.pop_front() {
        if cell != origin && is_wanted(cell) {
            let back =
                |cell: &Cell| came_from.get(cell).copied().filter(|&before| before != origin);
            return Some(std::iter::successors(Some(cell), back).collect());
        }
        let onward =
            maze.layout().open_sides(cell).filter_map(|side| run.state().passage(maze, cell, side));
        let onward = onward.filter(|&next| {
            is_allowed(next, steps + 1) && came_from.try_insert(next, cell).is_ok()
        });
        queue.extend(onward.map(|next| (next, steps + 1)));
    }
    None
}

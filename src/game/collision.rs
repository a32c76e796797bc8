//! The collision system: the only place that decides whether a move is legal.

use bevy::prelude::*;

use super::{
    Phase,
    aim::{Direction, passage_after, passage_toward},
    autopilot::Autopilot,
    clock::Clock,
    player::{Intent, Intents},
    run::Run,
    walls_and_floors::Repaint,
    watch::Watch,
};
use crate::maze::{Maze, Side};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Outcome>();
    app.add_systems(Update, check_intents.in_set(Phase::Collision));
}

/// What came of an intent.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Stepped,
    Bumped(Direction),
    FoundCrumb,
    /// Reached the cheese with crumbs still to collect.
    CameTooEarly,
    Won,
}

fn check_intents(
    maze: Res<Maze>,
    watch: Option<Res<Watch>>,
    player: Single<(&mut Intents, &mut Run, &mut Autopilot, &mut Clock)>,
    mut outcomes: MessageWriter<Outcome>,
    mut repaints: MessageWriter<Repaint>,
) {
    let (mut intents, mut run, mut autopilot, mut clock) = player.into_inner();
    for intent in intents.drain(..) {
        if run.is_won() || watch.is_some() {
            continue;
        }
        // The maze is hidden, so a move only ends the pause, and one left over from before does nothing.
        if clock.is_paused() {
            if !matches!(intent, Intent::KeepGoing(_) | Intent::Follow(_) | Intent::Onward) {
                clock.toggle_pause(&run);
            }
            continue;
        }
        if let Some(side) = open_passage(&intent, &maze, &run, &mut autopilot) {
            clock.start();
            run.step(&maze, side, clock.millis(), |cell| _ = repaints.write(Repaint::Cell(cell)));
            outcomes.write(outcome_of_step(&maze, &run));
        } else if let Intent::Step(direction) | Intent::Run(direction) = intent {
            outcomes.write(Outcome::Bumped(direction));
        }
    }
}

/// The open passage that an intent takes from the mouse's cell, if there is one.
fn open_passage(
    intent: &Intent,
    maze: &Maze,
    run: &Run,
    autopilot: &mut Autopilot,
) -> Option<Side> {
    let cell = run.cell();
    let toward = |&direction: &Direction| passage_toward(maze, cell, direction);
    if *intent != Intent::Onward {
        autopilot.stop();
    }
    match intent {
        Intent::Step(direction) | Intent::Turn(direction) => return toward(direction),
        Intent::KeepGoing(directions) if directions.len() == 1 => {
            return directions.iter().find_map(toward);
        }
        // Never straight back, or two held keys could rock the mouse to and fro.
        Intent::KeepGoing(directions) => {
            let leads_on = |&side: &Side| Some(maze.grid().step(cell, side)) != run.previous_cell();
            return directions.iter().filter_map(toward).find(leads_on);
        }
        Intent::Run(direction) => {
            return toward(direction).inspect(|_| autopilot.follow_corridor());
        }
        Intent::Follow(pointer) => return passage_after(maze, cell, *pointer),
        Intent::Back => autopilot.go_back(maze, run.trail()),
        Intent::WalkTo(target) => autopilot.walk_to(maze, run.trail(), *target),
        Intent::Onward => {}
    }
    let wanted = autopilot.next_cell(maze, run)?;
    maze.layout().passages(cell).find(|&(_, next)| next == wanted).map(|(side, _)| side)
}

fn outcome_of_step(maze: &Maze, run: &Run) -> Outcome {
    if run.is_won() {
        Outcome::Won
    } else if maze.is_goal(run.cell()) {
        Outcome::CameTooEarly
    } else if run.collected_at(run.cell()) == Some(run.steps()) {
        Outcome::FoundCrumb
    } else {
        Outcome::Stepped
    }
}

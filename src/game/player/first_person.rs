//! Playing in first person. Directions are read relative to the way that the mouse faces, and par
//! (the steps to aim for) is longer, since the player cannot see the whole maze.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Aim, Direction, Intent, Intents, Rotation, Run, Task};
use crate::{
    game::{
        level::LevelInfo,
        options::{Options, View},
        text::{Notice, phrase},
    },
    maze::Maze,
    platform::{Job, NextFrame},
};

/// How many times longer a step takes in first person. At the pace that suits a view from above,
/// the walls would fly by.
const SLOWNESS: f32 = 2.4;

/// A front end inserts this resource if it can draw the first-person view.
#[derive(Resource, Default)]
pub struct HasFirstPerson;

/// A system parameter that tells whether the maze is seen from above or in first person.
#[derive(SystemParam)]
pub struct Viewpoint<'w> {
    options: Res<'w, Options>,
    maze: Option<Res<'w, Maze>>,
    front_end: Option<Res<'w, HasFirstPerson>>,
}

/// Whether the options ask for first person and the maze allows it. A puzzle is always seen from
/// above, since it cannot be thought out unseen.
pub fn is_first_person(options: &Options, maze: Option<&Maze>) -> bool {
    options.view == View::FirstPerson && maze.is_some_and(|maze| maze.can_be_hidden())
}

impl Viewpoint<'_> {
    pub fn is_first_person(&self) -> bool {
        self.front_end.is_some() && is_first_person(&self.options, self.maze.as_deref())
    }

    pub fn seconds_per_step(&self) -> f32 {
        (if self.is_first_person() { SLOWNESS } else { 1.0 }) / self.options.pace.get() as f32
    }
}

/// Rewrites the queued intents in first person: up and down walk, and left and right turn.
pub(super) fn translate_intents(mut players: Query<&mut Intents>, viewpoint: Viewpoint) {
    for mut intents in players.iter_mut().filter(|_| viewpoint.is_first_person()) {
        let translated = intents.drain(..).filter_map(translate).collect();
        **intents = translated;
    }
}

fn translate(intent: Intent) -> Option<Intent> {
    let walk = |direction, bumps| match direction {
        Direction::Up | Direction::Down => {
            Some(Intent::Go(Aim::Walk { is_forward: direction == Direction::Up, bumps }))
        }
        _ => None,
    };
    match intent {
        Intent::Autopilot(Task::Run(Direction::Up)) => Some(Intent::Autopilot(Task::RunAhead)),
        Intent::Go(Aim::Step(direction) | Aim::Turn(direction))
        | Intent::Autopilot(Task::Run(direction)) => match direction {
            Direction::Left | Direction::UpLeft => Some(Intent::Face(Rotation::Left)),
            Direction::Right | Direction::UpRight => Some(Intent::Face(Rotation::Right)),
            _ => walk(direction, true),
        },
        // A held key only walks. If it turned too, it would spin the view.
        Intent::Go(Aim::KeepGoing(directions)) => {
            directions.into_iter().find_map(|direction| walk(direction, false))
        }
        other => Some(other),
    }
}

/// Keeps track of whether each run has been played wholly in first person. One look from above,
/// after the first step, is enough to end that.
pub(super) fn note_view(
    mut runs: Query<&mut Run>,
    viewpoint: Viewpoint,
    mut notices: MessageWriter<Notice>,
) {
    for mut run in runs.iter_mut().filter(|run| !run.is_won()) {
        let is_first_person =
            viewpoint.is_first_person() && (run.is_first_person || run.steps() == 0);
        if run.is_first_person != is_first_person {
            run.is_first_person = is_first_person;
            if run.steps() > 0 && viewpoint.maze.as_ref().is_some_and(|maze| !maze.has_fog()) {
                notices.write(Notice::Passing(phrase!("par-from-above")));
            }
        }
    }
}

/// Works out the first-person par by simulating explorers. They take a while over a large maze, so
/// they set out only when that par is wanted.
pub(super) fn send_explorers(
    mut job: Local<Option<Job<usize>>>,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
    viewpoint: Viewpoint,
    next_frame: Res<NextFrame>,
) {
    if viewpoint.is_first_person() && level.known_par(true).is_none() && job.is_none() {
        let (maze, level) = (maze.clone(), level.clone());
        *job = Some(Job::start(maze.grid().cell_count(), move |_| level.unseen_par(&maze)));
    }
    if Job::finish(&mut job, &next_frame).is_some() {
        next_frame.at_once();
    }
}

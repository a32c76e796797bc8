//! The startup system that produces the `Maze` resource. Every later maze comes the same way.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Phase,
    clock::Clock,
    course::{Course, Mode},
    history::{Farewell, History},
    job::Job,
    order::{Delivery, Order},
    phrase::{Notice, Phrase},
    player::Player,
    records::Records,
    run::Run,
    save::{LastRun, SavedRun, Store, load},
    wake::Wake,
    walls_and_floors::Repaint,
};
use crate::maze::{Maze, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Workshop>().add_message::<Announcement>();
    app.add_systems(Startup, (generate_first_maze, install_maze).chain().after(load));
    app.add_systems(Update, install_maze.in_set(Phase::Generation));
}

/// The maze that the command line asked for. With none, the last run goes on.
#[derive(Resource, Default)]
pub struct Launch(pub Option<Order>);

/// A line for standard output, which other programs read.
#[derive(Message, Clone, Debug)]
pub struct Announcement(pub String);

/// Makes one maze at a time. The newest order wins.
#[derive(Resource, Default)]
pub struct Workshop {
    job: Option<Job<Result<Delivery, Phrase>>>,
    /// The settings of the order in hand.
    wished: Option<Settings>,
    farewell: Farewell,
    /// The run being brought back. It stays in the history until it has arrived.
    recalled: Option<SavedRun>,
}

impl Workshop {
    pub fn place(&mut self, order: Order, farewell: Farewell) {
        let wished = Some(order.settings.clone());
        let job = Some(Job::start(order.cells(), move |progress| order.fill(progress)));
        *self = Self { job, wished, farewell, recalled: None };
    }

    pub fn recall(&mut self, saved: &SavedRun, farewell: Farewell) {
        self.place(Order::resume(saved.clone()), farewell);
        self.recalled = Some(saved.clone());
    }

    pub fn cancel(&mut self) {
        *self = Self::default();
    }

    /// How far along the order in hand is, if there is one.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::share_done)
    }

    /// The settings to show and to change: the latest wish, or else the current maze's.
    pub fn settings(&self, course: Option<&Course>) -> Settings {
        self.wished.as_ref().or(course.map(|course| &course.settings)).cloned().unwrap_or_default()
    }
}

fn generate_first_maze(
    mut launch: ResMut<Launch>,
    mut last_run: ResMut<LastRun>,
    mut history: ResMut<History>,
    mut workshop: ResMut<Workshop>,
) {
    let last_run = last_run.0.take();
    // Into the history first, where it is safe whatever becomes of the first maze.
    last_run
        .iter()
        .filter(|saved| !saved.is_won)
        .for_each(|saved| history.keep(saved.clone(), Farewell::Keep));
    let order = match (launch.0.take(), last_run) {
        (Some(order), _) => order,
        (None, Some(saved)) if !saved.is_won => return workshop.recall(&saved, Farewell::Keep),
        (None, Some(SavedRun { mode: Mode::Journey(stage), settings, .. })) => {
            Order::for_mode(stage.next().map_or(Mode::Free, Mode::Journey), settings)
        }
        (None, saved) => {
            Order::for_mode(Mode::Free, saved.map(|saved| saved.settings).unwrap_or_default())
        }
    };
    workshop.place(order, Farewell::Keep);
}

/// Everything that tells of a new maze.
#[derive(SystemParam)]
struct Heralds<'w> {
    notices: MessageWriter<'w, Notice>,
    announcements: MessageWriter<'w, Announcement>,
    repaints: MessageWriter<'w, Repaint>,
    wake: Res<'w, Wake>,
}

fn install_maze(
    mut commands: Commands,
    mut workshop: ResMut<Workshop>,
    mut history: ResMut<History>,
    (records, store): (Res<Records>, Res<Store>),
    old_course: Option<Res<Course>>,
    old_player: Option<Single<(Entity, &Run, &Clock)>>,
    mut heralds: Heralds,
) {
    // Cancelling or failing the very first maze must not leave the window empty.
    if old_course.is_none() && workshop.job.is_none() {
        workshop.place(Order::for_mode(Mode::Free, Settings::default()), Farewell::Keep);
    }
    let Some(result) = Job::finish(&mut workshop.job, &heralds.wake) else { return };
    let Workshop { farewell, recalled, .. } = std::mem::take(&mut *workshop);
    heralds.wake.at_once();
    recalled.iter().for_each(|saved| history.forget(saved));
    let Delivery { maze, course, mut run, clock, notices } = match result {
        Ok(delivery) => delivery,
        Err(problem) => {
            // At startup the run came from a file that could be read but is damaged all the same.
            let aside =
                (old_course.is_none() && recalled.is_some()).then(|| store.set_aside::<SavedRun>());
            let problems = [problem]
                .into_iter()
                .chain(aside.map(|told| told.unwrap_or_else(|failure| failure)));
            heralds.notices.write_batch(problems.map(Notice::Problem));
            return;
        }
    };

    if let Some((course, (entity, run, clock))) = old_course.zip(old_player.as_deref().copied()) {
        history.keep(SavedRun::of(&course, run, clock), farewell);
        commands.entity(entity).despawn();
    }
    if run.steps() == 0 {
        run.is_first_attempt = !records.was_tried(&course.name);
    }
    heralds.notices.write_batch(notices);
    heralds.announcements.write(Announcement(format!("started code={}", code_or_dash(&maze))));
    heralds.repaints.write(Repaint::Everything);
    commands.spawn((Player, run, clock));
    commands.insert_resource(course);
    commands.insert_resource(maze);
}

pub(super) fn code_or_dash(maze: &Maze) -> String {
    maze.code().map_or_else(|| "-".to_owned(), |code| code.to_string())
}

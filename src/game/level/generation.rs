//! The startup system that produces the `Maze` resource. Every later maze comes the same way: a
//! `MazeSpec`, which says what maze is wanted, goes to the `MazeLoader`, and the result is
//! installed.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    ChangeReason, Fault, LevelInfo, LoadEnded, Loaded, MazeLoader, MazeSpec, OpenQuestion,
    OriginalOpened, ScreenShape, Unopened,
};
use crate::{
    game::{
        schedule::{GameSystems, Screen},
        text::{Cause, CauseEnded, Notice, OutputLine},
    },
    maze::Maze,
    platform::NextFrame,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MazeLoader>().add_observer(announce);
    app.add_systems(Startup, generate_first_maze);
    app.add_systems(Update, install_maze.in_set(GameSystems::Requests));
}

/// The maze to start on. With `None`, the game starts on the small welcome maze.
#[derive(Resource, Default)]
pub struct FirstMaze(pub Option<MazeSpec>);

/// Triggered once a new `Maze` and `LevelInfo` are in place.
#[derive(Event)]
pub struct MazeStarted;

/// Triggered when a maze read from a file must be mended in the editor before it can be played. The
/// current maze stays.
#[derive(Event)]
pub struct MendingNeeded(pub Maze, pub Fault);

/// The startup system: it generates the first maze, and puts it into the world as a resource.
pub fn generate_first_maze(
    mut first: ResMut<FirstMaze>,
    shape: Res<ScreenShape>,
    mut loader: ResMut<MazeLoader>,
    mut installer: MazeInstaller,
) {
    let spec = first.0.take().unwrap_or_else(|| MazeSpec::welcome(*shape));
    loader.load(spec, ChangeReason::Other);

    // A maze of a usual size is ready at once. A very large one is made on another thread, so that
    // the window can open meanwhile, and `install_maze` takes it from there.
    if let Some((ended, result)) = loader.finish(&installer.next_frame) {
        installer.receive(ended, result);
    }
}

/// Makes any later maze the current one, once the loader has it ready. Reseeding comes this way.
pub fn install_maze(
    mut loader: ResMut<MazeLoader>,
    shape: Res<ScreenShape>,
    mut installer: MazeInstaller,
) {
    // Cancelling or failing the very first maze must not leave the window empty.
    if installer.current.is_none() && loader.progress().is_none() {
        loader.load(MazeSpec::welcome(*shape), ChangeReason::Other);
    }
    if let Some((ended, result)) = loader.finish(&installer.next_frame) {
        installer.receive(ended, result);
    }
}

/// The system parameters needed to make a loaded maze the current one.
#[derive(SystemParam)]
pub struct MazeInstaller<'w, 's> {
    commands: Commands<'w, 's>,
    current: Option<Res<'w, Maze>>,
    screen: ResMut<'w, NextState<Screen>>,
    notices: MessageWriter<'w, Notice>,
    next_frame: Res<'w, NextFrame>,
}

impl MazeInstaller<'_, '_> {
    /// Starts play in the maze that was loaded, or tells the player why there is none.
    fn receive(&mut self, ended: LoadEnded, result: Result<Loaded, Unopened>) {
        self.next_frame.at_once();
        self.commands.trigger(ended);
        // The first maze may stand in for one that failed, and the player must still hear why.
        if self.current.is_some() {
            self.commands.trigger(CauseEnded(Cause::Opening));
        }
        let Loaded { maze, level, notices, original } = match result {
            Ok(loaded) => loaded,
            Err(Unopened::Question(question)) => {
                self.commands.insert_resource(OpenQuestion(Some(*question)));
                return;
            }
            Err(Unopened::Delivery(delivery)) => return self.commands.trigger(delivery),
            Err(Unopened::Problem(problem)) => {
                self.notices.write(Notice::Problem(Cause::Opening, problem));
                return;
            }
        };
        if let Some(original) = original {
            self.commands.trigger(OriginalOpened(original));
        }
        self.notices.write_batch(notices);
        match level {
            Ok(level) => self.start(maze, level),
            Err(fault) => self.commands.trigger(MendingNeeded(maze, fault)),
        }
    }

    /// Inserts the `Maze` resource, from which the walls, the floors and the player are spawned.
    fn start(&mut self, maze: Maze, level: LevelInfo) {
        self.commands.insert_resource(maze);
        self.commands.insert_resource(level);
        self.commands.trigger(MazeStarted);
        self.screen.set(Screen::Playing);
    }
}

fn announce(_: On<MazeStarted>, maze: Res<Maze>, mut lines: MessageWriter<OutputLine>) {
    lines.write(started_line(&maze));
}

/// The line on standard output that tells other programs that play has begun in this maze.
pub fn started_line(maze: &Maze) -> OutputLine {
    OutputLine(format!("started code={}", code_or_dash(maze)))
}

/// The maze's shareable code, or `-` if it has none.
pub fn code_or_dash(maze: &Maze) -> String {
    maze.code().map_or_else(|| "-".to_owned(), |code| code.to_string())
}

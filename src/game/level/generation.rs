//! The startup system that produces the `Maze` resource. Every later maze comes the same way.

use bevy::prelude::*;

use super::{ChangeReason, Fault, Loaded, MazeLoader, MazeSpec, OriginalOpened, ScreenShape};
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
    app.add_systems(Startup, (generate_first_maze, install_maze).chain());
    app.add_systems(Update, install_maze.in_set(GameSystems::Requests));
}

/// The maze to start on. With none, it is the one for a first launch.
#[derive(Resource, Default)]
pub struct FirstMaze(pub Option<MazeSpec>);

/// The loader has finished. The old maze and its players are still in place.
#[derive(Event)]
pub struct LoadEnded {
    /// Why the old maze is about to be replaced, or `None` if loading failed.
    pub replaces: Option<ChangeReason>,
    /// Whether it was loading a stored run.
    pub was_stored: bool,
}

/// A new `Maze` and `LevelInfo` are in place.
#[derive(Event)]
pub struct MazeStarted;

/// A file's maze was read, and cannot be played yet. The current maze stays.
#[derive(Event)]
pub struct MendingNeeded(pub Maze, pub Fault);

pub fn generate_first_maze(
    mut first: ResMut<FirstMaze>,
    mut loader: ResMut<MazeLoader>,
    shape: Res<ScreenShape>,
) {
    loader.load(first.0.take().unwrap_or_else(|| MazeSpec::welcome(*shape)), ChangeReason::Other);
}

/// Makes the loader's maze the current one, once it is ready.
pub fn install_maze(
    mut commands: Commands,
    mut loader: ResMut<MazeLoader>,
    (current, shape): (Option<Res<Maze>>, Res<ScreenShape>),
    mut screen: ResMut<NextState<Screen>>,
    mut notices: MessageWriter<Notice>,
    next_frame: Res<NextFrame>,
) {
    // Cancelling or failing the very first maze must not leave the window empty.
    if current.is_none() && loader.progress().is_none() {
        loader.load(MazeSpec::welcome(*shape), ChangeReason::Other);
    }
    let Some((ended, result)) = loader.finish(&next_frame) else { return };
    next_frame.at_once();
    commands.trigger(ended);
    // The first maze may stand in for one that failed, and the player must still hear why.
    if current.is_some() {
        commands.trigger(CauseEnded(Cause::Opening));
    }
    let Loaded { maze, level, notices: remarks, original } = match result {
        Ok(loaded) => loaded,
        Err(problem) => {
            notices.write(Notice::Problem(Cause::Opening, problem));
            return;
        }
    };
    original.into_iter().for_each(|original| commands.trigger(OriginalOpened(original)));
    notices.write_batch(remarks);
    match level {
        Ok(level) => {
            commands.insert_resource(maze);
            commands.insert_resource(level);
            commands.trigger(MazeStarted);
            screen.set(Screen::Playing);
        }
        Err(fault) => commands.trigger(MendingNeeded(maze, fault)),
    }
}

fn announce(_: On<MazeStarted>, maze: Res<Maze>, mut lines: MessageWriter<OutputLine>) {
    lines.write(started_line(&maze));
}

pub fn started_line(maze: &Maze) -> OutputLine {
    OutputLine(format!("started code={}", code_or_dash(maze)))
}

pub fn code_or_dash(maze: &Maze) -> String {
    maze.code().map_or_else(|| "-".to_owned(), |code| code.to_string())
}

//! Opening a link to a maze, in the browser. If the player left that maze unfinished, play goes on
//! from there, so that reloading the page loses nothing.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{History, LastRun, Recalled, choose_first_maze};
use crate::{
    game::{
        level::{
            ChangeReason, FirstMaze, LevelInfo, MazeLoader, MazeSpec, MazeStarted, Source,
            StoredMaze, generate_first_maze,
        },
        text::{Cause, Notice, Phrase},
    },
    maze::{Code, Settings},
    platform::{LinkOpened, leave_link},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LinkedMaze>().add_observer(leave_link_for_another_maze);
    app.add_systems(Startup, start_on_link.after(choose_first_maze).before(generate_first_maze));
    app.add_systems(PreUpdate, follow_link);
}

/// The maze that the page's address names.
#[derive(Resource, Default)]
struct LinkedMaze(Option<StoredMaze>);

#[derive(SystemParam)]
struct Links<'w> {
    opened: ResMut<'w, Messages<LinkOpened>>,
    linked: ResMut<'w, LinkedMaze>,
    history: Res<'w, History>,
    recalled: ResMut<'w, Recalled>,
    notices: MessageWriter<'w, Notice>,
}

impl Links<'_> {
    /// Takes the newest link, and returns what to load for it. The player is told if it is invalid.
    fn take(&mut self) -> Option<MazeSpec> {
        let LinkOpened(text) = self.opened.drain().last()?;
        self.spec_for(&text)
            .map_err(|mistake| self.notices.write(Notice::Problem(Cause::Opening, mistake)))
            .ok()
    }

    fn spec_for(&mut self, text: &str) -> Result<MazeSpec, Phrase> {
        let spec = MazeSpec::from_code(text, &Settings::default())?;
        if let Source::Recipe(recipe) = &spec.source {
            self.linked.0 = Code::of(recipe).map(StoredMaze::Code);
        }
        let left_off = self.history.run_left(|run| {
            Some(&run.maze) == self.linked.0.as_ref() && run.challenge == spec.challenge
        });
        Ok(left_off.map_or(spec, |run| self.recalled.recall(run)))
    }
}

/// Makes the link that the page was opened with the first maze.
fn start_on_link(mut links: Links, mut first: ResMut<FirstMaze>, mut last: ResMut<LastRun>) {
    if let Some(spec) = links.take() {
        first.0 = Some(spec);
        // A reload keeps the link in the address, so the editor reopens if the maze is the same.
        last.was_editing &= last.run.as_ref().map(|run| &run.maze) == links.linked.0.as_ref();
    }
}

/// Loads a link that is opened while the game runs, unless its maze is already in play.
fn follow_link(mut links: Links, mut loader: ResMut<MazeLoader>, level: Option<Res<LevelInfo>>) {
    let Some(spec) = links.take() else { return };
    let is_in_play = level.is_some_and(|level| {
        Some(&level.stored) == links.linked.0.as_ref() && level.challenge == spec.challenge
    });
    if !is_in_play {
        loader.load(spec, ChangeReason::Other);
    }
}

/// Removes the link from the page's address once a different maze starts.
fn leave_link_for_another_maze(_: On<MazeStarted>, linked: Res<LinkedMaze>, level: Res<LevelInfo>) {
    if Some(&level.stored) != linked.0.as_ref() {
        leave_link();
    }
}

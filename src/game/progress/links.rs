//! Opening a link to a maze, a pack or a result. If the player left that maze unfinished, play goes on
//! from there, so that reloading the page loses nothing.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    History, LastRun, ModeRequest, Recalled, RecordChange, RecordsKeeper, choose_first_maze,
    packs::ShelfChange,
};
use crate::{
    game::{
        level::{
            ChangeReason, Delivery, FirstMaze, LevelInfo, MazeLoader, MazeSpec, MazeStarted, Mode,
            PackId, Source, StoredMaze, generate_first_maze,
        },
        profiles::Profiles,
        text::{Cause, Notice, Phrase},
    },
    maze::{Code, Settings},
    platform::{LinkLeft, LinkOpened, leave_link},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Link>().add_observer(leave_link_for_another_maze);
    app.add_systems(Startup, start_on_link.after(choose_first_maze).before(generate_first_maze));
    app.add_systems(PreUpdate, (return_from_link, follow_link).chain());
}

#[derive(Resource, Default)]
struct Link {
    /// The maze that the page's address names.
    maze: Option<StoredMaze>,
    /// A link that has been opened, and waits until it is known who is playing.
    waiting: Option<String>,
}

#[derive(SystemParam)]
pub struct Links<'w, 's> {
    commands: Commands<'w, 's>,
    profiles: Res<'w, Profiles>,
    records: RecordsKeeper<'w>,
    opened: ResMut<'w, Messages<LinkOpened>>,
    linked: ResMut<'w, Link>,
    history: Res<'w, History>,
    recalled: ResMut<'w, Recalled>,
    notices: MessageWriter<'w, Notice>,
}

impl Links<'_, '_> {
    /// Takes the newest link, and returns what to load for it. The player is told if it is invalid.
    fn take(&mut self) -> Option<MazeSpec> {
        if let Some(LinkOpened(text)) = self.opened.drain().last() {
            self.linked.waiting = Some(text);
        }
        let text = self.linked.waiting.take_if(|_| !self.profiles.is_asking)?;
        let spec = match Delivery::in_text(&text) {
            Some(delivery) => delivery.map(|delivery| self.receive(delivery)),
            None => self.spec_for(&text).map(Some),
        };
        spec.map_err(|mistake| self.notices.write(Notice::Problem(Cause::Opening, mistake))).ok()?
    }

    /// Takes in a pack or results, and returns the maze to load, if any. Both are saved from here on, so
    /// the address need not name them.
    fn receive(&mut self, delivery: Delivery) -> Option<MazeSpec> {
        self.linked.maze = None;
        leave_link(false);
        let Delivery::Pack(pack) = delivery else {
            self.commands.trigger(delivery);
            return None;
        };
        let id = PackId::of(&pack);
        self.records.change(RecordChange::Shelf(ShelfChange::add(pack)));
        let due = self.records.get().due_in(id);
        Some(match self.history.left_off(|mode| mode == due) {
            Some(run) => self.recalled.recall(run),
            None => self.records.get().spec_for(due, Settings::default()),
        })
    }

    fn spec_for(&mut self, text: &str) -> Result<MazeSpec, Phrase> {
        let spec = MazeSpec::from_code(text, &Settings::default())?;
        if let Source::Recipe(recipe) = &spec.source {
            self.linked.maze = Code::of(recipe).map(StoredMaze::Code);
        }
        let left_off = self.history.run_left(|run| {
            Some(&run.maze) == self.linked.maze.as_ref() && run.challenge == spec.challenge
        });
        Ok(left_off.map_or(spec, |run| self.recalled.recall(run)))
    }
}

/// Makes the link that the page was opened with the first maze.
pub fn start_on_link(mut links: Links, mut first: ResMut<FirstMaze>, mut last: ResMut<LastRun>) {
    if let Some(spec) = links.take() {
        first.0 = Some(spec);
        // A reload keeps the link in the address, so the editor reopens if the maze is the same.
        last.was_editing &= last.run.as_ref().map(|run| &run.maze) == links.linked.maze.as_ref();
    }
}

/// Loads a link that is opened while the game runs, unless its maze is already in play.
fn follow_link(mut links: Links, mut loader: ResMut<MazeLoader>, level: Option<Res<LevelInfo>>) {
    let Some(spec) = links.take() else { return };
    let is_in_play = level.is_some_and(|level| {
        let is_same_maze =
            Some(&level.stored) == links.linked.maze.as_ref() && level.challenge == spec.challenge;
        is_same_maze || (matches!(spec.mode, Mode::Pack(_)) && spec.mode == level.mode)
    });
    if !is_in_play {
        loader.load(spec, ChangeReason::Other);
    }
}

/// Goes back to the maze that was in play before a link was opened, when the browser's history does.
fn return_from_link(
    mut left: MessageReader<LinkLeft>,
    mut linked: ResMut<Link>,
    mut requests: MessageWriter<ModeRequest>,
) {
    if left.read().count() > 0 {
        linked.maze = None;
        requests.write(ModeRequest::Back);
    }
}

/// Removes the link from the page's address once a different maze starts. Back then leads to it again.
fn leave_link_for_another_maze(_: On<MazeStarted>, linked: Res<Link>, level: Res<LevelInfo>) {
    if Some(&level.stored) != linked.maze.as_ref() && linked.waiting.is_none() {
        leave_link(true);
    }
}

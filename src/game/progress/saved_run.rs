//! A run as it is kept: its maze and its moves.

use serde::{Deserialize, Serialize};

use crate::{
    game::{
        level::{LevelInfo, MazeSpec, Mode, Source, StoredMaze, StoredSettings, is_default},
        player::{Clock, Help, Moves, Run},
    },
    maze::{Challenge, Maze, Settings},
};

/// Saved as it stands, so a field may be added, with a default, and never renamed.
///
/// `M` is the form of its maze, which a file may keep elsewhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun<M = StoredMaze> {
    pub maze: M,
    pub mode: Mode,
    #[serde(with = "StoredSettings")]
    pub settings: Settings,
    pub moves: Moves,
    millis: u32,
    help: Help,
    is_first_attempt: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    is_first_person: bool,
    pub is_won: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) challenge: Option<Challenge>,
}

impl SavedRun {
    /// Of a race only the maze is kept, or its run could be finished alone for a record.
    pub fn of(level: &LevelInfo, run: &Run, clock: &Clock, is_race: bool) -> Self {
        let saved = Self {
            maze: level.stored.clone(),
            mode: level.mode,
            settings: level.settings.clone(),
            moves: run.moves().clone(),
            millis: clock.millis(),
            help: run.help,
            is_first_attempt: run.is_first_attempt,
            is_first_person: run.is_first_person && run.steps() > 0,
            is_won: run.is_won(),
            challenge: level.challenge.clone(),
        };
        if is_race { saved.untouched() } else { saved }
    }

    /// What loads its maze, and checks its moves.
    pub fn spec(&self) -> MazeSpec {
        let source = Source::Stored(self.maze.clone(), self.moves.list().to_vec());
        MazeSpec {
            source,
            mode: self.mode,
            settings: self.settings.clone(),
            challenge: self.challenge.clone(),
        }
    }

    /// `None` if the moves do not fit the maze.
    pub(super) fn restore(&self, maze: &Maze) -> Option<(Run, Clock)> {
        let mut run = Run::after(maze, &self.moves)?;
        (run.help, run.is_first_attempt) = (self.help, self.is_first_attempt);
        run.is_first_person = self.is_first_person;
        Some((run, Clock::stopped_at(self.millis)))
    }
}

impl<M: PartialEq> SavedRun<M> {
    pub fn is_started(&self) -> bool {
        self.moves.count() > 0
    }

    /// The same maze with no run on it.
    pub(super) fn untouched(self) -> Self {
        Self { moves: Moves::default(), millis: 0, help: Help::default(), is_won: false, ..self }
    }

    /// Whether this is `earlier` itself, then or some moves on.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.mode == earlier.mode
            && self.moves.list().starts_with(earlier.moves.list())
            && self.moves.millis().starts_with(earlier.moves.millis())
            && self.millis >= earlier.millis
            && self.maze == earlier.maze
    }

    /// Its player has learned something of the maze in another run.
    pub(super) fn note_later_help(&mut self, is_assisted: bool) {
        self.is_first_attempt = false;
        self.help.assisted |= is_assisted && self.is_started();
    }

    /// As a file would give it back, so that it can be compared with what is there.
    pub fn without_picture(mut self) -> Self {
        self.settings.mask.take_if(|mask| mask.pixels().is_some());
        self
    }

    pub fn with_maze<N>(self, maze: N) -> SavedRun<N> {
        let Self {
            mode,
            settings,
            moves,
            millis,
            help,
            is_first_attempt,
            is_first_person,
            is_won,
            challenge,
            ..
        } = self;
        SavedRun {
            maze,
            mode,
            settings,
            moves,
            millis,
            help,
            is_first_attempt,
            is_first_person,
            is_won,
            challenge,
        }
    }
}

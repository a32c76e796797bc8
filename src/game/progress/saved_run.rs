//! A run (one player's play in one maze) as saves and the history hold it: its maze and its log of
//! moves.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{
    game::{
        assist::{Hints, ShownHints},
        level::{LevelInfo, MazeSpec, Mode, Source, StoredMaze, StoredSettings, is_default},
        player::{Clock, Help, PlayerOne, Run, RunLog, Seat, Watched, letters_of, moves_of},
    },
    maze::{Challenge, Maze, Settings},
};

/// A run that can be stored and resumed. It is saved field by field, so a field may be added, with
/// a default, but never renamed.
///
/// `M` is the form of its maze, since a save may keep a large maze in a separate file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun<M = StoredMaze> {
    pub maze: M,
    pub mode: Mode,
    #[serde(with = "StoredSettings")]
    pub settings: Settings,
    #[serde(rename = "moves")]
    pub log: RunLog,
    pub millis: u32,
    help: Help,
    #[serde(default, skip_serializing_if = "is_default")]
    hints: ShownHints,
    /// A letter for each move from the start to the bookmark.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bookmark: Option<String>,
    is_first_attempt: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    is_first_person: bool,
    pub is_won: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) challenge: Option<Challenge>,
}

/// A system parameter that reads the run in play.
#[derive(SystemParam)]
pub struct CurrentRun<'w, 's> {
    level: Option<Res<'w, LevelInfo>>,
    player: Query<'w, 's, RunParts, With<PlayerOne>>,
}

type RunParts = (Ref<'static, Run>, Ref<'static, Clock>, &'static Hints, Has<Seat>, Has<Watched>);

impl CurrentRun<'_, '_> {
    /// The run in play in its saved form, or `None` until there is a maze. Of a race, or of moves
    /// that are only watched, just the maze is kept, or the run could be finished alone for a record.
    pub fn saved(&self) -> Option<SavedRun> {
        let (level, (run, clock, hints, is_race, is_watched)) =
            (self.level.as_ref()?, self.player.single().ok()?);
        let saved = SavedRun {
            maze: level.stored.clone(),
            mode: level.mode,
            settings: level.settings.clone(),
            log: run.log().clone(),
            millis: clock.millis(),
            help: run.help,
            hints: hints.shown.clone(),
            bookmark: run.bookmark().map(letters_of),
            is_first_attempt: run.is_first_attempt,
            is_first_person: run.is_first_person && run.steps() > 0,
            is_won: run.is_won(),
            challenge: level.challenge.clone(),
        };
        Some(if is_race || is_watched { saved.untouched() } else { saved })
    }

    pub fn is_changed(&self) -> bool {
        self.player.iter().any(|(run, clock, ..)| run.is_changed() || clock.is_changed())
    }

    pub fn is_race(&self) -> bool {
        self.player.iter().any(|(.., is_race, _)| is_race)
    }
}

impl SavedRun {
    /// The spec that loads this run's maze, and checks its moves.
    pub fn spec(&self) -> MazeSpec {
        let source = Source::Stored(self.maze.clone(), self.log.standing_moves());
        MazeSpec {
            mode: self.mode,
            challenge: self.challenge.clone(),
            ..MazeSpec::free(source, self.settings.clone())
        }
    }

    /// Rebuilds the player's components, or returns `None` if the log does not fit the maze.
    pub(super) fn restore(&self, maze: &Maze) -> Option<(Run, Clock, Hints)> {
        let mut run = Run::replay(maze, &self.log, drop)?;
        (run.help, run.is_first_attempt) = (self.help, self.is_first_attempt);
        run.is_first_person = self.is_first_person;
        if let Some(letters) = &self.bookmark {
            run.set_bookmark(maze, &moves_of(letters));
        }
        let hints = Hints::restored(&self.hints, maze, &run);
        Some((run, Clock::stopped_at(self.millis), hints))
    }
}

impl<M: PartialEq> SavedRun<M> {
    pub fn is_started(&self) -> bool {
        self.log.count() > 0
    }

    /// This run with its moves, time and hints cleared, so that only its maze and settings remain.
    pub(super) fn untouched(self) -> Self {
        let (log, help, hints) = Default::default();
        Self { log, millis: 0, help, hints, bookmark: None, is_won: false, ..self }
    }

    /// Whether this is the same run as `earlier`, as it was then or at some later time.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.has_log_of(earlier)
            && (self.progress(), self.millis) >= (earlier.progress(), earlier.millis)
    }

    /// Whether this is the same run as `earlier`, with more moves or hints and not just more time.
    pub fn is_ahead_of(&self, earlier: &Self) -> bool {
        self.has_log_of(earlier) && self.progress() > earlier.progress()
    }

    /// Whether they are the same run, and nothing but the clock can differ.
    pub fn is_level_with(&self, other: &Self) -> bool {
        self.has_log_of(other) && self.progress() == other.progress()
    }

    /// Whether this run is in the same maze and mode as `earlier`, and its log begins with that
    /// one's.
    fn has_log_of(&self, earlier: &Self) -> bool {
        self.mode == earlier.mode
            && self.log.starts_with(&earlier.log)
            && self.challenge == earlier.challenge
            && self.maze == earlier.maze
    }

    /// A measure that rises with each move and each hint that is paid for.
    fn progress(&self) -> (usize, u32) {
        (self.log.count(), self.help.points)
    }

    /// Drops a mask that came from a picture, as saving does, so that the run can be compared with
    /// one read from a file.
    pub fn without_picture(mut self) -> Self {
        self.settings.mask.take_if(|mask| mask.pixels().is_some());
        self
    }

    pub fn with_maze<N>(self, maze: N) -> SavedRun<N> {
        SavedRun {
            maze,
            mode: self.mode,
            settings: self.settings,
            log: self.log,
            millis: self.millis,
            help: self.help,
            hints: self.hints,
            bookmark: self.bookmark,
            is_first_attempt: self.is_first_attempt,
            is_first_person: self.is_first_person,
            is_won: self.is_won,
            challenge: self.challenge,
        }
    }
}

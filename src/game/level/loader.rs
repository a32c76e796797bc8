//! Loading one maze at a time, off the main thread if it is large.

use bevy::prelude::*;

use super::{LevelInfo, Loaded, MazeSpec, Source};
use crate::{
    game::text::Phrase,
    maze::Settings,
    platform::{Job, NextFrame},
};

/// Why one maze gives way to another, which decides what becomes of its run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChangeReason {
    /// A setting was changed. A dragged slider passes many mazes.
    Tweak,
    /// The player gave the run up.
    Retry,
    /// To the maze before this one, in the history.
    Back,
    /// The reverse of that.
    Forward,
    /// To a later state of the same run, which another copy of the game has reached.
    CatchUp,
    Other,
}

/// The newest spec wins.
#[derive(Resource, Default)]
pub struct MazeLoader(Option<Load>);

struct Load {
    job: Option<Job<Result<Loaded, Phrase>>>,
    settings: Settings,
    reason: ChangeReason,
    is_stored: bool,
}

impl MazeLoader {
    pub fn load(&mut self, spec: MazeSpec, reason: ChangeReason) {
        self.0 = Some(Load {
            settings: spec.settings.clone(),
            reason,
            is_stored: matches!(spec.source, Source::Stored(..)),
            job: Some(Job::start_task(spec.work(), spec)),
        });
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }

    /// How far along it is, if it is loading.
    pub fn progress(&self) -> Option<f32> {
        self.0.as_ref()?.job.as_ref().map(Job::share_done)
    }

    /// The same, once it has taken long enough to be worth showing.
    pub fn slow_progress(&self) -> Option<f32> {
        self.0.as_ref()?.job.as_ref().filter(|job| job.is_slow()).map(Job::share_done)
    }

    /// The settings to show and to change: those being loaded, or else the current maze's.
    pub fn settings(&self, level: Option<&LevelInfo>) -> Settings {
        let loading = self.0.as_ref().map(|load| &load.settings);
        loading.or(level.map(|level| &level.settings)).cloned().unwrap_or_default()
    }

    pub(super) fn finish(
        &mut self,
        next_frame: &NextFrame,
    ) -> Option<(LoadEnded, Result<Loaded, Phrase>)> {
        let result = Job::finish(&mut self.0.as_mut()?.job, next_frame)?;
        let Load { reason, is_stored, .. } = self.0.take()?;
        let is_playable = result.as_ref().is_ok_and(|loaded| loaded.level.is_ok());
        Some((LoadEnded { replaces: is_playable.then_some(reason), was_stored: is_stored }, result))
    }
}

/// The loader has finished. The old maze and its players are still in place.
#[derive(Event)]
pub struct LoadEnded {
    /// Why the old maze is about to be replaced, or `None` if loading failed.
    pub replaces: Option<ChangeReason>,
    /// Whether it was loading a stored run.
    pub was_stored: bool,
}

//! Loading one maze at a time, off the main thread if it is large, and making the next puzzle
//! while this one is played.

use bevy::prelude::*;

use super::{LevelInfo, Loaded, MazeSpec, Source, Unopened};
use crate::{
    maze::{Settings, random_seed},
    platform::{Job, NextFrame},
};

/// Why one maze gives way to another. It decides what becomes of the run (the play so far) in the
/// old maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChangeReason {
    /// A setting was changed. A dragged slider passes many mazes.
    Tweak,
    /// The player gave the run up, to start the same maze again.
    Retry,
    /// The player went back to the previous maze in the history.
    Back,
    /// The player went forward again, to a maze that they had gone back from.
    Forward,
    /// Another copy of the game has played the same run farther, and this copy takes it up from
    /// there.
    CatchUp,
    Other,
}

/// Loads the maze that a `MazeSpec` describes. Starting a load cancels any that is under way.
#[derive(Resource)]
pub struct MazeLoader {
    load: Option<Load>,
    /// The mazes that are being made, or are ready, before anyone has asked for them.
    prepared: Vec<(MazeSpec, LoadJob)>,
    /// The seed that "New maze" will use. It is drawn beforehand so that its maze can be prepared.
    next_seed: String,
}

type LoadJob = Job<Result<Loaded, Unopened>>;

impl Default for MazeLoader {
    fn default() -> Self {
        Self { load: None, prepared: Vec::new(), next_seed: random_seed() }
    }
}

/// The load that is under way.
struct Load {
    job: Option<LoadJob>,
    settings: Settings,
    reason: ChangeReason,
    is_stored: bool,
}

impl MazeLoader {
    pub fn load(&mut self, spec: MazeSpec, reason: ChangeReason) {
        if spec.settings.seed == self.next_seed {
            self.next_seed = random_seed();
        }
        // Whatever else was being prepared is dropped, so that it does not slow this maze down.
        let prepared = self.prepared.drain(..).find(|(other, _)| other.is_same_search(&spec));
        self.load = Some(Load {
            settings: spec.settings.clone(),
            reason,
            is_stored: matches!(spec.source, Source::Stored(..)),
            job: Some(prepared.map_or_else(|| Job::start_task(spec.work(), spec), |(_, job)| job)),
        });
    }

    /// The spec of "New maze": these settings with a fresh seed.
    pub fn reseeded(&self, settings: Settings) -> MazeSpec {
        MazeSpec::free(Source::Settings, Settings { seed: self.next_seed.clone(), ..settings })
    }

    /// Starts making these mazes in the background, and stops making any others. Loading one of them
    /// later takes it as far as it has come.
    pub fn prepare(&mut self, specs: Vec<MazeSpec>) {
        self.prepared.retain(|(old, _)| specs.iter().any(|spec| spec.is_same_search(old)));
        for spec in specs {
            if !self.prepared.iter().any(|(old, _)| spec.is_same_search(old)) {
                self.prepared.push((spec.clone(), Job::start_task(spec.work(), spec)));
            }
        }
    }

    /// Whether some mazes were being prepared, and all are ready. Tests wait for this.
    #[cfg(not(target_family = "wasm"))]
    pub fn has_prepared(&self) -> bool {
        !self.prepared.is_empty() && self.prepared.iter().all(|(_, job)| job.is_done())
    }

    pub fn cancel(&mut self) {
        self.load = None;
    }

    /// How far along the load is, from 0 to 1, or `None` if nothing is loading.
    pub fn progress(&self) -> Option<f32> {
        self.load.as_ref()?.job.as_ref().map(Job::share_done)
    }

    /// How far along the load is, but only once it has taken long enough to be worth a progress
    /// bar.
    pub fn slow_progress(&self) -> Option<f32> {
        self.load.as_ref()?.job.as_ref().filter(|job| job.is_slow()).map(Job::share_done)
    }

    /// The settings to show and to change: those being loaded, or else the current maze's.
    pub fn settings(&self, level: Option<&LevelInfo>) -> Settings {
        let loading = self.load.as_ref().map(|load| &load.settings);
        loading.or(level.map(|level| &level.settings)).cloned().unwrap_or_default()
    }

    /// Takes the result of the load, once it is ready.
    pub(super) fn finish(
        &mut self,
        next_frame: &NextFrame,
    ) -> Option<(LoadEnded, Result<Loaded, Unopened>)> {
        let result = Job::finish(&mut self.load.as_mut()?.job, next_frame)?;
        let Load { reason, is_stored, .. } = self.load.take()?;
        let is_playable = result.as_ref().is_ok_and(|loaded| loaded.level.is_ok());
        Some((LoadEnded { replaces: is_playable.then_some(reason), was_stored: is_stored }, result))
    }
}

/// Triggered when the loader has finished, while the old maze and its players are still in place.
#[derive(Event)]
pub struct LoadEnded {
    /// Why the old maze is about to be replaced, or `None` if loading failed.
    pub replaces: Option<ChangeReason>,
    /// Whether the maze was being loaded for a saved run.
    pub was_stored: bool,
}

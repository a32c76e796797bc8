//! Writing mazes to files for the panel, off the main thread.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use super::{
    assist::SolutionShown,
    level::{LevelInfo, Mode, install_maze},
    schedule::{AddRequest, GameSystems},
    text::{Explain, Notice, phrase},
};
use crate::{
    formats::{Batch, ExportOptions},
    maze::{Maze, Progress},
    platform::{Job, NextFrame, save_mazes},
};

/// How long an exit waits for an export to clear up. A pipe with no reader would never let it.
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ExportJob>().add_request::<ExportRequest>();
    app.add_systems(
        Update,
        (start_export.run_if(resource_exists::<Maze>), finish_export)
            .chain()
            .in_set(GameSystems::Requests)
            .after(install_maze),
    );
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum ExportRequest {
    Start(Export),
    Cancel,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub path: PathBuf,
    pub options: ExportOptions,
    /// 1 for the current maze, or more for a batch from the current settings.
    pub count: usize,
}

/// The export in hand, if any.
#[derive(Resource, Default)]
pub struct ExportJob(Option<Job<Vec<Notice>>>);

impl ExportJob {
    pub fn progress(&self) -> Option<f32> {
        self.0.as_ref().map(Job::share_done)
    }
}

/// The program must not end before a cancelled export has removed its half-written draft.
impl Drop for ExportJob {
    fn drop(&mut self) {
        if let Some(job) = self.0.take() {
            job.stop(PATIENCE);
        }
    }
}

fn start_export(
    mut commands: Commands,
    mut requests: MessageReader<ExportRequest>,
    mut job: ResMut<ExportJob>,
    maze: Res<Maze>,
    level: Res<LevelInfo>,
) {
    for request in requests.read().cloned() {
        let ExportRequest::Start(export) = request else {
            job.0 = None;
            continue;
        };
        // The first of a set is often the maze on screen, too.
        let is_this_maze = export.count <= 1 || level.mode == Mode::Free;
        if is_this_maze && (export.options.solution || maze.has_fog()) {
            commands.trigger(SolutionShown);
        }
        let batch = match export.count {
            ..=1 => Batch::One(maze.clone()),
            count => Batch::Many { settings: level.settings.clone(), count },
        };
        job.0 = Some(Job::start(usize::MAX, move |progress| export.write(&batch, progress)));
    }
}

fn finish_export(
    mut job: ResMut<ExportJob>,
    mut notices: MessageWriter<Notice>,
    next_frame: Res<NextFrame>,
) {
    notices.write_batch(Job::finish(&mut job.0, &next_frame).unwrap_or_default());
}

impl Export {
    /// Returns what there is to say about it.
    fn write(&self, batch: &Batch, progress: &Progress) -> Vec<Notice> {
        let done = match save_mazes(batch, &self.options, &self.path, progress) {
            Ok(done) => done,
            Err(error) => return vec![Notice::Problem(error.explain())],
        };
        let path = done.files.first().unwrap_or(&self.path).display();
        let saved = phrase!("exported", count = done.files.len(), path = path);
        let warnings = done.warnings.iter().map(|warning| Notice::Problem(warning.explain()));
        warnings.chain([Notice::Passing(saved)]).collect()
    }
}

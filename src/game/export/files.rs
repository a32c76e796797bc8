//! Writing mazes to files for the panel, off the main thread.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Booklet,
    for_worker::{SentBatch, SentOptions},
};
use crate::{
    formats::{Batch, ExportError, ExportOptions},
    game::{
        assist::GivenAway,
        level::{LevelInfo, MazeName, Mode, ShownMaze, install_maze},
        schedule::{AddRequest, GameSystems},
        text::{Cause, CauseEnded, Explain, Notice, Phrase, phrase},
    },
    maze::{Maze, Progress},
    platform::{Job, NextFrame, Task, save_mazes},
};

/// How long an exit waits for an export to clear up. There is a limit, since an export to a pipe
/// with no reader would never end.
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
    Booklet(PathBuf, Booklet),
    Cancel,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub path: PathBuf,
    pub options: ExportOptions,
    /// 1 for the current maze, or more for a batch from the current settings.
    pub count: usize,
}

/// The export that is running in the background, if any.
#[derive(Resource, Default)]
pub struct ExportJob {
    current: Option<Job<ExportReport>>,
    /// Cancelled exports may still have to clear up, or may have written a file before they
    /// stopped.
    cancelled: Vec<Option<Job<ExportReport>>>,
}

/// An export together with its mazes, as plain data that can be sent to a thread or a web worker.
#[derive(Serialize, Deserialize)]
pub struct ExportTask {
    path: PathBuf,
    #[serde(with = "SentOptions")]
    options: ExportOptions,
    #[serde(with = "SentBatch")]
    batch: Batch,
    /// What the files will show of the maze in play, if anything.
    gives_away: Option<GivenAway>,
}

/// What a finished export sends back.
#[derive(Default, Serialize, Deserialize)]
pub struct ExportReport {
    notices: Vec<Notice>,
    /// What a file now shows of the maze that was in play, if anything.
    given_away: Option<GivenAway>,
}

impl ExportJob {
    /// How far along the export is, if there is one.
    pub fn progress(&self) -> Option<f32> {
        self.current.as_ref().map(Job::share_done)
    }
}

/// The program must not end before a cancelled export has removed its half-written file.
impl Drop for ExportJob {
    fn drop(&mut self) {
        let jobs = self.cancelled.drain(..).chain([self.current.take()]);
        for job in jobs.flatten() {
            job.stop(PATIENCE);
        }
    }
}

/// Starts an export for each request. Any request cancels the export before it.
fn start_export(
    mut commands: Commands,
    mut requests: MessageReader<ExportRequest>,
    mut job: ResMut<ExportJob>,
    maze: ShownMaze,
    level: Res<LevelInfo>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read().cloned() {
        if let Some(current) = &mut job.current {
            current.cancel();
        }
        let earlier = job.current.take();
        job.cancelled.push(earlier);
        let task = match request {
            ExportRequest::Start(export) => ExportTask::of(export, &maze, &level),
            ExportRequest::Booklet(path, booklet) => match booklet.export(&level.settings) {
                Ok((batch, options)) => {
                    let has_current = matches!(&batch, Batch::Pack(pack) if pack.entries().iter().any(|entry| MazeName::from(&entry.code) == level.name));
                    let gives_away =
                        (has_current && options.solution).then_some(GivenAway::Route(level.walls));
                    ExportTask { path, options, batch, gives_away }
                }
                Err(cause) => {
                    notices.write(problem(cause));
                    continue;
                }
            },
            ExportRequest::Cancel => continue,
        };
        commands.trigger(CauseEnded(Cause::Export));
        job.current = Some(Job::start_task(usize::MAX, task));
    }
}

/// Reports on the exports that have ended, including the cancelled ones.
fn finish_export(
    mut commands: Commands,
    mut job: ResMut<ExportJob>,
    mut notices: MessageWriter<Notice>,
    next_frame: Res<NextFrame>,
) {
    let ExportJob { current, cancelled } = &mut *job;
    for report in
        cancelled.iter_mut().chain([current]).filter_map(|job| Job::finish(job, &next_frame))
    {
        notices.write_batch(report.notices);
        if let Some(given_away) = report.given_away {
            commands.trigger(given_away);
        }
    }
    cancelled.retain(Option::is_some);
}

impl Task for ExportTask {
    type Output = ExportReport;

    const WRITES_PAGES: bool = true;

    fn run(self, progress: &Progress) -> ExportReport {
        let (notices, has_written) = self.write(progress);
        ExportReport { notices, given_away: self.gives_away.filter(|_| has_written) }
    }

    fn unfinished(was_cancelled: bool) -> ExportReport {
        let failure = (!was_cancelled).then(|| problem(phrase!("work-failed")));
        ExportReport { notices: failure.into_iter().collect(), given_away: None }
    }
}

impl ExportTask {
    fn of(Export { path, options, count }: Export, maze: &ShownMaze, level: &LevelInfo) -> Self {
        // In free play, the first maze of a batch is often the maze on screen.
        let is_this_maze =
            if count <= 1 { maze.has_current_walls() } else { level.mode == Mode::Free };
        let gives_away = match is_this_maze {
            true if options.solution => Some(GivenAway::Route(level.walls)),
            true if maze.has_fog() => Some(GivenAway::Walls(level.walls)),
            _ => None,
        };
        let batch = match count {
            ..=1 => Batch::One(Maze::clone(maze)),
            count => Batch::Many { settings: level.settings.clone(), count, levels: None },
        };
        Self { path, options, batch, gives_away }
    }

    /// Writes the files. Returns the notices for the player, and whether any file was written.
    fn write(&self, progress: &Progress) -> (Vec<Notice>, bool) {
        match save_mazes(&self.batch, &self.options, &self.path, progress) {
            Ok(done) => {
                let saved =
                    Phrase::saved(done.files.len(), done.files.first().unwrap_or(&self.path));
                let warnings = done.warnings.iter().map(|warning| problem(warning.explain()));
                (warnings.chain([Notice::Passing(saved)]).collect(), true)
            }
            Err(failure) => {
                let cause = match &failure.error {
                    ExportError::Cancelled => None,
                    ExportError::Io(cause) => Some(phrase!(
                        "export-file-failed",
                        path = failure.file.display(),
                        cause = cause
                    )),
                    other => Some(other.explain()),
                };
                let written =
                    failure.written_names().map(|files| phrase!("export-partly", files = files));
                let has_written = written.is_some();
                (cause.into_iter().chain(written).map(problem).collect(), has_written)
            }
        }
    }
}

fn problem(words: Phrase) -> Notice {
    Notice::Problem(Cause::Export, words)
}

//! Writing mazes to files for the panel, off the main thread.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use super::{
    Phase,
    course::{Course, Mode},
    explain::Explain,
    job::Job,
    phrase::{Notice, phrase},
    request::Request,
    run::Run,
    wake::Wake,
};
use crate::{
    formats::{self, Batch, ExportOptions},
    maze::Maze,
};

/// How long an exit waits for an export to clear up. A pipe with no reader would never let it.
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Press>();
    app.add_systems(Update, write_files.in_set(Phase::Export).run_if(resource_exists::<Maze>));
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
pub struct Press(Option<Job<Vec<Notice>>>);

impl Press {
    pub fn progress(&self) -> Option<f32> {
        self.0.as_ref().map(Job::share_done)
    }
}

/// The program must not end before a cancelled export has removed its half-written draft.
impl Drop for Press {
    fn drop(&mut self) {
        if let Some(job) = self.0.take() {
            job.stop(PATIENCE);
        }
    }
}

fn write_files(
    mut requests: MessageReader<Request>,
    mut press: ResMut<Press>,
    mut run: Single<&mut Run>,
    maze: Res<Maze>,
    course: Res<Course>,
    mut notices: MessageWriter<Notice>,
    wake: Res<Wake>,
) {
    for request in requests.read() {
        match request.clone() {
            Request::CancelExport => press.0 = None,
            Request::Export(Export { path, options, count }) => {
                // The first of a set is often the maze on screen, too.
                let is_this_maze = count <= 1 || course.mode == Mode::Free;
                run.help.assisted |= is_this_maze && (options.solution || maze.has_fog());
                let batch = match count {
                    ..=1 => Batch::One(maze.clone()),
                    _ => Batch::Many { settings: course.settings.clone(), count },
                };
                press.0 = Some(Job::start(usize::MAX, move |progress| {
                    match formats::export(&batch, &options, &path, progress) {
                        Ok(done) => {
                            let saved = phrase!(
                                "exported",
                                count = done.files.len(),
                                path = done.files.first().unwrap_or(&path).display()
                            );
                            let warnings = done
                                .warnings
                                .iter()
                                .map(|warning| Notice::Problem(warning.explain()));
                            warnings.chain([Notice::Passing(saved)]).collect()
                        }
                        Err(error) => vec![Notice::Problem(error.explain())],
                    }
                }));
            }
            _ => {}
        }
    }
    notices.write_batch(Job::finish(&mut press.0, &wake).unwrap_or_default());
}

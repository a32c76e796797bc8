//! Jobs: work that runs at once when it is small, and in the background when it is not. A system
//! keeps an `Option<Job>`, and polls it with `Job::finish` in each frame.

use std::time::Duration;

use bevy::platform::time::Instant;
use serde::{Serialize, de::DeserializeOwned};

use super::{Background, HAS_FILE_FORMATS, NextFrame};
use crate::maze::Progress;

/// Work on more cells than this leaves the main thread.
const MOST_CELLS_IN_A_FRAME: usize = 200 * 200;
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// A job younger than this is polled more often, and shows no progress, which would only flash.
const QUICK: Duration = Duration::from_millis(300);

/// Work that is plain data. A browser's workers share no memory with its page, so only this can
/// leave the main thread there.
pub trait Task: Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;

    /// Whether it writes or paints pages, for which a browser's worker needs all the fonts.
    const WRITES_PAGES: bool = false;

    fn run(self, progress: &Progress) -> Self::Output;

    /// The result to use when the task's web worker is stopped, or runs out of memory.
    fn unfinished(was_cancelled: bool) -> Self::Output;
}

/// Does a task on the thread that asks for it.
pub(super) fn run_here<Work: Task>(task: Work, progress: &Progress) -> Work::Output {
    if Work::WRITES_PAGES && !HAS_FILE_FORMATS {
        return Work::unfinished(false);
    }
    task.run(progress)
}

/// Work that may still be running, or its result. Dropping a job cancels it.
pub struct Job<T> {
    result: Option<T>,
    background: Option<Background<T>>,
    started: Instant,
}

impl<T: Send + 'static> Job<T> {
    /// Starts work that touches about `cells` cells. A browser always does it at once, so it must
    /// be brief in any maze that is played there.
    pub fn start(cells: usize, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        match cells {
            ..=MOST_CELLS_IN_A_FRAME => Self::at_once(work),
            _ => Self::waiting_for(Background::start(work)),
        }
    }

    /// Starts work that may take long. Unlike a closure, a [`Task`] can leave the main thread in a
    /// browser too.
    pub fn start_task(cells: usize, task: impl Task<Output = T>) -> Self {
        match cells {
            ..=MOST_CELLS_IN_A_FRAME => Self::at_once(|progress| run_here(task, progress)),
            _ => Self::waiting_for(Background::start_task(task)),
        }
    }

    fn at_once(work: impl FnOnce(&Progress) -> T) -> Self {
        Self { result: Some(work(&Progress::default())), background: None, started: Instant::now() }
    }

    fn waiting_for(background: Background<T>) -> Self {
        Self { result: None, background: Some(background), started: Instant::now() }
    }

    /// Empties `slot` and returns the result, once there is one. Until then it asks for another
    /// frame in which to look again.
    pub fn finish(slot: &mut Option<Self>, next_frame: &NextFrame) -> Option<T> {
        let job = slot.as_mut()?;
        let result = job.result.take().or_else(|| job.background.as_mut()?.take_result());
        match result {
            Some(_) => *slot = None,
            None if job.is_slow() => next_frame.within(POLL_INTERVAL),
            None => next_frame.within(POLL_INTERVAL / 5),
        }
        result
    }

    /// Whether the work has ended, although its result may not have been taken.
    #[cfg(not(target_family = "wasm"))]
    pub fn is_done(&self) -> bool {
        self.background.as_ref().is_none_or(|background| !background.is_running())
    }

    /// Asks the work to end early.
    pub fn cancel(&mut self) {
        if let Some(background) = &mut self.background {
            background.cancel();
        }
    }

    /// Whether the job has run long enough for its progress to be worth showing.
    pub fn is_slow(&self) -> bool {
        self.started.elapsed() > QUICK
    }

    /// Cancels the job and waits for it to end, for no longer than `patience`.
    pub fn stop(self, patience: Duration) {
        if let Some(background) = self.background {
            background.stop(patience);
        }
    }

    /// How far along the work is, from 0 to 1.
    pub fn share_done(&self) -> f32 {
        self.background.as_ref().map_or(1.0, Background::share_done)
    }
}

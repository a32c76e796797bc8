//! Work that runs at once when it is small, and off the main thread when it is not.

use std::{sync::Arc, time::Duration};

use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};

use super::wake::Wake;
use crate::maze::Progress;

/// Work on more cells than this leaves the main thread.
const MOST_CELLS_IN_A_FRAME: usize = 200 * 200;
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Dropping a job cancels it.
pub struct Job<T> {
    progress: Arc<Progress>,
    task: Option<Task<T>>,
    result: Option<T>,
}

impl<T: Send + 'static> Job<T> {
    /// `cells` is about how many cells the work touches.
    pub fn start(cells: usize, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let progress = Arc::<Progress>::default();
        if cells <= MOST_CELLS_IN_A_FRAME {
            return Self { result: Some(work(&progress)), task: None, progress };
        }
        let shared = progress.clone();
        let task = AsyncComputeTaskPool::get().spawn(async move { work(&shared) });
        Self { result: None, task: Some(task), progress }
    }

    /// Empties `slot` and returns the result, once there is one.
    pub fn finish(slot: &mut Option<Self>, wake: &Wake) -> Option<T> {
        let job = slot.as_mut()?;
        let result = job.result.take().or_else(|| check_ready(job.task.as_mut()?));
        match result {
            Some(_) => *slot = None,
            None => wake.within(POLL_INTERVAL),
        }
        result
    }

    pub fn share_done(&self) -> f32 {
        self.progress.share()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

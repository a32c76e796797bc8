//! Work that runs at once when it is small, and off the main thread when it is not.

use std::{
    panic::resume_unwind,
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::NextFrame;
use crate::maze::Progress;

/// Work on more cells than this leaves the main thread.
const MOST_CELLS_IN_A_FRAME: usize = 200 * 200;
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// A job that ends sooner is asked often, and shows no progress, which would only flash.
const QUICK: Duration = Duration::from_millis(300);

/// Dropping a job cancels it.
pub struct Job<T> {
    progress: Arc<Progress>,
    /// A thread of its own. Bevy's task pool has only one on a small machine, and a long export
    /// would then hold up a hint.
    thread: Option<JoinHandle<T>>,
    result: Option<T>,
    started: Instant,
}

impl<T: Send + 'static> Job<T> {
    /// `cells` is about how many cells the work touches.
    pub fn start(cells: usize, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (progress, started) = (Arc::<Progress>::default(), Instant::now());
        if cells <= MOST_CELLS_IN_A_FRAME {
            return Self { result: Some(work(&progress)), thread: None, progress, started };
        }
        let shared = progress.clone();
        Self { result: None, thread: Some(thread::spawn(move || work(&shared))), progress, started }
    }

    /// Empties `slot` and returns the result, once there is one.
    pub fn finish(slot: &mut Option<Self>, next_frame: &NextFrame) -> Option<T> {
        let job = slot.as_mut()?;
        let finished = job.thread.take_if(|thread| thread.is_finished());
        let joined =
            finished.map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
        let result = job.result.take().or(joined);
        match result {
            Some(_) => *slot = None,
            None if job.is_slow() => next_frame.within(POLL_INTERVAL),
            None => next_frame.within(POLL_INTERVAL / 5),
        }
        result
    }

    /// Asks the work to end early.
    pub fn cancel(&self) {
        self.progress.cancel();
    }

    pub fn is_slow(&self) -> bool {
        self.started.elapsed() > QUICK
    }

    pub fn is_running(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    /// Cancels the job and waits for it to end, for no longer than `patience`.
    pub fn stop(self, patience: Duration) {
        self.cancel();
        let deadline = Instant::now() + patience;
        while self.is_running() && Instant::now() < deadline {
            thread::sleep(POLL_INTERVAL);
        }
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

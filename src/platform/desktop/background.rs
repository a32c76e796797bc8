//! Background work, on a thread of its own. Bevy's task pool has only one thread on a small
//! machine, and a long export would then hold up a hint.

use std::{
    panic::resume_unwind,
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crate::{maze::Progress, platform::Task};

/// Work that is running on another thread. Dropping this cancels the work.
pub struct Background<T> {
    progress: Arc<Progress>,
    thread: Option<JoinHandle<T>>,
}

impl<T: Send + 'static> Background<T> {
    pub fn start(work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let progress = Arc::<Progress>::default();
        let shared = progress.clone();
        Self { progress, thread: Some(thread::spawn(move || work(&shared))) }
    }

    pub fn start_task(task: impl Task<Output = T>) -> Self {
        Self::start(|progress| task.run(progress))
    }

    /// Takes the result if the thread has finished. A panic on that thread is raised again here.
    pub fn take_result(&mut self) -> Option<T> {
        let finished = self.thread.take_if(|thread| thread.is_finished())?;
        Some(finished.join().unwrap_or_else(|panic| resume_unwind(panic)))
    }

    pub fn is_running(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    pub fn share_done(&self) -> f32 {
        self.progress.share()
    }

    pub fn cancel(&mut self) {
        self.progress.cancel();
    }

    /// Cancels the work and waits for it to end, for no longer than `patience`.
    pub fn stop(mut self, patience: Duration) {
        self.cancel();
        let deadline = Instant::now() + patience;
        while self.is_running() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(100));
        }
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

//! Background work in a browser, which has no threads. A `Task` goes to a web worker as JSON, and
//! any other work is done at once.

use std::{
    any::type_name,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use super::page;
use crate::{
    maze::Progress,
    platform::{Task, job::run_here},
};

/// Work that was sent to a web worker, or is already done. Dropping this stops the worker.
pub struct Background<T> {
    result: Option<T>,
    sent: Option<Sent<T>>,
}

/// A task that is with a worker. Its functions are kept as pointers, since the task's type is not
/// part of `Background<T>`.
struct Sent<T> {
    id: u32,
    decode: fn(&str) -> Option<T>,
    unfinished: fn(was_cancelled: bool) -> T,
}

impl<T> Background<T> {
    pub fn start(work: impl FnOnce(&Progress) -> T) -> Self {
        Self { result: Some(work(&Progress::default())), sent: None }
    }

    pub fn start_task<Work: Task<Output = T>>(task: Work) -> Self {
        let Ok(input) = serde_json::to_string(&task) else {
            return Self::start(|progress| run_here(task, progress));
        };
        let sent = Sent {
            id: page::start_task(type_name::<Work>(), &input, Work::WRITES_PAGES),
            decode: decode::<Work>,
            unfinished: Work::unfinished,
        };
        Self { result: None, sent: Some(sent) }
    }

    pub fn take_result(&mut self) -> Option<T> {
        if !self.is_running() {
            self.end(false);
        }
        self.result.take()
    }

    fn is_running(&self) -> bool {
        self.sent.as_ref().is_some_and(|sent| page::task_share(sent.id).is_some())
    }

    pub fn share_done(&self) -> f32 {
        self.sent.as_ref().and_then(|sent| page::task_share(sent.id)).unwrap_or(1.0)
    }

    pub fn cancel(&mut self) {
        self.end(true);
    }

    /// Stops the work by dropping `self`. A web worker stops at once, so there is nothing to wait
    /// for.
    pub fn stop(self, _patience: Duration) {}

    /// Ends the web worker's task, and keeps its output or else the task's result for unfinished
    /// work.
    fn end(&mut self, was_cancelled: bool) {
        if let Some(Sent { id, decode, unfinished }) = self.sent.take() {
            let output = page::end_task(id).and_then(|output| decode(&output));
            self.result = Some(output.unwrap_or_else(|| unfinished(was_cancelled)));
        }
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        for sent in self.sent.iter() {
            page::end_task(sent.id);
        }
    }
}

fn decode<Work: Task>(output: &str) -> Option<Work::Output> {
    serde_json::from_str(output).ok()
}

/// In a worker: runs the task that the page sent, if it is of this type.
pub fn run_if_named<Work: Task>(name: &str, input: &str) -> Option<String> {
    let task: Work = (name == type_name::<Work>()).then(|| serde_json::from_str(input))?.ok()?;
    serde_json::to_string(&task.run(&Progress::reported_to(page::report_share))).ok()
}

type Handler<T> = Box<dyn FnMut(Vec<T>) + Send>;

/// Stands in for the desktop's worker thread, and does each task as soon as it is sent.
pub struct Worker<T>(Mutex<Handler<T>>);

impl<T> Worker<T> {
    pub fn start(work: impl FnMut(Vec<T>) + Send + 'static) -> Self {
        Self(Mutex::new(Box::new(work)))
    }

    pub fn send(&self, task: T) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)(vec![task]);
    }

    pub fn wait(&self) {}
}

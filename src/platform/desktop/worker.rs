//! A thread that does tasks in the order in which they were sent.

use std::sync::mpsc::{Sender, channel};

enum Command<T> {
    Do(T),
    /// Dropping the sender says that all earlier tasks are done.
    Signal(Sender<()>),
}

/// A handle to the thread. Dropping it waits for the tasks that were sent.
pub struct Worker<T>(Sender<Command<T>>);

impl<T: Send + 'static> Worker<T> {
    /// `work` gets all the tasks that have piled up, so that it can merge them.
    pub fn start(mut work: impl FnMut(Vec<T>) + Send + 'static) -> Self {
        let (commands, inbox) = channel();
        std::thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                let (mut tasks, mut signals) = (Vec::new(), Vec::new());
                for command in std::iter::once(first).chain(inbox.try_iter()) {
                    match command {
                        Command::Do(task) => tasks.push(task),
                        Command::Signal(signal) => signals.push(signal),
                    }
                }
                work(tasks);
            }
        });
        Self(commands)
    }
}

impl<T> Worker<T> {
    pub fn send(&self, task: T) {
        _ = self.0.send(Command::Do(task));
    }

    /// Returns when all that was sent is done.
    pub fn wait(&self) {
        let (signal, done) = channel();
        _ = self.0.send(Command::Signal(signal));
        _ = done.recv();
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.wait();
    }
}

//! Watching generators and solvers work, and stopping them.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::{Cell, Side};

/// One thing that a generator or solver did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// Opened a passage.
    Link(Cell, Side),
    /// Built a wall, as division does.
    Wall(Cell, Side),
    /// Moved to a cell.
    Visit(Cell),
    /// Noted a cell to come back to.
    Queue(Cell),
    /// Is done with a cell.
    Drop(Cell),
}

/// The work was stopped through its [`Progress`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub(crate) struct Cancelled;

/// Is told each step, and may stop the work.
pub(crate) trait Observer {
    fn see(&mut self, step: Step) -> Result<(), Cancelled>;

    /// About one cell's work was done that has no step to show, as in making a field or cave.
    #[inline]
    fn work(&mut self) -> Result<(), Cancelled> {
        Ok(())
    }
}

/// Nobody is watching, and the calls compile to nothing.
impl Observer for () {
    #[inline]
    fn see(&mut self, _: Step) -> Result<(), Cancelled> {
        Ok(())
    }
}

/// Keeps every step.
impl Observer for Vec<Step> {
    fn see(&mut self, step: Step) -> Result<(), Cancelled> {
        self.push(step);
        Ok(())
    }
}

/// How far long work has come, shared with the thread that shows it and may cancel it.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    /// Starts a stage of `total` units.
    pub fn begin(&self, total: u64) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    pub fn advance(&self, units: u64) -> Result<(), Cancelled> {
        self.done.fetch_add(units, Relaxed);
        if self.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// The share of the stage that is done, from 0 to 1.
    pub fn share(&self) -> f32 {
        (self.done.load(Relaxed) as f32 / self.total.load(Relaxed).max(1) as f32).min(1.0)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// An observer that advances by one for each passage opened, or tile worked on.
    pub fn counter(&self) -> LinkCounter<'_> {
        LinkCounter { progress: self, unreported: 0, calls: 0 }
    }
}

pub(crate) struct LinkCounter<'a> {
    progress: &'a Progress,
    unreported: u64,
    calls: u16,
}

impl LinkCounter<'_> {
    /// Reports in batches, since an atomic add costs more than carving a cell. A batch is a number
    /// of calls and not of units, so that a long walk that opens nothing can be cancelled too.
    #[inline]
    fn count(&mut self, units: u64) -> Result<(), Cancelled> {
        self.unreported += units;
        self.calls = (self.calls + 1) % 4096;
        if self.calls == 0 {
            self.progress.advance(std::mem::take(&mut self.unreported))
        } else {
            Ok(())
        }
    }
}

impl Observer for LinkCounter<'_> {
    #[inline]
    fn see(&mut self, step: Step) -> Result<(), Cancelled> {
        self.count(matches!(step, Step::Link(..)).into())
    }

    #[inline]
    fn work(&mut self) -> Result<(), Cancelled> {
        self.count(1)
    }
}

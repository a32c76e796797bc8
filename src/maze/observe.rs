//! Watching generators and solvers work, and stopping them.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use super::{Cell, Grid, Side};

/// One thing that a generator or solver did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// It opened a passage on this side of the cell.
    Link(Cell, Side),
    /// It opened a passage under the neighbour on this side, which becomes a bridge.
    LinkUnder(Cell, Side),
    /// It built a wall on this side of the cell, as the division algorithm does.
    Wall(Cell, Side),
    /// It moved to a cell.
    Visit(Cell),
    /// It noted a cell to come back to.
    Queue(Cell),
    /// It has finished with a cell.
    Drop(Cell),
    /// It began to search from a cell, which the route so far reaches in this many steps.
    Begin(Cell, u32),
    /// The carving algorithm has finished. Any later steps add stairs, bridges, loops or gates.
    Carved,
}

/// The work was stopped through its [`Progress`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub(crate) struct Cancelled;

/// Something that is told each step of a generator or solver, and may stop it by returning an
/// error.
pub(crate) trait Observer {
    fn see(&mut self, step: Step) -> Result<(), Cancelled>;

    /// Notes about one cell's worth of work that has no step to show, as in making a field or a
    /// cave.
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
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: Arc<AtomicBool>,
    report: Option<fn(f32)>,
}

impl Progress {
    /// A progress for work that shares no memory with whoever shows it. `report` is called with the
    /// share that is done, each time the work advances.
    #[cfg(target_family = "wasm")]
    pub(crate) fn reported_to(report: fn(f32)) -> Self {
        Self { report: Some(report), ..Self::default() }
    }

    /// Starts a stage of `total` units.
    pub fn begin(&self, total: u64) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    /// Counts `units` more as done, and fails if the work has been cancelled.
    pub(crate) fn advance(&self, units: u64) -> Result<(), Cancelled> {
        self.done.fetch_add(units, Relaxed);
        if let Some(report) = self.report {
            report(self.share());
        }
        if self.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// The share of the stage that is done, from 0 to 1.
    pub fn share(&self) -> f32 {
        (self.done.load(Relaxed) as f32 / self.total.load(Relaxed).max(1) as f32).min(1.0)
    }

    /// Stops the work at its next report.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// The flag that cancels the work when it is set. Setting a flag is all that a signal handler
    /// can safely do.
    pub fn cancel_flag(&self) -> Arc<AtomicBool> {
        self.cancelled.clone()
    }

    /// An observer that advances by one for each passage opened, wall built or tile worked on.
    pub(crate) fn counter(&self) -> LinkCounter<'_> {
        LinkCounter { progress: self, unreported: 0, idle_steps: 0 }
    }
}

/// The observer that [`Progress::counter`] returns.
pub(crate) struct LinkCounter<'a> {
    progress: &'a Progress,
    unreported: u32,
    /// Steps that made no progress. They are counted so that a long walk can be cancelled too.
    idle_steps: u32,
}

impl LinkCounter<'_> {
    /// Steps are reported in batches, since an atomic add costs more than carving a cell.
    const BATCH: u32 = 4096;

    #[cold]
    fn report(&mut self) -> Result<(), Cancelled> {
        self.idle_steps = 0;
        self.progress.advance(std::mem::take(&mut self.unreported).into())
    }
}

impl Observer for LinkCounter<'_> {
    #[inline]
    fn see(&mut self, step: Step) -> Result<(), Cancelled> {
        let count = match step {
            Step::Link(..) | Step::Wall(..) => &mut self.unreported,
            // Another step always comes with this one.
            Step::Queue(_) => return Ok(()),
            _ => &mut self.idle_steps,
        };
        *count += 1;
        if *count < Self::BATCH { Ok(()) } else { self.report() }
    }

    #[inline]
    fn work(&mut self) -> Result<(), Cancelled> {
        self.unreported += 1;
        if self.unreported < Self::BATCH { Ok(()) } else { self.report() }
    }
}

/// An observer for carving one floor by itself. It passes each step on with the cell renumbered as
/// in the whole maze.
pub(super) struct OnFloor<'a, O> {
    pub observer: &'a mut O,
    pub grid: Grid,
    pub floor: u32,
}

impl<O: Observer> Observer for OnFloor<'_, O> {
    #[inline]
    fn see(&mut self, mut step: Step) -> Result<(), Cancelled> {
        if let Step::Link(cell, _)
        | Step::LinkUnder(cell, _)
        | Step::Wall(cell, _)
        | Step::Visit(cell)
        | Step::Queue(cell)
        | Step::Drop(cell) = &mut step
        {
            *cell = self.grid.lift(*cell, self.floor);
        }
        self.observer.see(step)
    }

    #[inline]
    fn work(&mut self) -> Result<(), Cancelled> {
        self.observer.work()
    }
}

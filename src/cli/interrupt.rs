//! Handling Ctrl+C, or another signal to end, while a file is being written.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use signal_hook::{consts::SIGINT, flag, low_level::emulate_default_handler};

use crate::{formats::file_to_replace, maze::Progress, signals::quit_signals};

/// Runs `write`. If a signal comes, the write is cancelled through `progress` before the program
/// ends, so that no half-written temporary file is left beside `file`. A second Ctrl+C does not
/// wait.
pub(super) fn tidily<T>(file: &Path, progress: &Progress, write: impl FnOnce() -> T) -> T {
    let (is_cancelled, received) = (progress.cancel_flag(), Arc::<AtomicUsize>::default());
    // A pipe has no temporary file, and waiting for its reader cannot be cancelled.
    if file_to_replace(file).is_some() {
        // If one of these fails, its signal ends the program at once, as usual.
        _ = flag::register_conditional_default(SIGINT, is_cancelled.clone());
        for signal in quit_signals() {
            _ = flag::register_usize(signal, received.clone(), signal as usize)
                .and_then(|_| flag::register(signal, is_cancelled.clone()));
        }
    }
    let outcome = write();
    if let signal @ 1.. = received.load(Relaxed) {
        // A shell stops its own loop only if the program dies of the signal.
        _ = emulate_default_handler(signal as _);
    }
    outcome
}

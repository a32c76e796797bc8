//! Ctrl+C while a file is being written.

use std::{path::Path, sync::atomic::Ordering::Relaxed};

use signal_hook::{consts::SIGINT, flag, low_level::emulate_default_handler};

use crate::{formats::file_to_replace, maze::Progress};

/// Runs `write`, which Ctrl+C then cancels before it ends the program, so that no half-written
/// draft is left beside `file`. A second Ctrl+C does not wait.
pub(super) fn tidily<T>(file: &Path, progress: &Progress, write: impl FnOnce() -> T) -> T {
    let interrupted = progress.cancel_flag();
    // A pipe has no draft, and waiting for its reader cannot be cancelled.
    if file_to_replace(file).is_some() {
        // If this fails, Ctrl+C ends the program at once, as usual.
        _ = flag::register_conditional_default(SIGINT, interrupted.clone())
            .and_then(|_| flag::register(SIGINT, interrupted.clone()));
    }
    let outcome = write();
    if interrupted.load(Relaxed) {
        // A shell stops its own loop only if the program dies of the signal.
        _ = emulate_default_handler(SIGINT);
    }
    outcome
}

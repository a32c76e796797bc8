//! The signals that ask the program to end.

use std::ffi::c_int;

use signal_hook::consts::{SIGINT, SIGTERM};

/// The signals for Ctrl+C, `kill` and a terminal that closes. The last is left out if the program
/// was started to ignore it.
pub(crate) fn quit_signals() -> Vec<c_int> {
    #[cfg(unix)]
    if !ignores_hang_up() {
        return vec![SIGINT, SIGTERM, libc::SIGHUP];
    }
    vec![SIGINT, SIGTERM]
}

/// Whether SIGHUP is being ignored, as under `nohup`, which installing a handler would undo. Only
/// Linux reports this without `unsafe`. Elsewhere it is assumed if standard error is no terminal.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    use std::io::IsTerminal;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|bits| u64::from_str_radix(bits.trim(), 16).ok()) {
        Some(bits) => bits >> (libc::SIGHUP - 1) & 1 == 1,
        None => !std::io::stderr().is_terminal(),
    }
}

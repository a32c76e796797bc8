//! The signals that ask the program to end.

use std::ffi::c_int;

use signal_hook::consts::{SIGINT, SIGTERM};

/// Ctrl+C, `kill`, and a terminal that closes.
pub(crate) fn quit_signals() -> Vec<c_int> {
    #[cfg(unix)]
    if !ignores_hang_up() {
        return vec![SIGINT, SIGTERM, libc::SIGHUP];
    }
    vec![SIGINT, SIGTERM]
}

/// As under `nohup`, which a handler would undo. Only Linux says so without `unsafe`. Elsewhere,
/// having no terminal stands for it.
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

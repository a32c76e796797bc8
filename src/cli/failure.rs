//! Why a command ended early, and the message and exit status that follow.

use std::{fmt::Display, io, process::ExitCode};

use super::console;
use crate::maze::Setting;

#[derive(Debug)]
pub(super) enum Failure {
    /// The program that was reading the output has closed it, as `head` does. That is no error.
    ClosedPipe,
    Message(String),
}

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        Self::Message(with_flags(cause))
    }

    pub fn of_write(target: impl Display, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format_args!("cannot write {target}: {error}")),
        }
    }

    /// Prints the message, if there is one, and returns the exit status.
    pub fn report(self) -> ExitCode {
        match self {
            Self::ClosedPipe => ExitCode::SUCCESS,
            Self::Message(message) => {
                console::say("error", message);
                ExitCode::from(2)
            }
        }
    }
}

/// Rewrites a library message for the command line, so that the setting `size` becomes `--size`.
pub(super) fn with_flags(message: impl Display) -> String {
    let mut text = message.to_string();
    for setting in Setting::ALL {
        text = text.replace(&format!("`{setting}`"), &format!("--{setting}"));
    }
    text
}

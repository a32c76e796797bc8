//! How a command ends early.

use std::{fmt::Display, io, process::ExitCode};

use super::console;
use crate::maze::Setting;

#[derive(Debug)]
pub(super) enum Failure {
    /// Whoever was reading the output has had enough, which is no fault.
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

/// A message of the library, with each setting that it names called by its flag.
pub(super) fn with_flags(message: impl Display) -> String {
    let mut text = message.to_string();
    for setting in Setting::ALL {
        text = text.replace(&format!("`{setting}`"), &format!("--{setting}"));
    }
    text
}

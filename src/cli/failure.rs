//! How a command ends early.

use std::{fmt::Display, io, process::ExitCode};

use super::console;

#[derive(Debug)]
pub(super) enum Failure {
    /// Whoever was reading the output has had enough, which is no fault.
    ClosedPipe,
    Message(String),
}

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        Self::Message(cause.to_string())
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

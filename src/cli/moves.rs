//! The `--moves` flag, which `check` marks and `play` shows.

use std::path::Path;

use super::{Failure, input};
use crate::{
    formats,
    maze::{
        Maze,
        rules::{Move, parse_moves},
    },
};

#[derive(clap::Args)]
pub(super) struct MovesFlag {
    /// Moves to replay, as the letters of solve --json: U, D, L, R, . to wait, < and > for stairs; - reads standard input
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
}

impl MovesFlag {
    pub fn is_given(&self) -> bool {
        self.moves.is_some()
    }

    /// Refuses to take both the maze in `file` and the moves from standard input.
    pub fn check_beside(&self, file: &Path) -> Result<(), Failure> {
        if input::is_dash(file) && self.moves.as_deref() == Some("-") {
            return Err(Failure::new(
                "standard input can hold the maze or the moves, and not both",
            ));
        }
        Ok(())
    }

    pub fn read(&self, maze: &Maze) -> Result<Vec<Move>, Failure> {
        let failure =
            |cause: &dyn std::fmt::Display| Failure::new(format_args!("--moves: {cause}"));
        let given = self.moves.as_deref().unwrap_or_default();
        let piped = if given == "-" { Some(input::load(Path::new(given))?.bytes) } else { None };
        let text = piped
            .as_deref()
            .map_or(Ok(given.into()), formats::text_of)
            .map_err(|error| failure(&error))?;
        parse_moves(&text, maze).map_err(|error| failure(&error))
    }
}

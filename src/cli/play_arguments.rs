//! The arguments of `scurry play`, checked before any window opens.

use std::path::PathBuf;

use super::{
    Failure, input, play,
    settings::{SHAPING, SettingsFlags},
};
use crate::maze::{Code, Maze, Settings};

const EXAMPLES: &str = "\
Examples:
  scurry play --shape hex --difficulty 7
  scurry play --style cave --fog --crumbs 3
  scurry play --style puzzle --ice --keys 1
  scurry play maze.png --terminal";

/// What the game should open on.
pub(super) enum PlayTarget {
    /// Nothing was asked for.
    Resume,
    Settings(Settings),
    Code(Code),
    /// From a file. It has a route.
    Maze(Maze),
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// A maze in text, a Moving AI map, a PNG, Scurry's JSON or a code; - reads standard input
    #[arg(conflicts_with_all = SHAPING, conflicts_with = "code")]
    file: Option<PathBuf>,
    /// Play in this terminal, and not in a window
    #[arg(long)]
    terminal: bool,
    #[command(flatten)]
    settings: SettingsFlags,
}

impl Arguments {
    pub fn run(self) -> Result<(), Failure> {
        play::run(self.target()?, self.terminal)
    }

    fn target(&self) -> Result<PlayTarget, Failure> {
        let flags = &self.settings;
        if let Some(file) = self.file.as_ref().filter(|_| flags.are_absent())
            && let Some(code) = input::code_in(file)?
        {
            return Ok(PlayTarget::Code(code));
        }
        Ok(match (&self.file, flags.code()) {
            (Some(file), _) => {
                let maze = input::read(file, flags.ends)?;
                if maze.shortest_route().is_none() {
                    return Err(Failure::new("this maze has no route, so it cannot be played"));
                }
                if flags.fog && maze.is_puzzle() {
                    return Err(Failure::new(
                        "--fog is not for puzzles, which cannot be thought out unseen",
                    ));
                }
                PlayTarget::Maze(if flags.fog { maze.with_fog(true) } else { maze })
            }
            (None, Some(code)) => PlayTarget::Code(code),
            (None, None) if flags.are_absent() => PlayTarget::Resume,
            (None, None) => PlayTarget::Settings(flags.settings()?),
        })
    }
}

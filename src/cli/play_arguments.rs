//! The arguments of `scurry play`, checked before any window opens.

use std::path::PathBuf;

use super::{
    Failure, input, play,
    settings::{SHAPING, SettingsFlags},
};
use crate::maze::{Code, Maze, Settings, Style};

const EXAMPLES: &str = "\
Examples:
  scurry play --shape hex --difficulty 7
  scurry play --style cave --fog --crumbs 3
  scurry play --style puzzle --ice --keys 1
  scurry play --bridges 60 --floors 2 --view first-person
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

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum ViewFlag {
    Above,
    FirstPerson,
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
    /// Where the maze is seen from [default: above, or as it was when a run is resumed]
    #[arg(long, value_enum, ignore_case = true)]
    view: Option<ViewFlag>,
    #[command(flatten)]
    settings: SettingsFlags,
}

impl Arguments {
    pub fn run(self) -> Result<(), Failure> {
        let target = self.target()?;
        let is_puzzle = match &target {
            PlayTarget::Resume => false,
            PlayTarget::Settings(settings) => settings.style == Style::Puzzle,
            PlayTarget::Code(code) => code.recipe().design.style() == Style::Puzzle,
            PlayTarget::Maze(maze) => maze.is_puzzle(),
        };
        match self.view {
            Some(ViewFlag::FirstPerson) if self.terminal => {
                Err(Failure::new("--view first-person needs the window, and not --terminal"))
            }
            Some(ViewFlag::FirstPerson) if is_puzzle => Err(Failure::new(
                "--view first-person is not for puzzles, which cannot be thought out unseen",
            )),
            None if !matches!(target, PlayTarget::Resume) => {
                play::run(target, Some(ViewFlag::Above), self.terminal)
            }
            view => play::run(target, view, self.terminal),
        }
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

//! The arguments of `scurry play`, checked before any window opens.

use std::path::PathBuf;

use super::{
    Failure,
    input::{self, UnclearEnds, Unread},
    moves::MovesFlag,
    play,
    play_target::{Manner, NO_ROUTE, PlayTarget, ViewFlag},
    settings::{GENERATION_FLAGS, SettingsFlags},
};
use crate::maze::Style;

/// More moves than this would take hours to watch.
const MOST_WATCHED_MOVES: usize = 100_000;

const EXAMPLES: &str = "\
Examples:
  scurry play --shape hex --difficulty 7
  scurry play --style cave --fog --crumbs 3
  scurry play --style puzzle --ice --keys 1
  scurry play --bridges 60 --floors 2 --view first-person
  scurry play --players 2 --crumbs 3
  scurry play week-3.txt --player Mia
  scurry play maze.txt --moves RRDDL
  scurry play maze.png --terminal";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// A maze in text, a Moving AI map, a picture or photograph, Scurry's JSON, a code, a challenge or a pack; - reads standard input
    #[arg(conflicts_with_all = GENERATION_FLAGS, conflicts_with = "code")]
    file: Option<PathBuf>,
    #[command(flatten)]
    walls: input::Walls,
    #[command(flatten)]
    manner: Manner,
    #[command(flatten)]
    moves: MovesFlag,
    #[command(flatten)]
    settings: SettingsFlags,
}

impl Arguments {
    pub fn run(self) -> Result<(), Failure> {
        let target = if self.moves.is_given() { self.watched_moves()? } else { self.target()? };
        let is_puzzle = match &target {
            PlayTarget::Resume | PlayTarget::Question { .. } | PlayTarget::Pack(_) => false,
            PlayTarget::Settings(settings) => settings.style == Style::Puzzle,
            PlayTarget::Code(code, _) => code.recipe().design.style() == Style::Puzzle,
            PlayTarget::Maze(opened) | PlayTarget::Moves(opened, _) => {
                opened.import.maze.is_puzzle()
            }
        };
        let manner = self.manner;
        match manner.view {
            _ if manner.is_race() && manner.terminal => {
                Err(Failure::new("--players 2 needs the window, and not --terminal"))
            }
            Some(ViewFlag::FirstPerson) if manner.is_race() => Err(Failure::new(
                "--view first-person shows only one mouse, and is not for --players 2",
            )),
            Some(ViewFlag::FirstPerson) if manner.terminal => {
                Err(Failure::new("--view first-person needs the window, and not --terminal"))
            }
            Some(ViewFlag::FirstPerson) if is_puzzle => Err(Failure::new(
                "--view first-person is not for puzzles, which cannot be thought out unseen",
            )),
            // Only a resumed run keeps the view that was saved with the options.
            None if !matches!(target, PlayTarget::Resume) => {
                play::run(target, Manner { view: Some(ViewFlag::Above), ..manner })
            }
            _ => play::run(target, manner),
        }
    }

    /// The maze that was asked for in any way, with the moves to show in it.
    fn watched_moves(&self) -> Result<PlayTarget, Failure> {
        if let Some(file) = &self.file {
            self.moves.check_beside(file)?;
        }
        let opened = match self.target()? {
            PlayTarget::Maze(opened) | PlayTarget::Moves(opened, _) => *opened,
            PlayTarget::Code(code, _) => code.build().map_err(Failure::new)?.into(),
            PlayTarget::Settings(settings) => settings.generate().map_err(Failure::new)?.into(),
            PlayTarget::Question { failure, .. } => return Err(failure),
            PlayTarget::Resume | PlayTarget::Pack(_) => {
                return Err(Failure::new("--moves needs a maze to play them in"));
            }
        };
        let moves = self.moves.read(&opened.import.maze)?;
        if moves.len() > MOST_WATCHED_MOVES {
            return Err(Failure::new(format_args!(
                "play shows at most {MOST_WATCHED_MOVES} moves: check takes more"
            )));
        }
        Ok(PlayTarget::Moves(opened.into(), moves))
    }

    fn target(&self) -> Result<PlayTarget, Failure> {
        let flags = &self.settings;
        // A code in place of the file is played as it is. With flags that change its maze, it is read
        // as any file is.
        if let Some(file) = self.file.as_ref().filter(|_| flags.are_absent())
            && let Some(shared) = input::code_in(file)?
        {
            return Ok(PlayTarget::Code(shared.code, shared.challenge));
        }
        Ok(match (&self.file, flags.code()) {
            (Some(file), _) => {
                let can_ask = !self.manner.terminal && !self.manner.is_race();
                let read = if input::code_in(file)?.is_some() {
                    input::read(file, flags.ends, &self.walls, UnclearEnds::Refuse)
                } else {
                    let loaded = input::load(file)?;
                    // Any flag that is about one maze takes a pack's first.
                    if flags.are_absent()
                        && !self.moves.is_given()
                        && !self.manner.is_race()
                        && let Some(pack) = loaded.pack()?.filter(|pack| !pack.is_bare_code())
                    {
                        return Ok(PlayTarget::Pack(pack));
                    }
                    input::read_loaded(loaded, flags.ends, &self.walls, UnclearEnds::Refuse)
                };
                let mut opened = match read {
                    Ok(opened) => opened,
                    Err(Unread { failure, picture: Some(file) }) if can_ask => {
                        return Ok(PlayTarget::Question {
                            file,
                            ends: flags.ends.of_kind(true),
                            failure,
                        });
                    }
                    Err(unread) => return Err(unread.failure),
                };
                let maze = opened.import.maze.clone();
                if maze.shortest_route().is_none() {
                    return Err(Failure::new(format_args!("{NO_ROUTE}: scurry edit can mend it")));
                }
                if flags.fog && !maze.can_be_hidden() {
                    return Err(Failure::new(
                        "--fog is not for puzzles, which cannot be thought out unseen",
                    ));
                }
                opened.import.maze = if flags.fog { maze.with_fog(true) } else { maze };
                PlayTarget::Maze(opened.into())
            }
            (None, Some(code)) => PlayTarget::Code(code, flags.challenge()),
            (None, None) if flags.are_absent() && !self.manner.is_race() => PlayTarget::Resume,
            (None, None) => PlayTarget::Settings(flags.settings()?),
        })
    }
}

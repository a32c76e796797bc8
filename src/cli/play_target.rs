//! What `scurry play` was asked to play, and how.

use super::{Failure, input::Opened};
use crate::maze::{Bounded, Challenge, Code, Pack, Position, Settings, rules::Move};

pub(super) const NO_ROUTE: &str = "this maze has no route, so it cannot be played";

/// What the game should open on.
#[cfg_attr(not(feature = "game"), expect(dead_code, reason = "only the game reads these"))]
pub(super) enum PlayTarget {
    /// Nothing was asked for, so the last run goes on.
    Resume,
    Settings(Settings),
    /// A maze's code, and the run to beat if one came with it.
    Code(Code, Option<Challenge>),
    Pack(Pack),
    /// A maze, and moves to watch in it.
    Moves(Box<Opened>, Vec<Move>),
    /// A maze from a file. It has a route.
    Maze(Box<Opened>),
    /// A picture whose ends the player must point at, with any that were given in pixels. With no
    /// window to ask in, the command fails.
    Question {
        file: Vec<u8>,
        ends: [Option<Position>; 2],
        failure: Failure,
    },
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum ViewFlag {
    Above,
    FirstPerson,
}

/// How the maze is to be played.
#[derive(Clone, Default, clap::Args)]
pub(super) struct Manner {
    /// Play in this terminal, and not in a window
    #[arg(long)]
    pub terminal: bool,
    /// Where the maze is seen from [default: above, or as it was when a run is resumed]
    #[arg(long, value_enum, ignore_case = true)]
    pub view: Option<ViewFlag>,
    /// 2 for a race: WASD moves player 1, and the arrows move player 2 [default: 1]
    #[arg(long, value_name = "N")]
    pub players: Option<Bounded<1, 2>>,
    /// Play as this player, who is added if new
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
}

impl Manner {
    pub fn is_race(&self) -> bool {
        self.players.is_some_and(|players| players.get() == 2)
    }
}

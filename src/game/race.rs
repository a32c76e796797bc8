//! Races between two players in one maze: the second mouse, the head start, and the tally of
//! rounds.
//!
//! Each racer is a player entity with a `Seat`, which says whether it is player one or player two.

use bevy::prelude::*;

use super::{
    level::{ChangeReason, LevelInfo, MazeLoader, MazeSpec, Mode, install_maze},
    options::{Options, View},
    player::{Clock, Intents, PlayerOne, Run, Seat},
    progress::{Victory, announce_wins, handle_mode_requests},
    schedule::{AddRequest, GameSystems, has_maze},
    text::{Explain, Notice, Phrase, phrase},
};
use crate::maze::{Bounded, Grid, Maze, PieceKind};

/// Both mice must stay in view, so the whole maze has to fit the window.
const LONGEST_SIDE: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Race>().add_request::<RaceRequest>();
    // The round begins in a queued command, so that it comes after every other observer of the new
    // player. One of those may give player one a saved run.
    app.add_observer(|_: On<Add, PlayerOne>, mut commands: Commands| {
        commands.run_system_cached(begin_round)
    });
    app.add_systems(
        Update,
        (
            hold_back.after(GameSystems::Input).before(GameSystems::Move),
            (share_clock, count_round).chain().in_set(GameSystems::Move).after(announce_wins),
            handle_requests
                .run_if(has_maze)
                .in_set(GameSystems::Requests)
                .after(handle_mode_requests)
                .before(install_maze),
        ),
    );
}

/// Whether racing is switched on, and how the rounds have gone. Each maze is one round.
#[derive(Resource, Default)]
pub struct Race {
    pub is_on: bool,
    pub head_start: HeadStart,
    /// The rounds that each seat has won.
    pub tally: [u32; 2],
    /// How this round ended, or `None` until a mouse has reached the cheese.
    pub result: Option<RoundResult>,
}

/// Lets one seat set off before the other.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HeadStart {
    pub seat: Seat,
    /// How long the other seat must wait, counted from this seat's first step.
    pub seconds: Bounded<0, 60>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoundResult {
    Won(Seat),
    Tie,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum RaceRequest {
    /// Turns racing on or off. Either change starts the maze again.
    Switch(bool),
    HeadStart(HeadStart),
    ClearTally,
}

/// Why a maze cannot be raced.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Unraceable {
    #[error("a cat chases only one mouse, and two cannot share a crate or a switch either")]
    SharedPieces,
    #[error("only one floor is shown at a time")]
    Floors,
    #[error("both mice must stay in view, which takes a maze of at most 100 cells a side")]
    TooLarge,
    #[error("the journey, the daily mazes, the ladder and challenges are for one player")]
    Solo,
}

impl Unraceable {
    pub fn check_maze(maze: &Maze) -> Result<(), Self> {
        let moves_pieces = !maze.piece_index().movers.is_empty();
        Self::check(maze.grid(), moves_pieces || maze.pieces().has(PieceKind::Switch))
    }

    /// `has_shared_pieces` says whether the maze has a cat, a crate or a switch. Each mouse would
    /// move those in its own way, and the screen has only one of each.
    pub fn check(grid: Grid, has_shared_pieces: bool) -> Result<(), Self> {
        match grid.size() {
            _ if has_shared_pieces => Err(Self::SharedPieces),
            _ if grid.floors() > 1 => Err(Self::Floors),
            size if size.width.max(size.height) as f32 > LONGEST_SIDE => Err(Self::TooLarge),
            _ if grid.cell_count() as f32 > LONGEST_SIDE * LONGEST_SIDE => Err(Self::TooLarge),
            _ => Ok(()),
        }
    }

    fn check_level(maze: &Maze, level: &LevelInfo) -> Result<(), Self> {
        if level.mode != Mode::Free || level.challenge.is_some() {
            return Err(Self::Solo);
        }
        Self::check_maze(maze)
    }
}

impl Explain for Unraceable {
    fn explain(&self) -> Phrase {
        match self {
            Self::SharedPieces => phrase!("race-not-cats"),
            Self::Floors => phrase!("race-not-floors"),
            Self::TooLarge => phrase!("race-too-large"),
            Self::Solo => phrase!("race-solo"),
        }
    }
}

impl Race {
    /// How many milliseconds of the other seat's head start `seat` must still wait, by its `clock`.
    pub fn wait_for(&self, seat: Seat, clock: &Clock) -> u32 {
        let waits = seat != self.head_start.seat && self.result.is_none();
        (self.head_start.seconds.get() * 1000 * u32::from(waits)).saturating_sub(clock.millis())
    }
}

fn handle_requests(
    mut requests: MessageReader<RaceRequest>,
    mut race: ResMut<Race>,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
    mut loader: ResMut<MazeLoader>,
    mut notices: MessageWriter<Notice>,
) {
    for &request in requests.read() {
        match request {
            RaceRequest::Switch(true) if let Err(why) = Unraceable::check_level(&maze, &level) => {
                notices.write(Notice::Passing(why.explain()));
            }
            RaceRequest::Switch(is_on) => {
                if std::mem::replace(&mut race.is_on, is_on) != is_on {
                    loader.load(MazeSpec::again(&maze, &level), ChangeReason::Other);
                }
            }
            RaceRequest::HeadStart(head_start) => race.head_start = head_start,
            RaceRequest::ClearTally => race.tally = [0; 2],
        }
    }
}

/// Spawns the second mouse if racing is on, or turns racing off if this maze cannot be raced.
fn begin_round(
    mut commands: Commands,
    player: Single<(Entity, &Run), With<PlayerOne>>,
    mut race: ResMut<Race>,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
    mut options: ResMut<Options>,
    mut notices: MessageWriter<Notice>,
) {
    let (player, run) = *player;
    race.result = None;
    let obstacle = Unraceable::check_level(&maze, &level).err().map(|why| why.explain());
    match obstacle.or(run.is_started().then(|| phrase!("race-solo-run"))) {
        _ if !race.is_on => {}
        Some(why) => {
            race.is_on = false;
            notices.write(Notice::Passing(why));
        }
        None => {
            commands.entity(player).insert(Seat::One);
            commands.spawn((Seat::Two, Run::new(&maze)));
            if options.view != View::Above {
                options.view = View::Above;
            }
        }
    }
}

/// Drops the intents of a mouse that is still waiting out the other's head start.
fn hold_back(mut racers: Query<(&Seat, &Clock, &Run, &mut Intents)>, race: Res<Race>) {
    for (&seat, clock, run, mut intents) in &mut racers {
        if !run.is_started() && race.wait_for(seat, clock) > 0 {
            intents.clear();
        }
    }
}

/// The first step of either mouse starts both clocks.
fn share_clock(mut racers: Query<(&mut Clock, &Run), With<Seat>>) {
    if let Some(running) =
        racers.iter().map(|(clock, _)| clock).find(|clock| clock.is_running()).cloned()
    {
        for (mut clock, _) in racers.iter_mut().filter(|(_, run)| !run.is_won()) {
            clock.keep_up_with(&running);
        }
    }
}

/// Gives the round to the first mouse to arrive. Two that arrive in the same frame tie.
fn count_round(arrivals: Query<&Seat, Added<Victory>>, mut race: ResMut<Race>) {
    match Vec::from_iter(arrivals.iter().copied())[..] {
        _ if race.result.is_some() => {}
        [] => {}
        [seat] => {
            race.result = Some(RoundResult::Won(seat));
            race.tally[seat as usize] += 1;
        }
        _ => race.result = Some(RoundResult::Tie),
    }
}

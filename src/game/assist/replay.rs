//! The replay of the player's moves, which is shown after a win.

use bevy::prelude::*;

use super::{Playback, Playhead, WrongTurn};
use crate::{
    game::{
        level::install_maze,
        options::Options,
        player::Run,
        schedule::{GameSystems, Screen},
    },
    maze::Maze,
    platform::{NextFrame, motion_step},
};

/// Seconds between the win and the replay, for the mouse to arrive and celebrate.
const CELEBRATION: f32 = 2.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Reviewing), prepare_replays);
    app.add_systems(
        Update,
        play_replays
            .in_set(GameSystems::Requests)
            .after(install_maze)
            .run_if(in_state(Screen::Reviewing)),
    );
}

/// Added to each player when the results are shown.
#[derive(Component)]
pub struct Replay {
    pub playhead: Playhead,
    /// The seconds until the replay starts by itself, or `None` once it has begun.
    countdown: Option<f32>,
    /// The costliest detour, which the results point out.
    pub worst_turn: Option<WrongTurn>,
}

impl Replay {
    pub fn has_begun(&self) -> bool {
        self.countdown.is_none()
    }
}

fn prepare_replays(
    mut commands: Commands,
    players: Query<(Entity, &Run), Without<Replay>>,
    maze: Res<Maze>,
) {
    // Two mice share the controls, so their replays must end together.
    let steps = players.iter().map(|(_, run)| run.steps()).max().unwrap_or(0);
    for (player, run) in &players {
        let mut playhead = if maze.moves_turn_by_turn() {
            Playhead::of_puzzle(steps)
        } else {
            Playhead::new(steps)
        };
        // The replay waits at its end, so that the mouse stays at the cheese while it celebrates.
        playhead.obey(Playback::Seek(playhead.length));
        let worst_turn = super::wrong_turn::worst_turn(run)
            .filter(|_| maze.lays_trail() && players.count() == 1);
        commands.entity(player).insert(Replay {
            playhead,
            countdown: Some(CELEBRATION),
            worst_turn,
        });
    }
}

pub(super) fn play_replays(
    mut requests: MessageReader<Playback>,
    mut replays: Query<&mut Replay>,
    options: Res<Options>,
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    let (requests, seconds) = (Vec::from_iter(requests.read().copied()), motion_step(&time));
    for mut replay in &mut replays {
        for &playback in &requests {
            replay.playhead.obey(playback);
            replay.countdown = None;
        }
        if let Some(countdown) = replay.countdown {
            replay.countdown = Some(countdown - seconds).filter(|&left| left > 0.0);
            if replay.has_begun() && !options.reduced_motion {
                replay.playhead.obey(Playback::Toggle);
            }
            next_frame.at_once();
        }
        replay.playhead.advance(seconds, &next_frame);
    }
}

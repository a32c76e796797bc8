//! The `Player` entity: its intents (the moves that it wants to make), what the rules make of them,
//! and its `Run`, which records its play in the current maze.
//!
//! There may be any number of players. Each run has its own entity, so nothing needs resetting
//! between runs.

mod aim;
mod autopilot;
mod clock;
mod collision;
mod facing;
mod first_person;
mod fog;
mod goal;
mod intents;
mod log;
mod pause;
mod retry;
mod run;
mod script;
mod trail;
mod watched;

use bevy::prelude::*;

pub use self::{
    aim::{Aim, Direction},
    autopilot::Task,
    clock::{Clock, stop_clocks, time_thinking},
    collision::{Effect, Outcome},
    facing::{Facing, Rotation},
    first_person::{HasFirstPerson, Viewpoint, is_first_person},
    fog::Fog,
    goal::review_when_all_have_won,
    intents::{Intent, Intents},
    log::{LogEntry, Moves, RunLog, letters_of, moves_of},
    pause::{ClockRequest, handle_clock_requests},
    retry::{RetryRequest, retry, retry_on_request},
    run::{Help, Run},
    script::Script,
    trail::Trail,
    watched::{MovesToWatch, Watched},
};
use crate::{
    game::{
        level::MazeStarted,
        schedule::{GameSystems, Screen, has_maze},
    },
    maze::Maze,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        collision::plugin,
        clock::plugin,
        pause::plugin,
        fog::plugin,
        retry::plugin,
        watched::plugin,
    ));
    app.add_observer(spawn_player);
    app.add_systems(
        Update,
        first_person::send_explorers.in_set(GameSystems::Follow).run_if(has_maze),
    );
    app.add_systems(OnExit(Screen::Playing), autopilot::stop_all);
    app.add_systems(
        Update,
        (
            pause::resume_on_move.run_if(in_state(Screen::Paused)),
            intents::discard
                .run_if(not(in_state(Screen::Playing).or_else(in_state(Screen::Paused)))),
            clock::tick,
            (
                first_person::note_view,
                script::play,
                first_person::translate_intents,
                autopilot::steer,
                collision::check_collisions,
                clock::follow_outcomes,
                aim::explain_refusal,
                goal::mention_crumbs,
                goal::announce_catches_and_retries,
                goal::review_when_all_have_won,
            )
                .chain()
                .run_if(in_state(Screen::Playing)),
        )
            .chain()
            .in_set(GameSystems::Move),
    );
}

/// A mouse. It is spawned with a [`Run`].
#[derive(Component, Default)]
#[require(Intents, Facing, autopilot::Autopilot, Script, Clock, fog::CellsLookedFrom)]
pub struct Player;

/// The mouse that the keys move and the camera follows, and whose run is saved and recorded.
#[derive(Component)]
#[require(Player)]
pub struct PlayerOne;

/// Which racer a mouse is. Only the two mice of a race have this component.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[require(Player)]
pub enum Seat {
    #[default]
    One,
    Two,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn number(self) -> usize {
        self as usize + 1
    }
}

/// A query filter for the mice that someone plays. Alone, player one has no seat, and counts as
/// [`Seat::One`].
pub type Played = Or<(With<PlayerOne>, With<Seat>)>;

/// Replaces all players with a fresh player one whenever a maze starts.
fn spawn_player(
    _: On<MazeStarted>,
    mut commands: Commands,
    maze: Res<Maze>,
    players: Query<Entity, With<Player>>,
) {
    for player in players.iter() {
        commands.entity(player).despawn();
    }
    commands.spawn((PlayerOne, Run::new(&maze)));
}

//! The replay of a won run.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    Phase,
    goal::Victory,
    options::Options,
    request::Request,
    run::Run,
    wake::{Wake, motion_step},
    watch::Watch,
};
use crate::maze::Cell;

/// Seconds between the win and the replay, for the mouse to arrive and celebrate.
const CELEBRATION: f32 = 1.8;
/// At normal speed a replay takes at most this many seconds, and at least this many steps a second.
const LONGEST_SECONDS: f32 = 15.0;
const SLOWEST_RATE: f32 = 9.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (prepare_replay, play_replay).chain().in_set(Phase::Replay));
}

/// A change to a [`Playhead`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Playback {
    Toggle,
    /// Pauses, one step on.
    SingleStep,
    /// Pauses at this step.
    Seek(f32),
    /// A multiple of the normal speed.
    Speed(f32),
}

/// A place in a list of steps, which may be moving.
#[derive(Clone, Copy, Debug)]
pub struct Playhead {
    /// In steps, with a fraction between two.
    pub at: f32,
    pub length: f32,
    pub is_playing: bool,
    pub speed: f32,
}

impl Playhead {
    pub(super) fn new(length: usize) -> Self {
        Self { at: 0.0, length: length as f32, is_playing: true, speed: 1.0 }
    }

    pub(super) fn obey(&mut self, playback: Playback) {
        match playback {
            Playback::Toggle if self.at >= self.length => (self.at, self.is_playing) = (0.0, true),
            Playback::Toggle => self.is_playing = !self.is_playing,
            Playback::SingleStep => self.obey(Playback::Seek(self.at.floor() + 1.0)),
            Playback::Seek(step) => {
                (self.at, self.is_playing) = (step.clamp(0.0, self.length), false)
            }
            Playback::Speed(speed) => self.speed = speed,
        }
    }

    /// Plays on, and stops at the end.
    pub(super) fn advance(&mut self, seconds: f32, wake: &Wake) {
        if self.is_playing {
            let rate = (self.length / LONGEST_SECONDS).max(SLOWEST_RATE);
            self.at = (self.at + seconds * rate * self.speed).min(self.length);
            self.is_playing = self.at < self.length;
            wake.at_once();
        }
    }
}

/// On the player, once the run is won.
#[derive(Component)]
pub struct Replay {
    pub playhead: Playhead,
    /// Seconds until it starts by itself.
    countdown: Option<f32>,
    pub worst_turn: Option<WrongTurn>,
}

impl Replay {
    pub fn has_begun(&self) -> bool {
        self.countdown.is_none()
    }
}

/// A detour that came back to where it began.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrongTurn {
    pub junction: Cell,
    /// The step that left the junction.
    pub step: usize,
    pub cost: usize,
}

/// The longest detour that brought no crumb.
fn worst_turn(run: &Run) -> Option<WrongTurn> {
    let mut live: Vec<Cell> = Vec::new();
    let mut last_here = HashMap::new();
    let mut worst: Option<WrongTurn> = None;
    for (now, &cell) in run.path().iter().enumerate() {
        if run.collected_at(cell) == Some(now) {
            (live, last_here) = Default::default();
        }
        let Some(step) = last_here.insert(cell, now) else {
            live.push(cell);
            continue;
        };
        while let Some(given_up) = live.pop_if(|top| *top != cell) {
            last_here.remove(&given_up);
        }
        if worst.is_none_or(|worst| now - step > worst.cost) {
            worst = Some(WrongTurn { junction: cell, step, cost: now - step });
        }
    }
    worst
}

fn prepare_replay(mut commands: Commands, player: Single<(Entity, &Run), Added<Victory>>) {
    let (entity, run) = *player;
    let mut playhead = Playhead::new(run.steps());
    playhead.obey(Playback::Seek(playhead.length));
    commands.entity(entity).insert(Replay {
        playhead,
        countdown: Some(CELEBRATION),
        worst_turn: worst_turn(run),
    });
}

fn play_replay(
    mut requests: MessageReader<Request>,
    replay: Option<Single<&mut Replay>>,
    watch: Option<Res<Watch>>,
    options: Res<Options>,
    time: Res<Time<Real>>,
    wake: Res<Wake>,
) {
    let Some(mut replay) = replay.filter(|_| watch.is_none()) else { return requests.clear() };
    for request in requests.read() {
        match *request {
            Request::Playback(playback) => replay.playhead.obey(playback),
            Request::TogglePause => replay.playhead.obey(Playback::Toggle),
            _ => continue,
        }
        replay.countdown = None;
    }
    let seconds = motion_step(&time);
    if let Some(countdown) = replay.countdown {
        replay.countdown = Some(countdown - seconds).filter(|&left| left > 0.0);
        if replay.has_begun() && !options.reduced_motion {
            replay.playhead.obey(Playback::Toggle);
        }
        wake.at_once();
    }
    replay.playhead.advance(seconds, &wake);
}

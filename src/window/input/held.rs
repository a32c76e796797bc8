//! Held directions, which repeat at the game's own pace and not the system's.

use bevy::{prelude::*, window::WindowFocused};

use crate::{
    game::{
        options::Options,
        player::{Aim, ClockRequest, Direction, Intent, Intents, PlayerOne},
    },
    platform::{NextFrame, motion_step},
};

/// Seconds from a press to its first repeat, unless a step takes longer.
const REPEAT_DELAY: f32 = 0.18;

/// What holds a direction.
#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Key(KeyCode),
    Button(GamepadButton),
    Stick,
}

#[derive(Resource, Default)]
pub(super) struct Held {
    /// Oldest first.
    directions: Vec<(Holder, Direction)>,
    is_repeating: bool,
    /// Seconds since the last step. `None` in the frame of a press: the time before it does not
    /// count, or a slow frame would turn a tap into a hold.
    waited: Option<f32>,
}

impl Held {
    pub fn press(&mut self, holder: Holder, direction: Direction) -> Aim {
        self.release(holder);
        self.directions.push((holder, direction));
        self.waited = None;
        if self.is_repeating { Aim::Turn(direction) } else { Aim::Step(direction) }
    }

    pub fn release(&mut self, holder: Holder) {
        self.directions.retain(|held| held.0 != holder);
        self.is_repeating &= !self.directions.is_empty();
    }
}

/// A key that was down for the last maze, or whose release went to another window, moves nothing.
pub(super) fn let_go(
    mut held: ResMut<Held>,
    mut focus_changes: MessageReader<WindowFocused>,
    new_player: Query<(), Added<PlayerOne>>,
    mut requests: MessageWriter<ClockRequest>,
) {
    // X11 can take the focus away and give it back within one frame.
    let lost_focus = focus_changes.read().last().is_some_and(|change| !change.focused);
    if lost_focus || !new_player.is_empty() {
        *held = Held::default();
    }
    requests.write_batch(lost_focus.then_some(ClockRequest::Stop));
}

pub(super) fn repeat(
    mut held: ResMut<Held>,
    mut intents: Single<&mut Intents, With<PlayerOne>>,
    options: Res<Options>,
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    if held.directions.is_empty() {
        return;
    }
    let mut waited = held.waited.map_or(0.0, |waited| waited + motion_step(&time));
    let step = options.seconds_per_step();
    while let wait = if held.is_repeating { step } else { step.max(REPEAT_DELAY) }
        && waited >= wait
    {
        waited -= wait;
        held.is_repeating = true;
        let newest_first = held.directions.iter().rev().map(|held| held.1).collect();
        intents.push_back(Intent::Go(Aim::KeepGoing(newest_first)));
    }
    held.waited = Some(waited);
    next_frame.at_once();
}

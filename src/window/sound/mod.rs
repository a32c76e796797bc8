//! Sound: which to play and when. Bevy's audio needs ALSA on Linux, so there a build without the
//! `media` feature talks to the sound server itself.

#[cfg_attr(all(target_os = "linux", not(feature = "media")), path = "pulse.rs")]
mod speaker;
pub mod synth;

use bevy::prelude::*;

use self::synth::Sound;
use crate::game::{options::Options, player::Outcome, schedule::GameSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(speaker::plugin).add_systems(Update, choose_sound.in_set(GameSystems::Draw));
}

#[derive(Event)]
struct PlaySound {
    sound: Sound,
    /// From 0 to 1.
    loudness: f32,
}

fn choose_sound(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    options: Res<Options>,
) {
    if let Some((sound, loudness)) = Sound::for_frame(outcomes.read().copied(), &options) {
        commands.trigger(PlaySound { sound, loudness });
    }
}

//! Plays a sound for what the mouse has just done. There are no sound files: `synth` computes the
//! samples, and the platform layer plays them.

pub mod synth;

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*};

use self::synth::Sound;
use crate::{
    game::{
        level::{LevelInfo, Place},
        options::Options,
        player::Outcome,
        schedule::{GameSystems, has_maze},
    },
    platform::PlaySound,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_sound.in_set(GameSystems::Draw).run_if(has_maze));
}

/// A cache of samples. Each sound is synthesised when it is first heard in a place, such as the
/// cave.
type Made = HashMap<(Sound, Place), Arc<[f32]>>;

fn choose_sound(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    options: Res<Options>,
    level: Res<LevelInfo>,
    mut made: Local<Made>,
) {
    if let Some((sound, loudness)) = Sound::for_frame(outcomes.read().copied(), &options) {
        let samples =
            made.entry((sound, level.place)).or_insert_with(|| sound.samples(level.place).into());
        commands.trigger(PlaySound { samples: samples.clone(), loudness });
    }
}

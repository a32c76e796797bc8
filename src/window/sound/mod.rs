//! Plays a sound for what the mouse and the cats have just done. There are no sound files: `synth` computes the
//! samples, and the platform layer plays them.

pub mod synth;
pub mod tones;

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*};

use self::synth::Sound;
use crate::{
    game::{
        level::{LevelInfo, Place},
        options::Options,
        player::{Effect, Outcome, Run},
        schedule::{GameSystems, has_maze},
    },
    maze::Maze,
    platform::PlaySound,
    window::motion::acts::Acts,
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
    (level, maze): (Res<LevelInfo>, Res<Maze>),
    runs: Query<&Run>,
    mut made: Local<Made>,
) {
    let outcomes: Vec<_> = outcomes.read().copied().collect();
    let Some((sound, loudness)) = Sound::for_frame(outcomes.iter().copied(), &options) else {
        return;
    };
    let last_move = outcomes.last().filter(|outcome| matches!(outcome.effect, Effect::Moved(_)));
    let run = last_move.and_then(|outcome| runs.get(outcome.player).ok());
    let acts = run.map(|run| Acts::in_run(&maze, run, run.steps().saturating_sub(1)));
    for sound in sound.with_acts(&acts.unwrap_or_default()) {
        let samples =
            made.entry((sound, level.place)).or_insert_with(|| sound.samples(level.place).into());
        commands.trigger(PlaySound { samples: samples.clone(), loudness });
    }
}

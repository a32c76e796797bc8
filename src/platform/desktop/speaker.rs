//! Playing the synthesised sounds through Bevy's audio.

use std::{num::NonZero, sync::Arc, time::Duration};

use bevy::{
    audio::{AddAudioSource, ChannelCount, Decodable, SampleRate, Source, Volume},
    prelude::*,
};

use crate::platform::{PlaySound, SAMPLE_RATE};

/// How long a sound's entity lives, which is longer than any sound. With no sound device, Bevy
/// would never despawn the entities itself.
const LIFETIME: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Samples>();
    app.add_observer(play_sound).add_systems(Update, forget_old_sounds);
}

/// A mono sound as raw samples, which Bevy plays as a custom audio source.
#[derive(Asset, TypePath, Clone)]
struct Samples(Arc<[f32]>);

#[derive(Component)]
struct StartedAt(Duration);

fn play_sound(
    play: On<PlaySound>,
    mut commands: Commands,
    mut sounds: ResMut<Assets<Samples>>,
    time: Res<Time<Real>>,
) {
    commands.spawn((
        AudioPlayer(sounds.add(Samples(play.samples.clone()))),
        PlaybackSettings::ONCE.with_volume(Volume::Linear(play.loudness)),
        StartedAt(time.elapsed()),
    ));
}

fn forget_old_sounds(
    mut commands: Commands,
    sounds: Query<(Entity, &StartedAt)>,
    time: Res<Time<Real>>,
) {
    for (entity, _) in sounds.iter().filter(|(_, started)| time.elapsed() > started.0 + LIFETIME) {
        commands.entity(entity).despawn();
    }
}

/// Reads through `Samples` for Bevy's audio, one sample at a time.
struct Cursor {
    samples: Samples,
    next: usize,
}

impl Decodable for Samples {
    type Decoder = Cursor;

    fn decoder(&self) -> Cursor {
        Cursor { samples: self.clone(), next: 0 }
    }
}

impl Iterator for Cursor {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.next += 1;
        self.samples.0.get(self.next - 1).copied()
    }
}

impl Source for Cursor {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

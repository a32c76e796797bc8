//! Playing sounds through a PulseAudio or PipeWire server, with no C library to link.
//!
//! A stream is open only while there are sounds, so a waiting game costs the server nothing. With
//! no server the game is silent, and tries again at the next sound.

use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{SyncSender, sync_channel},
    },
    time::Duration,
};

use bevy::{prelude::*, tasks::block_on};
use pulseaudio::{
    AsPlaybackSource, Client, ClientError,
    protocol::{
        ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec,
        stream::{BufferAttr, StreamFlags},
    },
};

use crate::platform::{PlaySound, SAMPLE_RATE};

/// The buffer holds about 40 ms. The server's usual buffer would make every sound two seconds late.
const BUFFER_BYTES: u32 = SAMPLE_RATE / 25 * size_of::<f32>() as u32;
/// The stream closes after this many samples of silence.
const LONGEST_SILENCE: usize = 3 * SAMPLE_RATE as usize;
const CHECK_INTERVAL: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Speaker::start()).add_observer(play_sound);
}

#[derive(Resource)]
struct Speaker {
    mixer: Arc<Mutex<Mixer>>,
    /// Tells the thread that there is something to play.
    wake: SyncSender<()>,
}

impl Speaker {
    fn start() -> Self {
        let (mixer, (wake, wakes)) = (Arc::<Mutex<Mixer>>::default(), sync_channel(1));
        let shared = mixer.clone();
        std::thread::spawn(move || {
            for () in wakes {
                if !lock(&shared).samples.is_empty() && block_on(stream(&shared)).is_err() {
                    lock(&shared).samples.clear();
                }
            }
        });
        Self { mixer, wake }
    }
}

fn play_sound(play: On<PlaySound>, speaker: Res<Speaker>) {
    lock(&speaker.mixer).add(&play.samples, play.loudness);
    _ = speaker.wake.try_send(());
}

/// Plays until there has been a long silence.
async fn stream(mixer: &Arc<Mutex<Mixer>>) -> Result<(), ClientError> {
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..default() },
        flags: StreamFlags { adjust_latency: true, ..default() },
        ..default()
    };
    let shared = mixer.clone();
    let source = move |buffer: &mut [u8]| lock(&shared).fill(buffer);
    let client = Client::from_env(c"Scurry")?;
    let stream = client.create_playback_stream(parameters, source.as_playback_source()).await?;
    while !lock(mixer).is_idle() {
        std::thread::sleep(CHECK_INTERVAL);
        // The library does not pass on that the server has ended a stream, but this then fails.
        stream.timing_info().await?;
    }
    Ok(())
}

fn lock(mixer: &Mutex<Mixer>) -> std::sync::MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The sum of the sounds that are playing, as the samples that are still to be played.
#[derive(Default)]
struct Mixer {
    samples: VecDeque<f32>,
    /// How many samples have been silent since the last sound.
    silence: usize,
}

impl Mixer {
    fn add(&mut self, sound: &[f32], loudness: f32) {
        self.samples.resize(self.samples.len().max(sound.len()), 0.0);
        for (sum, sample) in self.samples.iter_mut().zip(sound) {
            *sum += sample * loudness;
        }
        self.silence = 0;
    }

    fn is_idle(&self) -> bool {
        self.silence > LONGEST_SILENCE
    }

    /// Fills `buffer` with the next samples, padded with silence, and returns the bytes written.
    fn fill(&mut self, buffer: &mut [u8]) -> usize {
        let (slots, _) = buffer.as_chunks_mut();
        self.silence += slots.len().saturating_sub(self.samples.len());
        slots.fill_with(|| self.samples.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0).to_le_bytes());
        size_of_val(slots)
    }
}

#[test]
fn sounds_overlap_and_a_long_silence_ends_the_stream() {
    let (mut mixer, mut buffer) = (Mixer::default(), [0; 16]);
    mixer.add(&[0.5, 0.5, 0.5], 0.5);
    mixer.add(&[1.0, 0.25], 1.0);
    assert_eq!(mixer.fill(&mut buffer), 16);
    assert_eq!(buffer.as_chunks().0, [1.0, 0.5, 0.25, 0.0].map(f32::to_le_bytes));

    let fills = (0..LONGEST_SILENCE)
        .take_while(|_| mixer.fill(&mut buffer) > 0 && !mixer.is_idle())
        .count();
    assert_eq!(fills, LONGEST_SILENCE / 4 - 1);
    mixer.add(&[1.0], 1.0);
    assert!(!mixer.is_idle());
}

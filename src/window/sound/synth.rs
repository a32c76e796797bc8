//! Synthesises the game's sounds from soft sine notes. Each place that a maze can be set in, such
//! as the pantry or the cave, has its own footsteps and its own winning tune.

use std::f32::consts::TAU;

use crate::{
    game::{
        level::Place,
        options::Options,
        player::{Effect, Outcome},
    },
    maze::rules,
    platform::SAMPLE_RATE,
    window::theme::places::{Footstep, Scenery, Surroundings},
};

/// Seconds that a note takes to swell, which keeps it from clicking.
const ATTACK: f32 = 0.004;
/// The delay of the echo in underground places, in seconds.
const ECHO: f32 = 0.14;
/// The pitch that tunes are measured from, the C above middle C, in hertz.
const MIDDLE: f32 = 523.3;

/// The game's sounds, from least to most important. Only the most important in a frame is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Sound {
    Step,
    Bump,
    Crumb,
    Win,
    Caught,
}

struct Note {
    hertz: f32,
    /// When the note begins, in seconds from the start of the sound.
    start: f32,
    /// How long the note lasts, in seconds.
    length: f32,
    gain: f32,
}

impl Sound {
    #[cfg(not(target_family = "wasm"))]
    pub const ALL: [Self; 5] = [Self::Step, Self::Bump, Self::Crumb, Self::Win, Self::Caught];

    /// The one sound for a frame's outcomes, and its loudness from 0 to 1.
    pub fn for_frame(
        outcomes: impl Iterator<Item = Outcome>,
        options: &Options,
    ) -> Option<(Self, f32)> {
        let sounds = outcomes.map(|outcome| match outcome.effect {
            Effect::Moved(rules::Event::Stepped)
            | Effect::TookBack
            | Effect::Retried
            | Effect::Restored
            | Effect::Bookmarked
            | Effect::WentToBookmark => Self::Step,
            Effect::Bumped(_)
            | Effect::Locked(_)
            | Effect::HeldBack
            | Effect::OutOfReach(_)
            | Effect::Moved(rules::Event::CameTooEarly) => Self::Bump,
            Effect::Moved(rules::Event::FoundCrumb | rules::Event::FoundKey) => Self::Crumb,
            Effect::Moved(rules::Event::Caught) => Self::Caught,
            Effect::Moved(rules::Event::Won) => Self::Win,
        });
        // The volume is squared, since the ear hears ratios and a linear slider would feel uneven.
        let loudness =
            if options.muted { 0.0 } else { (options.volume.get() as f32 / 100.0).powi(2) };
        sounds.max().filter(|_| loudness > 0.0).map(|sound| (sound, loudness))
    }

    fn notes(self, place: Place) -> Vec<Note> {
        let tune = |pitches: &[f32], gap: f32, length: f32, gain: f32| {
            (0_u8..)
                .zip(pitches)
                .map(|(index, &hertz)| Note { hertz, start: f32::from(index) * gap, length, gain })
                .collect()
        };
        match self {
            Self::Step => {
                let Footstep { pitches, gap, length, gain } = Scenery::of(place).footstep;
                tune(pitches, gap, length, gain)
            }
            Self::Bump => tune(&[165.0, 123.0], 0.02, 0.11, 0.4),
            Self::Crumb => tune(&[880.0, 1318.5], 0.07, 0.2, 0.3),
            Self::Caught => tune(&[587.3, 493.9, 392.0], 0.13, 0.35, 0.25),
            Self::Win => {
                let pitches =
                    Scenery::of(place).win_tune.map(|semitones| MIDDLE * (semitones / 12.0).exp2());
                // A higher tune is played softer, or it would be shrill.
                let highest = pitches.into_iter().fold(2.0 * MIDDLE, f32::max);
                tune(&pitches, 0.1, 0.5, 0.28 * 2.0 * MIDDLE / highest)
            }
        }
    }

    /// The sound as mono samples, at [`SAMPLE_RATE`].
    pub fn samples(self, place: Place) -> Vec<f32> {
        let mut notes = self.notes(place);
        if Scenery::of(place).surroundings == Surroundings::Underground {
            let echoes: Vec<_> = notes
                .iter()
                .map(|note| Note { start: note.start + ECHO, gain: note.gain * 0.3, ..*note })
                .collect();
            notes.extend(echoes);
        }
        let seconds = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
        let times = (0..(seconds * SAMPLE_RATE as f32) as u32)
            .map(|sample| sample as f32 / SAMPLE_RATE as f32);
        times.map(|time| notes.iter().map(|note| note.at(time)).sum()).collect()
    }
}

impl Note {
    /// The note's sample at `time` seconds into the sound: a sine and a little of its octave, which
    /// swell quickly and die away.
    fn at(&self, time: f32) -> f32 {
        let age = (time - self.start).clamp(0.0, self.length);
        let envelope = (age / ATTACK).min(1.0) * (1.0 - age / self.length).powi(3);
        let phase = TAU * self.hertz * age;
        self.gain * envelope * (phase.sin() + 0.2 * (2.0 * phase).sin())
    }
}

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
    window::{
        motion::acts::{Acts, Gait},
        theme::places::{Footstep, Scenery, Surroundings},
    },
};

/// Seconds that a note takes to swell, which keeps it from clicking.
const ATTACK: f32 = 0.004;
/// The delay of the echo in underground places, in seconds.
const ECHO: f32 = 0.14;
/// The pitch that tunes are measured from, the C above middle C, in hertz.
const MIDDLE: f32 = 523.3;

/// The game's sounds. The first five are from least to most important, and of those only the most
/// important in a frame is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Sound {
    Step,
    Bump,
    Crumb,
    Win,
    Caught,
    // These take the place of a step.
    Sniff,
    Skid,
    Push,
    Squeeze,
    // These are heard as well as the others. Most begin late, to match the picture.
    Flap,
    Shutter,
    Stalk,
    Paw,
    Fright,
    Nibble,
    Sulk,
}

pub(super) struct Note {
    pub hertz: f32,
    /// When the note begins, in seconds from the start of the sound.
    pub start: f32,
    /// How long the note lasts, in seconds.
    pub length: f32,
    pub gain: f32,
    /// The share by which its pitch has risen at its end, or fallen if negative.
    pub bend: f32,
}

impl Sound {
    #[cfg(not(target_family = "wasm"))]
    pub const ALL: [Self; 16] = [
        Self::Step,
        Self::Bump,
        Self::Crumb,
        Self::Win,
        Self::Caught,
        Self::Sniff,
        Self::Skid,
        Self::Push,
        Self::Squeeze,
        Self::Flap,
        Self::Shutter,
        Self::Stalk,
        Self::Paw,
        Self::Fright,
        Self::Nibble,
        Self::Sulk,
    ];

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
        sounds.max().zip(options.loudness())
    }

    /// The sounds to play in place of this one, which belongs to a turn with these acts.
    pub fn with_acts(self, acts: &Acts) -> Vec<Self> {
        let own = match (self, acts.gait) {
            (Self::Step, Gait::Wait) => Self::Sniff,
            (Self::Step, Gait::Skid) => Self::Skid,
            (Self::Step, Gait::Push) => Self::Push,
            (Self::Step, Gait::Squeeze) => Self::Squeeze,
            _ => self,
        };
        let mut moving = acts.cats.iter().filter(|cat| cat.cells[0] != cat.cells[1]);
        let others = [
            (Self::Flap, !acts.flaps.is_empty()),
            (Self::Shutter, acts.switches),
            (Self::Stalk, moving.clone().next().is_some()),
            // A cat that has been stuck for a while paws in silence, or it would soon be tiresome.
            (Self::Paw, moving.any(|cat| cat.blocked.is_some())),
            (Self::Fright, acts.startles),
            (Self::Nibble, self == Self::Win),
            (Self::Sulk, self == Self::Win && !acts.cats.is_empty()),
        ];
        let others = others.into_iter().filter(|&(_, is_heard)| is_heard).map(|(sound, _)| sound);
        [own].into_iter().chain(others).collect()
    }

    fn notes(self, place: Place) -> Vec<Note> {
        let tune = |pitches: &[f32], gap: f32, length: f32, gain: f32| {
            (0_u8..)
                .zip(pitches)
                .map(|(index, &hertz)| Note {
                    hertz,
                    start: f32::from(index) * gap,
                    length,
                    gain,
                    bend: 0.0,
                })
                .collect()
        };
        let late = |start: f32, notes: Vec<Note>| {
            notes.into_iter().map(|note| Note { start: note.start + start, ..note }).collect()
        };
        let slide = |hertz, bend, start, length, gain| Note { hertz, start, length, gain, bend };
        match self {
            Self::Step => {
                let Footstep { pitches, gap, length, gain } = Scenery::of(place).footstep;
                tune(pitches, gap, length, gain)
            }
            Self::Bump => tune(&[165.0, 123.0], 0.02, 0.11, 0.4),
            Self::Crumb => tune(&[880.0, 1318.5], 0.07, 0.2, 0.3),
            Self::Caught => {
                late(0.25, tune(&[392.0, 523.3, 349.2, 493.9, 311.1, 261.6], 0.07, 0.16, 0.22))
            }
            Self::Sniff => tune(&[1180.0, 1240.0], 0.09, 0.04, 0.11),
            Self::Skid => vec![slide(1500.0, -0.45, 0.0, 0.4, 0.11)],
            Self::Push => tune(&[110.0, 123.0, 104.0, 131.0, 117.0], 0.05, 0.1, 0.26),
            Self::Squeeze => {
                vec![slide(700.0, 0.7, 0.0, 0.24, 0.12), slide(420.0, 0.5, 0.28, 0.07, 0.22)]
            }
            Self::Flap => late(0.08, tune(&[294.0, 247.0, 277.0], 0.11, 0.05, 0.2)),
            Self::Shutter => {
                vec![slide(1320.0, 0.0, 0.1, 0.025, 0.16), slide(196.0, 0.5, 0.14, 0.22, 0.2)]
            }
            Self::Stalk => late(0.25, tune(&[147.0, 139.0], 0.22, 0.07, 0.13)),
            Self::Paw => late(0.45, tune(&[1760.0, 1568.0, 1760.0, 1568.0], 0.08, 0.035, 0.1)),
            Self::Fright => vec![slide(1250.0, 0.4, 0.6, 0.13, 0.1)],
            Self::Nibble => late(0.25, tune(&[740.0, 659.0, 784.0], 0.24, 0.04, 0.12)),
            Self::Sulk => vec![slide(620.0, -0.35, 0.42, 0.42, 0.12)],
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
        mixed(&notes)
    }
}

/// The notes played together, as mono samples at [`SAMPLE_RATE`].
pub(super) fn mixed(notes: &[Note]) -> Vec<f32> {
    let seconds = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
    let times =
        (0..(seconds * SAMPLE_RATE as f32) as u32).map(|sample| sample as f32 / SAMPLE_RATE as f32);
    times.map(|time| notes.iter().map(|note| note.at(time)).sum()).collect()
}

impl Note {
    /// The note's sample at `time` seconds into the sound: a sine and a little of its octave, which
    /// swell quickly and die away.
    fn at(&self, time: f32) -> f32 {
        let age = (time - self.start).clamp(0.0, self.length);
        let envelope = (age / ATTACK).min(1.0) * (1.0 - age / self.length).powi(3);
        let phase = TAU * self.hertz * age * (1.0 + self.bend * age / self.length / 2.0);
        self.gain * envelope * (phase.sin() + 0.2 * (2.0 * phase).sin())
    }
}

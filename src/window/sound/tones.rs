//! The tones that tell a listener which ways are open, and where the cheese is.
//!
//! Each direction has a pitch. Up is the highest and down the lowest, and right is a little above left. The
//! open ways sound one after another from high to low, and then the cheese's direction chirps twice.

use super::synth::{Note, mixed};
use crate::game::player::Direction;

/// In hertz, in the order of `Direction::ALL`.
const PITCHES: [f32; 8] = [1046.5, 880.0, 587.3, 349.2, 261.6, 311.1, 440.0, 740.0];
// These are in seconds.
const BETWEEN_WAYS: f32 = 0.11;
const BEFORE_CHEESE: f32 = 0.15;
const BETWEEN_CHIRPS: f32 = 0.06;

/// The tones as mono samples.
pub fn samples(ways: &[Direction], cheese: Option<Direction>) -> Vec<f32> {
    let mut pitches: Vec<_> = ways.iter().map(|&way| PITCHES[way as usize]).collect();
    pitches.sort_by(|a, b| b.total_cmp(a));
    let mut notes = Vec::new();
    let mut start = 0.0;
    for hertz in pitches {
        notes.push(Note { hertz, start, length: 0.16, gain: 0.3, bend: 0.0 });
        start += BETWEEN_WAYS;
    }
    if let Some(direction) = cheese {
        let chirp = |start| Note {
            hertz: PITCHES[direction as usize],
            start,
            length: 0.05,
            gain: 0.3,
            bend: 0.0,
        };
        notes.extend([start + BEFORE_CHEESE, start + BEFORE_CHEESE + BETWEEN_CHIRPS].map(chirp));
    }
    mixed(&notes)
}

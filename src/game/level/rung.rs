//! A rung of the ladder, the endless series of puzzles that follows the player's skill.

use serde::{Deserialize, Serialize};

use super::mixes;
use crate::maze::{Dice, Level, Settings};

/// A level of difficulty is this many notches.
const NOTCHES_A_LEVEL: u32 = 4;
/// A puzzle that took a hint, or was given up, undoes this many that did not. So the ladder settles
/// where three puzzles in four are solved unaided.
const NOTCHES_DOWN: u32 = 3;
const TOP_NOTCH: u32 = 10 * NOTCHES_A_LEVEL - 1;
/// Another mix of pieces joins in after every this many rungs.
const RUNGS_A_MIX: u32 = 2;

/// One puzzle of the ladder. It is saved field by field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rung {
    /// How many puzzles came before it.
    pub number: u32,
    /// How hard it is, from 0.
    notch: u32,
    /// Whether the player has ever needed help. Until then the ladder rises twice as fast.
    has_slipped: bool,
}

impl Rung {
    /// The first rung, for a player who has just solved a puzzle of this level.
    pub fn first_at(level: Level) -> Self {
        Self { notch: (level.get() - 1) * NOTCHES_A_LEVEL, ..Self::default() }
    }

    pub fn level(self) -> Level {
        Level::clamped(1 + self.notch / NOTCHES_A_LEVEL)
    }

    /// The rung after this one, which was solved without a hint if `was_unaided`.
    pub fn next(self, was_unaided: bool) -> Self {
        let notch = match (was_unaided, self.has_slipped) {
            (true, false) => self.notch.saturating_add(2),
            (true, true) => self.notch.saturating_add(1),
            (false, _) => self.notch.saturating_sub(NOTCHES_DOWN),
        };
        Self {
            number: self.number.saturating_add(1),
            notch: notch.min(TOP_NOTCH),
            has_slipped: self.has_slipped || !was_unaided,
        }
    }

    /// The settings of its puzzle.
    pub(super) fn settings(self) -> Settings {
        let seed = format!("ladder {}", self.number);
        let known_mixes = 1 + self.number / RUNGS_A_MIX;
        // A mix has the rung on which it joins to itself, so that its rule is met at once.
        let is_joining = self.number.is_multiple_of(RUNGS_A_MIX);
        let mix = if is_joining && known_mixes as usize <= mixes::COUNT {
            known_mixes as usize - 1
        } else {
            Dice::from_text(&seed).index((known_mixes as usize).min(mixes::COUNT))
        };
        mixes::with_mix(
            mix,
            Settings { seed, difficulty: Some(self.level()), ..Settings::default() },
        )
    }
}

#[test]
fn it_settles_where_three_puzzles_in_four_are_solved_unaided() {
    // This player's chances fall from nearly certain at level 1 to none at level 10.
    let (mut rung, mut dice, mut unaided) = (Rung::default(), Dice::new(1), 0);
    for _ in 0..4_000 {
        let was_unaided = dice.chance(100 - rung.level().get().pow(2));
        unaided += u32::from(was_unaided);
        rung = rung.next(was_unaided);
    }
    assert!((2_900..3_100).contains(&unaided), "{unaided}");
}

//! The seeded random numbers that mazes are made with. A seed gives the same draws in every
//! release.
//!
//! A maze's code (the short text that rebuilds it) holds a seed and must outlive `rand`'s releases,
//! so only raw 64-bit words come from that crate. Seeding, bounded draws and shuffling are defined
//! here, and any change to them changes every maze.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Side, Sides};

/// The bound of the draw that picks a side. A cell has one to six sides to pick from, and each of
/// those counts divides this, so every side is equally likely.
const SIDE_DRAWS: u32 = 60;

/// The side picked, indexed by a set of sides (as bits) and then by the draw. Each row cycles
/// through the members of its set.
static SIDE_PICKS: [[u8; 64]; 64] = {
    let mut picks = [[0; 64]; 64];
    let mut set: usize = 1;
    while set < 64 {
        let (mut draw, mut left) = (0, set);
        while draw < 64 {
            picks[set][draw] = left.trailing_zeros() as u8;
            left &= left - 1;
            if left == 0 {
                left = set;
            }
            draw += 1;
        }
        set += 1;
    }
    picks
};

/// The eight bits of each byte, spread over eight bytes with the lowest bit first.
static BITS_OF_BYTE: [[u8; 8]; 256] = {
    let (mut bits, mut index) = ([[0; 8]; 256], 0);
    while index < 256 * 8 {
        bits[index / 8][index % 8] = (index / 8) as u8 >> (index % 8) & 1;
        index += 1;
    }
    bits
};

/// A byte for each bit of a word, with the lowest bit first.
#[inline]
fn coins_of(word: u64) -> [u8; 64] {
    let mut coins = [0; 64];
    for (eight, byte) in coins.as_chunks_mut().0.iter_mut().zip(word.to_le_bytes()) {
        *eight = BITS_OF_BYTE[usize::from(byte)];
    }
    coins
}

/// Scrambles a word, so that neighbouring seeds share nothing (the SplitMix64 finaliser).
fn scramble(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

/// Hashes any bytes to a word, the same on every platform (FNV-1a, scrambled).
pub(crate) fn stable_hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    let fold = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    scramble(bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, fold))
}

/// A seeded source of random numbers.
#[derive(Clone)]
pub struct Dice {
    words: Xoshiro256PlusPlus,
    /// What is left of the last word that [`Self::bits`] drew, in the lowest `spare_count` bits.
    spare_bits: u64,
    spare_count: u32,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        let mut state = [0; 32];
        for (index, word) in (1..).zip(state.chunks_exact_mut(8)) {
            let step = 0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(index);
            word.copy_from_slice(&scramble(seed.wrapping_add(step)).to_le_bytes());
        }
        Self { words: Xoshiro256PlusPlus::from_seed(state), spare_bits: 0, spare_count: 0 }
    }

    pub fn from_text(text: &str) -> Self {
        Self::new(stable_hash(text.bytes()))
    }

    /// Draws 32 random bits.
    #[inline]
    pub fn word(&mut self) -> u32 {
        (self.words.next_u64() >> 32) as u32
    }

    /// Draws `count` random bits, fewer than 32. It is cheap, since many draws share one word.
    #[inline]
    pub fn bits(&mut self, count: u32) -> u32 {
        if self.spare_count < count {
            (self.spare_bits, self.spare_count) = (self.words.next_u64(), 64);
        }
        let bits = self.spare_bits as u32 & ((1 << count) - 1);
        self.spare_bits >>= count;
        self.spare_count -= count;
        bits
    }

    /// Whether draws of `count` bits would use up the last word exactly.
    #[inline]
    pub fn spare_bits_are_multiple_of(&self, count: u32) -> bool {
        self.spare_count.is_multiple_of(count)
    }

    /// Draws `count` bits again and again until they are the number of one of `sides`.
    ///
    /// It tests all the spare bits at once, since the processor cannot predict how many draws a
    /// loop would take. It is quick only if both arguments are constants.
    #[inline(always)]
    pub fn bits_among(&mut self, count: u32, sides: Sides) -> Side {
        // `starts` marks the first bit of each draw in a word, and `draws_of` keeps the marks of
        // the draws that equal one side's number.
        let starts = (0..64 / count).fold(0_u64, |starts, draw| starts | 1 << (draw * count));
        loop {
            let word = self.spare_bits;
            let draws_of = |side: u8| {
                let agreeing = |bit| if side >> bit & 1 == 1 { word >> bit } else { !word >> bit };
                (0..count).fold(starts, |draws, bit| draws & agreeing(bit))
            };
            let wanted = (0..1 << count).filter(|&side| sides.contains(Side(side)));
            let skipped = wanted.fold(0, |draws, side| draws | draws_of(side)).trailing_zeros();
            if skipped + count <= self.spare_count {
                self.spare_bits >>= skipped;
                self.spare_count -= skipped;
                return Side(self.bits(count) as u8);
            }
            (self.spare_bits, self.spare_count) = (self.words.next_u64(), 64);
        }
    }

    /// Tosses many coins at a time. Each is the 0 or 1 that [`Self::bits`] would have given.
    #[inline]
    pub fn coins(&mut self, coins: &mut [u8]) {
        let (spare, rest) = coins.split_at_mut(coins.len().min(self.spare_count as usize));
        let (words, last) = rest.as_chunks_mut::<64>();
        self.spare_coins(spare);
        for word in words {
            *word = coins_of(self.words.next_u64());
        }
        if !last.is_empty() {
            (self.spare_bits, self.spare_count) = (self.words.next_u64(), 64);
            self.spare_coins(last);
        }
    }

    /// Tosses no more coins than there are spare bits.
    #[inline]
    fn spare_coins(&mut self, coins: &mut [u8]) {
        coins.copy_from_slice(&coins_of(self.spare_bits)[..coins.len()]);
        self.spare_bits = self.spare_bits.unbounded_shr(coins.len() as u32);
        self.spare_count -= coins.len() as u32;
    }

    /// A number below `bound`, or 0 if that is 0. Scaling a 64-bit word needs no retry, and no
    /// number is more likely than another by more than `bound` parts in 2⁶⁴.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.words.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    /// An index into a list of this length.
    #[inline]
    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    /// Draws `true` this many times in a hundred.
    #[inline]
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// One of `sides`, which must not be empty.
    #[inline]
    pub fn side(&mut self, sides: Sides) -> Side {
        Side(SIDE_PICKS[usize::from(sides.0 & 63)][self.below(SIDE_DRAWS) as usize & 63])
    }

    /// Picks one of `items`, if there are any. It runs through them twice to avoid storing them.
    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let index = self.index(items.clone().count());
        items.nth(index)
    }

    /// Removes one of `items`, and leaves the rest in another order.
    #[inline]
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.index(items.len())))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_coins_at_once_are_those_that_come_one_by_one() {
        let (mut many, mut single) = (Dice::new(1), Dice::new(1));
        for count in [0, 3, 200, 61, 64, 1, 128] {
            let mut coins = vec![0; count];
            many.coins(&mut coins);
            assert!(coins.iter().all(|&coin| u32::from(coin) == single.bits(1)), "{count}");
            assert_eq!(many.word(), single.word());
        }
    }

    #[test]
    fn draws_that_are_skipped_at_once_are_those_that_are_refused_one_by_one() {
        let (mut skipping, mut single) = (Dice::new(1), Dice::new(1));
        for (count, sides) in [(3, Sides(0b10111)), (2, Sides(0b111)), (3, Sides(0b100000))] {
            for _ in 0..500 {
                let mut draws = std::iter::repeat_with(|| Side(single.bits(count) as u8));
                assert_eq!(
                    Some(skipping.bits_among(count, sides)),
                    draws.find(|&side| sides.contains(side))
                );
            }
        }
    }

    #[test]
    fn every_side_of_a_set_gets_the_same_share_of_the_draws() {
        for set in (1..64).map(Sides) {
            let picks = &SIDE_PICKS[usize::from(set.0)][..SIDE_DRAWS as usize];
            for side in set {
                let share = picks.iter().filter(|&&pick| pick == side.0).count() as u32;
                assert_eq!(share * set.len(), SIDE_DRAWS);
            }
        }
    }
}

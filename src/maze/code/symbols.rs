//! Writing a maze code's bits as text, in Crockford's base 32 with two check characters. Every
//! version of codes shares this.
//!
//! The check catches any one wrong character, and any swap of neighbours. A code is always whole
//! groups of four characters, which catches a missing or extra one.

use std::collections::VecDeque;

use super::CodeError;

/// How many bits one character holds.
pub(super) const BITS: u32 = 5;
/// The hyphen, and the dashes that keyboards and word processors put in its place.
pub(super) const HYPHENS: &str = "-‐‑–—－";
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// How many characters stand between hyphens.
const GROUP: usize = 4;
const GROUP_BITS: usize = GROUP * BITS as usize;
const FEWEST_GROUPS: usize = 5;
const CHECK_BITS: u32 = 2 * BITS;
/// The polynomial of the cyclic redundancy check: x¹⁰ + x⁹ + x⁵ + x⁴ + x + 1.
const CHECK_POLYNOMIAL: u32 = 0x633;

/// A value that its field has no room for.
#[derive(Debug, PartialEq)]
pub(super) struct DoesNotFit;

/// A queue of bits, most significant first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Bits(VecDeque<bool>);

impl Bits {
    /// Adds `value` as `width` bits, or fails if it needs more.
    pub fn push(&mut self, value: u32, width: u32) -> Result<(), DoesNotFit> {
        let fits = value.unbounded_shr(width) == 0;
        fits.then(|| self.push_lowest(value, width)).ok_or(DoesNotFit)
    }

    /// Adds the lowest `width` bits of `value`, and ignores the rest.
    pub fn push_lowest(&mut self, value: u32, width: u32) {
        self.0.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    /// Removes the first `width` bits, and returns them as a number. Running out is a typing
    /// mistake.
    pub fn take(&mut self, width: u32) -> Result<u32, CodeError> {
        (0..width)
            .try_fold(0, |value, _| Some(value << 1 | u32::from(self.0.pop_front()?)))
            .ok_or(CodeError::Typo)
    }

    /// Adds a number of any size, in fewer bits the smaller it is. It goes in chunks of `width`
    /// bits from the lowest, each followed by a bit that says whether more follow.
    pub fn push_number(&mut self, mut value: u32, width: u32) {
        loop {
            self.push_lowest(value, width);
            value >>= width;
            self.0.push_back(value > 0);
            if value == 0 {
                return;
            }
        }
    }

    /// Reads a number that [`Self::push_number`] wrote with the same `width`.
    pub fn take_number(&mut self, width: u32) -> Result<u32, CodeError> {
        let mut value = 0;
        for shift in (0..u32::BITS).step_by(width as usize) {
            value |= self.take(width)? << shift;
            if self.take(1)? == 0 {
                return Ok(value);
            }
        }
        Err(CodeError::Typo)
    }

    /// Adds zeros until, with the check, the bits fill whole groups.
    pub fn padded(mut self) -> Self {
        let groups = (self.0.len() + CHECK_BITS as usize).div_ceil(GROUP_BITS).max(FEWEST_GROUPS);
        self.0.resize(groups * GROUP_BITS - CHECK_BITS as usize, false);
        self
    }

    /// A cyclic redundancy check.
    fn check(&self) -> u32 {
        self.0.iter().fold(1, |remainder, &bit| {
            let shifted = remainder << 1 ^ u32::from(bit) << CHECK_BITS;
            if shifted >> CHECK_BITS == 1 { shifted ^ CHECK_POLYNOMIAL } else { shifted }
        })
    }

    /// The bits and their check as text, in groups with hyphens between. They must have been
    /// padded.
    pub fn spell(mut self) -> String {
        self.push_lowest(self.check(), CHECK_BITS);
        let symbols = std::iter::from_fn(|| self.take(BITS).ok());
        let letters: Vec<_> =
            symbols.filter_map(|symbol| ALPHABET.chars().nth(symbol as usize)).collect();
        letters.chunks(GROUP).map(String::from_iter).collect::<Vec<_>>().join("-")
    }

    /// Reads back the bits that [`Self::spell`] was given, and verifies their check. It ignores
    /// case, spaces and hyphens, and takes O for 0 and I or L for 1.
    pub fn parse(text: &str) -> Result<Self, CodeError> {
        let mut bits = Self::default();
        for character in text
            .chars()
            .filter(|&character| !character.is_whitespace() && !HYPHENS.contains(character))
        {
            let plain = match narrow(character).to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            let symbol = ALPHABET.find(plain).ok_or(CodeError::Character(character))?;
            bits.push_lowest(symbol as u32, BITS);
        }
        let length = bits.0.len();
        if length < FEWEST_GROUPS * GROUP_BITS || !length.is_multiple_of(GROUP_BITS) {
            return Err(CodeError::Length(length / BITS as usize));
        }
        let check = Self(bits.0.split_off(length - CHECK_BITS as usize)).take(CHECK_BITS)?;
        if check == bits.check() { Ok(bits) } else { Err(CodeError::Typo) }
    }
}

/// The ASCII twin of a full-width character, which Chinese keyboards type.
fn narrow(character: char) -> char {
    match character {
        '０'..='ｚ' => char::from((u32::from(character) - 0xfee0) as u8),
        other => other,
    }
}

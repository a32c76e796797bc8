//! Effort, the measure of how hard a puzzle is, and the level that each amount of it has.
//!
//! It is the geometric mean of the moves that a simulated learner makes before it wins. A seed must
//! give the same puzzle on every platform, so the logarithms here are worked out in whole numbers.

use crate::maze::Level;

/// The effort that each level aims for, in moves.
const LEVELS: [u32; 10] = [20, 55, 150, 400, 1_000, 2_500, 6_000, 14_000, 32_000, 85_000];

/// How many binary places the logarithm has.
const PLACES: u32 = 8;

/// A number of moves, held as its logarithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Effort(u32);

impl Effort {
    pub fn of_moves(moves: u32) -> Self {
        let whole = moves.max(1).ilog2();
        // `rest` runs from 1 up to 2, with 31 binary places. Squaring it doubles its logarithm,
        // which brings the next binary place before the point.
        let (mut logarithm, mut rest) = (whole, u64::from(moves.max(1)) << (31 - whole));
        for _ in 0..PLACES {
            rest = (rest * rest) >> 31;
            let place = (rest >> 32) as u32;
            (logarithm, rest) = (2 * logarithm + place, rest >> place);
        }
        Self(logarithm)
    }

    /// The effort that a level aims for.
    pub fn of_level(level: Level) -> Self {
        Self::of_moves(Self::moves_at(level))
    }

    /// The same, as a number of moves.
    pub fn moves_at(level: Level) -> u32 {
        LEVELS[level.get() as usize - 1]
    }

    /// The geometric mean of some efforts.
    pub fn mean(efforts: &[Self]) -> Self {
        Self(efforts.iter().map(|effort| effort.0).sum::<u32>() / efforts.len().max(1) as u32)
    }

    /// The number of moves, for showing. It may differ by one between platforms.
    pub fn moves(self) -> u64 {
        (f64::from(self.0) / f64::from(1 << PLACES)).exp2().round() as u64
    }

    /// How far apart two efforts are. It is 100 if one is twice the other, and 200 if four times.
    pub fn distance(self, other: Self) -> u32 {
        (100 * self.0.abs_diff(other.0)) >> PLACES
    }

    /// The level whose aim is nearest.
    pub fn level(self) -> Level {
        let levels = Level::RANGE.map(Level::clamped);
        levels.min_by_key(|&level| self.0.abs_diff(Self::of_level(level).0)).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_of_moves_comes_back_within_a_third_of_a_percent() {
        for moves in [1, 2, 3, 20, 999, 50_000, u32::MAX] {
            let error = Effort::of_moves(moves).moves().abs_diff(moves.into());
            assert!(300 * error <= u64::from(moves), "{moves}");
        }
    }

    #[test]
    fn the_mean_is_geometric_and_takes_the_nearest_level() {
        let mean = Effort::mean(&[Effort::of_moves(64), Effort::of_moves(16_384)]);
        assert_eq!((mean.moves(), mean.level().get()), (1_024, 5));
        assert_eq!(Effort::of_moves(1).level().get(), 1);
        assert_eq!(Effort::of_moves(u32::MAX).level().get(), 10);
    }
}

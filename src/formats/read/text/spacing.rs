//! Finding the even steps at which the tiles or the posts of a drawing lie.

/// Evenly spaced places: the columns or rows where tiles or posts are.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    pub first: usize,
    pub last: usize,
    /// The distance from one place to the next, or 0 if there is only one place.
    pub step: usize,
}

impl Spacing {
    /// The widest spacing that includes all of `places`.
    pub fn of(mut places: impl Iterator<Item = usize>) -> Option<Self> {
        let origin = places.next()?;
        let alone = Self { first: origin, last: origin, step: 0 };
        Some(places.fold(alone, |Self { first, last, step }, place| Self {
            first: first.min(place),
            last: last.max(place),
            step: if step == 1 { 1 } else { common_divisor(step, place.abs_diff(origin)) },
        }))
    }

    /// How many steps there are from the first place to the last.
    pub fn intervals(self) -> usize {
        (self.last - self.first) / self.step.max(1)
    }

    /// Which interval `place` is in, and how far into it.
    pub fn split(self, place: usize) -> (usize, usize) {
        let (offset, step) = (place.saturating_sub(self.first), self.step.max(1));
        (offset / step, offset % step)
    }
}

fn common_divisor(mut first: usize, mut second: usize) -> usize {
    while second != 0 {
        (first, second) = (second, first % second);
    }
    first
}

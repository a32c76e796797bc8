//! Mixes of a puzzle's pieces that play well together, for "Surprise me" and for the ladder.

use crate::maze::{
    Bounded, Dice,
    PieceKind::{self, *},
    Settings, Style,
};

/// The mixes, in the order in which the ladder brings them in. Each has a cat, since only then is
/// every level within reach. A switch brings its shutters, and a gate its key.
const MIXES: &[&[PieceKind]] = &[
    &[Cat],
    &[Cat, Switch],
    &[Cat, Crate],
    &[Cat, Flap, Flap],
    &[Cat, Hole],
    &[Cat, Gate],
    &[Cat, Ice],
    &[Cat, Cat],
    &[Cat, Switch, Crate],
    &[Cat, Crate, Ice],
    &[Cat, Switch, Flap],
];

pub(super) const COUNT: usize = MIXES.len();

/// The settings for a puzzle with the mix of this number, and no other pieces.
pub(super) fn with_mix(number: usize, settings: Settings) -> Settings {
    with_pieces(|kind| MIXES[number].iter().filter(|&&own| own == kind).count(), settings)
}

/// The settings with a mix that their seed picks, and that is not the one that they have.
pub(super) fn surprise(settings: &Settings) -> Settings {
    let mixed = (0..COUNT).map(|number| with_mix(number, settings.clone()));
    let others = mixed.filter(|other| other != settings);
    Dice::from_text(&settings.seed).pick(others).unwrap_or_else(|| settings.clone())
}

/// The settings for a puzzle with this `count` of each kind of piece, or as many as it may have.
pub(super) fn with_pieces(count: impl Fn(PieceKind) -> usize, settings: Settings) -> Settings {
    let count = |kind| count(kind) as u32;
    Settings {
        style: Style::Puzzle,
        cats: Some(Bounded::clamped(count(Cat))),
        ice: count(Ice) > 0,
        holes: Bounded::clamped(count(Hole)),
        keys: Bounded::clamped(count(Gate)),
        flaps: Bounded::clamped(count(Flap)),
        switches: Bounded::clamped(count(Switch)),
        crates: Bounded::clamped(count(Crate)),
        ..settings
    }
}

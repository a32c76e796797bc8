//! A short way to write a puzzle's pieces.

use scurry::maze::{Bounded, Settings, Style};

/// A mix has a letter for each thing: Cat, Ice, Hole, Flap, Switch, Box (a crate), Key and crumb.
pub fn settings(mix: &str, level: u32) -> Settings {
    let count = |letter| mix.matches(letter).count() as u32;
    let mut settings = Settings::default();
    settings.style = Style::Puzzle;
    settings.difficulty = Some(Bounded::clamped(level));
    settings.cats = Some(Bounded::clamped(count('C')));
    settings.ice = count('I') > 0;
    settings.holes = Bounded::clamped(count('H'));
    settings.flaps = Bounded::clamped(count('F'));
    settings.switches = Bounded::clamped(count('S'));
    settings.crates = Bounded::clamped(count('B'));
    settings.keys = Bounded::clamped(count('K'));
    settings.crumbs = Bounded::clamped(count('c'));
    settings
}

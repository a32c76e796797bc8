//! Tests of the library, the commands and the game, in one binary because each binary links Bevy again.

mod files;
#[cfg(feature = "game")]
mod game;
mod layers;
mod mazes;

/// Every style but the puzzle, which has its own sizes and tests.
const MAZE_STYLES: &[scurry::maze::Style] = {
    use scurry::maze::Style::*;
    &[Corridors, Field, Cave]
};

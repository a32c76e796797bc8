//! Tests of the library, the commands and the game, in one binary because each binary links Bevy again.

mod files;
#[cfg(feature = "game")]
mod game;
mod layers;
mod mazes;

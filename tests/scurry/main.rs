//! Tests of the public library and the commands, in one binary because each binary links Bevy again.

mod files;
mod mazes;

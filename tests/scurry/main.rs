//! Tests of the library, the commands and the game, in one binary because each binary links Bevy again.

/// `with!(square(9), fog = true)`, since the library's settings cannot be built as a whole.
macro_rules! with {
    ($base:expr $(, $field:ident = $value:expr)+ $(,)?) => {{
        let mut changed = $base;
        $(changed.$field = $value;)+
        changed
    }};
}

mod files;
#[cfg(feature = "game")]
mod game;
mod imports;
mod layers;
mod mazes;

/// Every style but the puzzle, which has its own sizes and tests.
const MAZE_STYLES: &[scurry::maze::Style] = {
    use scurry::maze::Style::*;
    &[Corridors, Field, Cave]
};

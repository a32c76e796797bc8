//! The options for reading a maze.

use crate::maze::Position;

/// How to read a maze. Start from the default and set fields, as later releases add more.
///
/// ```
/// use scurry::{formats::{self, ReadOptions}, maze::Position};
///
/// let mut options = ReadOptions::default();
/// options.to = Some(Position::new(2, 1));
/// let import = formats::read_with(&b"#####\n#S E#\n#####\n"[..], &options)?;
/// assert_eq!(import.maze.figures().shortest, Some(1));
/// # Ok::<(), formats::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// A start that takes the place of the file's own.
    pub from: Option<Position>,
    /// A goal that takes the place of the file's own goals.
    pub to: Option<Position>,
    /// The start as a pixel of a picture, counted from its top left as a viewer shows it. The nearest
    /// floor is meant. `from` takes its place if both are set.
    pub from_pixel: Option<Position>,
    /// The goal as a pixel of a picture.
    pub to_pixel: Option<Position>,
    /// The characters that are walls in a text of tiles. With `None` they are worked out.
    pub walls: Option<String>,
    /// Whether to guess unclear ends, with a note, instead of failing. Only a maze that is small
    /// enough for the editor gets a guess, since the player can move the ends and mend the walls there.
    pub(crate) guesses_ends: bool,
}

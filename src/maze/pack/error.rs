//! Why some text is not a pack, or not a pack's result.

use super::limits::{LONGEST_LINK, LONGEST_NAME, LONGEST_TEXT, MOST_CELLS, MOST_MAZES};
use crate::maze::ChallengeError;

/// Why some text is not a pack, or not a pack's result. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages document the variants")]
pub enum PackError {
    #[error("line {line}: {error}")]
    BadCode { line: usize, error: ChallengeError },
    #[error("line {line} has no maze's code: only a pack's first line may be a title")]
    NoCode { line: usize },
    #[error("line {line} has two codes: give each maze a line of its own")]
    TwoCodes { line: usize },
    #[error("line {line} has letters that cannot be read: save the pack as UTF-8")]
    Encoding { line: usize },
    #[error("a pack needs at least one maze's code")]
    Empty,
    #[error("a pack has at most {MOST_MAZES} mazes")]
    TooManyMazes,
    #[error("the mazes of a pack have at most {MOST_CELLS} cells in all")]
    TooManyCells,
    #[error("a pack or a result is at most {LONGEST_TEXT} bytes of text")]
    TooLong,
    #[error("a link is at most {LONGEST_LINK} characters long: send this pack as a file")]
    LongLink,
    #[error("a title or a name has at most {LONGEST_NAME} characters, and \"{start}…\" has more")]
    LongName { start: String },
    #[error("this pack or result is damaged or cut short: copy all of it again")]
    Damaged,
    #[error("this pack or result is from a newer version of Scurry: update to open it")]
    Newer,
}

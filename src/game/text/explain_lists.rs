//! The errors of packs and of class lists, as phrases that can be translated.

use super::{Explain, Phrase, phrase};
use crate::{
    formats::{BadClassList, BadMaskText, MOST_NAMES},
    maze::{ChallengeError, CodeError, PackError, pack::limits},
};

impl Explain for PackError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Newer
            | Self::BadCode { error: ChallengeError::Code(CodeError::Newer(_)), .. } => {
                phrase!("code-newer")
            }
            Self::BadCode { line, .. } => phrase!("pack-bad-code", line = line),
            Self::NoCode { line } => phrase!("pack-no-code", line = line),
            Self::TwoCodes { line } => phrase!("pack-two-codes", line = line),
            Self::Encoding { line } => phrase!("list-encoding", line = line),
            Self::Empty => phrase!("pack-empty"),
            Self::TooManyMazes | Self::TooManyCells | Self::TooLong => {
                phrase!("pack-too-large", mazes = limits::MOST_MAZES, cells = limits::MOST_CELLS)
            }
            Self::LongLink => phrase!("pack-long-link"),
            Self::LongName { start } => {
                phrase!("pack-long-name", start = start, most = limits::LONGEST_NAME)
            }
            Self::Damaged => phrase!("pack-damaged"),
        }
    }
}

impl Explain for BadClassList {
    fn explain(&self) -> Phrase {
        match self {
            Self::Empty => phrase!("names-empty"),
            Self::TooMany => phrase!("names-too-many", most = MOST_NAMES),
            Self::Columns { line } => phrase!("names-columns", line = line),
            Self::Encoding { line } => phrase!("list-encoding", line = line),
            Self::Name { line, error: BadMaskText::Length { most } } => {
                phrase!("names-long", line = line, most = most)
            }
            Self::Name { error, .. } => error.explain(),
        }
    }
}

//! Why some text is not a maze's code.

use crate::maze::SettingsError;

/// Why some text is not a code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// It holds a character that no code has.
    #[error("a code has only digits and letters other than U, and {0:?} is not one")]
    Character(char),
    /// It has the wrong number of characters.
    #[error(
        "a code has five or more groups of four characters, and this has {0} characters: one is missing or extra"
    )]
    Length(usize),
    /// Its check characters do not match, or its fields make no sense.
    #[error("this code has a typing mistake: check each character")]
    Typo,
    /// It was made by a later version.
    #[error("this code is from a newer version of Scurry (code version {0}): update to open it")]
    Newer(u32),
    /// It asks for a maze that cannot be made.
    #[error("this code asks for a maze that cannot be made: {0}")]
    Impossible(#[from] SettingsError),
}

impl CodeError {
    /// Whether the text had a code's length and characters.
    pub(super) fn is_about_a_code(&self) -> bool {
        !matches!(self, Self::Character(_) | Self::Length(_))
    }
}

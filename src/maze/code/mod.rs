//! Codes: recipes written out so that they can be read aloud. docs/formats.md has the layout.

mod fields;
mod symbols;

use std::{fmt, str::FromStr};

use super::{Maze, Recipe, SettingsError};

const VERSION: u32 = 1;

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
    /// Its check characters do not match.
    #[error("this code has a typing mistake: check each character")]
    Typo,
    /// It was made by a later version.
    #[error("this code is from a newer version of Scurry (code version {0}): update to open it")]
    Newer(u32),
    /// It asks for a maze that cannot be made.
    #[error("this code asks for a maze that cannot be made: {0}")]
    Impossible(#[from] SettingsError),
}

/// A short text that rebuilds one generated maze exactly, rules included, in every later release.
///
/// Parsing ignores case, spaces and hyphens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(Recipe);

impl Code {
    /// `None` for a recipe with a mask from a picture, which no code could hold.
    pub(super) fn of(recipe: &Recipe) -> Option<Self> {
        recipe
            .design
            .mask()
            .is_none_or(|mask| mask.outline().is_some())
            .then(|| Self(recipe.clone()))
    }

    /// Rebuilds the maze.
    pub fn build(&self) -> Result<Maze, SettingsError> {
        self.0.build()
    }

    pub(crate) fn recipe(&self) -> &Recipe {
        &self.0
    }

    fn bits(&self) -> symbols::Bits {
        let mut bits = symbols::Bits::default();
        bits.push(VERSION, symbols::BITS);
        fields::write(&self.0, &mut bits);
        bits.padded()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.bits().spell())
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let bits = symbols::Bits::parse(text)?;
        let mut unread = bits.clone();
        let version = unread.take(symbols::BITS)?;
        if version > VERSION {
            return Err(CodeError::Newer(version));
        }
        let code = Self(fields::read(&mut unread)?);
        code.0.check()?;
        // Each maze has one spelling, so stray bits are a mistake too.
        if code.bits() == bits { Ok(code) } else { Err(CodeError::Typo) }
    }
}

impl serde::Serialize for Code {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Code {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Grid, Settings, Shape, Size};

    #[test]
    fn a_later_version_is_named() {
        let mut bits = symbols::Bits::default();
        bits.push(VERSION + 1, symbols::BITS);
        assert_eq!(bits.padded().spell().parse::<Code>(), Err(CodeError::Newer(2)));
    }

    #[test]
    fn a_code_cannot_pass_the_size_limit() {
        let grid = Grid::new(Shape::Square, Size::new(11_000, 11_000)).unwrap();
        let forged = Code(Recipe { grid, ..Settings::default().recipe().unwrap() }).to_string();
        assert!(matches!(
            forged.parse::<Code>(),
            Err(CodeError::Impossible(SettingsError::SideLength { .. }))
        ));
    }
}

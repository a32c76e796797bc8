//! Codes: the texts by which mazes are shared, which can be read aloud.
//!
//! A code is a recipe, the instructions that always build the same maze, written out. A generated
//! maze needs little more than its seed and options. A puzzle, a drawing or a file is spelled out,
//! which means that every wall and piece is listed. docs/storage.md has the layout.

mod board;
mod challenge;
mod error;
mod fields;
mod shared;
mod spelled;
mod symbols;
mod version_1;
mod version_2;
mod version_3;
mod version_4;

use std::{fmt, str::FromStr};

use self::symbols::{BITS, Bits, DoesNotFit, HYPHENS};
pub use self::{
    challenge::{Challenge, ChallengeError},
    error::CodeError,
    shared::Shared,
};
use super::{Maze, Recipe, SettingsError};

/// One layout of a code's fields.
#[derive(Clone, Copy)]
struct Version {
    write: fn(&Recipe, &mut Bits) -> Result<(), DoesNotFit>,
    read: fn(&mut Bits) -> Result<Recipe, CodeError>,
}

/// Every version, in order from version 1. A new one goes at the end, and serves only the mazes
/// that no earlier one holds, so a maze's code never changes.
const VERSIONS: &[Version] = &[
    Version { write: version_1::write, read: version_1::read },
    Version { write: version_2::write, read: version_2::read },
    Version { write: version_3::write, read: version_3::read },
    Version { write: version_4::write, read: version_4::read },
];

/// A text that rebuilds one maze exactly, rules included, in every later release.
///
/// Parsing ignores case, spaces and hyphens, and finds a code among other words, as in a
/// worksheet's caption.
#[derive(Clone, Debug, Eq)]
pub struct Code {
    recipe: Recipe,
    bits: Bits,
}

impl Code {
    /// A maze that was not generated has a code if it has at most this many cells.
    pub const MOST_SPELLED_CELLS: usize = spelled::MOST_CELLS;

    /// A length of text that has room for the longest code or challenge, and a few words round it.
    pub(crate) const LONGEST_TEXT: usize = 60_000;

    /// The code for a recipe, or `None` if no version holds it, as with a mask from a picture.
    pub(crate) fn of(recipe: &Recipe) -> Option<Self> {
        Self::encode(recipe, VERSIONS)
    }

    /// Parses `text` if it is a code or looks meant for one, and otherwise returns `None`. This is
    /// for a place that takes other text too.
    pub(crate) fn if_meant(text: &str) -> Option<Result<Self, CodeError>> {
        let groups = text.split(|character| HYPHENS.contains(character));
        let is_grouped = groups.filter(|group| group.chars().count() == 4).count() >= 4;
        let has_digit = text.contains(char::is_numeric);
        Some(text.parse()).filter(|code| code.is_ok() || (is_grouped && has_digit))
    }

    /// Rebuilds the maze.
    pub fn build(&self) -> Result<Maze, SettingsError> {
        self.recipe.build()
    }

    pub(crate) fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Writes the recipe in the lowest version that holds it.
    fn encode(recipe: &Recipe, versions: &[Version]) -> Option<Self> {
        (1..).zip(versions).find_map(|(number, version)| {
            let mut bits = Bits::default();
            bits.push(number, BITS).and_then(|()| (version.write)(recipe, &mut bits)).ok()?;
            Some(Self { recipe: recipe.clone(), bits: bits.padded() })
        })
    }

    fn decode(text: &str, versions: &[Version]) -> Result<Self, CodeError> {
        let bits = Bits::parse(text)?;
        let mut unread = bits.clone();
        let number = unread.take(BITS)?;
        let index = number.checked_sub(1).ok_or(CodeError::Typo)?;
        let version = versions.get(index as usize).ok_or(CodeError::Newer(number))?;
        let recipe = (version.read)(&mut unread)?;
        recipe.check()?;
        // Each maze has one spelling, so stray bits are a mistake too.
        Self::encode(&recipe, versions).filter(|code| code.bits == bits).ok_or(CodeError::Typo)
    }
}

impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        self.bits == other.bits
    }
}

impl Maze {
    /// The code that rebuilds the maze. A generated maze has a short one. Any other, such as one
    /// from a file or from your own mask, is spelled out if it has at most
    /// [`Code::MOST_SPELLED_CELLS`] cells.
    pub fn code(&self) -> Option<Code> {
        if let Some(code) = self.recipe_code() {
            return Some(code);
        }
        if !self.can_be_spelled() {
            return None;
        }
        Code::of(&Recipe::spelled(self.parts().clone(), self.has_fog()))
    }

    /// The code of the recipe that it was made from, if it was made from one that a code holds.
    pub(crate) fn recipe_code(&self) -> Option<Code> {
        self.recipe().and_then(Code::of)
    }

    /// The same maze, as if it had been opened from its code. Without a code it stays as it is.
    pub(crate) fn with_code(self) -> Self {
        match self.code() {
            Some(code) => self.with_recipe(code.recipe),
            None => self,
        }
    }

    /// Whether the maze is small enough for a code that lists every wall and piece.
    pub(crate) fn can_be_spelled(&self) -> bool {
        self.grid().cell_count() <= Code::MOST_SPELLED_CELLS
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.bits.clone().spell())
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let whole = match Self::decode(text, VERSIONS) {
            Err(error) => error,
            code => return code,
        };
        let mut found = parts(text).map(|part| Self::decode(part, VERSIONS));
        // A part of the right length says more about the mistake than the whole does.
        let mut mistakes = found.clone().filter_map(Result::err).filter(CodeError::is_about_a_code);
        found.find_map(Result::ok).ok_or_else(|| mistakes.next().unwrap_or(whole))
    }
}

/// The stretches of `text` between punctuation, and then the words in those.
fn parts(text: &str) -> impl Iterator<Item = &str> + Clone {
    let stretches = text.split(|character: char| {
        !character.is_alphanumeric() && !character.is_whitespace() && !HYPHENS.contains(character)
    });
    stretches.clone().chain(stretches.flat_map(str::split_whitespace))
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

    fn sized(width: u32) -> Recipe {
        let grid = Grid::new(Shape::Square, Size::new(width, 5)).unwrap();
        Recipe { grid, ..Settings::default().recipe().unwrap() }
    }

    #[test]
    fn a_new_version_changes_no_code_and_serves_only_what_the_old_cannot_hold() {
        let narrow_only = Version {
            write: |recipe, bits| {
                Bits::default().push(recipe.grid.width(), 4)?;
                version_1::write(recipe, bits)
            },
            ..VERSIONS[0]
        };
        let (old, new) = ([narrow_only], [narrow_only, VERSIONS[0]]);

        let narrow = Code::encode(&sized(15), &old).unwrap();
        assert_eq!(Code::encode(&sized(15), &new).as_ref(), Some(&narrow));
        assert_eq!(Code::decode(&narrow.to_string(), &new), Ok(narrow));

        assert_eq!(Code::encode(&sized(16), &old), None);
        let wide = Code::encode(&sized(16), &new).unwrap();
        assert_eq!(Code::decode(&wide.to_string(), &old), Err(CodeError::Newer(2)));
        assert_eq!(Code::decode(&wide.to_string(), &new), Ok(wide));
    }

    #[test]
    fn a_value_is_refused_and_not_cut() {
        let mut bits = Bits::default();
        assert_eq!((bits.push(4, 2), &bits), (Err(DoesNotFit), &Bits::default()));
        assert_eq!([bits.push(3, 2), bits.push(u32::MAX, 32)], [Ok(()), Ok(())]);
        assert_eq!(Code::of(&sized(1 << 14)), None);
    }

    #[test]
    fn a_code_cannot_pass_the_size_limit() {
        assert!(matches!(
            Code::of(&sized(11_000)).unwrap().to_string().parse::<Code>(),
            Err(CodeError::Impossible(SettingsError::SideLength { .. }))
        ));
    }
}

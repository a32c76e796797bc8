//! The `Pack` itself, and its two written forms: lines of text, and one word for a link.

use std::{fmt, str::FromStr};

use super::{
    Listing, PackEntry, PackError,
    limits::{LONGEST_NAME, LONGEST_TEXT, MOST_CELLS, MOST_MAZES},
    listing::plain_name,
    token,
};

/// What begins a pack that is written as one word.
const TOKEN_PREFIX: &str = "PACK";

/// A title, which may be empty, and one or more mazes.
#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    title: String,
    entries: Vec<PackEntry>,
}

impl Pack {
    /// Checks the limits, and makes the title and each name one plain line.
    pub fn new(title: &str, mut entries: Vec<PackEntry>) -> Result<Self, PackError> {
        let cells: usize = entries.iter().map(|entry| entry.code.recipe().grid.cell_count()).sum();
        match entries.len() {
            0 => return Err(PackError::Empty),
            count if count > MOST_MAZES => return Err(PackError::TooManyMazes),
            _ if cells > MOST_CELLS => return Err(PackError::TooManyCells),
            _ => {}
        }
        for entry in &mut entries {
            entry.name = checked_name(&entry.name)?;
        }
        Ok(Self { title: checked_name(title)?, entries })
    }

    /// Parses `text` if it is a pack's text or link, or looks meant for one, and otherwise returns
    /// `None`.
    pub fn if_meant(text: &str) -> Option<Result<Self, PackError>> {
        if let Some(unpacked) = Self::in_token(text) {
            return Some(unpacked);
        }
        Listing::is_meant(text).then(|| text.parse())
    }

    /// The pack in the first [token](Self::token) among other words, or `None` if there is none.
    pub fn in_token(text: &str) -> Option<Result<Self, PackError>> {
        Some(token::find_all(TOKEN_PREFIX, text).next()?.and_then(|inside| inside.parse()))
    }

    /// The pack as one word, which is what follows the `#` of its link.
    pub fn token(&self) -> String {
        token::write(TOKEN_PREFIX, &self.to_string())
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn entries(&self) -> &[PackEntry] {
        &self.entries
    }

    /// What to call it: its title, or for a pack of one, its maze's name. It may be empty.
    pub fn label(&self) -> &str {
        match &self.entries[..] {
            [only] if self.title.is_empty() => &only.name,
            _ => &self.title,
        }
    }

    /// Whether it says no more than one maze's code does.
    pub fn is_bare_code(&self) -> bool {
        self.entries.len() == 1 && self.label().is_empty()
    }
}

pub(super) fn checked_name(typed: &str) -> Result<String, PackError> {
    // A text far past the limit is refused as it is, since making it plain would take long.
    let name = if typed.len() > 8 * LONGEST_NAME { typed.to_owned() } else { plain_name(typed) };
    if name.chars().count() > LONGEST_NAME {
        return Err(PackError::LongName { start: name.chars().take(20).collect() });
    }
    Ok(name)
}

/// The pack's text: its title, and then a line for each maze.
impl fmt::Display for Pack {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.title.is_empty() {
            writeln!(formatter, "{}", self.title)?;
        }
        for PackEntry { code, name } in &self.entries {
            writeln!(formatter, "{code}{}{name}", if name.is_empty() { "" } else { " " })?;
        }
        Ok(())
    }
}

impl FromStr for Pack {
    type Err = PackError;

    fn from_str(text: &str) -> Result<Self, PackError> {
        if text.len() > LONGEST_TEXT {
            return Err(PackError::TooLong);
        }
        if let Some(index) =
            text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER))
        {
            return Err(PackError::Encoding { line: index + 1 });
        }
        let Listing { title, lines } = Listing::of(text);
        let entries = lines.take(MOST_MAZES + 1).map(|line| line.entry());
        Self::new(&title, entries.collect::<Result<_, _>>()?)
    }
}

impl serde::Serialize for Pack {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Pack {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

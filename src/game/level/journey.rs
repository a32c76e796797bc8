//! The levels of the journey, the game's fixed series of mazes, read from `assets/journey.txt`.
//!
//! An older series, the "first journey", stays playable for those who have records in it.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{MazeName, Place};
use crate::maze::Code;

/// One level, as a line of a journey's file describes it.
struct Line {
    code: Code,
    maze: MazeName,
    number: usize,
    /// The level's chapter, or `None` in the first journey, which has no chapters.
    chapter: Option<Place>,
    /// The level's name. In the first journey it is the name of the level's prompt, or `-` for
    /// none.
    name: &'static str,
}

/// Parses a journey's file. `fields` turns the words of a line into a chapter, a name and a code.
fn read(
    file: &'static str,
    fields: impl Fn(&[&'static str]) -> Option<(Option<Place>, &'static str, Code)>,
) -> Vec<Line> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    let levels = lines.filter_map(|line| fields(&line.split_whitespace().collect::<Vec<_>>()));
    (1..)
        .zip(levels)
        .map(|(number, (chapter, name, code))| Line {
            maze: MazeName::from(&code),
            code,
            number,
            chapter,
            name,
        })
        .collect()
}

/// The levels of the journey, followed by those of the first journey.
static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    let mut lines = read(include_str!("../../../assets/journey.txt"), |words| {
        let [chapter, name, code] = words else { return None };
        Some((Some(chapter.parse().ok()?), name, code.parse().ok()?))
    });
    lines.extend(read(include_str!("../../../assets/first-journey.txt"), |words| {
        let [code, prompt] = words else { return None };
        Some((None, prompt, code.parse().ok()?))
    }));
    lines
});

/// One level of either journey, as an index into `LINES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "StoredLevel", into = "StoredLevel")]
pub struct JourneyLevel(usize);

/// A level as saves hold it. The first journey's levels go by number. The others go by name, so
/// that new levels can be put between them.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum StoredLevel {
    Number(usize),
    Name(String),
}

impl From<JourneyLevel> for StoredLevel {
    fn from(level: JourneyLevel) -> Self {
        level
            .chapter()
            .map_or(Self::Number(level.number()), |_| Self::Name(level.line().name.into()))
    }
}

impl TryFrom<StoredLevel> for JourneyLevel {
    type Error = &'static str;

    fn try_from(stored: StoredLevel) -> Result<Self, Self::Error> {
        Self::of_both()
            .find(|&level| StoredLevel::from(level) == stored)
            .ok_or("no such journey level")
    }
}

impl JourneyLevel {
    /// Every level of the journey, and then every level of the first journey.
    pub fn of_both() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..LINES.len()).map(Self)
    }

    /// Every level of the journey, leaving out the first journey.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::of_both().filter(|level| level.chapter().is_some())
    }

    pub fn of_first_journey() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::in_chapter(None)
    }

    pub fn in_chapter(chapter: Option<Place>) -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::of_both().filter(move |level| level.chapter() == chapter)
    }

    fn line(self) -> &'static Line {
        &LINES[self.0]
    }

    /// The level's number within its own journey, counted from 1.
    pub fn number(self) -> usize {
        self.line().number
    }

    /// The level's chapter, or `None` in the first journey, which has no chapters.
    pub fn chapter(self) -> Option<Place> {
        self.line().chapter
    }

    /// The following level of the same journey, or `None` after its last.
    pub fn next(self) -> Option<Self> {
        LINES.get(self.0 + 1).filter(|next| next.number > 1).map(|_| Self(self.0 + 1))
    }

    /// Whether this is the journey's last level. The first journey has no finale.
    pub fn is_finale(self) -> bool {
        self.chapter().is_some() && self.next().is_none()
    }

    pub fn code(self) -> &'static Code {
        &self.line().code
    }

    pub fn name(self) -> &'static MazeName {
        &self.line().maze
    }

    /// The message that introduces the level, as the family and the name that `Text::name` takes.
    pub fn prompt(self) -> Option<(&'static str, &'static str)> {
        let family = if self.chapter().is_some() { "idea" } else { "prompt" };
        Some((family, self.line().name)).filter(|&(_, name)| name != "-")
    }
}

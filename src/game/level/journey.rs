//! The levels of the journey, the game's fixed series of mazes, read from `assets/journey.txt`. That
//! has a pack for each chapter and each mouse hole, with a blank line between them.
//!
//! Beside its road, each place has hard puzzles behind a mouse hole. An older series, the "first
//! journey", stays playable for those who have records in it.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Chapter, MazeName, Place};
use crate::maze::{Code, Pack, PackEntry, Style};

/// Levels that are played one after another, and numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    /// The journey itself, through all its chapters.
    Road,
    MouseHole(Place),
    FirstJourney,
}

/// One level, as a line of its pack describes it.
struct Line {
    series: Series,
    /// Only the road has chapters.
    chapter: Option<Chapter>,
    /// The level's name. In the first journey it is the name of the level's prompt, and
    /// may be empty.
    name: String,
    code: Code,
    /// The name of its maze, and then of any that it had in earlier releases.
    mazes: Vec<MazeName>,
}

/// Every level, series by series.
static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    let pack = |text: &str| text.parse::<Pack>().expect("a test reads every pack");
    let replaced = pack(include_str!("../../../assets/replaced-levels.txt"));
    let mut lines = Vec::new();
    let mut add = |pack: &Pack, series, chapter| {
        for PackEntry { code, name } in pack.entries().iter().cloned() {
            let is_former =
                |former: &&PackEntry| series != Series::FirstJourney && former.name == name;
            let formers = replaced.entries().iter().filter(is_former).map(|former| &former.code);
            let mazes = [&code].into_iter().chain(formers).map(MazeName::from).collect();
            lines.push(Line { series, chapter, name, code, mazes });
        }
    };
    // A checkout on Windows may have changed the ends of the lines.
    for part in
        include_str!("../../../assets/journey.txt").replace('\r', "").split("\n\n").map(pack)
    {
        match part.title().strip_suffix("-hole").and_then(|place| place.parse().ok()) {
            Some(place) => add(&part, Series::MouseHole(place), None),
            None => add(&part, Series::Road, part.title().parse().ok()),
        }
    }
    add(&pack(include_str!("../../../assets/first-journey.txt")), Series::FirstJourney, None);
    lines
});

/// One level of any series, as an index into `LINES`.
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
        level.title().map_or_else(|| Self::Number(level.number()), |name| Self::Name(name.into()))
    }
}

impl TryFrom<StoredLevel> for JourneyLevel {
    type Error = &'static str;

    fn try_from(stored: StoredLevel) -> Result<Self, Self::Error> {
        Self::all().find(|&level| StoredLevel::from(level) == stored).ok_or("no such journey level")
    }
}

impl JourneyLevel {
    /// The levels of every series.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..LINES.len()).map(Self)
    }

    pub fn of(series: Series) -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::all().filter(move |level| level.series() == series)
    }

    /// The levels of the road that are set in this place.
    pub fn in_place(place: Place) -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::of(Series::Road).filter(move |level| level.place() == Some(place))
    }

    fn line(self) -> &'static Line {
        &LINES[self.0]
    }

    pub fn series(self) -> Series {
        self.line().series
    }

    /// The level's number within its series, counted from 1.
    pub fn number(self) -> usize {
        LINES[..=self.0].iter().rev().take_while(|line| line.series == self.series()).count()
    }

    pub fn chapter(self) -> Option<Chapter> {
        self.line().chapter
    }

    /// Where it is set. The first journey's levels have no place of their own.
    pub fn place(self) -> Option<Place> {
        match self.series() {
            Series::MouseHole(place) => Some(place),
            Series::Road | Series::FirstJourney => self.chapter().map(Chapter::place),
        }
    }

    /// The following level of the same series, or `None` after its last.
    pub fn next(self) -> Option<Self> {
        LINES.get(self.0 + 1).filter(|next| next.series == self.series()).map(|_| Self(self.0 + 1))
    }

    /// The chapter that this level is the first of.
    pub fn opens(self) -> Option<Chapter> {
        self.chapter().filter(|&chapter| self.0 == 0 || Self(self.0 - 1).chapter() != Some(chapter))
    }

    /// The chapter that this level is the last of.
    pub fn closes(self) -> Option<Chapter> {
        self.chapter().filter(|&chapter| self.next().and_then(Self::chapter) != Some(chapter))
    }

    /// Whether this is the last level of the road.
    pub fn is_finale(self) -> bool {
        self.series() == Series::Road && self.next().is_none()
    }

    pub fn is_puzzle(self) -> bool {
        self.code().recipe().design.style() == Style::Puzzle
    }

    pub fn code(self) -> &'static Code {
        &self.line().code
    }

    /// The name of its maze, and then of any that it had in earlier releases. A medal for any of
    /// them is the level's.
    pub fn mazes(self) -> &'static [MazeName] {
        &self.line().mazes
    }

    /// The name of its title among the `title` messages. The first journey's levels have none.
    pub fn title(self) -> Option<&'static str> {
        (self.series() != Series::FirstJourney).then(|| self.line().name.as_str())
    }

    /// The message that introduces the level, as the family and the name that `Text::name` takes.
    pub fn prompt(self) -> Option<(&'static str, &'static str)> {
        let family = if self.title().is_some() { "idea" } else { "prompt" };
        Some((family, self.line().name.as_str())).filter(|(_, name)| !name.is_empty())
    }
}

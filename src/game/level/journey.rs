//! The journey: forty mazes from a first 4×4 to a real test, read from `assets/journey.txt`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::MazeName;
use crate::maze::Code;

struct Line {
    code: Code,
    name: MazeName,
    prompt: Option<&'static str>,
}

static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    let read = |line: &'static str| {
        let mut words = line.split_whitespace();
        let code = words.next()?.parse().ok()?;
        Some(Line {
            name: MazeName::from(&code),
            code,
            prompt: words.nth(1).filter(|&prompt| prompt != "-"),
        })
    };
    include_str!("../../../assets/journey.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(read)
        .collect()
});

/// One level of the journey, by its number from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct JourneyLevel(usize);

impl TryFrom<usize> for JourneyLevel {
    type Error = &'static str;

    fn try_from(number: usize) -> Result<Self, Self::Error> {
        (1..=LINES.len()).contains(&number).then_some(Self(number)).ok_or("no such journey level")
    }
}

impl JourneyLevel {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=LINES.len()).map(Self)
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    pub fn code(self) -> &'static Code {
        &LINES[self.0 - 1].code
    }

    pub fn name(self) -> &'static MazeName {
        &LINES[self.0 - 1].name
    }

    /// The new thing that this level brings in, if any.
    pub fn prompt(self) -> Option<&'static str> {
        LINES[self.0 - 1].prompt
    }
}

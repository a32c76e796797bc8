//! Things to tell the player, before they are put into a language.

use std::path::Path;

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, Serialize};

use crate::platform::KNOWS_FILES_ARE_SAVED;

/// A message in `assets/messages`, and the values that it mentions.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Phrase {
    pub key: &'static str,
    pub values: Vec<(&'static str, String)>,
}

/// Only the few phrases that come back from a browser's worker are deserialised. Their keys and
/// names are leaked, to make them `'static`.
impl<'de> Deserialize<'de> for Phrase {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Owned {
            key: String,
            values: Vec<(String, String)>,
        }
        let Owned { key, values } = Owned::deserialize(deserializer)?;
        let values = values.into_iter().map(|(name, value)| (&*name.leak(), value));
        Ok(Self { key: key.leak(), values: values.collect() })
    }
}

/// Builds a [`Phrase`], as in `phrase!("crumbs-left", count = 3)`.
macro_rules! phrase {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::game::text::Phrase { key: $key, values: vec![$((stringify!($name), $value.to_string())),*] }
    };
}
pub(crate) use phrase;

impl Phrase {
    /// Says that this many files have been written, the first of them to `path`.
    pub fn saved(count: usize, path: &Path) -> Self {
        let key = if KNOWS_FILES_ARE_SAVED { "exported" } else { "downloaded" };
        phrase!(key, count = count, path = path.display())
    }
}

/// Something for the front end to show.
#[derive(Message, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    /// Shown for a moment.
    Passing(Phrase),
    /// Shown for a moment, or until its cause ends.
    While(Cause, Phrase),
    /// Shown until the player dismisses it, or its cause ends.
    Problem(Cause, Phrase),
}

impl Notice {
    pub fn phrase(&self) -> &Phrase {
        let (Self::Passing(phrase) | Self::While(_, phrase) | Self::Problem(_, phrase)) = self;
        phrase
    }

    pub fn cause(&self) -> Option<Cause> {
        match self {
            Self::Passing(_) => None,
            Self::While(cause, _) | Self::Problem(cause, _) => Some(*cause),
        }
    }
}

/// What a notice is about. A [`CauseEnded`] event withdraws the notices that have its cause.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    /// Where the mouse stands. It ends at the next thing that the mouse does.
    Position,
    /// How many crumbs are left. It ends when that changes.
    Crumbs,
    /// The last try at opening a maze. It ends with the next.
    Opening,
    /// The last export. It ends with the next.
    Export,
    /// The last try at saving or loading a progress file. It ends with the next.
    Transfer,
    /// The results of a pack that were last pasted. It ends with the next.
    Results,
    /// Saves are failing. It ends when one works.
    Saving,
    /// A save could not be read. Nothing mends that, so it never ends.
    Unreadable,
}

/// Triggered when the notices of earlier frames that have this cause no longer hold.
#[derive(Event)]
pub struct CauseEnded(pub Cause);

/// A line for standard output, which other programs read. It is never translated.
#[derive(Message, Clone, Debug)]
pub struct OutputLine(pub String);

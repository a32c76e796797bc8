//! Turning a `Phrase` (a message's key and values) into text in the player's language, with Fluent.

use std::sync::OnceLock;

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};
use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, Phrase, Region};

/// The messages of one language.
#[derive(Resource)]
pub struct Text {
    language: Language,
    /// The input device in use, such as `keyboard` or `touch`. Any message may choose its words by
    /// this, as `$device`.
    pub device: &'static str,
    /// The customs of the player's country, which need not be the language's.
    pub region: Region,
    first_fault: OnceLock<String>,
}

/// Translates a message at once, as in `say!(text, "crumbs-left", count = 3)`.
macro_rules! say {
    ($text:expr, $($phrase:tt)+) => { $text.say(&$crate::game::text::phrase!($($phrase)+)) };
}
pub(crate) use say;

impl Text {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            device: "any",
            region: Region::of_player(language),
            first_fault: OnceLock::new(),
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The first message that was missing, or lacked a value. Play goes on, and tests look here.
    #[cfg(not(target_family = "wasm"))]
    pub fn first_fault(&self) -> Option<&String> {
        self.first_fault.get()
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        // Counts go in as numbers, which choose the plural form.
        let value = |text: &String| match text.parse::<u32>() {
            Ok(count) if count.to_string() == *text => FluentValue::from(count),
            _ => FluentValue::from(text.clone()),
        };
        self.format(
            phrase.key,
            phrase.values.iter().map(|(name, text)| (*name, value(text))).collect(),
        )
    }

    /// The message for one of a family of names, such as `shape-hex`.
    pub fn name(&self, family: &str, name: impl std::fmt::Display) -> String {
        self.format(&format!("{family}-{name}"), FluentArgs::new())
    }

    /// A date as the player's language and country write it.
    pub fn date(&self, date: NaiveDate) -> String {
        let month = say!(self, "month-in-date", month = date.month());
        let order = if self.region.puts_month_first() { "month-first" } else { "day-first" };
        say!(self, "date", day = date.day(), month = month, year = date.year(), order = order)
    }

    /// Looks a message up and fills in its values. A message that not even English has comes out as its key.
    fn format(&self, key: &str, mut values: FluentArgs) -> String {
        values.set("device", self.device);
        let mut faults = Vec::new();
        let text = self.language.format(key, &values, &mut faults);
        if text.is_none() || !faults.is_empty() {
            _ = self.first_fault.set(format!("message {key} in {}: {faults:?}", self.language));
        }
        text.unwrap_or_else(|| key.to_owned())
    }
}

/// Formats a time as minutes and seconds, with hours where there are any.
pub fn format_time(millis: u32) -> String {
    let seconds = millis / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Formats a time to a tenth of a second, for a finished maze.
pub fn format_exact_time(millis: u32) -> String {
    format!("{}.{}", format_time(millis), millis / 100 % 10)
}

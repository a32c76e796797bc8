//! Things to tell the player, before they are put into a language.

use bevy::prelude::*;

/// A message in `assets/messages`, and the values that it mentions.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub key: &'static str,
    pub values: Vec<(&'static str, String)>,
}

/// `phrase!("crumbs-left", count = 3)`
macro_rules! phrase {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::game::text::Phrase { key: $key, values: vec![$((stringify!($name), $value.to_string())),*] }
    };
}
pub(crate) use phrase;

/// Something for the front end to show.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Notice {
    /// Shown for a moment.
    Passing(Phrase),
    /// Shown until the player dismisses it.
    Problem(Phrase),
}

impl Notice {
    pub fn phrase(&self) -> &Phrase {
        let (Self::Passing(phrase) | Self::Problem(phrase)) = self;
        phrase
    }
}

/// A line for standard output, which other programs read. It is never translated.
#[derive(Message, Clone, Debug)]
pub struct OutputLine(pub String);

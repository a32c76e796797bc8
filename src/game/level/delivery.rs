//! What may arrive in place of one maze when some text, a link or a file is opened: a pack of mazes, or the
//! results that pupils have copied from one.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    formats,
    game::text::{Explain, Phrase},
    maze::{Pack, PackError, pack::PackResult},
};

/// Triggered when a pack or results have been opened.
#[derive(Event, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Delivery {
    Pack(Pack),
    /// Text that holds one or more results.
    Results(String),
}

impl Delivery {
    /// What some pasted text or a link holds, unless that is just one maze. A code with a few words
    /// beside it is far more often a message than a pack.
    pub fn in_text(text: &str) -> Option<Result<Self, Phrase>> {
        let is_listed = text.trim().lines().count() > 1;
        let is_pack = |pack: &Pack| {
            pack.entries().len() > 1
                || !(pack.title().is_empty() || pack.entries()[0].name.is_empty())
        };
        let listed =
            || Pack::if_meant(text).filter(|pack| is_listed && pack.as_ref().map_or(true, is_pack));
        Self::of(text, Pack::in_token(text).or_else(listed))
    }

    /// What a file holds, unless that is just one maze.
    pub fn in_file(bytes: &[u8]) -> Option<Result<Self, Phrase>> {
        let pack =
            formats::pack_in(bytes).filter(|pack| !pack.as_ref().is_ok_and(Pack::is_bare_code));
        Self::of(&formats::text_of(bytes).ok()?, pack)
    }

    /// Results come first, since a pupil's reply may quote the link to the pack.
    fn of(text: &str, pack: Option<Result<Pack, PackError>>) -> Option<Result<Self, Phrase>> {
        if PackResult::find_all(text).next().is_some() {
            return Some(Ok(Self::Results(text.to_owned())));
        }
        pack.map(|pack| pack.map(Self::Pack).map_err(|error| error.explain()))
    }
}

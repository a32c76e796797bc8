//! What the game says, and the languages that it says it in.

mod catalogue;
mod explain;
mod explain_lists;
mod locale;
mod phrase;

use bevy::prelude::*;

pub(crate) use self::{catalogue::say, phrase::phrase};
pub use self::{
    catalogue::{Text, format_exact_time, format_time},
    explain::Explain,
    locale::{Region, best_language},
    phrase::{Cause, CauseEnded, Notice, OutputLine, Phrase},
};

pub use crate::formats::Language;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Text::new(Language::English));
    app.add_message::<Notice>().add_message::<OutputLine>();
    // Notices of one frame are shown together, in any order.
    app.allow_ambiguous_resource::<Messages<Notice>>();
}

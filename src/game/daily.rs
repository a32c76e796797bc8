//! The daily maze: the same for everyone on a local calendar date.

use bevy::prelude::*;
use chrono::{Datelike, Local, NaiveDate};

use super::{
    clock::format_time,
    score::Score,
    text::{Text, say},
};
use crate::maze::Recipe;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Calendar>();
}

/// Tells the date: the system's, unless one is fixed.
#[derive(Resource, Default)]
pub struct Calendar(pub Option<NaiveDate>);

impl Calendar {
    pub fn today(&self) -> NaiveDate {
        self.0.unwrap_or_else(|| Local::now().date_naive())
    }
}

pub fn recipe(date: NaiveDate) -> Recipe {
    Recipe::daily(date.year(), date.month(), date.day())
}

/// A result to share, which gives nothing of the maze away.
pub fn result_to_share(text: &Text, date: NaiveDate, score: Score) -> String {
    let mut parts = vec![say!(
        text,
        "daily-result",
        date = date,
        score = score.points(),
        time = format_time(score.millis)
    )];
    parts.extend(score.medal().map(|medal| text.name("medal", medal)));
    parts.extend(score.help.assisted.then(|| say!(text, "assisted")));
    parts.extend(score.is_first_attempt.then(|| say!(text, "first-attempt")));
    parts.join(" · ")
}

//! A maze's "story": counts of the tries, catches, take-backs and hints that a player has had on
//! it. The counts belong to the maze, so no retry clears them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{HistoryChange, HistoryKeeper, RecordChange, RecordsKeeper};
use crate::{
    game::{
        assist::HintGiven,
        level::LevelInfo,
        player::{Effect, Outcome, Played, Player, Run, Watched, review_when_all_have_won},
        schedule::GameSystems,
    },
    maze::rules,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, CountedTries>();
    app.add_observer(count_hint).add_systems(
        Update,
        (count_tries, count_outcomes)
            .chain()
            .in_set(GameSystems::Move)
            .after(review_when_all_have_won),
    );
}

/// What has been done on one maze, over all its runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Story {
    /// How often the mouse has set out from the start.
    pub tries: u32,
    pub catches: u32,
    pub take_backs: u32,
    pub hints: u32,
    /// What those hints cost.
    pub hint_points: u32,
}

impl Story {
    /// Combines each count with its twin in `other`.
    pub(super) fn combined(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        Self {
            tries: combine(self.tries, other.tries),
            catches: combine(self.catches, other.catches),
            take_backs: combine(self.take_backs, other.take_backs),
            hints: combine(self.hints, other.hints),
            hint_points: combine(self.hint_points, other.hint_points),
        }
    }

    /// Whether the mouse has set out at most once, and never had to go back.
    pub(super) fn is_one_attempt(self) -> bool {
        self.tries <= 1 && self.catches == 0 && self.take_backs == 0
    }
}

/// How many of a player's attempts are in the records.
#[derive(Component, Default)]
pub(super) struct CountedTries(pub u32);

/// Adds new attempts to the records. A run's first attempt also makes room for it in the history.
fn count_tries(
    mut players: Query<(&Run, &mut CountedTries), (Played, Without<Watched>)>,
    level: Res<LevelInfo>,
    mut records: RecordsKeeper,
    mut history: HistoryKeeper,
) {
    for (run, mut counted) in &mut players {
        let tries = run.attempts().saturating_sub(counted.0);
        if tries == 0 {
            continue;
        }
        if counted.0 == 0 && history.get().is_full(level.mode) {
            history.change(HistoryChange::MakeRoom(level.mode));
        }
        counted.0 += tries;
        records.change(RecordChange::Did(level.name.clone(), Story { tries, ..default() }));
    }
}

/// Adds this frame's catches and take-backs to the records.
pub(super) fn count_outcomes(
    mut outcomes: MessageReader<Outcome>,
    watched: Query<(), With<Watched>>,
    level: Res<LevelInfo>,
    mut records: RecordsKeeper,
) {
    let mut story = Story::default();
    for outcome in outcomes.read().filter(|outcome| !watched.contains(outcome.player)) {
        match outcome.effect {
            Effect::Moved(rules::Event::Caught) => story.catches += 1,
            Effect::TookBack | Effect::WentToBookmark => story.take_backs += 1,
            _ => {}
        }
    }
    if story != Story::default() {
        records.change(RecordChange::Did(level.name.clone(), story));
    }
}

fn count_hint(hint: On<HintGiven>, level: Res<LevelInfo>, mut records: RecordsKeeper) {
    let story = Story { hints: 1, hint_points: hint.points, ..default() };
    records.change(RecordChange::Did(level.name.clone(), story));
}

//! Counting what a player does on a maze. The counts belong to the maze, so no retry clears them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{HistoryChange, HistoryEditor, RecordChange, RecordsEditor};
use crate::{
    game::{
        assist::HintGiven,
        level::LevelInfo,
        player::{Effect, Outcome, Played, Run, review_when_all_have_won},
        schedule::GameSystems,
    },
    maze::rules,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(count_hint).add_systems(
        Update,
        (count_new_runs, count_outcomes)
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

/// On a player whose run has been counted as a try.
#[derive(Component)]
pub(super) struct Counted;

fn count_new_runs(
    mut commands: Commands,
    players: Query<(Entity, &Run), (Played, Without<Counted>)>,
    level: Res<LevelInfo>,
    mut records: RecordsEditor,
    mut history: HistoryEditor,
) {
    for (player, _) in players.iter().filter(|(_, run)| run.is_started()) {
        commands.entity(player).insert(Counted);
        records.change(RecordChange::Did(level.name.clone(), Story { tries: 1, ..default() }));
        if history.get().is_full(level.mode) {
            history.change(HistoryChange::MakeRoom(level.mode));
        }
    }
}

pub(super) fn count_outcomes(
    mut outcomes: MessageReader<Outcome>,
    level: Res<LevelInfo>,
    mut records: RecordsEditor,
) {
    let mut story = Story::default();
    for outcome in outcomes.read() {
        match outcome.effect {
            Effect::Moved(rules::Event::Caught) => story.catches += 1,
            Effect::TookBack => story.take_backs += 1,
            Effect::Retried => story.tries += 1,
            _ => {}
        }
    }
    if story != Story::default() {
        records.change(RecordChange::Did(level.name.clone(), story));
    }
}

fn count_hint(hint: On<HintGiven>, level: Res<LevelInfo>, mut records: RecordsEditor) {
    let story = Story { hints: 1, hint_points: hint.points, ..default() };
    records.change(RecordChange::Did(level.name.clone(), story));
}

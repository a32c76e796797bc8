//! Lessons: explaining each rule of the game once, when the player first meets a maze that has it.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    game::{
        level::{MazeStarted, install_maze},
        options::Options,
        player::{Effect, Outcome},
        schedule::{AddRequest, GameSystems, has_maze},
    },
    maze::{Maze, Rule, rules},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lessons>().add_request::<LessonRequest>().add_observer(queue_new_rules);
    app.add_systems(
        Update,
        learn
            .in_set(GameSystems::Requests)
            .after(install_maze)
            .after(super::replay::play_replays)
            .run_if(has_maze),
    );
}

/// The rules still to show. They never hold up play.
#[derive(Resource, Default)]
pub struct Lessons(VecDeque<Rule>);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum LessonRequest {
    /// Closes the current lesson, and shows the next if there is one.
    Dismiss,
    /// Shows every rule of this maze once more.
    Repeat,
}

impl Lessons {
    pub fn current(&self) -> Option<Rule> {
        self.0.front().copied()
    }

    pub fn has_more(&self) -> bool {
        self.0.len() > 1
    }
}

fn queue_new_rules(
    _: On<MazeStarted>,
    mut lessons: ResMut<Lessons>,
    maze: Res<Maze>,
    options: Res<Options>,
) {
    lessons.0 =
        maze.rules().into_iter().filter(|rule| !options.rules_seen.contains(rule.name())).collect();
}

/// Handles the requests, and notes which rules have been seen. A rule has been seen when it is
/// dismissed, or when a move is made while it shows.
fn learn(
    mut requests: MessageReader<LessonRequest>,
    mut outcomes: MessageReader<Outcome>,
    mut lessons: ResMut<Lessons>,
    mut options: ResMut<Options>,
    maze: Res<Maze>,
) {
    let mut seen = Vec::new();
    for outcome in outcomes.read() {
        seen.extend(lessons.current().filter(|_| matches!(outcome.effect, Effect::Moved(_))));
        if outcome.effect == Effect::Moved(rules::Event::Won) {
            lessons.0.clear();
        }
    }
    for request in requests.read() {
        match request {
            LessonRequest::Dismiss => seen.extend(lessons.0.pop_front()),
            LessonRequest::Repeat => lessons.0 = maze.rules().into(),
        }
    }
    for rule in seen {
        if !options.rules_seen.contains(rule.name()) {
            options.rules_seen.insert(rule.name().into());
        }
    }
}

//! The words under a maze with pieces: its rules, and its answer as moves.

use super::ExportOptions;
use crate::maze::{Cell, Maze};

/// Moves are set in groups of this many, to keep one's place by.
const GROUP: usize = 5;

/// Empty for a maze with no pieces.
pub(super) fn rules(maze: &Maze, options: &ExportOptions) -> String {
    let rules = maze.rules().into_iter().map(|rule| options.language.say(rule.message_key()));
    rules.collect::<Vec<_>>().join(" ")
}

/// Only a puzzle has one. Its route crosses itself too often to be drawn.
pub(super) fn answer(maze: &Maze, route: Option<&[Cell]>, options: &ExportOptions) -> Vec<String> {
    let Some(moves) =
        route.filter(|_| maze.moves_turn_by_turn()).and_then(|route| maze.moves_along(route))
    else {
        return Vec::new();
    };
    let groups: Vec<_> = moves.as_bytes().chunks(GROUP).map(String::from_utf8_lossy).collect();
    vec![options.language.say("moves-legend"), groups.join(" ")]
}

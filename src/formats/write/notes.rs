//! The words printed under a maze that has pieces, such as cats or keys: its rules, and its answer
//! as a list of moves.

use super::ExportOptions;
use crate::maze::{Cell, Maze};

/// Moves are printed in groups of this many, so that a reader can keep their place.
const GROUP: usize = 5;

/// The rules of the maze's pieces, as one paragraph. It is empty for a maze with no pieces.
pub(super) fn rules(maze: &Maze, options: &ExportOptions) -> String {
    let rules = maze.rules().into_iter().map(|rule| options.language.say(rule.message_key()));
    rules.collect::<Vec<_>>().join(" ")
}

/// A puzzle's answer as two paragraphs: a legend, and the moves. Its route crosses itself too often
/// to be drawn. For any other maze this is empty.
pub(super) fn answer(maze: &Maze, route: Option<&[Cell]>, options: &ExportOptions) -> Vec<String> {
    let Some(moves) =
        route.filter(|_| maze.moves_turn_by_turn()).and_then(|route| maze.moves_along(route))
    else {
        return Vec::new();
    };
    let groups: Vec<_> = moves.as_bytes().chunks(GROUP).map(String::from_utf8_lossy).collect();
    vec![options.language.say("moves-legend"), groups.join(" ")]
}

//! The words under a maze with pieces: its rules, and its answer as moves.

use super::ExportOptions;
use crate::maze::{Cell, Maze, Rule};

/// Moves are set in groups of this many, to keep one's place by.
const GROUP: usize = 5;

/// The words of a page in one language.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Wording {
    /// Heads a PDF's answer pages.
    pub answers: String,
    /// Comes before the moves, and says what their letters mean.
    pub moves: String,
    /// In the order of [`Rule::ALL`].
    pub rules: Vec<String>,
}

fn in_english(rule: Rule) -> &'static str {
    match rule {
        Rule::Cat => {
            "Each time you move or wait, the cat takes two steps toward you. It goes sideways if it can, and otherwise up or down."
        }
        Rule::VerticalCat => "The tall cat takes two steps toward you, up or down first.",
        Rule::SlowCat => "The round cat takes one step toward you, sideways first.",
        Rule::SlowVerticalCat => "The tall round cat takes one step toward you, up or down first.",
        Rule::Hole => "You fit through a hole in a wall, and a cat does not.",
        Rule::Ice => "On ice you slide until a wall or plain floor stops you.",
        Rule::Gate => "A key opens the gate that has its shape.",
        Rule::Bridge => "At a bridge, go straight over it or straight under it.",
        Rule::Stairs => "Stairs lead to the same place on the floor above or below.",
    }
}

/// Empty for a maze with no pieces.
pub(super) fn rules(maze: &Maze, options: &ExportOptions) -> String {
    let words = |rule: Rule| {
        let given = options.wording.as_ref().and_then(|wording| wording.rules.get(rule as usize));
        given.map_or(in_english(rule), String::as_str)
    };
    maze.rules().into_iter().map(words).collect::<Vec<_>>().join(" ")
}

/// Only a puzzle has one. Its route crosses itself too often to be drawn.
pub(super) fn answer(maze: &Maze, route: Option<&[Cell]>, options: &ExportOptions) -> Vec<String> {
    let Some(moves) = route.filter(|_| maze.is_puzzle()).and_then(|route| maze.moves_along(route))
    else {
        return Vec::new();
    };
    let legend = options.wording.as_ref().map(|wording| wording.moves.as_str());
    let groups: Vec<_> = moves.as_bytes().chunks(GROUP).map(String::from_utf8_lossy).collect();
    vec![
        legend.unwrap_or("Answer (U up, D down, L left, R right, . wait):").into(),
        groups.join(" "),
    ]
}

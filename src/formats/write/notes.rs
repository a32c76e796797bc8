//! The words printed under a maze that has pieces, such as cats or keys: its rules, and its answer
//! as a row of arrows.

use super::ExportOptions;
use crate::maze::{Cell, Maze, PieceKind, rules::Rule};

/// Moves are printed in groups of this many, so that a reader can keep their place.
const GROUP: usize = 5;

/// The rules of the mazes' pieces, as one paragraph. It is empty if they have none. Nothing on paper
/// shows what happens, so it tells the whole of each rule.
pub(super) fn rules<'a>(
    mazes: impl IntoIterator<Item = &'a Maze>,
    options: &ExportOptions,
) -> String {
    rule_list(mazes, options).join(" ")
}

/// The same rules, one by one.
pub(super) fn rule_list<'a>(
    mazes: impl IntoIterator<Item = &'a Maze>,
    options: &ExportOptions,
) -> Vec<String> {
    let mut rules = Vec::new();
    for rule in mazes.into_iter().flat_map(Maze::rules) {
        if !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    let (cats, others): (Vec<_>, Vec<_>) =
        rules.into_iter().partition(|rule| matches!(rule, Rule::Piece(PieceKind::Cat, _)));
    let mut keys: Vec<_> = cats.iter().map(|rule| rule.message_key().to_owned()).collect();
    if !cats.is_empty() {
        keys.extend(["sheet-cat-rule", "sheet-cat-ends"].map(String::from));
    }
    for rule in others {
        keys.push(rule.message_key().into());
        if matches!(rule, Rule::Piece(PieceKind::Ice | PieceKind::Flap | PieceKind::Switch, _)) {
            keys.push(format!("rule-tip-{}", rule.name()));
        }
    }
    keys.iter().map(|key| options.language.say(key)).collect()
}

/// A puzzle's answer as two paragraphs: a legend, and the moves. Its route crosses itself too often
/// to be drawn. For any other maze this is empty.
pub(super) fn answer(maze: &Maze, route: Option<&[Cell]>, options: &ExportOptions) -> Vec<String> {
    let Some(moves) =
        route.filter(|_| maze.moves_turn_by_turn()).and_then(|route| maze.moves_along(route))
    else {
        return Vec::new();
    };
    let arrow = |letter| "URDL".find(letter).map_or("•", |turns| ["↑", "→", "↓", "←"][turns]);
    let arrows: Vec<_> = moves.chars().map(arrow).collect();
    // A line may break between groups, and not within one.
    let groups: Vec<_> = arrows.chunks(GROUP).map(|group| group.join("\u{a0}")).collect();
    let legend = if arrows.contains(&"•") { "moves-legend-with-wait" } else { "moves-legend" };
    vec![options.language.say(legend), groups.join("\u{a0}\u{a0}\u{a0} ")]
}

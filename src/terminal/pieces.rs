//! How a maze's pieces (cats, ice, keys, gates and so on) look in a terminal, both in the maze and
//! beside the words that explain their rules.

use bevy::platform::collections::HashMap;
use crossterm::style::Color;

use crate::{
    art::look::{self, Form, Sign, Tint},
    maze::{Cell, Maze, Rule, rules::State},
};

/// One square of the picture: two characters, which together are about square, and their colour.
pub(super) type Tile = (&'static str, Color);

const KEY_COLOURS: [Color; 4] = [Color::Magenta, Color::Blue, Color::Green, Color::DarkMagenta];

/// The tile for each piece at one moment of a run. Where two pieces share a place, the first in the
/// maze's list is shown.
#[derive(Default)]
pub(super) struct PieceTiles {
    /// The pieces that stand in a cell, such as cats and keys.
    pub standing: HashMap<Cell, Tile>,
    /// The pieces that are the floor of a cell, such as ice.
    pub ground: HashMap<Cell, Tile>,
    /// The pieces that lie between two cells, such as gates. The lower-numbered cell comes first.
    pub in_passages: HashMap<[Cell; 2], Tile>,
}

impl PieceTiles {
    pub fn of(maze: &Maze, state: State) -> Self {
        let mut tiles = Self::default();
        for figure in look::pieces(maze, state) {
            let Some(tile) = figure.sign.map(tile_of) else { continue };
            let [a, b] = figure.form.cells();
            match figure.form {
                Form::Standing { .. } => tiles.standing.entry(a).or_insert(tile),
                Form::Ice(_) => tiles.ground.entry(a).or_insert(tile),
                Form::Gap(_) | Form::Bars(..) | Form::Badge(..) | Form::Pointer(..) => {
                    tiles.in_passages.entry([a.min(b), a.max(b)]).or_insert(tile)
                }
            };
        }
        tiles
    }
}

fn tile_of(Sign { text, tint }: Sign) -> Tile {
    let colour = match tint {
        Tint::Wall => Color::DarkCyan,
        Tint::Ice => Color::Cyan,
        Tint::Danger => Color::Red,
        Tint::Switch => Color::Magenta,
        Tint::Key(key) => KEY_COLOURS[key],
    };
    (text, colour)
}

/// Returns the characters that show, in this maze, the thing that a rule is about. For a kind of
/// piece, they are those of the first such piece.
pub(super) fn signs_of(rule: Rule, maze: &Maze) -> String {
    match rule {
        Rule::Bridge => "|| ==".into(),
        Rule::Stairs => "/^ \\v".into(),
        Rule::Piece(..) => {
            let first = maze.pieces().placed().find(|placed| Rule::of(placed.piece) == rule);
            let figures = first.map_or(Vec::new(), |placed| {
                look::of_piece(placed, maze.grid(), State::start(maze))
            });
            let signs: Vec<_> =
                figures.iter().filter_map(|figure| Some(figure.sign?.text)).collect();
            signs.join(" ")
        }
    }
}

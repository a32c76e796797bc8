//! Draws the parts of a maze's pieces that are lines and not sprites: the glints on ice, the walls
//! that have holes, and the bars of gates. `art/look.rs` says which of these "figures" each piece
//! has.

use bevy_egui::egui::Color32;

use crate::{
    art::look::{self, Figure, Form, Life},
    game::level::Block,
    maze::{Cell, Edge, Maze, Point, rules::State},
    window::{
        paint::{appearance::Appearance, shapes::Shapes},
        theme::palette::{GATE_COLOURS, INK},
    },
};

// These lengths are in cells.
const BAR_WIDTH: f32 = 0.085;
/// Where a gate's bar has its top and its foot, from the gate's line.
const BAR_TOP: Point = Point::new(0.0, -0.14);
const BAR_FOOT: Point = Point::new(0.0, 0.1);

/// The figures that never move in one block of cells, each with the cell that it was found at.
fn in_block<'a>(block: &'a Block, maze: &'a Maze) -> impl Iterator<Item = (Cell, Form)> + 'a {
    let start = State::start(maze);
    block.cells.iter().flat_map(move |&cell| {
        look::at_cell(maze, start, cell).map(move |figure| (cell, figure.form))
    })
}

pub fn add_glints(shapes: &mut Shapes, block: &Block, appearance: &Appearance) {
    shapes.colour(appearance.palette.glint);
    for (cell, form) in in_block(block, &appearance.maze) {
        if form != Form::Ice(cell) {
            continue;
        }
        for (x, y, reach) in [(-0.2, -0.2, 0.1), (-0.08, -0.14, 0.045), (0.22, 0.22, 0.06)] {
            let middle = appearance.maze.grid().centre(cell) + Point::new(x, y);
            let half = Point::new(reach, -reach);
            shapes.line(middle - half, middle + half, 0.045);
        }
    }
}

/// The edges of a block that have a mouse hole. Each is drawn as a wall, with the hole's sprite on it.
pub fn walls_with_holes<'a>(block: &'a Block, maze: &'a Maze) -> impl Iterator<Item = Edge> + 'a {
    let passages = in_block(block, maze).filter_map(|(cell, form)| match form {
        // A hole is found at both cells of its passage, so only the first draws it.
        Form::Gap(passage) if passage[0] == cell => Some(passage),
        _ => None,
    });
    passages.flat_map(|passage| look::edges_across(maze.grid(), passage))
}

/// Adds the bars of gates, which draw back into the walls as their key is picked up. `share_left`
/// says how much is left of the key in a cell, from 1 down to 0.
pub fn add_bars(shapes: &mut Shapes, share_left: impl Fn(Cell) -> f32, appearance: &Appearance) {
    let maze = &appearance.maze;
    for Figure { form, life, .. } in look::changing_pieces(maze, State::start(maze)) {
        let Form::Bars(passage, colour) = form else { continue };
        if !passage.iter().any(|&cell| appearance.is_visible(cell)) {
            continue;
        }
        let shut = if let Life::UntilPickedUp(key) = life { share_left(key) } else { 1.0 };
        let reach = 0.14 + 0.36 * shut;
        for edge in look::edges_across(maze.grid(), passage) {
            // A gate is a row of bars that can be seen through, so that it never looks like a wall.
            let shares = [0.3, 0.62, 0.94]
                .into_iter()
                .flat_map(|share| [share * reach, 1.0 - share * reach]);
            let mut bars: Vec<_> = shares.map(|share| edge.at(share)).collect();
            bars.sort_by(|a, b| a.y.total_cmp(&b.y));
            let colour = GATE_COLOURS[colour];
            for at in bars {
                shapes.colour(INK).line(at + BAR_TOP, at + BAR_FOOT, BAR_WIDTH + 0.04);
                shapes.colour(colour).line(at + BAR_TOP, at + BAR_FOOT, BAR_WIDTH);
                shapes
                    .colour(colour.lerp_to_gamma(Color32::WHITE, 0.55))
                    .disc(at + BAR_TOP, BAR_WIDTH / 2.0);
            }
        }
    }
}

//! Draws the parts of a maze's pieces that are lines and not sprites: the glints on ice, the narrow
//! gaps in walls, and the bars of gates. `art/look.rs` says which of these "figures" each piece
//! has.

use crate::{
    art::look::{self, Figure, Form, Life, Stroke},
    game::level::Block,
    maze::{Cell, Maze, Point, rules::State},
    window::{
        paint::{appearance::Appearance, shapes::Shapes},
        theme::palette::GATE_COLOURS,
    },
};

const BAR_WIDTH: f32 = 0.12;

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

/// Adds the walls that have a gap in them. They take the current colour of `shapes`, which should
/// be the walls'.
pub fn add_gaps(shapes: &mut Shapes, block: &Block, maze: &Maze, wall_width: f32) {
    for (cell, form) in in_block(block, maze) {
        // A gap is found at both cells of its passage, so only the first draws it.
        if let Form::Gap(passage) = form
            && passage[0] == cell
        {
            for edge in look::edges_across(maze.grid(), passage) {
                for Stroke { from, to, width } in look::gap_strokes(edge, wall_width) {
                    shapes.line(from, to, width);
                }
            }
        }
    }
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
            shapes.colour(GATE_COLOURS[colour]).line(edge.at(0.0), edge.at(reach), BAR_WIDTH);
            shapes.line(edge.at(1.0 - reach), edge.at(1.0), BAR_WIDTH);
        }
    }
}

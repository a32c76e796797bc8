//! Draws the parts of a maze's pieces that are lines and not sprites: the glints on ice, the walls
//! that have holes, gates and shutters. `art/look.rs` says which of these "figures" each piece
//! has.

use bevy_egui::egui::Color32;

use super::masonry::face_of;
use crate::{
    art::{
        Drawing,
        look::{self, Figure, Form, Life},
    },
    game::level::Block,
    maze::{Cell, Edge, Maze, Point, rules::State},
    window::{
        paint::{appearance::Appearance, shapes::Shapes},
        theme::palette::{GATE_COLOURS, INK, hex},
    },
};

// These lengths are in cells.
const BAR_WIDTH: f32 = 0.095;
const POST_WIDTH: f32 = 0.19;
/// Where a post or a bar stands, from its edge, and where its top is from there.
const FOOT: Point = Point::new(0.0, 0.09);
const RISE: Point = Point::new(0.0, -0.22);

const SHUTTER: Color32 = hex(0x9a72e6);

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

/// Adds the bars of gates, which sink as their key is picked up. `share_left`
/// says how much is left of the key in a cell, from 1 down to 0.
pub fn add_bars(shapes: &mut Shapes, share_left: impl Fn(Cell) -> f32, appearance: &Appearance) {
    let maze = &appearance.maze;
    for Figure { form, life, .. } in look::changing_pieces(maze, State::start(maze)) {
        let Form::Bars(passage, colour) = form else { continue };
        if !passage.iter().any(|&cell| appearance.is_visible(cell)) {
            continue;
        }
        let shut = if let Life::UntilPickedUp(key) = life { share_left(key) } else { 1.0 };
        for edge in look::edges_across(maze.grid(), passage) {
            barrier(shapes, edge, GATE_COLOURS[colour], shut);
        }
    }
}

/// Adds every shutter. `switched` runs from 0, as they are at the start, to 1 once a switch has
/// changed them all.
pub fn add_shutters(shapes: &mut Shapes, maze: &Maze, switched: f32) {
    for figure in look::changing_pieces(maze, State::start(maze)) {
        let Form::Pointer(passage, drawing) = figure.form else { continue };
        let shut = if drawing == Drawing::ShutterShut { 1.0 - switched } else { switched };
        for edge in look::edges_across(maze.grid(), passage) {
            barrier(shapes, edge, SHUTTER, shut);
        }
    }
}

/// Adds two posts with bars between them, which sink into the floor as `shut` goes from 1 to 0. It
/// can be seen through, so it never looks like a wall.
fn barrier(shapes: &mut Shapes, edge: Edge, colour: Color32, shut: f32) {
    let (light, rise) = (colour.lerp_to_gamma(Color32::WHITE, 0.5), RISE * shut);
    let mut uprights = [0.1, 0.27, 0.42, 0.58, 0.73, 0.9]
        .map(|share| (edge.at(share) + FOOT, share == 0.1 || share == 0.9));
    uprights.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    for (foot, is_post) in uprights {
        if is_post {
            let half = Point::new(POST_WIDTH, POST_WIDTH) * 0.5;
            let rim = Point::new(0.02, 0.02);
            shapes.colour(INK).rounded_box(foot + RISE - half - rim, foot + half + rim, 0.05);
            shapes.colour(face_of(colour)).rounded_box(foot + RISE - half, foot + half, 0.03);
            shapes.colour(colour).rounded_box(foot + RISE - half, foot + RISE + half, 0.03);
        } else if shut > 0.0 {
            shapes.colour(INK).line(foot + rise, foot, BAR_WIDTH + 0.04);
            shapes.colour(colour).line(foot + rise, foot, BAR_WIDTH);
            shapes.colour(light).disc(foot + rise, BAR_WIDTH / 2.0);
        } else {
            // Only the socket of a sunken bar shows.
            shapes.colour(colour).disc(foot - FOOT, 0.035);
        }
    }
}

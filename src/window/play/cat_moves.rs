//! The option that marks, for each move that the mouse could make, where the cats would end up and
//! whether they would catch it.

use bevy::prelude::*;

use super::signs::cross;
use crate::{
    game::{
        options::Options,
        player::{PlayerOne, Run},
    },
    maze::{
        Point,
        rules::{self, Move},
    },
    window::{
        motion::glide::Glide,
        paint::{
            appearance::Appearance, layer::Layer, material::MeshWriter, order::Painting,
            shapes::Shapes,
        },
    },
};

/// The radius of a mark, in cells.
const BADGE_RADIUS: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(Update, draw.in_set(Painting::Marks));
}

/// Marks the entity whose mesh shows the cats' moves. It holds the shapes that were last drawn, so
/// that unchanged ones are not sent to the GPU again.
#[derive(Component, Default)]
pub struct CatMoves(Shapes);

fn spawn(mut commands: Commands) {
    commands.spawn((CatMoves::default(), Layer::CatMoves.origin()));
}

/// Returns the direction of a move on screen as a unit vector, or zero for a wait.
pub fn heading(wanted: Move) -> Point {
    let (x, y) = wanted.sign([(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, 0.0)]);
    Point::new(x, y)
}

/// Tries each move by the rules of a turn. It draws a cross on those that get the mouse caught, and
/// for the others a cat's head where each cat would stop.
fn draw(
    marks: Single<(Entity, &mut CatMoves)>,
    player: Single<(&Glide, &Run), With<PlayerOne>>,
    appearance: Appearance,
    options: Res<Options>,
    mut writer: MeshWriter,
) {
    let ((glide, run), maze, mut shapes) = (*player, &appearance.maze, Shapes::default());
    let is_shown = options.show_cat_moves && !maze.cats().is_empty() && glide.owed(run) == 0.0;
    let turns = Move::ON_SQUARES
        .map(|wanted| Some((heading(wanted), rules::advance(maze, run.state(), wanted)?)));
    let turns =
        turns.into_iter().flatten().filter(|(_, turn)| is_shown && !turn.state.is_won(maze));
    let (caught, safe): (Vec<_>, Vec<_>) = turns.partition(|(_, turn)| turn.state.is_caught());
    // Each move has its own place at the rim of a cell, clear of any face in the middle. A wait has
    // the bottom right corner.
    let rim = |cell, ahead: Point, reach: f32| {
        maze.grid().centre(cell)
            + if ahead == Point::default() { Point::new(0.28, 0.28) } else { ahead * reach }
    };
    let colours = [appearance.palette.guide, appearance.palette.chosen];
    for (cat, colour) in colours.into_iter().enumerate().take(maze.cats().len()) {
        let ends: Vec<_> =
            safe.iter().map(|(ahead, turn)| (*ahead, turn.state.place(cat))).collect();
        // If the cat ends in the same cell after every safe move, one head stands for them all.
        let is_one_end = ends.windows(2).all(|pair| pair[0].1 == pair[1].1);
        for (ahead, end) in ends.into_iter().filter(|&(_, end)| end != run.state().place(cat)) {
            match is_one_end {
                true => {
                    badge(shapes.colour(colour), rim(end, Point::default(), 0.0), None, &appearance)
                }
                false => {
                    badge(shapes.colour(colour), rim(end, ahead, 0.29), Some(ahead), &appearance)
                }
            }
        }
    }
    for (ahead, _) in caught {
        cross(&mut shapes, rim(run.cell(), ahead, 0.52), BADGE_RADIUS, &appearance);
    }
    let (entity, mut last) = marks.into_inner();
    if last.0.update(&shapes) {
        writer.show(shapes, entity);
    }
}

/// Draws a cat's head with the mouse's move on it: an arrow, or a dot for a wait. If `ahead` is
/// `None` the head stands for every move, and has eyes instead.
fn badge(shapes: &mut Shapes, centre: Point, ahead: Option<Point>, appearance: &Appearance) {
    shapes.disc(centre, BADGE_RADIUS);
    for ear in [-1.0, 1.0] {
        let tip = centre + Point::new(0.125 * ear, -0.19);
        for root in [Point::new(0.03 * ear, -0.1), Point::new(0.12 * ear, -0.03)] {
            shapes.line(centre + root, tip, 0.06);
        }
    }
    shapes.colour(appearance.palette.inverse_text);
    let Some(ahead) = ahead else {
        for x in [-0.06, 0.06] {
            shapes.disc(centre + Point::new(x, -0.01), 0.03);
        }
        return;
    };
    let (tip, aside) = (centre + ahead * 0.095, Point::new(-ahead.y, ahead.x) * 0.08);
    let width = if ahead == Point::default() { 0.12 } else { 0.045 };
    for end in [centre - ahead * 0.095, centre + aside, centre - aside] {
        shapes.line(end, tip, width);
    }
}

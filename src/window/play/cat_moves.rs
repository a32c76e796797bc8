//! The option that shows where the cats would go after each move.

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

/// In cells.
const BADGE_RADIUS: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(Update, draw.in_set(Painting::Marks));
}

/// Holds the last shapes, so that unchanged ones are not sent to the GPU again.
#[derive(Component, Default)]
pub struct CatMoves(Shapes);

fn spawn(mut commands: Commands) {
    commands.spawn((CatMoves::default(), Layer::CatMoves.origin()));
}

/// The way that a move goes on screen. A wait goes nowhere.
pub fn heading(wanted: Move) -> Point {
    let (x, y) = wanted.sign([(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, 0.0)]);
    Point::new(x, y)
}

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
    // Each has its own place at the rim of a cell, clear of the face there.
    let rim = |cell, ahead: Point, reach: f32| {
        maze.grid().centre(cell)
            + if ahead == Point::default() { Point::new(0.28, 0.28) } else { ahead * reach }
    };
    let colours = [appearance.palette.guide, appearance.palette.chosen];
    for (cat, colour) in colours.into_iter().enumerate().take(maze.cats().len()) {
        let ends: Vec<_> =
            safe.iter().map(|(ahead, turn)| (*ahead, turn.state.place(cat))).collect();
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

/// A cat's head, with the mouse's move on it: an arrow, or for a wait a dot. One that stands for
/// every move has only its eyes.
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

//! Turning a board's figures (ice, gates, cats and so on, as `art::look` describes them) into
//! shapes for pictures and paper. Lengths are in cells, until `drawings` places its layers in the
//! frame.

use super::{
    Frame, Layer, Line, Paint,
    figures::{self, polygon},
};
use crate::{
    art::{
        Drawing,
        look::{self, Figure, Form, Role, Stroke},
    },
    formats::colours::{self, Rgb},
    maze::{Cell, Grid, Point},
};

/// The thickness of the wall on each side of a mouse hole's gap.
const GAP_WALL_WIDTH: f32 = 0.07;

const UPRIGHT: Point = Point::new(0.0, -1.0);

/// Filled shapes of one colour.
pub(super) type Patch = (Rgb, Vec<Line>);

/// The ice, which lies under everything else.
pub(super) fn ice(board: &[Figure], grid: Grid) -> [Patch; 2] {
    let streak = |x: f32, y: f32| {
        polygon(&[(x, y), (x + 0.03, y + 0.03), (x - 0.13, y + 0.19), (x - 0.16, y + 0.16)])
    };
    let tile = [figures::rectangle(Point::new(-0.5, -0.5), Point::new(0.5, 0.5))];
    let pair_of_streaks = [streak(-0.2, -0.38), streak(0.34, 0.18)];
    let (mut tiles, mut streaks) = (Vec::new(), Vec::new());
    for figure in board {
        if let Form::Ice(cell) = figure.form {
            tiles.extend(figures::placed(&tile, grid.centre(cell), 1.0));
            streaks.extend(figures::placed(&pair_of_streaks, grid.centre(cell), 1.0));
        }
    }
    [(colours::ICE, tiles), (colours::ICE_STREAK, streaks)]
}

/// The walls round mouse holes and the bars of gates, which go under the maze's own walls. `room`
/// gives the clear width of a cell.
pub(super) fn barriers(board: &[Figure], grid: Grid, room: impl Fn(Cell) -> f32) -> Vec<Patch> {
    let (mut gaps, mut bars) = (Vec::new(), Vec::new());
    for figure in board {
        match figure.form {
            Form::Gap(passage) => {
                for edge in look::edges_across(grid, passage) {
                    gaps.extend(look::gap_strokes(edge, GAP_WALL_WIDTH).map(outline));
                }
            }
            Form::Bars(passage, colour) => {
                let width = 0.1 * room(passage[0]);
                let strokes = look::edges_across(grid, passage).map(|edge| Stroke {
                    from: edge.at(0.0),
                    to: edge.at(1.0),
                    width,
                });
                bars.push((colours::KEYS[colour], strokes.map(outline).collect()));
            }
            Form::Ice(_) | Form::Standing { .. } | Form::Badge(..) | Form::Pointer(..) => {}
        }
    }
    [vec![(colours::LINE, gaps)], bars].concat()
}

/// The mouse, the cheese and every other drawing, in the game's own art.
pub(super) fn drawings(
    board: &[Figure],
    grid: Grid,
    frame: Frame,
    room: impl Fn(Cell) -> f32,
) -> Vec<Layer> {
    let mut layers = Vec::new();
    for figure in board {
        let room = room(figure.form.cells()[0]);
        let mut add = |drawing, (centre, up), size: f32| {
            layers.extend(layers_of(drawing, (frame.place(centre), up), size * room * frame.cell))
        };
        match figure.form {
            Form::Standing { cell, drawing, role } => {
                let size = match role {
                    Role::Crumb => 0.6,
                    Role::Fixture => 0.72,
                    Role::Cheese | Role::Pickup => 0.86,
                    Role::Mover | Role::Mouse => 0.94,
                };
                add(drawing, (grid.centre(cell), UPRIGHT), size);
            }
            Form::Badge(passage, drawing) => {
                for edge in look::edges_across(grid, passage) {
                    add(drawing, (edge.at(0.5), UPRIGHT), 0.6);
                }
            }
            Form::Pointer(passage, drawing) => add(drawing, look::pointer_pose(grid, passage), 1.0),
            Form::Ice(_) | Form::Gap(_) | Form::Bars(..) => {}
        }
    }
    layers
}

/// One drawing by itself. Its middle and its size are in pixels or points.
pub(in crate::formats::write) fn picture(
    drawing: Drawing,
    centre: Point,
    size: f32,
) -> impl Iterator<Item = Layer> {
    layers_of(drawing, (centre, UPRIGHT), size)
}

/// One drawing, with its middle at `centre` and its top toward `up`.
fn layers_of(
    drawing: Drawing,
    (centre, up): (Point, Point),
    size: f32,
) -> impl Iterator<Item = Layer> {
    let right = Point::new(-up.y, up.x);
    let place = move |point: Point| centre + (right * point.x - up * point.y) * size;
    drawing.parts().iter().map(move |part| Layer {
        colour: part.colour,
        paint: part.stroke_width.map_or(Paint::Fill, |width| Paint::Stroke { width: width * size }),
        is_crisp: false,
        lines: part.lines().into_iter().map(|line| line.into_iter().map(place).collect()).collect(),
    })
}

/// The rectangle that a stroke covers.
fn outline(Stroke { from, to, width }: Stroke) -> Line {
    let ahead = (to - from).unit() * (width / 2.0);
    let aside = Point::new(ahead.y, -ahead.x);
    vec![from + aside, to + aside, to - aside, from - aside, from + aside]
}

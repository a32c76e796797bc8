//! Signs drawn over the maze, which need no reading: what a hint said, why a click did not move the
//! mouse, and what each mouse in a race has still to collect.

use bevy::prelude::*;

use super::signs::{chevron, cross};
use crate::{
    art::look::{self, Form, Life},
    game::{
        assist::Hints,
        player::{Run, Seat},
    },
    maze::{Cell, Edge, Maze, Point},
    window::{
        board::trail::lane,
        characters::treats::share_left,
        motion::glide::Glide,
        paint::{
            appearance::{Appearance, WALL_WIDTH},
            layer::Layer,
            material::MeshWriter,
            order::Painting,
            shapes::Shapes,
        },
    },
};

// These lengths are in cells.
const BADGE_RADIUS: f32 = 0.22;
const BADGE_OFFSET: Point = Point::new(0.4, -0.4);
/// The search for a wall between the mouse and a click advances by this much at a time.
const PROBE_STEP: f32 = 0.1;
const LONGEST_PROBE: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(Update, draw.in_set(Painting::Marks));
}

/// Marks the entity whose mesh shows the signs. It holds the shapes that were last drawn, so that
/// unchanged ones are not sent to the GPU again.
#[derive(Component, Default)]
pub struct Guidance(Shapes);

fn spawn(mut commands: Commands) {
    commands.spawn((Guidance::default(), Layer::Guidance.origin()));
}

fn draw(
    guidance: Single<(Entity, &mut Guidance)>,
    players: Query<(&Run, &Hints, &Glide, Option<&Seat>)>,
    appearance: Appearance,
    mut writer: MeshWriter,
) {
    let mut shapes = Shapes::default();
    for (run, hints, glide, seat) in players.iter().filter(|_| appearance.watch.is_none()) {
        if let Some(&seat) = seat {
            still_wanted(&mut shapes, seat, run, glide, &appearance);
        }
        // A win needs every crumb, so a mouse that reaches the cheese early is shown those that are
        // left.
        if appearance.maze.goals().contains(&run.cell()) {
            for crumb in run.crumbs_left(&appearance.maze) {
                shapes.colour(appearance.palette.guide).ring(
                    appearance.maze.grid().centre(crumb),
                    0.42,
                    0.08,
                );
            }
        }
        if let Some(target) = glide.missed {
            miss(&mut shapes, run, target, &appearance);
        } else if let Some(is_on_track) = hints.is_on_track()
            && hints.shown.stretch.is_empty()
            && hints.shown.idea(&appearance.maze, run).is_none()
            && hints.moves_from(run.state()).next().is_none()
        {
            verdict(&mut shapes, is_on_track, run, &appearance);
        }
    }
    let (entity, mut last) = guidance.into_inner();
    if last.0.update(&shapes) {
        writer.show(shapes, entity);
    }
}

/// For one player in a race, puts a dot on each crumb and key that their mouse has still to fetch,
/// and on each gate that is shut to it.
fn still_wanted(
    shapes: &mut Shapes,
    seat: Seat,
    run: &Run,
    glide: &Glide,
    appearance: &Appearance,
) {
    let (maze, palette) = (&appearance.maze, &appearance.palette);
    let mut places = Vec::new();
    for figure in look::board(maze, run.state_after(0)) {
        let Life::UntilPickedUp(pickup) = figure.life else { continue };
        match figure.form {
            _ if share_left(maze, run, glide, pickup) == 0.0 => {}
            Form::Standing { cell, .. } => places.push(maze.grid().centre(cell)),
            Form::Badge(passage, _) if passage.iter().any(|&cell| appearance.is_visible(cell)) => {
                places.extend(look::edges_across(maze.grid(), passage).map(|edge| edge.at(0.5)))
            }
            _ => {}
        }
    }
    for place in places {
        let place = place + lane(Some(seat)) * 2.0;
        shapes.colour(palette.floor).disc(place, 0.125);
        shapes.colour(palette.trail_of(seat));
        // Each player has a different shape, for those who cannot tell the colours apart.
        match seat {
            Seat::One => shapes.disc(place, 0.095),
            Seat::Two => {
                shapes.turned_box(place, Point::heading(0.125), Point::new(0.06, 0.06), 0.02)
            }
        }
    }
}

/// Draws a hint's answer beside the mouse: a tick if it is on the right track, or else a cross and
/// arrows that point back the way that it came.
fn verdict(shapes: &mut Shapes, is_on_track: bool, run: &Run, appearance: &Appearance) {
    let (grid, palette) = (appearance.maze.grid(), &appearance.palette);
    let mouse = grid.centre(run.cell());
    let at = |x: f32, y: f32| mouse + BADGE_OFFSET + Point::new(x, y) * BADGE_RADIUS;
    shapes.colour(palette.floor).disc(at(0.0, 0.0), 1.18 * BADGE_RADIUS);
    if is_on_track {
        shapes.colour(palette.guide).disc(at(0.0, 0.0), BADGE_RADIUS);
        shapes.colour(palette.floor);
        for end in [at(-0.5, 0.0), at(0.5, -0.35)] {
            shapes.line(end, at(-0.15, 0.4), 0.06);
        }
        return;
    }
    cross(shapes, at(0.0, 0.0), BADGE_RADIUS, appearance);
    let behind =
        run.trail().live_route().iter().rev().nth(1).filter(|_| appearance.maze.lays_trail());
    if let Some(&behind) = behind.filter(|&&behind| grid.floor(behind) == grid.floor(run.cell())) {
        let back = (grid.centre(behind) - mouse).unit();
        for cells in [0.7, 0.95] {
            chevron(shapes.colour(palette.guide), mouse + back * cells, back);
        }
    }
}

/// Shows why a click on `target` did not move the mouse. It marks the cell that was clicked, the
/// wall in the way, and the directions that are open.
fn miss(shapes: &mut Shapes, run: &Run, target: Cell, appearance: &Appearance) {
    let (maze, grid, palette) = (&appearance.maze, appearance.maze.grid(), &appearance.palette);
    let mouse = grid.centre(run.cell());
    shapes.colour(palette.action).ring(grid.centre(target), 0.26, 0.06);
    if let Some((from, wall)) = first_wall(maze, run, target)
        && (from == run.cell() || !maze.moves_turn_by_turn())
        && appearance.is_visible(from)
    {
        for (from, to) in wall.pieces() {
            shapes.line(from, to, 1.3 * WALL_WIDTH);
        }
        cross(shapes, wall.at(0.5), BADGE_RADIUS, appearance);
    }
    for next in maze
        .layout()
        .level_sides(run.cell())
        .filter_map(|side| run.state().passage(maze, run.cell(), side))
    {
        let heading = (grid.centre(next) - mouse).unit();
        for cells in [0.75, 1.0] {
            chevron(shapes.colour(palette.guide), mouse + heading * cells, heading);
        }
    }
}

/// Finds the first wall on the straight line from the mouse to `target`, and returns it with the
/// cell on its near side.
fn first_wall(maze: &Maze, run: &Run, target: Cell) -> Option<(Cell, Edge)> {
    let (grid, mut cell) = (maze.grid(), run.cell());
    // The line starts a little off the middle, or a diagonal one would pass through corners.
    let (from, to) = (grid.centre(cell) + Point::new(0.13, 0.0), grid.centre(target));
    let probes = 1..=(from.distance(to).min(LONGEST_PROBE) / PROBE_STEP) as u16;
    for probe in probes.map(|step| from + (to - from).unit() * (f32::from(step) * PROBE_STEP)) {
        if grid.cell_at(probe) != Some(cell) {
            // The line has left the cell, through whichever side is nearest to the probe.
            let gap = |edge: &Edge| edge.at(0.5).distance(probe);
            let (side, edge) = grid.edges(cell).min_by(|a, b| gap(&a.1).total_cmp(&gap(&b.1)))?;
            if run.state().passage(maze, cell, side).is_none() {
                return Some((cell, edge));
            }
            cell = grid.step(cell, side);
        }
    }
    None
}

//! Marks on the floor: the start, the cheese's glow, hints, bumps, and what is being watched.

use bevy::prelude::*;

use super::{
    Layer,
    ink::Easel,
    scenery::Scenery,
    sketch::Sketch,
    trail::{self, ShownTrail, stroke},
    treats::MOST_CHEESES,
};
use crate::{
    game::{
        course::{Course, Mode},
        hints::Hints,
        replay::Replay,
        watch::Watch,
    },
    maze::{Cell, Point, Solution},
    window::glide::{Glide, along, between},
};

/// Holds the last sketch, so that an unchanged one is not sent to the GPU again.
#[derive(Component, Default)]
pub(super) struct Markers(Sketch);

pub(super) fn spawn(mut commands: Commands) {
    commands.spawn((Markers::default(), Layer::Markers.origin()));
}

pub(super) fn draw(
    markers: Single<(Entity, &mut Markers)>,
    player: Single<(&Glide, &ShownTrail, &Hints, Option<&Replay>)>,
    scenery: Scenery,
    course: Res<Course>,
    mut easel: Easel,
) {
    let (glide, shown, hints, replay) = *player;
    let (maze, grid, palette, run) =
        (&scenery.maze, scenery.maze.grid(), &scenery.palette, *scenery.run);
    let mut sketch = Sketch::default();
    if run.crumbs_left(maze).is_empty() {
        maze.goals()
            .iter()
            .take(MOST_CHEESES)
            .for_each(|&goal| sketch.dip(palette.warm).disc(grid.centre(goal), 0.47));
    }
    if let Some(watch) = &scenery.watch {
        watched(&mut sketch, watch, &scenery);
    } else {
        let mouse = along(grid, run.path(), glide.at);
        sketch.dip(palette.trail).line(grid.centre(shown.trail.head()), mouse, trail::WIDTH);
        hints
            .stretch
            .windows(2)
            .for_each(|step| chevrons(sketch.dip(palette.guide), &scenery, step[0], step[1]));
        // The journey's first level shows how to begin, for a child who cannot read its prompt.
        if run.steps() == 0 && matches!(course.mode, Mode::Journey(stage) if stage.number() == 1) {
            course
                .route
                .windows(2)
                .take(2)
                .for_each(|step| chevrons(sketch.dip(palette.guide), &scenery, step[0], step[1]));
        }
        if let Some(junction) = hints.junction {
            sketch.dip(palette.guide).ring(grid.centre(junction), 0.32, 0.11);
        }
        if let Some(turn) = replay.and_then(|replay| replay.worst_turn) {
            cross(
                &mut sketch,
                between(grid, turn.junction, run.path()[turn.step + 1], 0.8),
                &scenery,
            );
        }
        if let Some((direction, _)) = glide.bump {
            sparks(sketch.dip(palette.trail), mouse, direction.vector());
        }
    }
    sketch.dip(palette.trail).disc(grid.centre(maze.start()), 0.25);
    sketch.dip(palette.floor).disc(grid.centre(maze.start()), 0.14);

    let (entity, mut last) = markers.into_inner();
    if last.0 != sketch {
        last.0 = sketch.clone();
        easel.show(sketch, entity);
    }
}

fn watched(sketch: &mut Sketch, watch: &Watch, scenery: &Scenery) {
    let grid = scenery.maze.grid();
    if let Some(Solution::Route(route)) = watch.solution() {
        sketch.dip(scenery.palette.guide);
        route.windows(2).for_each(|step| stroke(sketch, grid, [step[0], step[1]], trail::WIDTH));
    }
    if let Some(head) = watch.head {
        sketch.dip(scenery.palette.trail).disc(grid.centre(head), 0.28);
    }
}

/// Arrowheads that point along a step.
fn chevrons(sketch: &mut Sketch, scenery: &Scenery, from: Cell, to: Cell) {
    for share in [0.3, 0.8] {
        let [back, tip] =
            [share - 0.1, share].map(|share| between(scenery.maze.grid(), from, to, share));
        let ahead = (tip - back).unit() * 0.14;
        for aside in [Point::new(-ahead.y, ahead.x), Point::new(ahead.y, -ahead.x)] {
            sketch.line(tip - ahead + aside, tip, 0.09);
        }
    }
}

fn cross(sketch: &mut Sketch, centre: Point, scenery: &Scenery) {
    sketch.dip(scenery.palette.action).disc(centre, 0.3);
    for arm in [Point::new(0.11, 0.11), Point::new(0.11, -0.11)] {
        sketch.dip(scenery.palette.inverse_text).line(centre - arm, centre + arm, 0.08);
    }
}

/// Short strokes beside the mouse's nose.
fn sparks(sketch: &mut Sketch, mouse: Point, ahead: Point) {
    for aside in [Point::new(-ahead.y, ahead.x), Point::new(ahead.y, -ahead.x)] {
        sketch.line(mouse + ahead * 0.35 + aside * 0.27, mouse + ahead * 0.35 + aside * 0.42, 0.06);
        sketch.line(mouse + ahead * 0.24 + aside * 0.3, mouse + ahead * 0.16 + aside * 0.43, 0.06);
    }
}

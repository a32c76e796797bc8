//! The trail: a line for the live route, dots for branches given up, and after a win dashes for the
//! shortest route.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    Layer,
    ink::Easel,
    scenery::{Scenery, Stale},
    sketch::Sketch,
};
use crate::{
    game::{
        course::Course,
        run::Run,
        trail::Trail,
        walls_and_floors::{Block, Floor, Repaint},
    },
    maze::{Cell, Grid, Maze, Point, Shape},
    window::glide::{Glide, between},
};

// In cells.
pub(super) const WIDTH: f32 = 0.15;
const DOT_RADIUS: f32 = 0.055;
const DASH_WIDTH: f32 = 0.08;
/// Sets the shortest route beside the trail.
const DASH_OFFSET: Point = Point::new(-0.2, -0.2);

/// On the player: the trail as far as the picture has come, which in a replay may be any step.
#[derive(Component)]
pub(super) struct ShownTrail {
    pub trail: Trail,
    steps: usize,
    /// After a win, where the shortest route goes from each of its cells.
    shortest: HashMap<Cell, Vec<Cell>>,
}

/// The trail has changed, and nothing else.
#[derive(Message)]
pub(super) struct Retrace(pub Repaint);

pub(super) fn add_layer(floor: On<Add, Floor>, mut commands: Commands) {
    commands
        .entity(floor.entity)
        .insert((Layer::Floor.origin(), Visibility::default()))
        .with_child(Layer::Trail.origin());
}

pub(super) fn follow_mouse(
    mut commands: Commands,
    player: Single<(Entity, &Glide, &Run, Option<&mut ShownTrail>)>,
    maze: Res<Maze>,
    course: Res<Course>,
    mut retraces: MessageWriter<Retrace>,
) {
    let (entity, glide, run, shown) = player.into_inner();
    let Some(mut shown) = shown else {
        commands.entity(entity).insert(ShownTrail {
            trail: run.trail().clone(),
            steps: run.steps(),
            shortest: default(),
        });
        return;
    };
    if run.is_won() && shown.shortest.is_empty() {
        course
            .route
            .windows(2)
            .for_each(|step| shown.shortest.entry(step[0]).or_default().push(step[1]));
    }
    if shown.steps as f32 > glide.at.ceil() {
        (shown.trail, shown.steps) = (Trail::new(maze.grid(), maze.start()), 0);
        retraces.write(Retrace(Repaint::Everything));
    }
    while let Some(&next) = run.path().get(shown.steps + 1) {
        // A step forward is laid when the mouse arrives, and a step back is taken up when it leaves.
        let is_back = shown.trail.live_route().iter().rev().nth(1) == Some(&next);
        if glide.at < shown.steps as f32 + if is_back { 0.01 } else { 1.0 } {
            break;
        }
        shown.trail.step(next, |cell| _ = retraces.write(Retrace(Repaint::Cell(cell))));
        shown.steps += 1;
    }
}

pub(super) fn draw(
    floors: Query<(Ref<Block>, &Children), With<Floor>>,
    shown: Single<&ShownTrail>,
    (mut repaints, mut retraces): (MessageReader<Repaint>, MessageReader<Retrace>),
    scenery: Scenery,
    mut easel: Easel,
) {
    let changes = repaints.read().copied().chain(retraces.read().map(|retrace| retrace.0));
    let stale = Stale::after(changes, scenery.maze.grid());
    for (block, children) in floors.iter().filter(|(block, _)| stale.has(block)) {
        let sketch = if scenery.watch.is_some() {
            Sketch::default()
        } else {
            sketch(&block, &shown, &scenery)
        };
        if let Some(&layer) = children.first() {
            easel.show(sketch, layer);
        }
    }
}

fn sketch(block: &Block, shown: &ShownTrail, scenery: &Scenery) -> Sketch {
    let (grid, palette, mut sketch) = (scenery.maze.grid(), &scenery.palette, Sketch::default());
    for &cell in &block.cells {
        let marks = shown.trail.marks(cell);
        let later_neighbours =
            marks.walked.map(|side| (side, grid.step(cell, side))).filter(|&(_, next)| next > cell);
        for (side, next) in later_neighbours {
            if marks.live.contains(side) {
                stroke(sketch.dip(palette.trail), grid, [cell, next], WIDTH);
            } else {
                sketch.dip(palette.old_trail);
                [0.25, 0.5, 0.75]
                    .into_iter()
                    .for_each(|share| sketch.disc(between(grid, cell, next, share), DOT_RADIUS));
            }
        }
        if !marks.walked.is_empty() && !shown.trail.is_live(cell) {
            sketch.dip(palette.old_trail).disc(grid.centre(cell), DOT_RADIUS);
        }
        for &next in shown.shortest.get(&cell).into_iter().flatten() {
            let at = |share| between(grid, cell, next, share) + DASH_OFFSET;
            for (from, to) in [(0.0, 0.14), (0.36, 0.64), (0.86, 1.0)] {
                sketch.dip(palette.guide).line(at(from), at(to), DASH_WIDTH);
            }
        }
    }
    sketch
}

/// A line through one step.
pub(super) fn stroke(sketch: &mut Sketch, grid: Grid, [from, to]: [Cell; 2], width: f32) {
    let pieces = if grid.shape() == Shape::Circle { 4_u8 } else { 1 };
    let at = |piece| between(grid, from, to, f32::from(piece) / f32::from(pieces));
    (0..pieces).for_each(|piece| sketch.line(at(piece), at(piece + 1), width));
}

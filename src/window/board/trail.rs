//! Draws the trail that the mouse leaves: a line for its route from the start, dots for branches
//! that it backed out of, and after a win dashes for the shortest route.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{pieces, storeys};
use crate::{
    game::{
        level::{Block, Floor, LevelInfo, Repaint},
        player::{Run, Seat, Trail},
    },
    maze::{Cell, Grid, Maze, Point, Shape, Sides},
    window::{
        motion::glide::{Glide, between},
        paint::{
            appearance::{Appearance, Stale},
            material::MeshWriter,
            order::Painting,
            shapes::Shapes,
        },
    },
};

// These lengths are in cells.
pub const WIDTH: f32 = 0.15;
const DOT_RADIUS: f32 = 0.055;
const DASH_WIDTH: f32 = 0.08;
/// The offset that puts the shortest route beside the trail, and not on top of it.
const DASH_OFFSET: Point = Point::new(-0.2, -0.2);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Retrace>();
    app.add_systems(Update, (follow_mice, draw).chain().in_set(Painting::Trail));
}

/// A player's trail as far as the mouse has been shown to walk. That lags behind the real run, and
/// in a replay may be at any step.
#[derive(Component)]
pub struct ShownTrail {
    pub trail: Trail,
    /// Which of a race's two players this is, or `None` outside a race.
    pub seat: Option<Seat>,
    /// How many steps of the run `trail` includes.
    steps: usize,
    /// After a win, where the shortest route goes from each of its cells.
    shortest: HashMap<Cell, Vec<Cell>>,
}

/// The offset of a mouse and its trail from the middle of a corridor. In a race each keeps to its
/// own side.
pub fn lane(seat: Option<Seat>) -> Point {
    match seat {
        None => Point::default(),
        Some(Seat::One) => Point::new(-0.12, -0.12),
        Some(Seat::Two) => Point::new(0.12, 0.12),
    }
}

/// Asks for the trail to be drawn again. Unlike a plain [`Repaint`], it leaves the floors and walls
/// alone.
#[derive(Message)]
pub struct Retrace(pub Repaint);

type Follower<'a> = (Entity, &'a Glide, &'a Run, Option<&'a Seat>, Option<&'a mut ShownTrail>);

/// Keeps each player's [`ShownTrail`] level with its animated mouse, and adds the shortest route
/// after a win.
fn follow_mice(
    mut commands: Commands,
    mut players: Query<Follower>,
    maze: Res<Maze>,
    level: Res<LevelInfo>,
    mut retraces: MessageWriter<Retrace>,
) {
    for (player, glide, run, seat, shown) in &mut players {
        let Some(mut shown) = shown else {
            let (trail, seat, steps) = (run.trail().clone(), seat.copied(), run.steps());
            commands.entity(player).insert(ShownTrail { trail, seat, steps, shortest: default() });
            continue;
        };
        if run.is_won() && seat.is_none() && maze.lays_trail() && shown.shortest.is_empty() {
            for step in level.route.windows(2) {
                shown.shortest.entry(step[0]).or_default().push(step[1]);
            }
            retraces.write(Retrace(Repaint::Everything));
        }
        shown.catch_up(&maze, run, glide.at, |repaint| _ = retraces.write(Retrace(repaint)));
    }
}

impl ShownTrail {
    /// Brings the trail to `at` steps into the run, and calls `changed` for whatever must be drawn
    /// again.
    fn catch_up(&mut self, maze: &Maze, run: &Run, at: f32, mut changed: impl FnMut(Repaint)) {
        // A trail can only be extended, so after a rewind it is rebuilt from the start.
        if self.steps as f32 > at.ceil() {
            (self.trail, self.steps) = (Trail::new(maze), 0);
            changed(Repaint::Everything);
        }
        while let Some(&next) = run.path().get(self.steps + 1) {
            // A step forward is drawn when the mouse arrives, and a step back is rubbed out as soon
            // as it sets off. Either way, the line never runs ahead of the mouse.
            let is_back = self.trail.live_route().iter().rev().nth(1) == Some(&next);
            if at < self.steps as f32 + if is_back { 0.01 } else { 1.0 } {
                break;
            }
            self.trail.step(next, |cell| changed(Repaint::Cell(cell)));
            self.steps += 1;
        }
    }
}

/// Rebuilds the trail of each block of cells that is new or out of date. The glints on ice and the
/// joints of bridges share its mesh, since they need soft edges and the floor's mesh has none.
fn draw(
    floors: Query<(Ref<Block>, &Children), With<Floor>>,
    trails: Query<&ShownTrail>,
    (mut repaints, mut retraces): (MessageReader<Repaint>, MessageReader<Retrace>),
    appearance: Appearance,
    mut writer: MeshWriter,
) {
    let changes = repaints.read().copied().chain(retraces.read().map(|retrace| retrace.0));
    let stale = Stale::after(changes, appearance.maze.grid());
    for (block, children) in floors.iter().filter(|(block, _)| stale.has(block)) {
        let mut shapes = Shapes::default();
        pieces::add_glints(&mut shapes, &block, &appearance);
        for bridge in storeys::bridges(&block, &appearance) {
            storeys::add_joints(&mut shapes, bridge, &appearance.palette);
        }
        for shown in
            trails.iter().filter(|_| appearance.watch.is_none() && !appearance.maze.is_preview())
        {
            shapes
                .shifted(lane(shown.seat), |shapes| add_trail(shapes, &block, shown, &appearance));
        }
        if let Some(&layer) = children.first() {
            writer.show(shapes, layer);
        }
    }
}

fn add_trail(shapes: &mut Shapes, block: &Block, shown: &ShownTrail, appearance: &Appearance) {
    let (grid, palette) = (appearance.maze.grid(), &appearance.palette);
    let colour = palette.trail_of(shown.seat.unwrap_or_default());
    let old_colour = if shown.seat.is_some() { colour } else { palette.old_trail };
    for &cell in &block.cells {
        let sides = shown.trail.sides(cell);
        // A step joins two cells, and only the one with the lower index draws it.
        let later_neighbours = (sides.walked & Sides::ALL)
            .map(|side| (side, appearance.layout().step(cell, side)))
            .filter(|&(_, next)| next > cell);
        for (side, next) in later_neighbours {
            if sides.on_route().contains(side) {
                stroke(shapes.colour(colour), grid, [cell, next], WIDTH);
            } else {
                shapes.colour(old_colour);
                for share in [0.25, 0.5, 0.75]
                    .into_iter()
                    .filter(|&share| share != 0.5 || !goes_under(grid, cell, next))
                {
                    shapes.disc(between(grid, cell, next, share), DOT_RADIUS);
                }
            }
        }
        if !sides.walked.is_empty() && !shown.trail.is_on_route(cell) {
            shapes.colour(old_colour).disc(grid.centre(cell), DOT_RADIUS);
        }
        for &next in shown
            .shortest
            .get(&cell)
            .into_iter()
            .flatten()
            .filter(|&&next| grid.floor(next) == grid.floor(cell))
        {
            let at = |share| between(grid, cell, next, share) + DASH_OFFSET;
            let dashes = match goes_under(grid, cell, next) {
                true => &[(0.0, 0.07), (0.18, 0.27), (0.73, 0.82), (0.93, 1.0)][..],
                false => &[(0.0, 0.14), (0.36, 0.64), (0.86, 1.0)],
            };
            for &(from, to) in dashes {
                shapes.colour(palette.guide).line(at(from), at(to), DASH_WIDTH);
            }
        }
    }
}

/// Whether a step on one floor goes under a bridge, which it does if its two cells do not touch.
fn goes_under(grid: Grid, from: Cell, to: Cell) -> bool {
    grid.side_toward(from, to).is_none()
}

/// Adds the line for one step. A step on stairs has no line, and a step under a bridge leaves out
/// its middle.
pub fn stroke(shapes: &mut Shapes, grid: Grid, [from, to]: [Cell; 2], width: f32) {
    if grid.floor(from) != grid.floor(to) {
        return;
    } else if goes_under(grid, from, to) {
        let at = |share| between(grid, from, to, share);
        for (from, to) in [(0.0, 0.31), (0.69, 1.0)] {
            shapes.line(at(from), at(to), width);
        }
        return;
    }
    let pieces = if grid.shape() == Shape::Circle { 4_u8 } else { 1 };
    let at = |piece| between(grid, from, to, f32::from(piece) / f32::from(pieces));
    for piece in 0..pieces {
        shapes.line(at(piece), at(piece + 1), width);
    }
}

//! The first-person camera: where the eye is, which way it looks, and the perspective projection
//! from the maze to the screen.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use crate::{
    game::{
        options::Options,
        player::{Facing, Run},
    },
    maze::{Cell, Maze, Point},
    platform::{NextFrame, motion_step},
    window::{
        motion::{
            glide::{Glide, along},
            view::{MazeArea, MazeView, vector},
        },
        paint::views::{FIRST_PERSON_SCALE, in_plane},
    },
};

// These lengths are in cells.
/// How high the eye is above the floor.
pub(super) const HEIGHT: f32 = 0.42;
/// The eye is this far behind the mouse, so that it sees the openings on either side.
const SET_BACK: f32 = 0.33;
/// How far the eye lunges at a wall that the mouse bumps into.
const BUMP_DEPTH: f32 = 0.1;
/// Nothing nearer than this is drawn.
pub(super) const NEAREST: f32 = 0.03;
/// How fast the eye turns, in radians a second: the first number times the angle that is left to
/// turn, plus the second.
const TURN_RATE: (f32, f32) = (9.0, 2.2);

/// The way that a mouse is shown to look, in radians clockwise from the right.
#[derive(Component, Default)]
pub struct Gaze(f32);

impl Gaze {
    pub fn heading(&self) -> Vec2 {
        Vec2::from_angle(self.0)
    }
}

/// Turns each [`Gaze`] smoothly toward the way that its mouse really faces.
pub(super) fn turn_eye(
    mut players: Query<(&mut Gaze, &Facing, &Run)>,
    (maze, view, options): (Res<Maze>, Res<MazeView>, Res<Options>),
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    for (mut gaze, facing, run) in &mut players {
        let wanted = vector(facing.heading(&maze, run)).to_angle();
        // The angle that is left to turn, the shorter way round.
        let left = (wanted - gaze.0 + PI).rem_euclid(TAU) - PI;
        let turn = (left.abs() * TURN_RATE.0 + TURN_RATE.1) * motion_step(&time);
        if left.abs() <= turn || options.reduced_motion || gaze.is_added() || !view.is_first_person
        {
            gaze.0 = wanted;
        } else {
            gaze.0 += turn.copysign(left);
            next_frame.at_once();
        }
    }
}

/// The camera for one frame. It projects into a flat plane, whose unit is `FIRST_PERSON_SCALE`
/// logical pixels.
pub(super) struct Eye {
    pub at: Point,
    pub cell: Cell,
    /// The way that the eye looks, as a unit vector in the maze.
    pub ahead: Point,
    /// The middle of the horizon, in the plane that the view is drawn in.
    pub horizon: Point,
    /// The focal length: how large one cell is drawn in that plane when it is one cell away.
    pub focus: f32,
    /// The top left and bottom right corners of the picture, in the plane that it is drawn in.
    pub corners: [Point; 2],
}

impl Eye {
    /// The eye of a mouse, wherever it is shown along its path. `is_still` leaves out the jolt of a
    /// bump.
    pub fn of(
        maze: &Maze,
        run: &Run,
        glide: &Glide,
        gaze: &Gaze,
        area: &MazeArea,
        is_still: bool,
    ) -> Self {
        let (grid, ahead) = (maze.grid(), Point::new(gaze.heading().x, gaze.heading().y));
        let bump = glide.bump.filter(|_| !is_still);
        let bump = bump.map_or(Point::default(), |(direction, over)| {
            direction.vector() * (BUMP_DEPTH * (over.min(1.0) * PI).sin())
        });
        let at = along(grid, run.path(), glide.walked) - ahead * SET_BACK + bump;
        // While the mouse turns in a doorway, the eye behind it may swing through a wall. It is
        // then pulled back into the mouse's cell.
        let path = &run.path()[(glide.walked as usize).saturating_sub(1).min(run.steps())..];
        let is_on_way = |cell: &Cell| {
            path.iter().take(3).any(|step| step == cell)
                || Some(*cell) == glide.bridge_above(maze, run)
        };
        let (at, cell) = match grid.cell_at(at).filter(is_on_way) {
            Some(cell) => (at, cell),
            None => (grid.centre(glide.cell(run)).lerp(at, 0.4), glide.cell(run)),
        };
        let size = area.whole.size();
        Self {
            // The eye is nudged toward the cell's centre, since exactly on an edge it would see
            // neither side.
            at: at.lerp(grid.centre(cell), 0.02),
            cell,
            ahead,
            horizon: in_plane(area.whole.min + size * Vec2::new(0.5, 0.52)),
            focus: (size.x * 0.43).min(size.y * 0.62).max(1.0) / FIRST_PERSON_SCALE,
            corners: [area.whole.min, area.whole.max].map(in_plane),
        }
    }

    /// Converts a point of the maze to a relative point: x is how far it is to the right of the
    /// eye, and y how far ahead.
    pub fn relative(&self, point: Point) -> Point {
        let offset = point - self.at;
        Point::new(offset.dot(Point::new(-self.ahead.y, self.ahead.x)), offset.dot(self.ahead))
    }

    /// Where a relative point is drawn, at this height above the floor.
    pub fn project(&self, point: Point, height: f32) -> Point {
        self.horizon + Point::new(point.x, HEIGHT - height) * self.size_at(point)
    }

    /// How large one cell is drawn at a relative point.
    pub fn size_at(&self, point: Point) -> f32 {
        self.focus / point.y.max(NEAREST)
    }

    /// How far to the right the edges of the picture are, for each cell ahead.
    pub fn widest(&self) -> f32 {
        (self.corners[1].x - self.horizon.x) / self.focus
    }
}

/// Clips a convex polygon to where `inside` is not negative. `inside` must be a linear function, so
/// that the cut is a straight line.
pub(super) fn clipped(corners: &[Point], inside: impl Fn(Point) -> f32) -> Vec<Point> {
    let mut kept = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (here, there) = (inside(from), inside(to));
        if here >= 0.0 {
            kept.push(from);
        }
        kept.extend(
            ((here >= 0.0) != (there >= 0.0)).then(|| from.lerp(to, here / (here - there))),
        );
    }
    kept
}

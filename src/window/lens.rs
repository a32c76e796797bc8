//! What part of the maze is shown, and how large. The camera only copies this.

use bevy::prelude::*;

use super::glide::{Glide, Gliding, along};
use crate::{
    game::{
        Phase,
        options::Options,
        run::Run,
        wake::{Wake, motion_step},
        walls_and_floors::View,
        watch::{self, Watch},
    },
    maze::{Maze, Point},
};

// Scales, in logical pixels a cell.
const LARGEST_FIT: f32 = 104.0;
const SMALLEST_READABLE: f32 = 20.0;
const FOLLOWING: f32 = 32.0;
const CLOSEST: f32 = 160.0;
/// Below this a large maze is shown whole, from a picture and not from blocks.
const SMALLEST_BLOCKS: f32 = 9.0;
const ZOOM_STEP: f32 = 1.25;

/// Cells of air round the maze.
const MARGIN: f32 = 0.35;
/// The share of the stage, each way from its middle, that the mouse roams without moving the view.
const DEAD_ZONE: f32 = 0.12;
/// Per second.
const DECAY: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lens>().init_resource::<Stage>().add_message::<Zoom>();
    app.add_systems(
        Update,
        (zoom, frame_maze, tell_view).chain().in_set(Phase::Framing).after(Gliding),
    );
}

/// The part of the window that the interface leaves to the maze, in logical pixels.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Stage {
    /// Where the maze is fitted.
    pub clear: Rect,
    /// Where it may show: all but the panel.
    pub whole: Rect,
    pub window: Vec2,
}

#[derive(Message, Clone, Copy)]
pub enum Zoom {
    /// In by this many steps, or out if negative.
    By(f32),
    Reset,
}

#[derive(Resource)]
pub struct Lens {
    /// The point of the maze that is shown at `anchor`.
    focus: Vec2,
    anchor: Vec2,
    /// Logical pixels a cell.
    pub scale: f32,
    /// The scale that the player chose, if any.
    chosen: Option<f32>,
    /// Where `focus` is heading.
    aim: Vec2,
    pub shows_everything: bool,
    pub is_far: bool,
}

impl Default for Lens {
    fn default() -> Self {
        let zero = Vec2::ZERO;
        Self {
            focus: zero,
            anchor: zero,
            scale: 1.0,
            chosen: None,
            aim: zero,
            shows_everything: true,
            is_far: false,
        }
    }
}

pub fn vector(point: Point) -> Vec2 {
    Vec2::new(point.x, point.y)
}

impl Lens {
    pub fn to_maze(&self, window: Vec2) -> Point {
        let Vec2 { x, y } = self.focus + (window - self.anchor) / self.scale;
        Point::new(x, y)
    }

    pub fn to_window(&self, point: Point) -> Vec2 {
        self.anchor + (vector(point) - self.focus) * self.scale
    }

    pub fn view_of(&self, window: Rect) -> Rect {
        Rect::from_corners(vector(self.to_maze(window.min)), vector(self.to_maze(window.max)))
    }
}

/// The scale at which the whole maze fits.
fn fit(maze: &Maze, stage: &Stage) -> f32 {
    let room = stage.clear.size() / (vector(maze.grid().extent()) + 2.0 * MARGIN);
    sharp(room.min_element().clamp(0.001, LARGEST_FIT))
}

/// Whole pixels a cell keep the walls sharp, and an even number does so for the trail between them.
fn sharp(scale: f32) -> f32 {
    match scale {
        SMALLEST_READABLE.. => (scale / 2.0).floor() * 2.0,
        SMALLEST_BLOCKS.. => scale.floor(),
        _ => scale,
    }
}

fn is_far(maze: &Maze, scale: f32) -> bool {
    scale < SMALLEST_BLOCKS && maze.grid().cell_count() > watch::MOST_CELLS
}

fn zoom(
    mut zooms: MessageReader<Zoom>,
    mut lens: ResMut<Lens>,
    maze: Res<Maze>,
    stage: Res<Stage>,
) {
    if maze.is_changed() {
        lens.chosen = None;
    }
    for &zoom in zooms.read() {
        lens.chosen = match zoom {
            Zoom::Reset => None,
            Zoom::By(steps) => {
                let scale =
                    (lens.chosen.unwrap_or(lens.scale) * ZOOM_STEP.powf(steps)).min(CLOSEST);
                let least = if steps > 0.0 { SMALLEST_BLOCKS } else { 0.0 };
                Some(if is_far(&maze, scale) { least } else { scale }.max(fit(&maze, &stage)))
            }
        };
    }
}

fn frame_maze(
    mut lens: ResMut<Lens>,
    player: Single<(Ref<Glide>, &Run)>,
    (maze, watch): (Res<Maze>, Option<Res<Watch>>),
    stage: Res<Stage>,
    options: Res<Options>,
    time: Res<Time<Real>>,
    wake: Res<Wake>,
) {
    let (glide, run) = player.into_inner();
    let (fit, extent) = (fit(&maze, &stage), vector(maze.grid().extent()));
    let is_onlooker = watch.is_some() || (run.is_won() && !is_far(&maze, fit));
    let usual = if fit >= SMALLEST_READABLE || is_onlooker { fit } else { FOLLOWING };
    let scale = lens
        .chosen
        .map_or(usual, |chosen| if is_far(&maze, chosen) { fit } else { sharp(chosen).max(fit) });

    let mouse = vector(along(maze.grid(), run.path(), glide.at));
    let in_view = stage.clear.size() / scale;
    let slack = if glide.is_added() { Vec2::ZERO } else { in_view * DEAD_ZONE };
    // How far the view can stray from the middle before it shows more than the margin.
    let reach = ((extent - in_view) / 2.0 + MARGIN).max(Vec2::ZERO);
    lens.aim = lens
        .aim
        .clamp(mouse - slack, mouse + slack)
        .clamp(extent / 2.0 - reach, extent / 2.0 + reach);

    let is_cut =
        glide.is_added() || lens.anchor == Vec2::ZERO || is_far(&maze, scale) || lens.is_far;
    let pixels_off = (lens.aim - lens.focus).length() * scale
        + stage.clear.center().distance(lens.anchor)
        + (scale / lens.scale).ln().abs() * stage.clear.size().max_element();
    let is_there = is_cut || options.reduced_motion || pixels_off < 0.5;
    let share = if is_there { 1.0 } else { 1.0 - (-DECAY * motion_step(&time)).exp() };
    lens.focus = lens.focus.lerp(lens.aim, share);
    lens.anchor = lens.anchor.lerp(stage.clear.center(), share);
    lens.scale = if is_there { scale } else { lens.scale * (scale / lens.scale).powf(share) };
    (lens.shows_everything, lens.is_far) = (scale <= fit * 1.02, is_far(&maze, scale));
    if !is_there {
        wake.at_once();
    }
}

fn tell_view(lens: Res<Lens>, stage: Res<Stage>, mut view: ResMut<View>) {
    view.set_if_neq(View((!lens.is_far).then(|| lens.view_of(stage.whole))));
}

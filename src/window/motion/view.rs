//! What part of the maze is shown, and how large. The camera only copies this.

use bevy::prelude::*;

use super::glide::{Glide, Gliding, along};
use crate::{
    game::{
        assist::{MOST_WATCHED_CELLS, Replay, Watch},
        editor::{Guide, Pen},
        level::{ShownMaze, VisibleArea},
        options::Options,
        player::{PlayerOne, Run, Viewpoint},
        race::Race,
        schedule::{GameSystems, Screen, has_maze},
    },
    maze::{Maze, Point},
    platform::{NextFrame, motion_step},
    window::paint::shown_original::{self, ShownOriginal},
};

// Scales, in logical pixels a cell.
const SMALLEST_READABLE: f32 = 20.0;
const FOLLOWING: f32 = 32.0;
const CLOSEST: f32 = 240.0;
/// Below this a large maze is shown whole, from a picture and not from blocks.
const SMALLEST_BLOCKS: f32 = 9.0;
const ZOOM_STEP: f32 = 1.25;

/// A tiny maze is enlarged only until this many cells would fill the height of the window.
const FEWEST_ROWS: f32 = 6.9;
/// Cells of air round the maze.
const MARGIN: f32 = 0.35;
/// Logical pixels over each maze of a solvers' race, for its solver's name.
const NAME_ROOM: f32 = 30.0;
/// The share of the area, each way from its middle, that the mouse roams without moving the view.
const DEAD_ZONE: f32 = 0.12;
/// The same for the editor's cursor.
const CURSOR_ZONE: f32 = 0.4;
/// Per second.
const DECAY: f32 = 10.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<MazeView>().init_resource::<MazeArea>().add_message::<Zoom>();
    app.add_systems(
        Update,
        (choose_region, zoom, frame_maze, tell_visible_area)
            .chain()
            .in_set(GameSystems::Follow)
            .after(Gliding)
            .after(shown_original::choose)
            .run_if(has_maze),
    );
}

/// The part of the window that the interface leaves to the maze, in logical pixels.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct MazeArea {
    /// Where the interface's cards are, or as many as there is room for here.
    pub taken: [Rect; 8],
    /// Where the maze is fitted.
    pub clear: Rect,
    /// Where it may show: all but the panel.
    pub whole: Rect,
    pub window: Vec2,
    /// The screen's pixels to a logical one.
    pub density: f32,
    /// Whether the maze is only looked at, beside a phone's sheet.
    pub is_preview: bool,
}

impl Default for MazeArea {
    fn default() -> Self {
        Self {
            taken: default(),
            clear: default(),
            whole: default(),
            window: Vec2::ZERO,
            density: 1.0,
            is_preview: false,
        }
    }
}

#[derive(Message, Clone, Copy)]
pub enum Zoom {
    /// In by this many steps, or out if negative.
    By(f32),
    /// The same, and in the editor toward this place in the window.
    At(f32, Vec2),
    /// Moves a draft by this many logical pixels.
    Pan(Vec2),
    Reset,
}

impl Zoom {
    /// To `factor` times the size, as a pinch asks.
    pub fn times(factor: f32, place: Vec2) -> Self {
        Self::At(factor.log(ZOOM_STEP), place)
    }
}

#[derive(Resource)]
pub struct MazeView {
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
    /// The part of the plane that may show: the mouse's floor, or while watching all of them.
    pub region: Rect,
    /// How far from the maze its copy lies, while two solvers race.
    pub rival_shift: Option<Point>,
    /// Whether the maze is drawn as the mouse sees it, and nothing else here applies.
    pub is_first_person: bool,
}

impl Default for MazeView {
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
            region: Rect::default(),
            rival_shift: None,
            is_first_person: false,
        }
    }
}

pub fn vector(point: Point) -> Vec2 {
    Vec2::new(point.x, point.y)
}

impl MazeView {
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

/// The scale at which the whole region fits.
fn fit(view: &MazeView, area: &MazeArea) -> f32 {
    let room = area.clear.size() / (view.region.size() + 2.0 * MARGIN);
    sharp(room.min_element().min(area.window.y / FEWEST_ROWS).clamp(0.001, CLOSEST), area)
}

/// Whole pixels a cell keep the walls sharp, and an even number does so for the trail between them.
fn sharp(scale: f32, area: &MazeArea) -> f32 {
    let snapped = |pixels: f32| (scale * area.density / pixels).floor() * pixels / area.density;
    match scale {
        SMALLEST_READABLE.. => snapped(2.0).max(SMALLEST_READABLE),
        SMALLEST_BLOCKS.. => snapped(1.0).max(SMALLEST_BLOCKS),
        _ => scale,
    }
}

fn is_far(maze: &Maze, scale: f32) -> bool {
    scale < SMALLEST_BLOCKS && maze.grid().cell_count() > MOST_WATCHED_CELLS
}

fn choose_region(
    mut view: ResMut<MazeView>,
    player: Single<(&Glide, &Run, Option<&Replay>), With<PlayerOne>>,
    (maze, screen): (ShownMaze, Res<State<Screen>>),
    (viewpoint, watch, area): (Viewpoint, Option<Res<Watch>>, Res<MazeArea>),
) {
    let ((glide, run, replay), grid) = (*player, maze.grid());
    let shows_run = !matches!(screen.get(), Screen::Watching | Screen::Editing);
    // The replay shows the run from above.
    view.is_first_person =
        viewpoint.is_first_person() && shows_run && !replay.is_some_and(Replay::has_begun);
    let origin =
        if shows_run { grid.origin(grid.floor(glide.cell(run))) } else { Point::default() };
    let extent = if shows_run { grid.floor_extent() } else { grid.extent() };
    let (mut region, mut rival_shift) =
        (Rect::from_corners(vector(origin), vector(origin + extent)), None);
    if watch.is_some_and(|watch| watch.rival.is_some()) {
        let (name_room, shift) = place_for_rival(extent, &area);
        region = Rect { min: Vec2::new(0.0, -name_room), max: vector(extent + shift) };
        rival_shift = Some(shift);
    }
    // One floor takes the place of another at once.
    let shift = region.min - view.region.min;
    (view.focus, view.aim) = (view.focus + shift, view.aim + shift);
    (view.region, view.rival_shift) = (region, rival_shift);
}

/// Beside the maze or under it, whichever shows both larger. Returns the room for a name in cells, too.
fn place_for_rival(extent: Point, area: &MazeArea) -> (f32, Point) {
    let [beside, under] = [Vec2::new(2.0, 1.0), Vec2::new(1.0, 2.0)].map(|copies| {
        ((area.clear.size() - Vec2::Y * NAME_ROOM * copies) / (vector(extent) * copies + 1.0))
            .min_element()
    });
    let name_room = NAME_ROOM / beside.max(under).max(1.0);
    // Whole cells keep the copy's walls sharp.
    let shift = match beside >= under {
        true => Point::new((extent.x + name_room.max(1.0) / 2.0).ceil(), 0.0),
        false => Point::new(0.0, (extent.y + 1.2 * name_room).ceil()),
    };
    (name_room, shift)
}

fn zoom(
    mut zooms: MessageReader<Zoom>,
    mut view: ResMut<MazeView>,
    (maze, race): (ShownMaze, Res<Race>),
    area: Res<MazeArea>,
) {
    // Both racers must stay in view.
    let is_race = view.rival_shift.is_some() || (race.is_on && !maze.is_preview());
    if maze.is_changed() || view.rival_shift.is_some() {
        view.chosen = None;
    }
    for &zoom in zooms.read().filter(|_| !is_race) {
        match zoom {
            Zoom::Reset => view.chosen = None,
            Zoom::By(steps) | Zoom::At(steps, _) => {
                let before = view.chosen.unwrap_or(view.scale);
                let scale = (before * ZOOM_STEP.powf(steps)).min(CLOSEST);
                let least = if steps > 0.0 { SMALLEST_BLOCKS } else { 0.0 };
                let scale = if is_far(&maze, scale) { least } else { scale }.max(fit(&view, &area));
                view.chosen = Some(scale);
                if let (Zoom::At(_, place), true) = (zoom, maze.is_preview()) {
                    view.aim += (place - area.clear.center()) * (before.recip() - scale.recip());
                }
            }
            Zoom::Pan(pixels) => {
                let cells = pixels / view.scale;
                view.aim -= cells;
            }
        }
    }
}

fn frame_maze(
    mut view: ResMut<MazeView>,
    player: Single<(Ref<Glide>, &Run), With<PlayerOne>>,
    (maze, screen): (ShownMaze, Res<State<Screen>>),
    (pen, race, original): (Res<Pen>, Res<Race>, Res<ShownOriginal>),
    (area, options): (Res<MazeArea>, Res<Options>),
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    let (glide, run) = player.into_inner();
    let (fit, extent) = (fit(&view, &area), view.region.size());
    let is_onlooker = race.is_on
        || area.is_preview
        || matches!(screen.get(), Screen::Watching | Screen::Editing)
        || (*screen == Screen::Reviewing && !is_far(&maze, fit));
    // A cat out of sight would be unfair, a traced corridor is several tiles wide, and a name is
    // there to be read.
    let letters = maze.recipe().and_then(|recipe| recipe.design.mask()?.text());
    let is_board = (maze.is_drawn_as_board() && !is_far(&maze, fit))
        || *original == ShownOriginal::AsWalls
        || (letters.is_some() && fit >= SMALLEST_BLOCKS);
    let usual = if fit >= SMALLEST_READABLE || is_onlooker || is_board {
        fit
    } else {
        sharp(FOLLOWING, &area)
    };
    let scale = view.chosen.map_or(usual, |chosen| {
        if is_far(&maze, chosen) { fit } else { sharp(chosen, &area).max(fit) }
    });

    let in_view = area.clear.size() / scale;
    let (followed, zone) = match maze.is_preview() {
        true => ((pen.guide == Guide::Cursor).then(|| maze.grid().centre(pen.cursor)), CURSOR_ZONE),
        false => (Some(along(maze.grid(), run.path(), glide.walked)), DEAD_ZONE),
    };
    if let Some(followed) = followed.map(vector) {
        let slack = if glide.is_added() { Vec2::ZERO } else { in_view * zone };
        view.aim = view.aim.clamp(followed - slack, followed + slack);
    }
    // How far the view can stray from the middle before it shows more than the margin.
    let reach = ((extent - in_view) / 2.0 + MARGIN).max(Vec2::ZERO);
    view.aim = view.aim.clamp(view.region.center() - reach, view.region.center() + reach);

    let is_cut = glide.is_added()
        || maze.is_changed()
        || view.anchor == Vec2::ZERO
        || is_far(&maze, scale)
        || view.is_far;
    let pixels_off = (view.aim - view.focus).length() * scale
        + area.clear.center().distance(view.anchor)
        + (scale / view.scale).ln().abs() * area.clear.size().max_element();
    let is_there = is_cut || view.is_first_person || options.reduced_motion || pixels_off < 0.5;
    let share = if is_there { 1.0 } else { 1.0 - (-DECAY * motion_step(&time)).exp() };
    view.focus = view.focus.lerp(view.aim, share);
    view.anchor = view.anchor.lerp(area.clear.center(), share);
    view.scale = if is_there { scale } else { view.scale * (scale / view.scale).powf(share) };
    (view.shows_everything, view.is_far) = (scale <= fit * 1.02, is_far(&maze, scale));
    if !is_there {
        next_frame.at_once();
    }
}

fn tell_visible_area(view: Res<MazeView>, area: Res<MazeArea>, mut visible: ResMut<VisibleArea>) {
    visible.set_if_neq(VisibleArea(
        (!view.is_far && !view.is_first_person)
            .then(|| view.view_of(area.whole).intersect(view.region)),
    ));
}

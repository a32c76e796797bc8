//! Decides what part of the maze is shown, and how large: fitting it to the window, zooming, and
//! scrolling after the mouse. The camera in `board/camera.rs` only copies the result.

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
    maze::Point,
    platform::{NextFrame, motion_step},
    window::paint::shown_original::{self, ShownOriginal},
};

// The next four are scales, in logical pixels a cell.
/// A maze that fits the window at this scale or larger is shown whole.
const SMALLEST_READABLE: f32 = 20.0;
/// The scale at which a maze that is too large to show whole scrolls after the mouse.
const FOLLOWING: f32 = 32.0;
/// The limit of zooming in.
const CLOSEST: f32 = 240.0;
/// Below this scale a large maze is shown whole, as one picture, and not as meshes for blocks of
/// cells.
const SMALLEST_BLOCKS: f32 = 9.0;
/// A drawing of more cells than this is one picture too, at such a scale. Watching an algorithm needs
/// the meshes, so any other maze keeps them for as long as it can be watched.
const MOST_DRAWN_CELLS: usize = 60 * 60;
/// From this scale up, a cell is a whole number of pixels wide.
const SMALLEST_SHARP: f32 = 5.0;
/// One step of zoom multiplies the scale by this.
const ZOOM_STEP: f32 = 1.25;

/// A tiny maze is enlarged only until this many cells would fill the height of the window.
const FEWEST_ROWS: f32 = 5.4;
/// The space left round the maze, in cells.
const MARGIN: f32 = 0.25;
/// The room for a solver's name above each maze when two solvers race, in logical pixels.
const NAME_ROOM: f32 = 30.0;
/// How far the mouse can stray from the middle before the view scrolls, as a share of the view's
/// size.
const DEAD_ZONE: f32 = 0.12;
/// How far the editor's cursor can stray before the view scrolls, as a share of the view's size.
const CURSOR_ZONE: f32 = 0.4;
/// How quickly the view closes in on its target: the rate of exponential decay, per second.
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
    /// The rectangle that the maze is fitted into and centred in.
    pub clear: Rect,
    /// The rectangle in which the maze may show, which is all of the window but the panel.
    pub whole: Rect,
    /// The size of the whole window.
    pub window: Vec2,
    /// How many physical pixels make one logical pixel.
    pub density: f32,
    /// Whether the panel is open as a sheet on a small screen, so that the maze beside it is only a
    /// preview.
    pub has_sheet: bool,
}

impl Default for MazeArea {
    fn default() -> Self {
        Self {
            clear: default(),
            whole: default(),
            window: Vec2::ZERO,
            density: 1.0,
            has_sheet: false,
        }
    }
}

/// A request to zoom or pan the view.
#[derive(Message, Clone, Copy)]
pub enum Zoom {
    /// Zooms in by this many steps, or out if the number is negative.
    By(f32),
    /// Zooms by this many steps. In the editor, it zooms toward this position in the window.
    At(f32, Vec2),
    /// Drags the maze by this many logical pixels, as far as the view allows.
    Pan(Vec2),
    /// Returns to the scale that the game would choose.
    Reset,
}

impl Zoom {
    /// A zoom to `factor` times the current size, as a pinch asks for.
    pub fn times(factor: f32, place: Vec2) -> Self {
        Self::At(factor.log(ZOOM_STEP), place)
    }
}

/// What part of the maze is on screen. It converts between the maze's coordinates and the window's.
#[derive(Resource)]
pub struct MazeView {
    /// The point of the maze that is shown at `anchor`.
    focus: Vec2,
    /// A position in the window, which eases toward the middle of the maze's area.
    anchor: Vec2,
    /// How large the maze is drawn, in logical pixels a cell.
    pub scale: f32,
    /// The scale that the game would choose.
    pub usual_scale: f32,
    /// The scale that the player chose, if any.
    chosen: Option<f32>,
    /// Where `focus` is heading.
    aim: Vec2,
    /// The point that the view last followed, such as the mouse.
    followed: Vec2,
    /// Whether the player has dragged the view. It then stays until that point moves.
    is_dragged: bool,
    /// Whether the whole of `region` fits on screen.
    pub shows_everything: bool,
    /// Whether a large maze is zoomed so far out that it is drawn as one picture.
    pub is_far: bool,
    /// The part of the maze that may show, in cells. Floors lie side by side, and this is the
    /// mouse's floor, or all of them while watching an algorithm or editing.
    pub region: Rect,
    /// While two solvers race, the offset from the maze to the second solver's copy, in cells.
    pub rival_shift: Option<Point>,
    /// Whether the maze is drawn as the mouse sees it, in which case the other fields do not apply.
    pub is_first_person: bool,
}

impl Default for MazeView {
    fn default() -> Self {
        let zero = Vec2::ZERO;
        Self {
            focus: zero,
            anchor: zero,
            scale: 1.0,
            usual_scale: 1.0,
            chosen: None,
            aim: zero,
            followed: zero,
            is_dragged: false,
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

    /// The part of the maze, in cells, that shows in this rectangle of the window.
    pub fn view_of(&self, window: Rect) -> Rect {
        Rect::from_corners(vector(self.to_maze(window.min)), vector(self.to_maze(window.max)))
    }
}

/// The scale at which the whole region fits.
fn fit(view: &MazeView, area: &MazeArea) -> f32 {
    let room = area.clear.size() / (view.region.size() + 2.0 * MARGIN);
    sharp(room.min_element().min(area.window.y / FEWEST_ROWS).clamp(0.001, CLOSEST), area)
}

/// Rounds a scale down to whole physical pixels a cell, which keeps the walls sharp. At readable
/// scales the number is even, so that the trail midway between the walls is sharp too.
fn sharp(scale: f32, area: &MazeArea) -> f32 {
    let snapped = |pixels: f32| (scale * area.density / pixels).floor() * pixels / area.density;
    match scale {
        SMALLEST_READABLE.. => snapped(2.0).max(SMALLEST_READABLE),
        SMALLEST_BLOCKS.. => snapped(1.0).max(SMALLEST_BLOCKS),
        SMALLEST_SHARP.. => snapped(1.0),
        _ => scale,
    }
}

/// Whether, at this scale, the maze is drawn as one picture because too many cells would be in
/// view.
fn is_far(maze: &ShownMaze, scale: f32) -> bool {
    let most_cells = if maze.is_preview() { MOST_DRAWN_CELLS } else { MOST_WATCHED_CELLS };
    scale < SMALLEST_BLOCKS && maze.grid().cell_count() > most_cells
}

/// Decides what is to be shown: first person or not, which floor, and any rival solver's copy.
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
    // The view moves with the region, so that a change of floor is a cut and not a scroll.
    let shift = region.min - view.region.min;
    (view.focus, view.aim) = (view.focus + shift, view.aim + shift);
    (view.region, view.rival_shift) = (region, rival_shift);
}

/// Puts the rival solver's copy beside the maze or under it, whichever shows both larger. Returns
/// the height of the room for a name and the copy's offset, both in cells.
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

/// Carries out [`Zoom`] requests.
fn zoom(
    mut zooms: MessageReader<Zoom>,
    mut view: ResMut<MazeView>,
    (maze, race): (ShownMaze, Res<Race>),
    area: Res<MazeArea>,
) {
    // Zoom requests are ignored in a race, since both racers must stay in view.
    let is_race = view.rival_shift.is_some() || (race.is_on && !maze.is_preview());
    if maze.is_changed() || view.rival_shift.is_some() {
        view.chosen = None;
    }
    for &zoom in zooms.read().filter(|_| !is_race) {
        match zoom {
            Zoom::Reset => (view.chosen, view.is_dragged) = (None, false),
            Zoom::By(steps) | Zoom::At(steps, _) => {
                let before = view.chosen.unwrap_or(view.scale);
                let scale = (before * ZOOM_STEP.powf(steps)).min(CLOSEST);
                // There are no scales between the far view and the smallest blocks, so a zoom jumps
                // from one to the other.
                let least = if steps > 0.0 { SMALLEST_BLOCKS } else { 0.0 };
                let scale = if is_far(&maze, scale) { least } else { scale }.max(fit(&view, &area));
                view.chosen = Some(scale);
                if let (Zoom::At(_, place), true) = (zoom, maze.is_preview()) {
                    // Keep the point under the pointer where it is.
                    view.aim += (place - area.clear.center()) * (before.recip() - scale.recip());
                }
            }
            Zoom::Pan(pixels) => {
                let cells = pixels / view.scale;
                (view.aim, view.is_dragged) = (view.aim - cells, true);
            }
        }
    }
}

/// Chooses the scale and the point to look at, and eases the view toward them.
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
    // In these cases the whole maze is shown, however small its cells become.
    let is_onlooker = race.is_on
        || area.has_sheet
        || matches!(screen.get(), Screen::Watching | Screen::Editing)
        || (*screen == Screen::Reviewing && !is_far(&maze, fit));
    // Three more kinds of maze are shown whole: a puzzle, since a cat out of sight would be unfair;
    // a traced picture, whose corridors are several tiles wide; and a maze shaped like a word,
    // which is there to be read.

    let is_shown_whole = (maze.is_drawn_as_board() && !is_far(&maze, fit))
        || *original == ShownOriginal::AsWalls
        || (maze.spelled_text().is_some() && fit >= SMALLEST_BLOCKS);
    let usual = if fit >= SMALLEST_READABLE || is_onlooker || is_shown_whole {
        fit
    } else {
        sharp(FOLLOWING, &area)
    };
    view.usual_scale = usual;
    let scale = view.chosen.map_or(usual, |chosen| {
        if is_far(&maze, chosen) { fit } else { sharp(chosen, &area).max(fit) }
    });

    let in_view = area.clear.size() / scale;
    let (followed, zone) = match maze.is_preview() {
        true => ((pen.guide == Guide::Cursor).then(|| maze.grid().centre(pen.cursor)), CURSOR_ZONE),
        false => (Some(along(maze.grid(), run.path(), glide.walked)), DEAD_ZONE),
    };
    let followed = followed.map(vector);
    let has_moved = followed.is_some_and(|now| std::mem::replace(&mut view.followed, now) != now);
    view.is_dragged &= !has_moved && !glide.is_added();
    if let Some(followed) = followed.filter(|_| !view.is_dragged) {
        let slack = if glide.is_added() { Vec2::ZERO } else { in_view * zone };
        view.aim = view.aim.clamp(followed - slack, followed + slack);
    }
    // How far the view can stray from the middle before it shows more than the margin.
    let reach = ((extent - in_view) / 2.0 + MARGIN).max(Vec2::ZERO);
    view.aim = view.aim.clamp(view.region.center() - reach, view.region.center() + reach);

    // The view jumps for a new mouse or maze, in the first frame, and to or from the far view.
    let is_cut = glide.is_added()
        || maze.is_changed()
        || view.anchor == Vec2::ZERO
        || is_far(&maze, scale)
        || view.is_far;
    // Roughly how many pixels the picture has still to move, by scrolling and zooming together.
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

/// Tells the game which cells are on screen, so that it spawns `Wall` and `Floor` entities only
/// near them.
fn tell_visible_area(view: Res<MazeView>, area: Res<MazeArea>, mut visible: ResMut<VisibleArea>) {
    visible.set_if_neq(VisibleArea(
        (!view.is_far && !view.is_first_person)
            .then(|| view.view_of(area.whole).intersect(view.region)),
    ));
}

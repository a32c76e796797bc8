//! Reads the pointer, so called because "the mouse" is the game's hero. Drag to lead the mouse,
//! click a visited cell to walk there, hover to look ahead in a puzzle, turn the wheel to zoom, and
//! drop a file to open it.

use bevy::{
    ecs::system::SystemParam,
    input::mouse::MouseScrollUnit,
    prelude::*,
    window::{FileDragAndDrop, WindowEvent},
};

use super::pacing::Landing;
use super::{LookAhead, UiFocus};
use crate::{
    game::{
        level::MazeRequest,
        player::{Aim, Direction, Intent, Intents, PlayerOne, Run, Task, Viewpoint},
        text::{Cause, Notice, phrase},
    },
    maze::{Cell, Maze},
    window::motion::{
        glide::Glide,
        view::{MazeArea, MazeView, Zoom},
    },
};

/// A press that travels this many logical pixels is a drag, and no longer a click.
const DRAG_DISTANCE: f32 = 7.0;
/// The most steps that one jump of the pointer leads the mouse.
const LONGEST_LEAD: f32 = 40.0;
/// How many logical pixels of scrolling on a touchpad count as one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 60.0;

#[derive(Default)]
pub(super) struct Pointer {
    at: Vec2,
    gesture: Option<Gesture>,
}

/// What the left button is doing while it is down. A press is a click unless it moves far enough to
/// be a drag.
#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    PressedAt(Vec2),
    Dragging,
}

/// A system parameter that works out what a position in the window means for the maze.
#[derive(SystemParam)]
pub(super) struct PointerArea<'w> {
    pub view: Res<'w, MazeView>,
    pub area: Res<'w, MazeArea>,
    ui_focus: Res<'w, UiFocus>,
    pub maze: Option<Res<'w, Maze>>,
    viewpoint: Viewpoint<'w>,
}

impl PointerArea<'_> {
    /// The direction that a click means in first person: one at either side turns, one low down
    /// steps back, and any other goes forward.
    fn direction_at(&self, at: Vec2) -> Direction {
        match ((at - self.area.whole.min) / self.area.whole.size()).into() {
            (..0.28_f32, _) => Direction::Left,
            (0.72.., _) => Direction::Right,
            (_, 0.82_f32..) => Direction::Down,
            _ => Direction::Up,
        }
    }

    /// The move that a click or a tap at this position asks for, if any.
    pub fn click(&self, at: Vec2) -> Option<Intent> {
        if self.viewpoint.is_first_person() {
            return Some(Intent::toward(self.direction_at(at), false));
        }
        Some(Intent::Autopilot(Task::WalkTo(self.cell_at(at)?)))
    }

    pub fn cell_at(&self, at: Vec2) -> Option<Cell> {
        self.maze.as_ref()?.grid().cell_at(self.view.to_maze(at))
    }

    /// The steps that lead the mouse after a pointer dragged from `from` to `to`. There are two for
    /// each cell crossed, so that the mouse keeps up.
    pub fn lead(&self, from: Vec2, to: Vec2) -> impl Iterator<Item = Intent> + use<> {
        let cells = from.distance(to) / self.view.scale;
        let follow = Intent::Go(Aim::Follow(self.view.to_maze(to)));
        std::iter::repeat_n(follow, (2.0 * cells).min(LONGEST_LEAD) as usize + 1)
    }

    /// Whether this position is in the maze's part of the window, with the interface not using the
    /// pointer.
    pub fn shows_maze_at(&self, at: Vec2) -> bool {
        let is_covered = self.ui_focus.cards.iter().any(|card| card.contains(at));
        self.area.whole.contains(at) && !is_covered && !self.ui_focus.has_pointer
    }
}

/// Turns the pointer's events into moves, zooms and files to open. It reads `WindowEvent`, which
/// keeps movements and presses in the order that they happened.
pub(super) fn read_pointer(
    mut events: MessageReader<WindowEvent>,
    mut pointer: Local<Pointer>,
    place: PointerArea,
    player: Single<(&mut Intents, &Glide, &Run), With<PlayerOne>>,
    (mut look, landing): (ResMut<LookAhead>, Res<Landing>),
    mut requests: MessageWriter<MazeRequest>,
    (mut zooms, mut notices): (MessageWriter<Zoom>, MessageWriter<Notice>),
) {
    let (mut intents, glide, run) = player.into_inner();
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                let before = std::mem::replace(&mut pointer.at, moved.position);
                if matches!(pointer.gesture, Some(Gesture::PressedAt(at)) if at.distance(pointer.at) > DRAG_DISTANCE)
                {
                    pointer.gesture = Some(Gesture::Dragging);
                }
                if pointer.gesture == Some(Gesture::Dragging) {
                    intents.extend(place.lead(before, pointer.at));
                } else if !landing.0 {
                    // Only coming into a cell points at it, so a hand that rests on the pointer
                    // does not undo the keys.
                    let [left, entered] = [before, pointer.at]
                        .map(|at| place.cell_at(at).filter(|_| place.shows_maze_at(at)));
                    let keeps_cursor = look.has_cursor && entered.is_none();
                    if entered != look.target
                        && (entered != left || entered.is_none())
                        && !keeps_cursor
                    {
                        look.target = entered;
                    }
                }
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                let is_on_maze = click.state.is_pressed() && place.shows_maze_at(pointer.at);
                if is_on_maze && place.viewpoint.is_first_person() {
                    intents.extend(place.click(pointer.at));
                    continue;
                }
                let next = is_on_maze.then_some(Gesture::PressedAt(pointer.at));
                if let Some(Gesture::PressedAt(at)) = std::mem::replace(&mut pointer.gesture, next)
                {
                    let is_shown = look.target == place.cell_at(at);
                    let is_far = look.walk.as_ref().is_some_and(|walk| walk.moves.len() > 1);
                    match look.walk_there(run).filter(|_| is_shown) {
                        None if is_shown && is_far => {
                            _ = notices
                                .write(Notice::While(Cause::Position, phrase!("no-safe-walk")))
                        }
                        walk => intents.extend(walk.or(place.click(at))),
                    }
                }
            }
            WindowEvent::CursorLeft(_) if !look.has_cursor => look.target = None,
            WindowEvent::MouseWheel(wheel) if place.shows_maze_at(pointer.at) => {
                let notch = match wheel.unit {
                    MouseScrollUnit::Line => 1.0,
                    // These are physical pixels, and not logical ones.
                    MouseScrollUnit::Pixel => PIXELS_PER_NOTCH * place.area.density,
                };
                zooms.write(Zoom::At(wheel.y / notch, pointer.at));
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                requests.write(MazeRequest::OpenFile(path_buf.clone()));
            }
            WindowEvent::WindowFocused(change) if !change.focused => pointer.gesture = None,
            _ => {}
        }
    }
    // The view scrolls under a pointer that is held still, so it keeps leading the mouse. Each step
    // waits until the animation has nearly caught up.
    if pointer.gesture == Some(Gesture::Dragging) && glide.owed(run) < 1.0 {
        intents.extend(place.lead(pointer.at, pointer.at));
    }
}

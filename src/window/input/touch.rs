//! Reads touches: tap to walk there, drag the mouse to lead it, swipe anywhere else to run, and
//! pinch to zoom. Two fingers also move the maze. In the editor one finger draws.

use std::time::Duration;

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::{LookAhead, pointer::PointerArea};
use crate::{
    game::{
        controls::Controls,
        editor::PenRequest,
        player::{Direction, Intent, PlayerOne, Run, Seat, Task},
        schedule::Screen,
    },
    maze::Shape,
    window::motion::{
        glide::Glide,
        view::{Zoom, vector},
    },
};

// These distances are in logical pixels.
/// A finger that moves less than this has tapped.
const TAP: f32 = 16.0;
/// Each time a swipe goes this much farther, it is checked for a change of direction.
const SWERVE: f32 = 36.0;
/// A finger that rests this near the mouse has hold of it, however small the cells are.
const GRIP: f32 = 30.0;
/// A finger that stays where it landed for this long has rested, and is not in the middle of a swipe.
const REST: Duration = Duration::from_millis(180);

/// A finger that landed on the maze and is still down.
pub(super) struct Finger {
    id: u64,
    landed: Duration,
    /// Where it landed, or where its swipe was last read.
    from: Vec2,
    at: Vec2,
    role: Role,
}

/// What a finger is doing.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It has barely moved, and is a tap if it lifts now.
    Undecided,
    /// It landed on the mouse, which follows it.
    Leading,
    /// It last swiped this way, for this player.
    Swiping(Seat, Direction),
    /// It moves the cursor that looks ahead in a puzzle.
    Looking,
    /// It is drawing in the editor.
    Drawing,
    /// It zooms and pans together with a second finger, and does nothing alone.
    Pinching,
}

/// What the handlers of a frame's touch events share.
struct Surface<'a, 'w, 's, 'l> {
    place: &'a PointerArea<'a>,
    controls: &'a mut Controls<'w, 's>,
    look: &'a mut ResMut<'l, LookAhead>,
    run: &'a Run,
    /// Where the mouse is in the window.
    mouse: Vec2,
    now: Duration,
}

pub(super) fn read_touches(
    mut events: MessageReader<WindowEvent>,
    mut fingers: Local<Vec<Finger>>,
    place: PointerArea,
    mut controls: Controls,
    mut look: ResMut<LookAhead>,
    player: Single<(&Glide, &Run), With<PlayerOne>>,
    time: Res<Time<Real>>,
) {
    let ((glide, run), Some(maze)) = (*player, &place.maze) else { return };
    let mouse = place.view.to_window(maze.grid().centre(run.cell()));
    let mut surface = Surface {
        place: &place,
        controls: &mut controls,
        look: &mut look,
        run,
        mouse,
        now: time.elapsed(),
    };
    for event in events.read() {
        let &WindowEvent::TouchInput(TouchInput { phase, position, id, .. }) = event else {
            continue;
        };
        let index = fingers.iter().position(|finger| finger.id == id);
        match (phase, index) {
            (TouchPhase::Started, None) => surface.land(&mut fingers, id, position),
            (TouchPhase::Moved, Some(index)) => surface.slide(&mut fingers, index, position),
            (TouchPhase::Ended, Some(index)) => {
                surface.slide(&mut fingers, index, position);
                surface.lift(&fingers.remove(index));
            }
            (_, Some(index)) => surface.let_go(&mut fingers.remove(index)),
            (_, None) => {}
        }
    }
    // The view scrolls under a finger that is held still, so it keeps leading the mouse. Each step
    // waits until the animation has nearly caught up.
    let leader = fingers.iter().find(|finger| finger.role == Role::Leading);
    if let Some(finger) = leader.filter(|_| glide.owed(run) < 1.0) {
        surface.lead(finger.at, finger.at);
    }
}

impl Surface<'_, '_, '_, '_> {
    fn land(&mut self, fingers: &mut Vec<Finger>, id: u64, at: Vec2) {
        if !self.place.shows_maze_at(at) {
            return;
        }
        fingers.push(Finger { id, landed: self.now, from: at, at, role: Role::Undecided });
        // A second finger starts a pinch, except in a race, where it may be the other player's.
        if fingers.len() > 1 && !self.is_race() {
            for finger in fingers.iter_mut() {
                self.let_go(finger);
            }
        }
    }

    fn slide(&mut self, fingers: &mut [Finger], index: usize, to: Vec2) {
        let pair_before = pair(fingers);
        let finger = &mut fingers[index];
        let before = std::mem::replace(&mut finger.at, to);
        let gone = finger.from.distance(to);
        match finger.role {
            Role::Undecided if gone > TAP => self.decide(finger),
            Role::Leading => self.lead(before, to),
            Role::Swiping(seat, last) if gone > SWERVE => self.swerve(finger, seat, last),
            Role::Looking => self.look_at(to),
            Role::Drawing => self.point(Some(to)),
            Role::Pinching => {
                if let Some(((was_at, was_apart), (at, apart))) = pair_before.zip(pair(fingers)) {
                    self.controls.ask(Zoom::times(apart / was_apart, at));
                    self.controls.ask(Zoom::Pan(at - was_at));
                }
            }
            Role::Undecided | Role::Swiping(..) => {}
        }
    }

    /// Gives a finger its role, once it has moved too far to be a tap.
    fn decide(&mut self, finger: &mut Finger) {
        let grip = if self.now - finger.landed >= REST { GRIP } else { 0.0 };
        // In a puzzle one wrong turn can lose, so a finger there makes one move, wherever it lands.
        let has_mouse = self.swipes_run()
            && finger.from.distance(self.mouse) < grip.max(0.6 * self.place.view.scale);
        if self.is_editing() {
            finger.role = Role::Drawing;
            self.press_pen(finger.from);
            self.point(Some(finger.at));
        } else if self.look.has_cursor {
            finger.role = Role::Looking;
            self.look_at(finger.at);
        } else if has_mouse && !self.is_race() && !self.place.view.is_first_person {
            finger.role = Role::Leading;
            self.lead(finger.from, finger.at);
        } else {
            let (seat, direction) = (self.seat_at(finger.from), self.direction_of(finger));
            (finger.role, finger.from) = (Role::Swiping(seat, direction), finger.at);
            self.controls.intend_for(seat, Intent::toward(direction, self.swipes_run()));
        }
    }

    /// Queues another run if a swipe has changed direction. Thumbs move in arcs, so only about a
    /// right angle or more counts, and never in a puzzle or in first person.
    fn swerve(&mut self, finger: &mut Finger, seat: Seat, last: Direction) {
        let direction = self.direction_of(finger);
        let has_turned = direction.vector().dot(last.vector()) < 0.1;
        if has_turned && self.swipes_run() && !self.place.view.is_first_person {
            finger.role = Role::Swiping(seat, direction);
            self.controls.intend_for(seat, Intent::Autopilot(Task::RunNext(direction)));
        }
        finger.from = finger.at;
    }

    fn lift(&mut self, finger: &Finger) {
        match finger.role {
            Role::Undecided if self.is_editing() => self.press_pen(finger.at),
            // A second tap on the same cell walks there.
            Role::Undecided if self.look.has_cursor => {
                let is_second = self.place.cell_at(finger.from) == self.look.target;
                match self.look.walk_there(self.run).filter(|_| is_second) {
                    Some(walk) => self.controls.intend(walk),
                    None => self.look_at(finger.from),
                }
            }
            Role::Undecided if !self.is_race() => {
                let tap = self.place.click(finger.from);
                if let Some(intent) = tap {
                    self.controls.intend_for(Seat::One, intent);
                }
            }
            _ => {}
        }
        self.lift_pen();
    }

    /// Ends whatever a finger was doing, without counting a tap. From then on it can only pinch.
    fn let_go(&mut self, finger: &mut Finger) {
        finger.role = Role::Pinching;
        self.lift_pen();
    }

    fn lead(&mut self, from: Vec2, to: Vec2) {
        for intent in self.place.lead(from, to) {
            self.controls.intend_for(Seat::One, intent);
        }
    }

    fn look_at(&mut self, at: Vec2) {
        self.look.target = self.place.cell_at(at).or(self.look.target);
    }

    fn press_pen(&mut self, at: Vec2) {
        self.controls.ask(PenRequest::Press { at: self.place.view.to_maze(at), erases: false });
    }

    fn point(&mut self, at: Option<Vec2>) {
        self.controls.ask(PenRequest::Point(at.map(|at| self.place.view.to_maze(at))));
    }

    fn lift_pen(&mut self) {
        if self.is_editing() {
            self.controls.ask(PenRequest::Release);
            self.point(None);
        }
    }

    fn direction_of(&self, finger: &Finger) -> Direction {
        let has_diagonals = !self.place.view.is_first_person
            && self.place.maze.as_ref().is_some_and(|maze| maze.grid().shape() != Shape::Square);
        let along = |direction: &Direction| vector(direction.vector()).dot(finger.at - finger.from);
        let directions =
            Direction::ALL.into_iter().filter(|way| has_diagonals || way.is_straight());
        directions.max_by(|a, b| along(a).total_cmp(&along(b))).unwrap_or(Direction::Up)
    }

    /// Which player a touch belongs to. Racers have half of the screen each: player one has the
    /// left, or the bottom of a tall screen.
    fn seat_at(&self, at: Vec2) -> Seat {
        let whole = self.place.area.whole;
        let offset = at - whole.center();
        let is_second =
            if whole.height() > whole.width() { offset.y < 0.0 } else { offset.x > 0.0 };
        if is_second && self.is_race() { Seat::Two } else { Seat::One }
    }

    /// Whether a swipe runs to the next fork. In a puzzle it makes only one move.
    fn swipes_run(&self) -> bool {
        self.place.maze.as_ref().is_some_and(|maze| !maze.moves_turn_by_turn())
    }

    fn is_editing(&self) -> bool {
        self.controls.screen() == Screen::Editing
    }

    fn is_race(&self) -> bool {
        self.controls.is_race() && !self.is_editing()
    }
}

/// The middle of the first two fingers, and how far apart they are.
fn pair(fingers: &[Finger]) -> Option<(Vec2, f32)> {
    let [one, two, ..] = fingers else { return None };
    Some((one.at.midpoint(two.at), one.at.distance(two.at).max(1.0)))
}

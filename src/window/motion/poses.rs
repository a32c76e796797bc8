//! Choosing the pose that shows an act. A `heading` is a direction in the maze, and a `beat` is
//! true and false by turns, which makes legs and paws move.

use super::acts::Gait;
use crate::{
    art::actors::{CatPose, MousePose},
    maze::Point,
};

/// A pose, and whether it is shown in a mirror.
pub type Posed<P> = (P, bool);

/// Picks among the poses for going sideways, down and up. Sideways has one for each beat. The other
/// two are mirrored on every second beat instead.
fn by_heading<P: Copy>(heading: Point, beat: bool, sideways: [P; 2], down: P, up: P) -> Posed<P> {
    // A slanted step is shown from the side, which has the most to see.
    if heading.x.abs() >= 0.4 * heading.y.abs() {
        (sideways[usize::from(beat)], heading.x < 0.0)
    } else {
        (if heading.y > 0.0 { down } else { up }, beat)
    }
}

pub fn mouse_going(gait: Gait, heading: Point, beat: bool) -> Posed<MousePose> {
    use MousePose::*;
    match gait {
        Gait::Walk => by_heading(heading, beat, [Walk1, Walk2], WalkDown, WalkUp),
        Gait::Push => by_heading(heading, false, [Push; 2], PushDown, PushUp),
        Gait::Wait => (Sniff, heading.x < 0.0),
        Gait::Skid => (Skid, heading.x < 0.0),
        Gait::Squeeze => (Squeeze, heading.x < 0.0),
    }
}

pub fn cat_stalking(heading: Point, beat: bool) -> Posed<CatPose> {
    use CatPose::*;
    by_heading(heading, beat, [Stalk1, Stalk2], StalkDown, StalkUp)
}

pub fn cat_pawing(heading: Point, beat: bool) -> Posed<CatPose> {
    use CatPose::*;
    by_heading(heading, beat, [Paw1, Paw2], PawDown, PawUp)
}

/// A sitting cat, whose eyes follow the mouse.
pub fn cat_watching(to_mouse: Point) -> Posed<CatPose> {
    let pose = match to_mouse {
        Point { x, y } if x.abs() >= 0.6 * y.abs() => CatPose::Watch,
        Point { y, .. } if y > 0.0 => CatPose::WatchDown,
        _ => CatPose::WatchUp,
    };
    (pose, to_mouse.x < 0.0)
}

/// The beat at this count, which changes at every whole number.
pub fn beat(count: f32) -> bool {
    count.rem_euclid(2.0) >= 1.0
}

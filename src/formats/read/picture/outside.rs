//! Telling the inside of a traced maze from the page round it, by rolling a ball round the walls
//! that is too large to enter a gap.

use crate::formats::read::plane::{Plane, Spot, Touch, centre};

/// The tiles outside the maze: those that a ball of this radius can cover when it rolls in from the
/// corner, and a little more, so that no strip is left along a wall.
pub(super) fn outside_of(walls: &Plane<bool>, radius: f32) -> Plane<bool> {
    const MARGIN: f32 = 2.0;
    let each = |is_set: &dyn Fn(Spot) -> bool| Plane::from_fn(walls.width, walls.height, is_set);
    let from_ball = distances(&reached_from_corner(distances(walls).map(|gap| gap > radius)));
    let outside =
        reached_from_corner(each(&|spot| !walls[spot] && from_ball[spot] <= radius + MARGIN));

    // At a gap the margin could cut the corridor behind, so there it is given back.
    let rooms = each(&|spot| !walls[spot] && !outside[spot]).parts(Touch::Sides);
    let mut gaps = walls.map(|_| false);
    for &spot in rooms[..large_rooms(&rooms)].iter().flatten() {
        gaps[spot] = outside.neighbours(spot, Touch::Sides).any(|next| outside[next]);
    }
    let from_gap = distances(&gaps);
    each(&|spot| outside[spot] && from_gap[spot] > MARGIN)
}

/// How many of the rooms, which are sorted largest first, have at least a twentieth of the floor.
pub(super) fn large_rooms(rooms: &[Vec<Spot>]) -> usize {
    let area: usize = rooms.iter().map(Vec::len).sum();
    rooms.partition_point(|room| room.len() * 20 >= area)
}

/// The `true` spots that are connected to the top left corner.
fn reached_from_corner(open: Plane<bool>) -> Plane<bool> {
    let mut reached = open.map(|_| false);
    let part = open.parts(Touch::Sides).into_iter().find(|part| part[0] == (0, 0));
    for spot in part.into_iter().flatten() {
        reached[spot] = true;
    }
    reached
}

/// About how far each spot is from the nearest `true` one, found in one sweep down and one back.
pub(super) fn distances(set: &Plane<bool>) -> Plane<f32> {
    let mut distances = set.map(|is_set| if is_set { 0.0 } else { f32::INFINITY });
    let spots: Vec<_> = set.spots().collect();
    for &spot in spots.iter().chain(spots.iter().rev()) {
        let by = |next: Spot| distances[next] + centre(next).distance(centre(spot));
        distances[spot] =
            set.neighbours(spot, Touch::Corners).map(by).fold(distances[spot], f32::min);
    }
    distances
}

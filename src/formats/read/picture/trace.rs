//! Tracing walls of any shape onto tiles. A tile with any ink in it is solid, so no route can slip
//! through a wall, and so is everything outside, so none goes round.

use super::{colour::mark_ends, ink::INK, lines::Edges, placement::Placement, region::Region};
use crate::{
    formats::{
        mark::Mark,
        read::{
            Note, ReadError,
            parsed::{Location, Marks, ParsedMaze, cell_near, square_grid},
            plane::{Plane, Spot, Touch},
        },
    },
    maze::Point,
};

/// Tiles across a corridor. The coarsest that shuts no corridor is used.
const FINENESS: [f32; 3] = [3.2, 4.8, 7.0];
/// A faint line is more safely taken for a wall.
const FAINT_INK: u8 = INK - INK / 5;
/// A ball of this radius, in corridors, is too large for a gap. Where it can roll is outside.
const BALL: f32 = 1.2;
/// In square corridors. Anything less may be the inside of a mark's own outline.
const SMALLEST_ROOM: f32 = 0.3;
/// The length of a small island of walls, as a multiple of the way across it.
const MOST_WALLS_ACROSS: f32 = 2.8;
/// With more of the floor than this open to that ball, the floor may be the page round a maze.
const MOST_OPEN: f32 = 0.03;
const MOST_MARKS: usize = 8;
/// In pixels.
const NARROWEST_CORRIDOR: f32 = 5.0;

/// Of several things in a picture that could be traced, the least doubtful is the maze.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Doubts {
    are_ends_unclear: bool,
    unmarked_ends: usize,
    /// Whether it may be a frame or a desk, inside which a route would go round the maze.
    may_be_frame: bool,
}

impl Doubts {
    pub fn is_sure(self) -> bool {
        !self.are_ends_unclear && !self.may_be_frame
    }
}

struct Tracing {
    /// The top left of the first tile, and a tile's side, in pixels.
    origin: Point,
    tile: f32,
    walls: Plane<bool>,
    floor: Plane<bool>,
    /// Largest first. Slivers are left out.
    rooms: Vec<Vec<Spot>>,
    /// Of all the floor, slivers too, what the largest room has.
    connected: f32,
    gaps: Vec<Spot>,
}

pub(super) fn read(region: &Region) -> Option<(Doubts, ParsedMaze)> {
    let [first, last] = region.outline.bounds();
    let (left, top, size) = (first.x as usize, first.y as usize, last - first);
    let rows: Vec<_> = (top..top + size.y as usize).map(|y| region.outline.columns_at(y)).collect();
    let mut ink = Plane::from_fn(size.x as usize, rows.len(), |(x, y)| {
        rows[y].contains(&(left + x)) && region.darkness[(left + x, top + y)] >= FAINT_INK
    });
    let [across, down] = [Edges::of(&ink)?, Edges::of(&ink.transposed())?];
    let (wall, corridor) =
        (across.wall.midpoint(down.wall), across.corridor.midpoint(down.corridor));
    // A maze is several corridors across, whichever way it is turned.
    let breadth = rows.iter().map(|row| row.len()).sum::<usize>() as f32 / region.outline.span();
    if corridor < NARROWEST_CORRIDOR.max(0.7 * wall) || breadth < 2.0 * corridor {
        return None;
    }
    let marks: Vec<_> =
        region.marks(corridor).take(MOST_MARKS).map(|mark| mark.1 - first).collect();
    for part in ink.clone().parts(Touch::Corners) {
        if is_picture(&part, &marks, wall, corridor) {
            for spot in part {
                ink[spot] = false;
            }
        }
    }
    let [coarse @ .., finest] =
        FINENESS.map(|tiles| Tracing::of(&ink, first, (corridor / tiles).max(1.0), corridor));
    let is_as_good = |other: &Tracing| {
        other.gaps.len() == finest.gaps.len() && other.connected >= finest.connected - 0.02
    };
    let tracing = coarse.into_iter().find(is_as_good).unwrap_or(finest);
    tracing.into_parsed(region, corridor)
}

/// Whether ink that touches no other is a mark's outline or a small drawing, which could block its
/// corridor. A drawing has more ink than walls would have in so small a space.
fn is_picture(part: &[Spot], marks: &[Point], wall: f32, corridor: f32) -> bool {
    let reach = |from| part.iter().map(|&spot| centre(spot).distance(from)).fold(0.0, f32::max);
    let radius = reach(middle_of(part));
    let is_dense = part.len() as f32 > MOST_WALLS_ACROSS * wall * 2.0 * radius;
    (is_dense && radius < 0.8 * corridor) || marks.iter().any(|&mark| reach(mark) < 0.62 * corridor)
}

impl Tracing {
    fn of(ink: &Plane<bool>, origin: Point, tile: f32, corridor: f32) -> Self {
        let radius = BALL * corridor / tile;
        let (pad, tile_of) = (radius as usize + 3, |pixel: usize| (pixel as f32 / tile) as usize);
        let (width, height) = (tile_of(ink.width) + 1, tile_of(ink.height) + 1);
        let mut walls = Plane::from_fn(width + 2 * pad, height + 2 * pad, |_| false);
        for (x, y) in ink.spots().filter(|&spot| ink[spot]) {
            walls[(pad + tile_of(x), pad + tile_of(y))] = true;
        }

        let outside = outside_of(&walls, radius);
        let padded = |(x, y): Spot| (x + pad, y + pad);
        let inside =
            Plane::from_fn(width, height, |spot| !walls[padded(spot)] && !outside[padded(spot)]);

        let mut rooms = inside.clone().parts(Touch::Sides);
        let area: usize = rooms.iter().map(Vec::len).sum();
        let connected = rooms.first().map_or(0.0, |largest| largest.len() as f32 / area as f32);
        rooms.truncate(large_rooms(&rooms));
        let mut floor = inside.map(|_| false);
        for &spot in rooms.iter().flatten() {
            floor[spot] = true;
        }

        let is_at_gap = |spot| {
            floor[spot] && outside.round(padded(spot), Touch::Sides).any(|next| outside[next])
        };
        let mut gaps: Vec<Spot> = Vec::new();
        for gap in Plane::from_fn(width, height, is_at_gap).parts(Touch::Corners) {
            let middle = nearest(gap.iter().copied(), middle_of(&gap));
            let is_new = |&spot: &Spot| {
                gaps.iter().all(|&other| centre(other).distance(centre(spot)) > radius)
            };
            gaps.extend(middle.filter(is_new));
        }
        gaps.sort_unstable_by_key(|&(x, y)| (y, x));
        let walls = Plane::from_fn(width, height, |spot| walls[padded(spot)]);
        Self { origin, tile, walls, floor, rooms, connected, gaps }
    }

    /// The floor tile nearest to a mark, on its own side of any wall. `None` if it is walled in.
    fn tile_of_mark(&self, mark: Point, corridor: f32) -> Option<Spot> {
        let (mark, corridor) = ((mark - self.origin) * (1.0 / self.tile), corridor / self.tile);
        let round = Plane::from_fn(self.walls.width, self.walls.height, |spot| {
            !self.walls[spot] && centre(spot).distance(mark) <= 1.5 * corridor
        });
        let own = nearest(round.spots().filter(|&spot| round[spot]), mark)?;
        let space = round.parts(Touch::Sides).into_iter().find(|part| part.contains(&own))?;
        let is_room = |space: &[Spot]| space.len() as f32 >= SMALLEST_ROOM * corridor * corridor;
        let is_floor = |&spot: &Spot| self.floor[spot];
        // A mark with an outline is shut in by that alone.
        let is_outlined = centre(own).distance(mark) > 0.75 || !is_room(&space);
        nearest(space.iter().copied().filter(is_floor), mark)
            .or_else(|| nearest(self.floor.spots().filter(is_floor), mark).filter(|_| is_outlined))
    }

    fn into_parsed(self, region: &Region, corridor: f32) -> Option<(Doubts, ParsedMaze)> {
        let grid = square_grid(self.floor.width, self.floor.height).ok()?;
        let cell = |(x, y): Spot| cell_near(grid, x, y);
        let open: Vec<_> = self.rooms.concat();
        // Two patches of one picture are one mark.
        let mut found = Vec::<(_, Point)>::new();
        for (hue, point) in region.marks(corridor).take(MOST_MARKS) {
            if found.iter().all(|other| other.1.distance(point) > 0.7 * corridor) {
                found.push((hue, point));
            }
        }
        let on_floor =
            |&(hue, point): &(_, Point)| Some((hue, self.tile_of_mark(point, corridor)?));
        let marks: Vec<_> = found.iter().filter_map(on_floor).collect();
        let is_any_walled_in = marks.len() < found.len();
        // A page of writing, or a drawing of something else, falls into many pieces. So does a maze
        // whose thick walls are outlined, or one with no route, but that has its two ends.
        if self.connected < if marks.len() == 2 { 0.3 } else { 0.7 } {
            return None;
        }
        let mut parsed =
            ParsedMaze::of_tiles(grid, |cell| !self.floor.values[cell.index()], Marks::default());
        parsed.gaps = self.gaps.iter().map(|&gap| vec![cell(gap)]).collect();
        parsed.notes.push(Note::Traced { width: grid.width(), height: grid.height() });
        parsed.placement =
            Some(Placement::SAME.measured(self.origin, Point::new(self.tile, self.tile)));

        let is_by_mark = |gap: &Spot| {
            marks
                .iter()
                .any(|mark| centre(mark.1).distance(centre(*gap)) * self.tile < 1.5 * corridor)
        };
        let mut is_free = self.gaps.iter().map(|gap| marks.len() > 2 || !is_by_mark(gap));
        parsed.gaps.retain(|_| is_free.next() == Some(true));
        mark_ends(&mut parsed, marks.iter().map(|&(hue, spot)| (hue, cell(spot))));

        match (self.gaps.len(), marks.len()) {
            (_, count @ ..=1) if is_any_walled_in => {
                parsed.marks = Marks::default();
                parsed.marks.doubt = Some(ReadError::ColouredMarks { count: count + 1 });
            }
            (1, 0) => {
                let middle = Point::new(grid.width() as f32, grid.height() as f32) * 0.5;
                parsed.marks.add(
                    Mark::Goal,
                    cell(nearest(open.iter().copied(), middle)?),
                    Location::UNKNOWN,
                );
                parsed.notes.push(Note::GoalInMiddle);
            }
            (count @ 0, 1) | (count @ (0 | 3..), 0) => {
                parsed.marks.doubt = Some(ReadError::Gaps { count })
            }
            _ => {}
        }
        let doubts = Doubts {
            are_ends_unclear: parsed.marks.doubt.is_some(),
            unmarked_ends: 2_usize.saturating_sub(marks.len()),
            may_be_frame: self.gaps.is_empty() || self.is_wide_open(&open, corridor),
        };
        Some((doubts, parsed))
    }

    fn is_wide_open(&self, floor: &[Spot], corridor: f32) -> bool {
        let from_wall = distances(&self.walls);
        let open = floor.iter().filter(|&&spot| from_wall[spot] * self.tile > BALL * corridor);
        open.count() as f32 > MOST_OPEN * floor.len() as f32
    }
}

/// Where a ball of this radius can roll, and a little more, so that no strip is left along a wall.
fn outside_of(walls: &Plane<bool>, radius: f32) -> Plane<bool> {
    const MARGIN: f32 = 2.0;
    let each = |is_set: &dyn Fn(Spot) -> bool| Plane::from_fn(walls.width, walls.height, is_set);
    let from_ball = distances(&reached_from_corner(distances(walls).map(|gap| gap > radius)));
    let outside =
        reached_from_corner(each(&|spot| !walls[spot] && from_ball[spot] <= radius + MARGIN));

    // At a gap the margin could cut the corridor behind, so there it is given back.
    let rooms = each(&|spot| !walls[spot] && !outside[spot]).parts(Touch::Sides);
    let mut gaps = walls.map(|_| false);
    for &spot in rooms[..large_rooms(&rooms)].iter().flatten() {
        gaps[spot] = outside.round(spot, Touch::Sides).any(|next| outside[next]);
    }
    let from_gap = distances(&gaps);
    each(&|spot| outside[spot] && from_gap[spot] > MARGIN)
}

/// How many of them, which have the largest first, are more than slivers.
fn large_rooms(rooms: &[Vec<Spot>]) -> usize {
    let area: usize = rooms.iter().map(Vec::len).sum();
    rooms.partition_point(|room| room.len() * 20 >= area)
}

fn centre((x, y): Spot) -> Point {
    Point::new(x as f32 + 0.5, y as f32 + 0.5)
}

fn middle_of(spots: &[Spot]) -> Point {
    spots.iter().fold(Point::default(), |sum, &spot| sum + centre(spot))
        * (1.0 / spots.len() as f32)
}

fn nearest(spots: impl Iterator<Item = Spot>, point: Point) -> Option<Spot> {
    spots.min_by(|&a, &b| centre(a).distance(point).total_cmp(&centre(b).distance(point)))
}

/// What is set and joined to the top left.
fn reached_from_corner(open: Plane<bool>) -> Plane<bool> {
    let mut reached = open.map(|_| false);
    let part = open.parts(Touch::Sides).into_iter().find(|part| part[0] == (0, 0));
    for spot in part.into_iter().flatten() {
        reached[spot] = true;
    }
    reached
}

/// About how far each spot is from the nearest that is set: one sweep down, and one back.
fn distances(set: &Plane<bool>) -> Plane<f32> {
    let mut distances = set.map(|is_set| if is_set { 0.0 } else { f32::INFINITY });
    let spots: Vec<_> = set.spots().collect();
    for &spot in spots.iter().chain(spots.iter().rev()) {
        let by = |next: Spot| distances[next] + centre(next).distance(centre(spot));
        distances[spot] = set.round(spot, Touch::Corners).map(by).fold(distances[spot], f32::min);
    }
    distances
}

//! Reading a maze of any shape from a picture, by laying fine square tiles over it.
//!
//! A tile with any ink in it is solid, so that no route can slip through a wall. Everything outside
//! the maze is solid too, so that no route goes round it.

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

/// The numbers of tiles across a corridor that are tried. The coarsest that shuts no corridor is
/// used.
const FINENESS: [f32; 3] = [3.2, 4.8, 7.0];
/// The least darkness that is a wall. It is below `INK`, as a faint line is safer taken for one.
const FAINT_INK: u8 = INK - INK / 5;
/// A ball with a radius of this many corridor widths is too large to enter a gap in the outer wall.
/// Wherever it can roll from the edge of the picture is outside the maze.
const BALL: f32 = 1.2;
/// The smallest area that is a room, in square corridor widths. Anything less may be the inside of
/// a mark's own outline.
const SMALLEST_ROOM: f32 = 0.3;
/// The most wall that a small island of walls can hold, as a multiple of its diameter. With more
/// ink than that, it is a drawing.
const MOST_WALLS_ACROSS: f32 = 2.8;
/// If the ball fits on more than this share of the floor, the floor may be the page round a maze.
const MOST_OPEN: f32 = 0.03;
const MOST_MARKS: usize = 8;
/// A maze with corridors of fewer pixels than this is not traced.
const NARROWEST_CORRIDOR: f32 = 5.0;

/// The reasons to distrust a tracing, gravest first. Of several things in a picture that could be
/// traced, the least doubtful is taken for the maze.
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

/// The tiles of a traced region, at one fineness.
struct Tracing {
    /// The top left of the first tile, in pixels.
    origin: Point,
    /// The side of a tile, in pixels.
    tile: f32,
    walls: Plane<bool>,
    floor: Plane<bool>,
    /// The connected areas of floor, largest first. Slivers are left out.
    rooms: Vec<Vec<Spot>>,
    /// The largest room's share of all the floor, slivers included.
    connected: f32,
    /// The middle tile of each opening in the outer wall, in reading order.
    gaps: Vec<Spot>,
}

/// Traces a region, and says how doubtful the result is. `None` if it does not look like a maze.
pub(super) fn read(region: &Region) -> Option<(Doubts, ParsedMaze)> {
    let [first, last] = region.outline.bounds();
    let (left, top, size) = (first.x as usize, first.y as usize, last - first);
    let rows: Vec<_> = (top..top + size.y as usize).map(|y| region.outline.columns_at(y)).collect();
    let mut ink = Plane::from_fn(size.x as usize, rows.len(), |(x, y)| {
        rows[y].contains(&(left + x)) && region.darkness[(left + x, top + y)] >= FAINT_INK
    });
    let [across, down] = [Edges::of(&ink)?, Edges::of(&ink.transposed())?];
    let (wall, corridor) = (
        across.wall_pixels.midpoint(down.wall_pixels),
        across.corridor_pixels.midpoint(down.corridor_pixels),
    );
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
    /// Lays tiles over `ink`, whose top left is at `origin`. All the lengths are in pixels.
    fn of(ink: &Plane<bool>, origin: Point, tile: f32, corridor: f32) -> Self {
        let radius = BALL * corridor / tile;
        // The grid is padded, so that the ball has room to roll all the way round.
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
            floor[spot] && outside.neighbours(padded(spot), Touch::Sides).any(|next| outside[next])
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

    /// Makes a maze of the tiles, and chooses its ends from the coloured marks and the gaps.
    fn into_parsed(self, region: &Region, corridor: f32) -> Option<(Doubts, ParsedMaze)> {
        let grid = square_grid(self.floor.width, self.floor.height).ok()?;
        let cell = |(x, y): Spot| cell_near(grid, x, y);
        let open: Vec<_> = self.rooms.concat();
        // Patches that lie close together are parts of one drawing, and count as one mark.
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

        // A gap beside one of the ends' marks belongs to that end, and cannot be the other.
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

    /// Whether much of the floor is far from any wall, as a page is and corridors are not.
    fn is_wide_open(&self, floor: &[Spot], corridor: f32) -> bool {
        let from_wall = distances(&self.walls);
        let open = floor.iter().filter(|&&spot| from_wall[spot] * self.tile > BALL * corridor);
        open.count() as f32 > MOST_OPEN * floor.len() as f32
    }
}

/// The tiles outside the maze: those that a ball of this radius can cover when it rolls in from the
/// corner, and a little more, so that no strip is left along a wall.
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
        gaps[spot] = outside.neighbours(spot, Touch::Sides).any(|next| outside[next]);
    }
    let from_gap = distances(&gaps);
    each(&|spot| outside[spot] && from_gap[spot] > MARGIN)
}

/// How many of the rooms, which are sorted largest first, have at least a twentieth of the floor.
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
fn distances(set: &Plane<bool>) -> Plane<f32> {
    let mut distances = set.map(|is_set| if is_set { 0.0 } else { f32::INFINITY });
    let spots: Vec<_> = set.spots().collect();
    for &spot in spots.iter().chain(spots.iter().rev()) {
        let by = |next: Spot| distances[next] + centre(next).distance(centre(spot));
        distances[spot] =
            set.neighbours(spot, Touch::Corners).map(by).fold(distances[spot], f32::min);
    }
    distances
}

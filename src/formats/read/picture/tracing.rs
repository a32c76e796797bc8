//! Fine square tiles laid over a picture's ink, and the maze that they make.
//!
//! A tile with any ink in it is solid, so that no route can slip through a wall. Everything outside
//! the maze is solid too, so that no route goes round it.

use super::{
    outside::{distances, large_rooms, outside_of},
    placement::Placement,
    region::Region,
};
use crate::{
    formats::read::{
        Note,
        evidence::Figure,
        parsed::{Marks, ParsedMaze, cell_near, square_grid},
        plane::{Plane, Spot, Touch, centre, middle_of, nearest},
    },
    maze::Point,
};

/// A ball with a radius of this many corridor widths is too large to enter a gap in the outer wall.
/// Wherever it can roll from the edge of the picture is outside the maze.
const BALL: f32 = 1.2;

/// The smallest area that is a room, in square corridor widths. Anything less may be the inside of
/// a mark's own outline.
const SMALLEST_ROOM: f32 = 0.3;

/// If the ball fits on more than this share of the floor, the floor may be the page round a maze.
const MOST_OPEN: f32 = 0.03;

/// A maze that was traced, with what helps to choose among several.
pub(super) struct Traced {
    pub parsed: ParsedMaze,
    /// The area of its floor, in square corridor widths. The maze has more than any clip art.
    pub size: f32,
    /// Whether it may be a frame or a desk, inside which a route would go round the maze.
    pub may_be_frame: bool,
}

/// The tiles of a traced region, at one fineness.
pub(super) struct Tracing {
    /// The top left of the first tile, in pixels.
    origin: Point,
    /// The side of a tile, in pixels.
    tile: f32,
    walls: Plane<bool>,
    floor: Plane<bool>,

    /// The largest room's share of all the floor, slivers included.
    pub connected: f32,
    /// The middle tile of each opening in the outer wall, in reading order.
    pub gaps: Vec<Spot>,
}

impl Tracing {
    /// Lays tiles over `ink`, whose top left is at `origin`. All the lengths are in pixels.
    pub fn of(ink: &Plane<bool>, origin: Point, tile: f32, corridor: f32) -> Self {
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
        Self { origin, tile, walls, floor, connected, gaps }
    }

    /// Makes floor of the space round an end if that is cut off from the maze, so that an end which is
    /// walled in is not moved across its wall. `end` is in the picture's pixels.
    pub fn keep_space_round(&mut self, end: Point, corridor: f32) {
        let (end, corridor) = ((end - self.origin) * (1.0 / self.tile), corridor / self.tile);
        let round = Plane::from_fn(self.walls.width, self.walls.height, |spot| {
            !self.walls[spot] && centre(spot).distance(end) <= 1.5 * corridor
        });
        let Some(own) = nearest(round.spots().filter(|&spot| round[spot]), end) else { return };
        let space = round
            .parts(Touch::Sides)
            .into_iter()
            .find(|part| part.contains(&own))
            .unwrap_or_default();
        // A small space that is shut all round is only the inside of the mark's own outline.
        let is_room = space.len() as f32 >= SMALLEST_ROOM * corridor * corridor
            || space.iter().any(|&spot| self.walls.is_on_edge(spot));
        if is_room && !space.iter().any(|&spot| self.floor[spot]) {
            for spot in space {
                self.floor[spot] = true;
            }
        }
    }

    /// Makes a maze of the tiles. `figures` are those drawn in ink, in the picture's pixels.
    pub fn into_traced(self, region: &Region, figures: &[Point], corridor: f32) -> Option<Traced> {
        let grid = square_grid(self.floor.width, self.floor.height).ok()?;
        let cell = |(x, y): Spot| cell_near(grid, x, y);
        let placement = Placement::SAME.measured(self.origin, Point::new(self.tile, self.tile));
        let on_grid = |point| placement.inverse().apply(point);
        let mut parsed =
            ParsedMaze::of_tiles(grid, |cell| !self.floor.values[cell.index()], Marks::default());
        parsed.gaps = self.gaps.iter().map(|&gap| vec![cell(gap)]).collect();
        parsed.notes.push(Note::Traced { width: grid.width(), height: grid.height() });
        parsed.placement = Some(placement);

        let (evidence, corridor_tiles) = (&mut parsed.evidence, corridor / self.tile);
        evidence.reach = 1.3 * corridor_tiles;
        evidence.figures = region.marks(corridor, placement);
        evidence.figures.extend(figures.iter().map(|&at| Figure {
            hue: None,
            at: on_grid(at),
            size: 0.0,
        }));
        let from_wall = distances(&self.walls);
        let middle = grid.cell_at(on_grid(region.outline.middle()));
        evidence.central_room = middle.filter(|cell| {
            region.outline.is_round()
                && self.floor.values[cell.index()]
                && from_wall.values[cell.index()] >= 0.3 * corridor_tiles
        });

        // Much of a page is far from any wall, and corridors are not.
        let floor: Vec<_> = self.floor.spots().filter(|&spot| self.floor[spot]).collect();
        let open = floor.iter().filter(|&&spot| from_wall[spot] > BALL * corridor_tiles).count();
        let may_be_frame = open as f32 > MOST_OPEN * floor.len() as f32
            || (self.gaps.is_empty() && !region.outline.is_round());
        Some(Traced { parsed, size: floor.len() as f32 / corridor_tiles.powi(2), may_be_frame })
    }
}

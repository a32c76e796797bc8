//! Reading a grid over a picture as a maze of thin walls, which run along the lines between cells.

use super::{
    cells::{Cells, Fill, share},
    grid_tiles,
    ink::Light,
};
use crate::{
    formats::read::{
        Doubt,
        evidence::Figure,
        parsed::{ParsedMaze, ThinWalls, cell_near},
        plane::{Plane, Spot, centre},
    },
    maze::Point,
};

/// How far a wall may stray from its line, in cells.
const SLACK: f32 = 0.13;
/// The most cells that may have a letter or a small figure in them.
const MOST_DOODLES: usize = 12;

/// Which lines of the grid are walls. Each is named by the corner at its top or its left end.
struct Walls {
    horizontal: Plane<bool>,
    vertical: Plane<bool>,
}

/// `thickness` is the walls' share of a cell. `None` unless every line is plainly a wall or plainly
/// open, and together they look like a whole maze.
pub(super) fn read(cells: &Cells, thickness: f32) -> Option<ParsedMaze> {
    let (area, reach) = (cells.width * cells.height, thickness / 2.0 + SLACK);
    let fills = cells.fills((reach + 0.08).min(0.42));
    let count = |fill| fills.values.iter().filter(|&&own| own == fill).count();
    if count(Fill::Doodle) > MOST_DOODLES.min(2 + area / 12) {
        return None;
    }

    let mut walls = Walls::find(cells, &fills, reach)?;
    if walls.surround_every_cell() {
        // Then the lines are only a grid, ruled between tiles.
        return grid_tiles::from_fills(&fills, cells.region.light);
    }
    if walls.bare_corner_share() > 0.2 || count(Fill::Solid) > area / 3 || goes_on(cells, reach) {
        return None;
    }
    // A drawing may leave an outer wall to the edge of its page. In a photograph it is cut off.
    let has_open_side = has_open_side(cells, &walls);
    let is_photograph = matches!(cells.region.light, Light::Uneven(_));
    walls.horizontal = with_outer_walls(walls.horizontal, is_photograph)?;
    walls.vertical = with_outer_walls(walls.vertical.transposed(), is_photograph)?.transposed();
    let mut parsed = walls.into_maze(&fills)?;
    parsed.doubt = has_open_side.then_some(Doubt::OpenSide);
    for spot in fills.spots().filter(|&spot| fills[spot] == Fill::Doodle) {
        parsed.evidence.figures.push(Figure { hue: None, at: centre(spot), size: 0.0 });
    }
    Some(parsed)
}

/// Whether a side has no wall at all, although the picture goes on beyond it.
fn has_open_side(cells: &Cells, walls: &Walls) -> bool {
    let (width, height) = (cells.width as f32, cells.height as f32);
    let is_open = |lines: &Plane<bool>, row: usize, x: f32, y: f32| {
        let beyond = cells.placement.apply(Point::new(x, y));
        lines.rows().nth(row).is_some_and(|side| !side.contains(&true))
            && cells.region.is_in_picture(beyond)
    };
    let vertical = walls.vertical.transposed();
    is_open(&walls.horizontal, 0, width / 2.0, -0.5)
        || is_open(&walls.horizontal, cells.height, width / 2.0, height + 0.5)
        || is_open(&vertical, 0, -0.5, height / 2.0)
        || is_open(&vertical, cells.width, width + 0.5, height / 2.0)
}

impl Walls {
    fn find(cells: &Cells, fills: &Plane<Fill>, reach: f32) -> Option<Self> {
        // A coloured figure is a doodle too, though only its outline counts as ink.
        let marks = cells.region.marks(cells.scale, cells.placement);
        let has_doodle = |spot @ (x, y): Spot| {
            x < cells.width
                && y < cells.height
                && (fills[spot] == Fill::Doodle
                    || marks
                        .iter()
                        .any(|mark| (mark.at.x.floor(), mark.at.y.floor()) == (x as f32, y as f32)))
        };
        let lines = |is_vertical: bool| {
            // The step from the cell on one side of a line to the cell on the other.
            let (right, down) = (usize::from(is_vertical), usize::from(!is_vertical));
            let lines = Plane::from_fn(cells.width + right, cells.height + down, |(x, y)| {
                let is_beside_doodle =
                    has_doodle((x, y)) || has_doodle((x.wrapping_sub(right), y.wrapping_sub(down)));
                cells.wall((x as f32, y as f32), is_vertical, reach, is_beside_doodle)
            });
            let are_all_plain = lines.values.iter().all(Option::is_some);
            are_all_plain.then(|| lines.map(|line| line == Some(true)))
        };
        Some(Self { horizontal: lines(false)?, vertical: lines(true)? })
    }

    /// Whether every inner line is a wall.
    fn surround_every_cell(&self) -> bool {
        let (width, height) = (self.horizontal.width, self.vertical.height);
        let mut inner_rows = self.horizontal.rows().take(height).skip(1);
        inner_rows.all(|row| !row.contains(&false))
            && self.vertical.rows().all(|row| !row[1..width].contains(&false))
    }

    /// The share of the inner corners that no wall touches. A real maze has few.
    fn bare_corner_share(&self) -> f32 {
        let Self { horizontal, vertical } = self;
        let corners = (1..vertical.height).flat_map(|y| (1..horizontal.width).map(move |x| (x, y)));
        share(corners.map(|(x, y)| {
            !(horizontal[(x - 1, y)]
                || horizontal[(x, y)]
                || vertical[(x, y - 1)]
                || vertical[(x, y)])
        }))
    }

    fn into_maze(self, fills: &Plane<Fill>) -> Option<ParsedMaze> {
        let mut maze = ThinWalls::new(fills.width, fills.height).ok()?;
        for (x, y) in self.horizontal.spots().filter(|&spot| self.horizontal[spot]) {
            maze.build_above(x, y);
        }
        for (x, y) in self.vertical.spots().filter(|&spot| self.vertical[spot]) {
            maze.build_left_of(x, y);
        }
        for (x, y) in fills.spots() {
            maze.solid[cell_near(maze.grid, x, y)] = fills[(x, y)] == Fill::Solid;
        }
        Some(maze.into_parsed())
    }
}

/// Checks the first and the last row of `lines`, which are two sides of the outer wall. Each may have
/// a few gaps. One that is missing altogether is built, except in a photograph.
fn with_outer_walls(mut lines: Plane<bool>, is_photograph: bool) -> Option<Plane<bool>> {
    let length = lines.width;
    for y in [0, lines.height - 1] {
        let side = &mut lines.values[y * length..][..length];
        let gaps = side.iter().filter(|&&is_wall| !is_wall).count();
        if gaps == length && !is_photograph {
            side.fill(true);
        } else if gaps > 2.max(length / 5) {
            return None;
        }
    }
    Some(lines)
}

/// Whether walls run on beyond a side, so that this is only part of a maze.
fn goes_on(cells: &Cells, reach: f32) -> bool {
    let (width, height) = (cells.width as f32, cells.height as f32);
    let is_wall = |post, is_down| cells.wall(post, is_down, reach, false) == Some(true);
    let beyond_rows =
        [-1.0, height].map(|y| share((0..=cells.width).map(|x| is_wall((x as f32, y), true))));
    let beyond_columns =
        [-1.0, width].map(|x| share((0..=cells.height).map(|y| is_wall((x, y as f32), false))));
    beyond_rows.into_iter().chain(beyond_columns).any(|share| share > 0.2)
}

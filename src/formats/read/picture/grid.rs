//! Reading a square maze from a region of a picture, which may be tilted or photographed. Each wall
//! must be plainly there or plainly not, so that a poor picture is refused and never misread.

use super::{
    colour::{Hue, mark_ends},
    ink::{INK, Light},
    lines::{Edges, Lines},
    placement::Placement,
    region::Region,
};
use crate::{
    formats::read::{
        Note,
        parsed::{Marks, ParsedMaze, ThinWalls, cell_near, square_grid},
        plane::{Plane, Spot, quantile},
    },
    maze::Point,
};

/// Walls that take this share of a cell are as thick as the corridors, and are tiles.
const TILE_WALLS: std::ops::Range<f32> = 0.42..0.64;
/// How far a wall may stray from its line, in cells.
const SLACK: f32 = 0.13;
/// The most darkness that is still bare paper. Anything darker may be a faint wall.
const PAPER: u8 = 72;
/// The most cells that may have a drawing or a letter in them.
const MOST_BUSY: usize = 12;

/// A region with a grid laid over it, so that it can be sampled in units of cells.
struct Cells<'a> {
    region: &'a Region,
    placement: Placement,
    width: usize,
    height: usize,
    /// The most pixels that a cell takes.
    scale: f32,
}

/// How much of a cell is ink.
#[derive(Clone, Copy, PartialEq)]
enum Fill {
    Clear,
    /// The cell is partly inked, as by a drawing or a letter.
    Busy,
    Solid,
}

/// Straightens the region, finds the spacing of its grid, and reads its walls or tiles. `None` if
/// it is not plainly a square maze.
pub(super) fn read(region: &Region) -> Option<ParsedMaze> {
    let corners @ [a, b, c, d] = region.outline.corners()?;
    let size = Point::new(
        a.distance(b).max(d.distance(c)).round(),
        a.distance(d).max(b.distance(c)).round(),
    );
    if !(size.x.min(size.y) >= 12.0 && size.length() < 1.5 * region.outline.span()) {
        return None;
    }
    let flat =
        Placement::onto(corners).measured(Point::default(), Point::new(1.0 / size.x, 1.0 / size.y));
    let ink = Plane::from_fn(size.x as usize, size.y as usize, |(x, y)| {
        region.darkness_at(flat.apply(Point::new(x as f32 + 0.5, y as f32 + 0.5))) >= INK
    });
    let (across, down) = (Edges::of(&ink)?, Edges::of(&ink.transposed())?);
    let beats = [across.beat()?, down.beat()?];
    let thickness = beats[0].thickness.midpoint(beats[1].thickness).max(0.0);
    let cells = |across: Lines, down: Lines| {
        let placement = flat
            .measured(Point::new(across.first, down.first), Point::new(across.pitch, down.pitch));
        Cells {
            region,
            placement,
            width: across.cells,
            height: down.cells,
            scale: across.pitch.max(down.pitch),
        }
    };
    let tiles = |count| {
        Some(cells(across.tile_lines(&beats[0], count)?, down.tile_lines(&beats[1], count)?))
    };
    // One repeat of the pattern is a tile if walls nearly fill it, a wall tile and a floor tile if
    // they fill about half, and otherwise a cell with thin walls.
    let (cells, mut parsed) = if across.wall > 0.75 * beats[0].pitch {
        tiles(1.0).and_then(|cells| cells.tiles().map(|parsed| (cells, parsed)))?
    } else if TILE_WALLS.contains(&thickness) {
        tiles(2.0).and_then(|cells| cells.tiles().map(|parsed| (cells, parsed)))?
    } else {
        let cells = cells(across.wall_lines(&beats[0])?, down.wall_lines(&beats[1])?);
        cells
            .thin_walls(thickness)
            .filter(|_| thickness < TILE_WALLS.start)
            .map(|parsed| (cells, parsed))?
    };

    let grid = parsed.layout.grid();
    let marks = cells.marks().into_iter();
    mark_ends(&mut parsed, marks.map(|(hue, (x, y))| (hue, cell_near(grid, x, y))));
    // Tell the user if the maze was tilted by more than about one part in a hundred.
    if (a.y - b.y).abs().max((a.x - d.x).abs()).max((c.y - d.y).abs()) > 0.01 * size.length() {
        parsed.notes.insert(0, Note::Straightened { width: grid.width(), height: grid.height() });
    }
    Some(ParsedMaze { placement: Some(cells.placement), ..parsed })
}

/// `count` evenly spaced values, of which the first is `from` and the last is `to`.
fn steps(from: f32, to: f32, count: usize) -> impl Iterator<Item = f32> + Clone {
    (0..count).map(move |step| from + (to - from) * step as f32 / (count - 1) as f32)
}

/// The share of the items that are true.
fn share(items: impl Iterator<Item = bool>) -> f32 {
    let (set, all) = items.fold((0, 0), |(set, all), item| (set + usize::from(item), all + 1));
    set as f32 / all.max(1) as f32
}

impl Cells<'_> {
    fn darkness(&self, x: f32, y: f32) -> u8 {
        self.region.darkness_at(self.placement.apply(Point::new(x, y)))
    }

    /// The cell of each coloured mark, largest first.
    fn marks(&self) -> Vec<(Hue, Spot)> {
        let cell_at = |point: Point| {
            let middle = |(x, y): Spot| Point::new(x as f32 + 0.5, y as f32 + 0.5);
            let gap = |&spot: &Spot| self.placement.apply(middle(spot)).distance(point);
            let spots = (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y)));
            spots.min_by(|a, b| gap(a).total_cmp(&gap(b)))
        };
        let marks = self.region.marks(self.scale).take(4 * MOST_BUSY);
        marks.filter_map(|(hue, point)| Some((hue, cell_at(point)?))).collect()
    }

    /// How much ink is in the cell whose top left is at `x`, `y`, leaving out `margin` on each
    /// side.
    fn fill(&self, x: f32, y: f32, margin: f32) -> Fill {
        let inside = steps(margin, 1.0 - margin, 7);
        let spots =
            inside.clone().flat_map(|down| inside.clone().map(move |across| (across, down)));
        match share(spots.map(|(across, down)| self.darkness(x + across, y + down) >= INK)) {
            ..0.05 => Fill::Clear,
            0.9.. => Fill::Solid,
            _ => Fill::Busy,
        }
    }

    fn fills(&self, margin: f32) -> Plane<Fill> {
        Plane::from_fn(self.width, self.height, |(x, y)| self.fill(x as f32, y as f32, margin))
    }

    /// Whether a wall runs from this corner of a cell, downward if `is_down` and otherwise to the
    /// right. `None` if that is not plain.
    ///
    /// Ink is looked for within `reach` cells of the line. `is_by_picture` says that a cell beside
    /// it has a drawing, which may spill over the line.
    fn wall(
        &self,
        (x, y): (f32, f32),
        is_down: bool,
        reach: f32,
        is_by_picture: bool,
    ) -> Option<bool> {
        let across = steps(-reach, reach, (3.0 * reach * self.scale) as usize + 3);
        let darkest = |along: f32| {
            let at = |aside: f32| {
                if is_down {
                    self.darkness(x + aside, y + along)
                } else {
                    self.darkness(x + along, y + aside)
                }
            };
            across.clone().map(at).max().unwrap_or(0)
        };
        let margin = (reach + 0.04).min(0.42);
        let samples: Vec<_> = steps(margin, 1.0 - margin, 9).map(darkest).collect();
        let ranked = |share| quantile(samples.iter().copied(), share).unwrap_or(0);
        if ranked(0.12) >= INK - INK / 8 {
            Some(true)
        } else {
            // A pencil line may cross an opening. A picture may lie along one, but a wall would go
            // on to both its posts.
            let is_loose = || samples[0].min(samples[8]).min(ranked(0.25)) < PAPER;
            (ranked(0.62) < PAPER || is_by_picture && is_loose()).then_some(false)
        }
    }

    /// Reads the grid as a maze of thin walls, whose `thickness` is a share of a cell.
    fn thin_walls(&self, thickness: f32) -> Option<ParsedMaze> {
        let (width, height, reach) = (self.width, self.height, thickness / 2.0 + SLACK);
        let fills = self.fills((reach + 0.08).min(0.42));
        let count = |fill| fills.values.iter().filter(|&&own| own == fill).count();
        if count(Fill::Busy) > MOST_BUSY.min(2 + width * height / 12) {
            return None;
        }
        // A coloured picture leaves only its outline as ink.
        let marked = self.marks();
        let is_busy = |spot @ (x, y): Spot| {
            x < width
                && y < height
                && (fills[spot] == Fill::Busy || marked.iter().any(|mark| mark.1 == spot))
        };
        let walls = |is_down: bool| {
            let (right, down) = (usize::from(is_down), usize::from(!is_down));
            let walls = Plane::from_fn(width + right, height + down, |(x, y)| {
                let is_by_picture =
                    is_busy((x, y)) || is_busy((x.wrapping_sub(right), y.wrapping_sub(down)));
                self.wall((x as f32, y as f32), is_down, reach, is_by_picture)
            });
            walls.values.iter().all(Option::is_some).then(|| walls.map(|wall| wall == Some(true)))
        };
        // `level` has the horizontal walls, and `upright` the vertical ones.
        let (mut level, mut upright) = (walls(false)?, walls(true)?);
        let is_inner_level = |&(_, y): &Spot| y % height > 0;
        if level.spots().filter(is_inner_level).all(|spot| level[spot])
            && upright.rows().all(|row| row[1..width].iter().all(|&wall| wall))
        {
            // Lines round every cell are only a grid, between tiles.
            return self.tiles_of(&fills);
        }
        // In a real maze, few inner corners have no wall touching them.
        let is_bare = |(x, y): Spot| {
            !(level[(x, y + 1)]
                || level[(x + 1, y + 1)]
                || upright[(x + 1, y)]
                || upright[(x + 1, y + 1)])
        };
        let bare_posts = share(Plane::from_fn(width - 1, height - 1, is_bare).values.into_iter());
        if bare_posts > 0.2 || count(Fill::Solid) > width * height / 3 || self.goes_on(reach) {
            return None;
        }
        // Each side of the outer wall may have only a few gaps.
        upright = upright.transposed();
        for walls in [&mut level, &mut upright] {
            let (length, last) = (walls.width, walls.height - 1);
            for y in [0, last] {
                let side = &mut walls.values[y * length..][..length];
                match side.iter().filter(|&&wall| !wall).count() {
                    // A drawing may leave an outer wall to the edge of its page.
                    open if open == length && !matches!(self.region.light, Light::Uneven(_)) => {
                        side.fill(true)
                    }
                    open if open <= 2.max(length / 5) => {}
                    _ => return None,
                }
            }
        }
        let mut walls = ThinWalls::new(width, height).ok()?;
        for (x, y) in level.spots().filter(|&spot| level[spot]) {
            walls.build_above(x, y);
        }
        for (y, x) in upright.spots().filter(|&spot| upright[spot]) {
            walls.build_left_of(x, y);
        }
        let grid = walls.grid;
        for (x, y) in fills.spots() {
            walls.solid[cell_near(grid, x, y)] = fills[(x, y)] == Fill::Solid;
        }
        Some(walls.into_parsed())
    }

    /// Whether walls run on beyond a side, so that this is only part of a maze.
    fn goes_on(&self, reach: f32) -> bool {
        let (width, height) = (self.width as f32, self.height as f32);
        let is_wall = |post, is_down| self.wall(post, is_down, reach, false) == Some(true);
        let beyond_rows =
            [-1.0, height].map(|y| share((0..=self.width).map(|x| is_wall((x as f32, y), true))));
        let beyond_columns =
            [-1.0, width].map(|x| share((0..=self.height).map(|y| is_wall((x, y as f32), false))));
        beyond_rows.into_iter().chain(beyond_columns).any(|share| share > 0.2)
    }

    /// Reads the grid as a maze of tiles, unless more solid tiles lie just outside it.
    fn tiles(&self) -> Option<ParsedMaze> {
        let (width, height) = (self.width as f32, self.height as f32);
        let beside = (0..self.height).flat_map(|y| [(-1.0, y as f32), (width, y as f32)]);
        let round =
            beside.chain((0..self.width).flat_map(|x| [(x as f32, -1.0), (x as f32, height)]));
        let goes_on = share(round.map(|(x, y)| self.fill(x, y, 0.3) == Fill::Solid)) > 0.1;
        self.tiles_of(&self.fills(0.3)).filter(|_| !goes_on)
    }

    /// The maze whose walls are the solid fills, if they look like a maze.
    fn tiles_of(&self, fills: &Plane<Fill>) -> Option<ParsedMaze> {
        let mut solid = fills.map(|fill| fill == Fill::Solid);
        // The share of solid tiles in the ring that is `depth` tiles in from the border.
        let ring = |solid: &Plane<bool>, depth: usize| {
            let depth_of =
                |&(x, y): &Spot| x.min(y).min(self.width - 1 - x).min(self.height - 1 - y);
            share(solid.spots().filter(|spot| depth_of(spot) == depth).map(|spot| solid[spot]))
        };
        // Light grid lines join the light tiles, which are then the floor.
        if self.region.light == Light::Negative && ring(&solid, 0) < 0.5 {
            solid = solid.map(|is_light| !is_light);
        }
        let (density, side) = (share(solid.values.iter().copied()), self.width.min(self.height));
        // A ring of floor inside a dark margin is the outer wall of a light maze.
        let first_open = (0..side / 2).map(|depth| ring(&solid, depth)).find(|&share| share < 1.0);
        let is_margin =
            ring(&solid, 0) == 1.0 && first_open.is_some_and(|share| share < 0.08) && density > 0.5;
        let busy = fills.values.iter().filter(|&&fill| fill == Fill::Busy).count();
        if side < 5 || busy > 2 || is_margin || !(0.1..0.8).contains(&density) {
            return None;
        }
        let grid = square_grid(self.width, self.height).ok()?;
        Some(ParsedMaze::of_tiles(grid, |cell| solid.values[cell.index()], Marks::default()))
    }
}

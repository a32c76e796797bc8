//! Deciding which of a text's two symbols is the wall, from the shapes that each makes.
//!
//! Walls tend to run round the border, and the floor tends to be one connected area.

use crate::{
    formats::read::{
        ReadOptions,
        parsed::ParsedMaze,
        plane::{Plane, Touch},
    },
    maze::{Maze, Position},
};

/// A maze with more tiles than this is judged by its symbols alone, and not by its shapes.
pub(super) const MOST_TILES: usize = 4_000_000;

/// What the tiles that were read as solid turn out to be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Solid {
    Wall,
    Floor,
}

/// How one symbol's tiles are spread over the grid.
struct Spread {
    /// The share of the border that these tiles make up.
    border_share: f32,
    /// How many separate stretches of the border belong to the other symbol.
    gaps: usize,
    /// How many connected groups these tiles form.
    parts: usize,
    /// The share of these tiles that are in the largest group.
    largest_share: f32,
}

impl Spread {
    /// Measures the solid tiles if `kind` is true, and otherwise the open ones. `None` is a mark.
    fn of(tiles: &Plane<Option<bool>>, kind: bool) -> Self {
        let on_border = |wanted| {
            Plane::from_fn(tiles.width, tiles.height, |spot| {
                tiles.is_on_edge(spot) && tiles[spot] == Some(wanted)
            })
        };
        let (own, gaps) =
            (on_border(kind).parts(Touch::Sides), on_border(!kind).parts(Touch::Sides));
        let count = |parts: &[Vec<_>]| parts.iter().map(Vec::len).sum::<usize>() as f32;
        // A mark may stand on either kind of tile, so it splits the groups of neither.
        let parts = tiles.map(|tile| tile != Some(!kind)).parts(Touch::Sides);
        Self {
            border_share: count(&own) / (count(&own) + count(&gaps)),
            gaps: gaps.len(),
            parts: parts.len(),
            largest_share: parts
                .first()
                .map_or(0.0, |largest| largest.len() as f32 / count(&parts)),
        }
    }

    /// Whether these tiles make up most of the border, with at most two gaps.
    fn encloses(&self) -> bool {
        self.gaps <= 2 && self.border_share >= 0.7
    }

    /// Whether these tiles look like an outer wall round one floor of the `other` tiles.
    fn is_border_of(&self, other: &Self) -> bool {
        let least_floor = if self.gaps == 0 { 0.4 } else { 0.9 };
        self.gaps <= 4 && self.border_share >= 0.7 && other.largest_share >= least_floor
    }

    /// Whether these tiles look like one floor among many separate walls of the `other` tiles.
    fn flows_round(&self, other: &Self) -> bool {
        self.largest_share >= 0.95 && other.parts >= 3 && other.largest_share < 0.9
    }
}

/// Judges whether the solid tiles of `parsed` really are its walls, or `None` if nothing tells.
/// `is_usual` says that their symbol is one that is commonly used for walls.
pub(super) fn judge(parsed: &ParsedMaze, is_usual: bool, options: &ReadOptions) -> Option<Solid> {
    let (grid, usual) = (parsed.layout.grid(), is_usual.then_some(Solid::Wall));
    let is_solid = |at| {
        let cell = grid.cell_in(at).filter(|&cell| !parsed.marks.has(cell))?;
        Some(parsed.layout.is_solid(cell))
    };
    if grid.cell_count() > MOST_TILES {
        return usual;
    }
    let tiles = Plane::from_fn(grid.width() as usize, grid.height() as usize, |(x, y)| {
        is_solid(Position::new(x as u32, y as u32))
    });
    let [solid, open] = [true, false].map(|kind| Spread::of(&tiles, kind));
    let under_ends = [options.from, options.to].map(|end| is_solid(end?));
    Some(match under_ends {
        // This is so plainly a wall that any ends given inside it are the user's mistake.
        _ if is_usual && solid.encloses() => Solid::Wall,
        [Some(true), Some(true)] => Solid::Floor,
        [Some(false), Some(false)] => Solid::Wall,
        _ if solid.is_border_of(&open) => Solid::Wall,
        // In open ground with a few rocks, the largest rock would otherwise pass for a floor.
        _ if open.is_border_of(&solid) && (!is_usual || is_roomy(&tiles)) => Solid::Floor,
        _ if open.flows_round(&solid) => Solid::Wall,
        _ if solid.flows_round(&open) => Solid::Floor,
        _ => return usual,
    })
}

/// Whether the marked start and goal suit `other` better than `chosen`, which are the same text read
/// with wall and floor either way round. That is so if only `other` joins them, or if it joins them
/// and the walls of `chosen` do not even reach the border.
pub(super) fn is_contradicted(chosen: &ParsedMaze, other: &ParsedMaze) -> bool {
    let grid = chosen.layout.grid();
    let is_open = |gap: &Vec<_>| gap.len() as u32 + 4 >= 2 * (grid.width() + grid.height());
    joins_marks(other) && (!joins_marks(chosen) || chosen.gaps.iter().any(is_open))
}

fn joins_marks(parsed: &ParsedMaze) -> bool {
    let Some(&(start, _)) = parsed.marks.starts.first() else { return false };
    let maze = Maze::new(parsed.layout.clone(), parsed.style, start, parsed.marks.goals.clone());
    maze.is_ok_and(|maze| maze.shortest_route().is_some())
}

/// Whether there are enough solid tiles to be a maze's corridors.
fn is_roomy(tiles: &Plane<Option<bool>>) -> bool {
    let inside = tiles.width.saturating_sub(2) * tiles.height.saturating_sub(2);
    tiles.values.iter().filter(|&&tile| tile == Some(true)).count() * 20 >= inside.max(9) * 9
}

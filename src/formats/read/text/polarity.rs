//! Which of two symbols is the wall.

use crate::{
    formats::read::{
        ReadOptions,
        parsed::ParsedMaze,
        plane::{Plane, Touch},
    },
    maze::Position,
};

/// A larger maze is not searched for its parts.
const MOST_TILES: usize = 4_000_000;

/// What a reading's solid tiles turn out to be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Solid {
    Wall,
    Floor,
}

/// One symbol's tiles.
struct Spread {
    /// Of the border.
    border_share: f32,
    /// How many separate stretches of the border are the other's.
    gaps: usize,
    parts: usize,
    /// Of its tiles, those in its largest part.
    largest_share: f32,
}

impl Spread {
    fn of(tiles: &Plane<Option<bool>>, kind: bool) -> Self {
        let on_border = |wanted| {
            Plane::from_fn(tiles.width, tiles.height, |spot| {
                tiles.is_on_edge(spot) && tiles[spot] == Some(wanted)
            })
        };
        let (own, gaps) =
            (on_border(kind).parts(Touch::Sides), on_border(!kind).parts(Touch::Sides));
        let count = |parts: &[Vec<_>]| parts.iter().map(Vec::len).sum::<usize>() as f32;
        // A mark may stand anywhere, and parts neither kind.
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

    fn encloses(&self) -> bool {
        self.gaps <= 2 && self.border_share >= 0.7
    }

    /// Whether it is a wall round one floor.
    fn is_border_of(&self, other: &Self) -> bool {
        let least_floor = if self.gaps == 0 { 0.4 } else { 0.9 };
        self.gaps <= 4 && self.border_share >= 0.7 && other.largest_share >= least_floor
    }

    /// Whether it is one floor among many walls.
    fn flows_round(&self, other: &Self) -> bool {
        self.largest_share >= 0.95 && other.parts >= 3 && other.largest_share < 0.9
    }
}

/// `None` if nothing tells. `is_usual` says that the solid symbol is one that walls often are.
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
        // Ends that are given in such a wall are a slip.
        _ if is_usual && solid.encloses() => Solid::Wall,
        [Some(true), Some(true)] => Solid::Floor,
        [Some(false), Some(false)] => Solid::Wall,
        _ if solid.is_border_of(&open) => Solid::Wall,
        // Among a few rocks, the largest would pass for a floor.
        _ if open.is_border_of(&solid) && (!is_usual || is_roomy(&tiles)) => Solid::Floor,
        _ if open.flows_round(&solid) => Solid::Wall,
        _ if solid.flows_round(&open) => Solid::Floor,
        _ => return usual,
    })
}

/// Whether there are enough solid tiles to be a maze's corridors.
fn is_roomy(tiles: &Plane<Option<bool>>) -> bool {
    let inside = tiles.width.saturating_sub(2) * tiles.height.saturating_sub(2);
    tiles.values.iter().filter(|&&tile| tile == Some(true)).count() * 20 >= inside.max(9) * 9
}

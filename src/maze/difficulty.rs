//! Meeting a difficulty level: make candidates, let explorers try them, and pick by rank.
//!
//! Everything here may be retuned, since a code holds the chosen recipe and not the level.

use rayon::prelude::*;

use super::{Dice, Level, Maze, Percent, Recipe, Size, corridors::Root, explorer::Explorer};

/// Candidates have about this many cells in all, so the search shrinks as mazes grow.
const CELL_BUDGET: usize = 64_000;
const MOST_CANDIDATES: usize = 48;
const FORWARD_WALKS: u64 = 6;
const BACKWARD_WALKS: u64 = 2;

/// Where the tree starts and how much it winds, by level. Grown from the goal, every branch points
/// home; grown from the start, every branch points away.
const TREES: [(Root, u32); 10] = [
    (Root::Goal, 30),
    (Root::Goal, 60),
    (Root::Goal, 75),
    (Root::Goal, 85),
    (Root::Start, 60),
    (Root::Start, 70),
    (Root::Start, 75),
    (Root::Start, 80),
    (Root::Start, 85),
    (Root::Start, 88),
];

pub(super) fn tree(level: Level) -> (Root, Percent) {
    let (root, winding) = TREES[level.get() as usize - 1];
    (root, Percent::clamped(winding))
}

/// A field's obstacles: from 12% of its inner tiles to 39%, where open ground starts to break up.
pub(super) fn obstacles(inner: Size, level: Level) -> u32 {
    share_of(inner, 9 + 3 * level.get())
}

/// A cave's open tiles: from wide caverns at 68% of its inner tiles to bare tunnels at 54%.
pub(super) fn open_tiles(inner: Size, level: Level) -> u32 {
    share_of(inner, 69 - 3 * level.get() / 2)
}

fn share_of(size: Size, percent: u32) -> u32 {
    (u64::from(size.width) * u64::from(size.height) * u64::from(percent) / 100) as u32
}

/// Reseeds `recipe` several times, and returns the candidate whose rank matches `level`.
pub(super) fn search(recipe: Recipe, level: Level) -> Recipe {
    let count = (CELL_BUDGET / recipe.grid.cell_count()).min(MOST_CANDIDATES);
    if count < 2 {
        return recipe;
    }
    let mut dice = Dice::new(recipe.seed.into());
    let seeds: Vec<_> = (0..count).map(|_| dice.word()).collect();
    let mut ranking: Vec<_> = seeds
        .into_par_iter()
        .filter_map(|seed| {
            Some((hardness(&Recipe { seed, ..recipe.clone() }.build().ok()?)?, seed))
        })
        .collect();
    ranking.sort_unstable();
    let rank = (ranking.len().saturating_sub(1) * (level.get() as usize - 1) + 4) / 9;
    Recipe { seed: ranking.get(rank).map_or(recipe.seed, |&(_, seed)| seed), ..recipe }
}

/// Mostly the steps that explorers waste, so that a long corridor with no choices is not hard. A
/// maze that is easy from the goal earns less.
fn hardness(maze: &Maze) -> Option<u64> {
    let (start, goal) = (maze.start(), *maze.goals().first()?);
    let route = super::Solver::BreadthFirst.solve_from(maze, start, &[], &mut ()).route()?;
    let shortest = route.len() as u64 - 1;
    let mut explorer = Explorer::new(maze.layout(), &[start, goal]);
    let mut waste = |walks, from, to| {
        (0..walks).map(|_| explorer.walk(from, to) - shortest).sum::<u64>() * 12 / walks
    };
    let (forward, backward) =
        (waste(FORWARD_WALKS, start, goal), waste(BACKWARD_WALKS, goal, start));
    Some(forward + forward.min(backward) + 4 * shortest)
}

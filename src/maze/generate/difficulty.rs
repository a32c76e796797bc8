//! Making a maze of a given level of difficulty. Its recipe, the instructions that build it, is
//! shaped to the level and tried with many seeds. Explorers, which are simulated players, then walk
//! these candidates to choose one.
//!
//! Everything here may be retuned, since a maze's code holds the chosen recipe and not the level.
//! docs/difficulty.md has the method and its results.

use std::cmp::Reverse;

use rayon::prelude::*;

use crate::maze::{
    Algorithm, CrumbCount, Dice, Level, Percent, Recipe, Size, Solver, model::Root, rate::Explorer,
};

/// Candidates have about this many cells in all, so the search shrinks as mazes grow.
const CELL_BUDGET: usize = 64_000;
/// Candidates take about this many steps of random walks in all. It limits the algorithms that
/// carve by such walks, which are very slow on a long, narrow maze.
const WALK_BUDGET: usize = 32_000_000;
const MOST_CANDIDATES: usize = 160;
/// How many times an explorer walks each way through every candidate.
const FIRST_WALKS: u64 = 4;
/// One candidate in this many is tried again, with more walks, so that luck decides little.
const SHORTLIST_SHARE: usize = 8;
/// How many times an explorer walks each way through a candidate that is tried again.
const SECOND_WALKS: u64 = 32;
/// Of the candidates that come nearest, at most this many are rated.
const MOST_RATED: usize = 32;
/// At least this many fields or caves stay in the running. If fewer have the detour that the level
/// asks for, those with the longest detours make up the number.
const FEWEST_DETOURS: usize = 2;

/// What a level asks for, all in percent.
struct Tuning {
    /// How often the growing tree goes on from its newest cell.
    winding: u32,
    /// A field's share of obstacles. Open ground breaks up at about 41.
    obstacles: u32,
    /// A cave's share of open tiles. Tunnels take about half, and the rest makes chambers.
    open: u32,
    /// The least length of a route through a field or a cave, in percent of the way over empty
    /// ground.
    detour: usize,
    /// Where to aim between the easiest candidate (0) and the hardest (100), on a logarithmic
    /// scale.
    aim: u32,
    /// How much the walk back from the goal counts, beside the walk there. It counts most where the
    /// maze should be very easy or very hard from both ends.
    backward: u64,
}

impl Tuning {
    const BY_LEVEL: [Self; 10] = [
        Self { winding: 15, obstacles: 8, open: 80, detour: 100, aim: 0, backward: 60 },
        Self { winding: 42, obstacles: 14, open: 72, detour: 100, aim: 22, backward: 30 },
        Self { winding: 56, obstacles: 21, open: 63, detour: 110, aim: 30, backward: 35 },
        Self { winding: 67, obstacles: 28, open: 55, detour: 135, aim: 39, backward: 40 },
        Self { winding: 76, obstacles: 29, open: 54, detour: 138, aim: 47, backward: 45 },
        Self { winding: 83, obstacles: 30, open: 53, detour: 142, aim: 54, backward: 50 },
        Self { winding: 88, obstacles: 32, open: 52, detour: 146, aim: 60, backward: 55 },
        Self { winding: 91, obstacles: 33, open: 51, detour: 150, aim: 66, backward: 60 },
        Self { winding: 93, obstacles: 35, open: 50, detour: 155, aim: 74, backward: 65 },
        Self { winding: 94, obstacles: 36, open: 49, detour: 160, aim: 100, backward: 70 },
    ];

    fn of(level: Level) -> &'static Self {
        &Self::BY_LEVEL[level.get() as usize - 1]
    }
}

/// The end that carving starts from at this level, and how much its corridors wind.
///
/// A tree that spreads has branches that point away from its root, so they tempt whoever starts
/// there. The backtracker leaves its largest branches for last, and they tempt from the other end.
/// The growing tree's winding alone spans nine levels.
pub(crate) fn tree(algorithm: Algorithm, level: Level) -> (Root, Percent) {
    let is_from_start = match algorithm {
        Algorithm::GrowingTree => level.get() == 10,
        Algorithm::Backtracker => level.get() <= 5,
        _ => level.get() > 5,
    };
    let root = if is_from_start { Root::Start } else { Root::Goal };
    (root, Percent::clamped(Tuning::of(level).winding))
}

/// How many obstacles a field of this level has. `inner` is its size without its border.
pub(crate) fn obstacles(inner: Size, level: Level) -> u32 {
    share_of(inner, Tuning::of(level).obstacles)
}

/// How many open tiles a cave of this level has. `inner` is its size without its border.
pub(crate) fn open_tiles(inner: Size, level: Level) -> u32 {
    share_of(inner, Tuning::of(level).open)
}

fn share_of(size: Size, percent: u32) -> u32 {
    (u64::from(size.width) * u64::from(size.height) * u64::from(percent) / 100) as u32
}

/// Reseeds `recipe` many times, and returns the candidate that best meets `level` from both ends.
pub(crate) fn search(recipe: Recipe, level: Level) -> Recipe {
    let count = candidate_count(&recipe);
    if count < 2 {
        return recipe;
    }
    let try_all = |seeds: Vec<u32>, walks| -> Vec<Trial> {
        let trial = |seed| Trial::of(&Recipe { seed, ..recipe.clone() }, walks);
        seeds.into_par_iter().filter_map(trial).collect()
    };
    let mut dice = Dice::new(recipe.seed.into());
    let mut trials = try_all((0..count).map(|_| dice.word()).collect(), FIRST_WALKS);

    // A maze of several floors is dull if its route only ever goes up.
    if trials.iter().filter(|trial| trial.descends).count() > 1 && level.get() > 1 {
        trials.retain(|trial| trial.descends);
    }

    let tuning = Tuning::of(level);
    // Open ground is crossed at a glance unless something is in the way.
    if recipe.design.style().has_tiles() {
        trials.sort_by_key(|trial| Reverse(trial.detour));
        let long_enough = trials.partition_point(|trial| trial.detour >= tuning.detour);
        trials.truncate(long_enough.max(FEWEST_DETOURS));
    }

    // The effort to aim for in each direction. A candidate's miss is its weighted, squared distance
    // from those two.
    let forward = between(trials.iter().map(|trial| trial.forward), tuning.aim);
    let backward = between(trials.iter().map(|trial| trial.backward), tuning.aim);
    let miss = |trial: &Trial| {
        100 * trial.forward.abs_diff(forward).pow(2)
            + tuning.backward * trial.backward.abs_diff(backward).pow(2)
    };
    trials.sort_by_key(miss);
    let shortlist = trials.iter().take(count.div_ceil(SHORTLIST_SHARE)).map(|trial| trial.seed);
    let mut shortlist = try_all(shortlist.collect(), SECOND_WALKS);
    shortlist.sort_by_key(miss);

    // A maze is labelled with its own rating, so one that is rated as asked comes first.
    let others = trials.iter().skip(shortlist.len());
    let seeds: Vec<_> = shortlist.iter().chain(others).map(|trial| trial.seed).collect();
    let is_rated_as_asked = |&&seed: &&u32| {
        // Crumbs must not change the walls that a seed gives.
        let maze = Recipe { seed, crumbs: CrumbCount::default(), ..recipe.clone() }.build();
        maze.is_ok_and(|maze| maze.figures().difficulty == Some(level))
    };
    let best = seeds.iter().take(MOST_RATED).find(is_rated_as_asked).or(seeds.first());
    Recipe { seed: best.copied().unwrap_or(recipe.seed), ..recipe }
}

/// `recipe` if its maze has enough branches for its keys, or else the first reseeding of it that
/// has. If none is found, it is `recipe` after all.
pub(crate) fn with_room(recipe: Recipe) -> Recipe {
    let mut dice = Dice::new(recipe.seed.into());
    let seeds = [recipe.seed].into_iter().chain(std::iter::repeat_with(|| dice.word()));
    let mut candidates =
        seeds.take(candidate_count(&recipe)).map(|seed| Recipe { seed, ..recipe.clone() });
    candidates.find(|candidate| candidate.build().is_ok()).unwrap_or(recipe)
}

/// How many seeds there is time to try. It is 0 for a very large maze.
pub(super) fn candidate_count(recipe: &Recipe) -> usize {
    (CELL_BUDGET / recipe.grid.cell_count()).min(WALK_BUDGET / recipe.work()).min(MOST_CANDIDATES)
}

/// The value `percent` of the way from the least of `values` to the greatest.
fn between(values: impl Iterator<Item = u64> + Clone, percent: u32) -> u64 {
    let (least, greatest) = (values.clone().min().unwrap_or(0), values.max().unwrap_or(0));
    least + (greatest - least) * u64::from(percent) / 100
}

/// How hard explorers found one candidate, as logarithms, so that differences are ratios.
struct Trial {
    seed: u32,
    /// The mean effort of walking from the start to the goal.
    forward: u64,
    /// The mean effort of walking from the goal to the start.
    backward: u64,
    /// Whether the shortest route ever goes down a floor.
    descends: bool,
    /// The length of the shortest route, in percent of the way over empty ground.
    detour: usize,
}

impl Trial {
    fn of(recipe: &Recipe, walks: u64) -> Option<Self> {
        let maze = recipe.build().ok()?;
        let (start, goal) = (maze.start(), *maze.goals().first()?);
        let route = Solver::BreadthFirst.solve_from(&maze, start, &[], &mut ()).ok()?.route()?;
        // The route itself counts for less than wrong turns: a long corridor is not hard.
        let discount = route.len() as u64 / 4;
        let mut explorer = Explorer::new(maze.layout(), &[start, goal]);
        let mut effort = |from, to| {
            (0..walks).map(|_| logarithm(explorer.walk(from, to) - discount)).sum::<u64>() / walks
        };
        let (forward, backward) = (effort(start, goal), effort(goal, start));
        let descends = !route.iter().map(|&cell| recipe.grid.floor(cell)).is_sorted();
        let straight = recipe.grid.position(start).steps_to(recipe.grid.position(goal)).max(1);
        let detour = 100 * (route.len() - 1) / straight as usize;
        Some(Self { seed: recipe.seed, forward, backward, descends, detour })
    }
}

/// Nearly a multiple of the logarithm, plus a constant: a float's bits are its exponent and then
/// its fraction. Unlike `ln`, this is the same on every platform.
fn logarithm(value: u64) -> u64 {
    (value as f32).to_bits().into()
}

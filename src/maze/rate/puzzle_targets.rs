//! What each level of difficulty asks of a puzzle, and which level a given puzzle meets.
//!
//! Par is the fewest turns that win. Errands are the keys and crumbs to collect. The simple players
//! are the two simulated ones in `players`.

use super::players;
use crate::maze::{Cell, Level, Maze, PieceKind};

/// No search meets more states than this, which takes under two seconds in any build.
pub(crate) const MOST_WORK: usize = 3_300_000;

/// For each level, how far par is from the easiest level's to the hardest's, in percent.
const RISE: [usize; 10] = [0, 4, 9, 15, 23, 33, 45, 60, 78, 100];
/// [`RISE`] for a puzzle with no cat, whose range of par is short and needs more even steps.
const RISE_WITHOUT_CAT: [usize; 10] = [0, 7, 15, 24, 34, 45, 57, 70, 84, 100];
/// For each level, the most turns that the board may take with its cats removed, in percent of par.
const WALK_SHARE: [usize; 10] = [70, 55, 45, 38, 30, 24, 19, 15, 12, 10];
/// For each level, how many of their tries each of the two simple players may win.
const MOST_WINS: [[usize; 2]; 10] =
    [[8, 8], [2, 8], [0, 4], [0, 2], [0, 1], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]];

/// What a puzzle has on its board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mix {
    pub cats: usize,
    pub ice: bool,
    pub holes: usize,
    pub keys: usize,
    pub crumbs: usize,
}

/// What a puzzle of one level, size and mix should be like.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub mix: Mix,
    pub cells: usize,
    pub par: usize,
    /// The most turns that a win may take once the cats are removed.
    pub longest_walk: usize,
    /// The fewest times that the shortest win must turn away from the cheese.
    pub fewest_retreats: usize,
    /// How many of their tries each of the two simple players may win.
    most_wins: [usize; 2],
    /// How many tries the player who looks ahead must win.
    fewest_wins: usize,
}

impl Target {
    pub fn new(cells: usize, mix: Mix, level: Level) -> Self {
        let (index, side) = (level.get() as usize - 1, cells.isqrt());
        let errands = mix.keys + mix.crumbs;
        // The par of level 1 and the par of level 10, and how the levels between them rise.
        let (easiest, hardest, rise) = match (mix.cats, mix.ice) {
            (0, true) => (3 + side / 4, 3 * side + 3 * errands, RISE_WITHOUT_CAT),
            (0, false) => (side + 2, cells * (3 + errands.min(5)) / 5, RISE_WITHOUT_CAT),
            (_, true) => (5 + side / 2, 9 * side, RISE),
            (_, false) => (5 + side / 2, (cells * 7 / 4).min(14 * side), RISE),
        };
        let easiest = easiest + 2 * errands + mix.holes + mix.cats / 2;
        let par =
            (easiest + hardest.saturating_sub(easiest) * rise[index] / 100).max(easiest + index);
        // A first puzzle should yield to a little foresight.
        let fewest_wins =
            if index == 0 && mix.keys + mix.crumbs == 0 { players::TRIES / 2 } else { 0 };
        let longest_walk = (par * WALK_SHARE[index] / 100).max(3) + errands * side;
        // With no cat and no ice, a puzzle is only errands and has no trick, so the simple players
        // may win it.
        let has_trick = mix.cats > 0 || mix.ice;
        let (fewest_retreats, most_wins) =
            if has_trick { (1 + par / 12, MOST_WINS[index]) } else { (1, MOST_WINS[0]) };
        Self { mix, cells, par, longest_walk, fewest_retreats, most_wins, fewest_wins }
    }

    /// The target for a board that is still to get its keys and crumbs, which will lengthen it.
    pub fn without_errands(self) -> Self {
        let errands = self.mix.keys + self.mix.crumbs;
        // A long solution has many states, which many errands would multiply past what can be
        // searched.
        let longest = if self.mix.cats > 1 { 480 >> errands.min(5) } else { 480 >> errands.min(4) };
        let par = self.par.saturating_sub(2 * errands).clamp(4, longest);
        let mix = Mix { keys: 0, crumbs: 0, ..self.mix };
        Self {
            mix,
            par,
            fewest_retreats: self.fewest_retreats.min(1 + par / 12),
            most_wins: MOST_WINS[0],
            ..self
        }
    }

    /// How many states the search for a puzzle may meet, once it has an acceptable one to fall back
    /// on.
    pub fn budget(self) -> usize {
        let Mix { cats, ice, holes, keys, crumbs } = self.mix;
        let kinds = cats + usize::from(ice) + holes.min(1) + keys + crumbs;
        (self.cells.max(64) * 15_500 * kinds).min(MOST_WORK)
    }

    /// How many more tries the simple players won than the level allows.
    fn excess_wins(self, wins: [usize; 2]) -> usize {
        wins.into_iter().zip(self.most_wins).map(|(wins, most)| wins.saturating_sub(most)).sum()
    }

    /// By how many wins the simple players miss what the level asks.
    pub fn wins_missed(self, maze: &Maze, work: &mut usize) -> usize {
        if self.most_wins == MOST_WINS[0] && self.fewest_wins == 0 {
            return 0;
        }
        let wins = players::wins(maze, work);
        self.excess_wins(wins) + self.fewest_wins.saturating_sub(wins[1])
    }
}

/// The level of a puzzle, given its shortest route. It is half way between the level whose par is
/// nearest, and the nearest level that allows as many wins as the simple players have.
pub(crate) fn level_of(maze: &Maze, route: &[Cell]) -> Option<Level> {
    let (cats, keys, crumbs) = (maze.cats().len(), maze.gates().len(), maze.crumbs().len());
    let mix = Mix {
        cats,
        ice: maze.pieces().has(PieceKind::Ice),
        holes: maze.holes().count(),
        keys,
        crumbs,
    };
    let (cells, wins) = (maze.layout().open_cells().count(), players::wins(maze, &mut 0));
    let targets = (1..=10).map(Level::clamped).map(|level| (level, Target::new(cells, mix, level)));
    let miss = |(_, target): &(Level, Target)| target.par.abs_diff(route.len() - 1);
    let (by_par, _) = targets.clone().min_by_key(miss)?;
    let (by_wins, _) =
        targets.filter(|(_, target)| target.excess_wins(wins) == 0).min_by_key(miss)?;
    Some(Level::clamped(by_par.get().midpoint(by_wins.get())))
}

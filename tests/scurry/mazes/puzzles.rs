//! Generated puzzles meet their levels, and every piece in them matters.

use rayon::prelude::*;
use scurry::{
    formats::{self, ExportOptions, Format},
    maze::{Bounded, Code, Maze, Position, Style},
};

use super::{Ask, ends_of, explorers::median};

/// Cats, ice, holes and keys.
fn puzzle(side: u32, (cats, ice, holes, keys): (u32, bool, u32, u32)) -> Ask {
    Ask::sized(Style::Puzzle, side, side).with(|settings| {
        (settings.cats, settings.ice) = (Some(Bounded::clamped(cats)), ice);
        (settings.holes, settings.keys) = (Bounded::clamped(holes), Bounded::clamped(keys));
    })
}

fn par(maze: &Maze) -> usize {
    maze.best_moves().unwrap().len()
}

/// `None` if it has none of those pieces, and 0 if it then has no win.
fn par_without(maze: &Maze, pieces: &str) -> Option<usize> {
    let (mut options, mut json) = (ExportOptions::default(), Vec::new());
    options.format = Format::Json;
    formats::write(maze, &options, &mut json).unwrap();
    let mut object: serde_json::Map<_, _> = serde_json::from_slice(&json).unwrap();
    object.remove(pieces)?;
    let rest = formats::read(&serde_json::to_vec(&object).unwrap()[..], None, None).unwrap().maze;
    Some(rest.best_moves().map_or(0, |moves| moves.len()))
}

fn levels(ask: &Ask) -> Vec<Vec<Maze>> {
    let sample =
        |level| (0..7).into_par_iter().map(|seed| ask.level(level).seed(seed).maze()).collect();
    (1..=10).map(sample).collect()
}

fn median_pars(levels: &[Vec<Maze>]) -> Vec<usize> {
    let pars: Vec<_> = levels.iter().map(|mazes| median(mazes.iter().map(par).collect())).collect();
    assert!(pars.is_sorted_by(|easier, harder| easier < harder), "{pars:?}");
    pars
}

#[test]
fn with_one_cat_par_rises_from_a_stroll_to_many_times_the_walk() {
    let levels = levels(&puzzle(8, (1, false, 0, 0)));
    let pars = median_pars(&levels);
    let walk = median(levels[9].iter().filter_map(|maze| par_without(maze, "cats")).collect());
    assert!(pars[0] <= 16 && pars[9] >= 100 && pars[9] >= 8 * walk, "{pars:?}, {walk}");
    for (level, mazes) in (1..).zip(&levels) {
        assert!(mazes.iter().all(|maze| par_without(maze, "cats") < Some(par(maze))));
        assert_eq!(
            median(mazes.iter().map(|maze| maze.figures().difficulty.unwrap().get()).collect()),
            level
        );
    }
}

#[test]
fn on_ice_par_rises_at_every_level() {
    let pars = median_pars(&levels(&puzzle(12, (0, true, 0, 0))));
    assert!(pars[0] <= 8 && pars[9] >= 28, "{pars:?}");
}

#[test]
fn in_every_mix_each_kind_of_piece_changes_par_and_the_code_holds_it() {
    let mixes = (0..24).map(|mix| {
        (mix % 3, mix / 3 % 2 == 1, mix / 6 % 2 * (1 + mix % 3), mix / 12 * (1 + mix % 4))
    });
    let mixes: Vec<_> = mixes
        .filter(|&(cats, ice, holes, keys)| cats > 0 || (holes == 0 && (ice || keys > 0)))
        .collect();
    mixes.into_par_iter().enumerate().for_each(|(seed, mix @ (cats, ice, holes, keys))| {
        let ask = puzzle(4 + seed as u32 % 4, mix).level(1 + seed as u32 * 3 % 10).seed(seed);
        let maze =
            ask.with(|settings| settings.crumbs = Bounded::clamped(seed as u32 % 5 / 3)).maze();
        let counts =
            (maze.cats().len(), maze.ice().count() > 0, maze.holes().count(), maze.gates().len());
        assert_eq!(counts, (cats as usize, ice, holes as usize, keys as usize));
        for pieces in ["cats", "ice", "gates", "holes"] {
            assert_ne!(par_without(&maze, pieces), Some(par(&maze)), "{pieces} in {ask:?}");
        }
        assert_eq!(maze.code().unwrap().to_string().parse::<Code>().unwrap().build(), Ok(maze));
    });
}

#[test]
fn a_puzzle_follows_from_its_seed_and_keeps_placed_ends() {
    let (from, to) = (Position::new(0, 0), Position::new(7, 3));
    let ask =
        Ask::default().with(|settings| settings.style = Style::Puzzle).ends(Some(from), Some(to));
    let maze = ask.maze();
    assert_eq!((ends_of(&maze), maze.cats().len(), &ask.maze()), ((from, to), 1, &maze));
    assert_eq!(maze.code().unwrap().to_string().replace('-', "").len(), 36);
    assert_ne!(ask.seed("other").maze(), maze);
}

#[test]
fn mixes_that_make_no_sense_are_refused_with_the_reason() {
    let cat = puzzle(8, (1, false, 0, 0));
    for (ask, reason) in [
        (puzzle(13, (1, true, 0, 0)), "from 4 to 12"),
        (puzzle(17, (0, true, 0, 0)), "to 16 with no cat"),
        (puzzle(3, (0, true, 0, 0)), "from 4"),
        (puzzle(8, (0, false, 0, 0)), "needs a cat, ice or a key"),
        (puzzle(8, (0, true, 1, 0)), "`holes` is only for"),
        (cat.with(|settings| settings.fog = true), "`fog` is only for"),
        (cat.with(|settings| settings.classic = true), "`classic` is only for"),
        (cat.with(|settings| settings.crumbs = Bounded::clamped(4)), "use 0 to 3"),
        (cat.with(|settings| settings.style = Style::Corridors), "`cats` is only for"),
        (Ask::default().with(|settings| settings.ice = true), "`ice` is only for"),
    ] {
        assert!(ask.refusal().contains(reason), "{}", ask.refusal());
    }
}

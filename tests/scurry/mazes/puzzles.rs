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

type Object = serde_json::Map<String, serde_json::Value>;

fn json_of(maze: &Maze) -> Object {
    let (mut options, mut json) = (ExportOptions::default(), Vec::new());
    options.format = Format::Json;
    formats::write(maze, &options, &mut json).unwrap();
    serde_json::from_slice(&json).unwrap()
}

fn maze_of(object: &Object) -> Maze {
    formats::read(&serde_json::to_vec(object).unwrap()[..], None, None).unwrap().maze
}

/// `None` if it has none of those pieces, and 0 if it then has no win.
fn par_without(maze: &Maze, pieces: &str) -> Option<usize> {
    let mut object = json_of(maze);
    object.remove(pieces)?;
    Some(maze_of(&object).best_moves().map_or(0, |moves| moves.len()))
}

/// A puzzle of the usual size with one cat.
fn usual(level: u32) -> Ask {
    Ask::default().with(|settings| settings.style = Style::Puzzle).level(level)
}

/// Each board that has one thing less from a list in its JSON.
fn with_one_less(maze: &Maze, pieces: &str) -> Vec<Maze> {
    let object = json_of(maze);
    let count = object.get(pieces).map_or(0, |list| list.as_array().unwrap().len());
    let without = |index| {
        let mut object = object.clone();
        object[pieces].as_array_mut().unwrap().remove(index);
        maze_of(&object)
    };
    (0..count).map(without).collect()
}

#[test]
fn with_one_cat_effort_rises_from_level_to_level_while_par_is_held_down() {
    for (level, side, most_par, effort) in
        [(1, 5, 9, 20), (3, 5, 16, 150), (5, 6, 24, 1_000), (7, 7, 32, 6_000), (10, 7, 45, 100_000)]
    {
        let mazes: Vec<_> =
            (0..5).into_par_iter().map(|seed| usual(level).seed(seed).maze()).collect();
        assert!(median(mazes.iter().map(par).collect()) <= most_par, "level {level}");
        for maze in &mazes {
            let figures = maze.figures();
            assert_eq!((maze.grid().width(), figures.difficulty.unwrap().get()), (side, level));
            assert!((effort / 2..effort * 2).contains(&figures.effort.unwrap()), "{figures:?}");
            assert!(4 * figures.traps.unwrap() >= par(maze), "{figures:?}");
            assert!(par_without(maze, "cats") < Some(par(maze)));
        }
    }
}

#[test]
fn a_mix_that_cannot_reach_its_level_is_rated_as_it_came_out() {
    let keys_only = puzzle(5, (0, false, 0, 1)).level(10).maze();
    assert!(keys_only.figures().difficulty.unwrap().get() <= 5);
}

#[test]
fn each_flap_switch_shutter_and_crate_changes_par() {
    let mixes = [
        (3, 0, 0, false),
        (0, 1, 0, false),
        (0, 2, 0, false),
        (0, 0, 2, false),
        (0, 0, 1, true),
        (1, 1, 1, false),
    ];
    mixes.into_par_iter().for_each(|(flaps, switches, crates, ice)| {
        let ask = usual(4).with(|settings| {
            (settings.flaps, settings.switches) =
                (Bounded::clamped(flaps), Bounded::clamped(switches));
            (settings.crates, settings.ice) = (Bounded::clamped(crates), ice);
        });
        let maze = ask.maze();
        let shutters = switches.min(1)..=4 * switches.min(1);
        for (pieces, counts) in [
            ("flaps", flaps..=flaps),
            ("switches", switches..=switches),
            ("crates", crates..=crates),
            ("shutters", shutters),
        ] {
            let lighter = with_one_less(&maze, pieces);
            assert!(counts.contains(&(lighter.len() as u32)), "{pieces} in {ask:?}");
            let pars: Vec<_> = lighter.iter().map(|other| other.figures().shortest).collect();
            assert!(!pars.contains(&Some(par(&maze))), "{pieces} in {ask:?}");
        }
    });
}

#[test]
fn no_wall_is_left_that_changes_nothing() {
    for seed in 0..6 {
        let maze = usual(3).seed(seed).maze();
        let (object, width) = (json_of(&maze), maze.grid().width());
        let measures = |maze: &Maze| {
            let figures = maze.figures();
            (maze.best_moves(), figures.effort, figures.traps)
        };
        let rightward =
            (0..width * width).filter(|cell| cell % width + 1 < width).map(|cell| [cell, cell + 1]);
        let downward = (0..width * (width - 1)).map(|cell| [cell, cell + width]);
        for pair in rightward.chain(downward).map(|pair| serde_json::json!(pair)) {
            let mut opened = object.clone();
            let passages = opened["passages"].as_array_mut().unwrap();
            if !passages.contains(&pair) {
                passages.push(pair.clone());
                assert_ne!(measures(&maze_of(&opened)), measures(&maze), "{pair}, seed {seed}");
            }
        }
    }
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
    let (from, to) = (Position::new(0, 0), Position::new(5, 3));
    let ask =
        Ask::default().with(|settings| settings.style = Style::Puzzle).ends(Some(from), Some(to));
    let maze = ask.maze();
    assert_eq!((ends_of(&maze), maze.cats().len(), &ask.maze()), ((from, to), 1, &maze));
    assert_ne!(ask.seed("other").maze(), maze);
}

#[test]
fn mixes_that_make_no_sense_are_refused_with_the_reason() {
    let cat = puzzle(8, (1, false, 0, 0));
    for (ask, reason) in [
        (puzzle(13, (1, true, 0, 0)), "from 4 to 12"),
        (puzzle(17, (0, true, 0, 0)), "to 16 with no cat"),
        (puzzle(3, (0, true, 0, 0)), "from 4"),
        (puzzle(8, (0, false, 0, 0)), "needs a piece"),
        (
            puzzle(8, (0, false, 0, 1)).with(|settings| settings.crates = Bounded::clamped(1)),
            "`crates` is only for",
        ),
        (
            Ask::default().with(|settings| settings.flaps = Bounded::clamped(1)),
            "`flaps` is only for",
        ),
        (
            Ask::default().with(|settings| settings.switches = Bounded::clamped(1)),
            "`switches` is only for",
        ),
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

//! The tables of docs/puzzles.md. Players use the dev profile, so run it with `--profile dev`.

mod statistics;

use std::time::Instant;

use scurry::{
    formats::{self, ExportOptions, Format},
    maze::{Bounded, Maze, Settings, Size, Style},
};

use self::statistics::median;

const SEEDS: u32 = 21;
/// The limits in seconds: for one cat on 8×8, and for any mix.
const LIMITS: [f64; 2] = [0.3, 2.0];

/// A side, and counts of cats, ice, holes, keys and crumbs.
type Mix = [u32; 6];

fn main() {
    println!(
        "| Level | One cat, 8×8 | Its walk with no cat | Ice, 12×12 |\n| --- | --- | --- | --- |"
    );
    for level in 1..=10 {
        let [cat, ice] = [[8, 1, 0, 0, 0, 0], [12, 0, 1, 0, 0, 0]].map(|mix| sample(mix, level));
        let median_of = |mazes: &[(Maze, f64)], steps: fn(&Maze) -> usize| {
            median(mazes.iter().map(|(maze, _)| steps(maze) as f64).collect())
        };
        println!(
            "| {level} | {} | {} | {} |",
            median_of(&cat, par),
            median_of(&cat, walk),
            median_of(&ice, par)
        );
    }

    println!(
        "\n| Level 10 | Median par | Median | Slowest | Share of its limit |\n| --- | --- | --- | --- | --- |"
    );
    for (name, mix, limit) in [
        ("One cat, 8×8", [8, 1, 0, 0, 0, 0], LIMITS[0]),
        ("One cat, 12×12", [12, 1, 0, 0, 0, 0], LIMITS[1]),
        ("Two cats, 12×12", [12, 2, 0, 0, 0, 0], LIMITS[1]),
        ("Ice, four keys and three crumbs, 16×16", [16, 0, 1, 0, 4, 3], LIMITS[1]),
        ("The most of everything, 4×4", [4, 2, 1, 3, 4, 3], LIMITS[1]),
        ("The most of everything, 12×12", [12, 2, 1, 3, 4, 3], LIMITS[1]),
    ] {
        let (pars, seconds): (Vec<_>, Vec<_>) =
            sample(mix, 10).iter().map(|(maze, time)| (par(maze) as f64, *time)).unzip();
        let slowest = seconds.iter().copied().fold(0.0, f64::max);
        let (par, usual, share) = (median(pars), median(seconds), slowest / limit);
        println!("| {name} | {par} | {usual:.2} s | {slowest:.2} s | {share:.2} |");
    }
}

/// Each puzzle with the seconds that it took.
fn sample([side, cats, ice, holes, keys, crumbs]: Mix, level: u32) -> Vec<(Maze, f64)> {
    let mut settings = Settings::default();
    (settings.style, settings.size) = (Style::Puzzle, Some(Size::new(side, side)));
    (settings.cats, settings.ice) = (Some(Bounded::clamped(cats)), ice > 0);
    (settings.holes, settings.keys) = (Bounded::clamped(holes), Bounded::clamped(keys));
    (settings.crumbs, settings.difficulty) =
        (Bounded::clamped(crumbs), Some(Bounded::clamped(level)));
    let timed = |seed: u32| {
        settings.seed = seed.to_string();
        let started = Instant::now();
        (settings.generate().expect("every mix has a puzzle"), started.elapsed().as_secs_f64())
    };
    (0..SEEDS).map(timed).collect()
}

fn par(maze: &Maze) -> usize {
    maze.best_moves().expect("every puzzle can be won").len()
}

/// Version 1 of the JSON has no pieces, so a puzzle that is read as that is only walls.
fn walk(maze: &Maze) -> usize {
    let (mut options, mut json) = (ExportOptions::default(), Vec::new());
    options.format = Format::Json;
    formats::write(maze, &options, &mut json).expect("memory takes any maze");
    let walls = String::from_utf8_lossy(&json).replace(r#""scurry":2"#, r#""scurry":1"#);
    par(&formats::read(walls.as_bytes(), None, None).expect("the walls read back").maze)
}

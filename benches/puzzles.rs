//! The tables of docs/difficulty.md. Players use the dev profile, so run it with `--profile dev`.

mod mixes;
mod statistics;

use std::time::Instant;

use scurry::maze::{Figures, Settings, Size};

use self::{mixes::settings, statistics::median};

const SEEDS: u32 = 21;
/// The most seconds that any puzzle should take.
const LIMIT: f64 = 1.5;

fn main() {
    println!("| Level | Board | Par | Traps | Effort | Middle four fifths | Slowest |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for level in 1..=10 {
        let settings = settings("C", level);
        let side = settings.generate().expect("one cat has a puzzle").grid().width();
        let sample = Sample::of(settings);
        let mut efforts: Vec<_> =
            sample.figures.iter().filter_map(|figures| figures.effort).collect();
        efforts.sort_unstable();
        let tenth = efforts.len() / 10;
        println!(
            "| {level} | {side}×{side} | {} | {} | {} | {} to {} | {:.2} s |",
            sample.median(|figures| figures.shortest),
            sample.median(|figures| figures.traps),
            efforts[efforts.len() / 2],
            efforts[tenth],
            efforts[efforts.len() - 1 - tenth],
            sample.slowest,
        );
    }

    println!("\n| Asked for level 10 | Level reached | Par | Slowest | Share of {LIMIT} s |");
    println!("| --- | --- | --- | --- | --- |");
    for (name, mix, side) in [
        ("A cat and a switch", "CS", None),
        ("A cat and a crate", "CB", None),
        ("A cat and three flaps", "CFFF", None),
        ("Ice", "I", None),
        ("Two cats, 12×12", "CC", Some(12)),
        ("Ice, four keys and three crumbs, 16×16", "IKKKKccc", Some(16)),
        ("The most of everything", "CCIHHHFFFFSSBBKKKKccc", None),
        (
            "Two cats, ice, three holes, four keys and three crumbs, 12×12",
            "CCIHHHKKKKccc",
            Some(12),
        ),
    ] {
        let mut settings = settings(mix, 10);
        settings.size = side.map(|side| Size::new(side, side));
        let sample = Sample::of(settings);
        println!(
            "| {name} | {} | {} | {:.2} s | {:.2} |",
            sample.median(|figures| Some(figures.difficulty?.get() as usize)),
            sample.median(|figures| figures.shortest),
            sample.slowest,
            sample.slowest / LIMIT,
        );
        if sample.figures.len() < SEEDS as usize {
            eprintln!("{name}: only {} of {SEEDS} seeds gave a puzzle", sample.figures.len());
        }
    }
}

/// The puzzles that some seeds give.
struct Sample {
    figures: Vec<Figures>,
    /// The seconds that the longest search took.
    slowest: f64,
}

impl Sample {
    fn of(mut settings: Settings) -> Self {
        let mut sample = Self { figures: Vec::new(), slowest: 0.0 };
        for seed in 0..SEEDS {
            settings.seed = seed.to_string();
            let started = Instant::now();
            let maze = settings.generate();
            sample.slowest = sample.slowest.max(started.elapsed().as_secs_f64());
            sample.figures.extend(maze.map(|maze| maze.figures()));
        }
        sample
    }

    fn median(&self, figure: impl Fn(&Figures) -> Option<usize>) -> f64 {
        median(self.figures.iter().filter_map(figure).map(|value| value as f64).collect())
    }
}

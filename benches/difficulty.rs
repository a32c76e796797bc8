//! Prints the tables of docs/difficulty.md.
//!
//! Run with `cargo bench --no-default-features --bench difficulty`. Add `--profile dev` for the
//! build that players run, and `-- levels`, `-- kinds` or `-- time` for just one table.

#[path = "../tests/scurry/mazes/explorers.rs"]
mod explorers;

use std::time::{Duration, Instant};

use explorers::{EXPLORERS, median};
use scurry::maze::{Algorithm, Level, Maze, Settings, SettingsError, Shape, Size, Style};

const WALKS: usize = 9;

fn main() -> Result<(), SettingsError> {
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let tables = [("levels", by_level as fn() -> _), ("kinds", by_kind), ("time", by_time)];
    tables
        .into_iter()
        .filter(|(name, _)| only.as_ref().is_none_or(|only| only == name))
        .try_for_each(|(_, print)| print())
}

fn by_level() -> Result<(), SettingsError> {
    let names = EXPLORERS.map(|explorer| explorer.name.to_owned());
    print_header(["Level", "Shortest"].map(String::from).into_iter().chain(names), "Estimate");
    for level in 1..=10 {
        let mazes = sample(&kind(Style::Corridors, Shape::Square, 20, 20), level, 300)?;
        let figures: Vec<_> = mazes.iter().map(Maze::figures).collect();
        print!("| {level} | {} ", median(figures.iter().filter_map(|all| all.shortest).collect()));
        for explorer in EXPLORERS {
            print!("| {} ", explorer.median_steps(&mazes, WALKS));
        }
        println!("| {} |", median(figures.iter().filter_map(|all| all.difficulty).collect()));
    }
    Ok(())
}

fn by_kind() -> Result<(), SettingsError> {
    let mut kruskal = kind(Style::Corridors, Shape::Square, 20, 20);
    kruskal.algorithm = Some(Algorithm::Kruskal);
    let kinds = [
        ("square 16×10", kind(Style::Corridors, Shape::Square, 16, 10)),
        ("square 50×50", kind(Style::Corridors, Shape::Square, 50, 50)),
        ("square 200×200, no search", kind(Style::Corridors, Shape::Square, 200, 200)),
        ("Kruskal 20×20", kruskal),
        ("hex 20×20", kind(Style::Corridors, Shape::Hex, 20, 20)),
        ("triangle 20×20", kind(Style::Corridors, Shape::Triangle, 20, 20)),
        ("circle of 8 rings", kind(Style::Corridors, Shape::Circle, 8, 8)),
        ("field 14×10", kind(Style::Field, Shape::Square, 14, 10)),
        ("field 20×20", kind(Style::Field, Shape::Square, 20, 20)),
        ("cave 25×17", kind(Style::Cave, Shape::Square, 25, 17)),
    ];
    print_header(
        ["Maze".to_owned()].into_iter().chain((1..10).map(|level| level.to_string())),
        "10",
    );
    for (name, settings) in kinds {
        print!("| {name} ");
        for level in 1..=10 {
            print!("| {} ", EXPLORERS[0].median_steps(&sample(&settings, level, 100)?, WALKS));
        }
        println!("|");
    }
    Ok(())
}

/// The median time of the slowest level, at a small size and at 50×50 or as many cells.
fn by_time() -> Result<(), SettingsError> {
    print_header(["Maze", "About 400 cells"].map(String::from).into_iter(), "About 2,500 cells");
    let shapes = Shape::ALL.iter().map(|&shape| (shape.name(), Style::Corridors, shape));
    let tiles = [Style::Field, Style::Cave].map(|style| (style.name(), style, Shape::Square));
    for (name, style, shape) in shapes.chain(tiles) {
        print!("| {name} ");
        for side in if shape == Shape::Circle { [12, 29] } else { [20, 50] } {
            let mut slowest = Duration::ZERO;
            for level in 1..=10 {
                let time = |_| {
                    let start = Instant::now();
                    sample(&kind(style, shape, side, side), level, 1).map(|_| start.elapsed())
                };
                slowest = slowest.max(median((0..5).map(time).collect::<Result<_, _>>()?));
            }
            print!("| {} ms ", slowest.as_millis());
        }
        println!("|");
    }
    Ok(())
}

fn kind(style: Style, shape: Shape, width: u32, height: u32) -> Settings {
    let mut settings = Settings::default();
    (settings.style, settings.shape, settings.size) =
        (style, shape, Some(Size::new(width, height)));
    settings
}

fn sample(kind: &Settings, level: u32, count: u32) -> Result<Vec<Maze>, SettingsError> {
    let mut settings = kind.clone();
    settings.difficulty = Some(Level::clamped(level));
    let generate = |seed: u32| {
        settings.seed = format!("table {seed}");
        settings.generate()
    };
    (0..count).map(generate).collect()
}

fn print_header(columns: impl Iterator<Item = String>, last: &str) {
    let columns: Vec<_> = columns.chain([last.to_owned()]).collect();
    println!("\n| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

//! Reading and writing mazes, and the file commands.

mod booklets;
mod check;
mod commands;
mod damage;
mod doubtful;
mod drawings;
mod flaps;
mod json;
mod kinds;
mod littered;
mod name_mazes;
mod packs;
mod photographs;
mod pictures;
mod puzzles;
mod round_trips;
mod samples;
mod shell;
mod spelled_codes;
mod switches_and_crates;
mod text;
mod tile_maps;

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};
use scurry::{
    formats::{self, ExportOptions, Format, Import, ReadError},
    maze::{Maze, Settings},
};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Import, ReadError> {
    formats::read(bytes.as_ref(), None, None)
}

#[track_caller]
fn steps(bytes: impl AsRef<[u8]>) -> Option<usize> {
    shortest(&read(bytes).unwrap().maze)
}

fn shortest(maze: &Maze) -> Option<usize> {
    maze.shortest_route().map(|route| route.len() - 1)
}

#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> String {
    read(bytes).unwrap_err().to_string()
}

fn generated(change: impl FnOnce(&mut Settings)) -> Maze {
    let mut settings = Settings::default();
    change(&mut settings);
    settings.generate().unwrap()
}

fn written(maze: &Maze, format: Format, change: impl FnOnce(&mut ExportOptions)) -> Vec<u8> {
    let mut options = ExportOptions::default();
    options.format = format;
    change(&mut options);
    let mut bytes = Vec::new();
    formats::write(maze, &options, &mut bytes).unwrap();
    bytes
}

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(cases) }
}

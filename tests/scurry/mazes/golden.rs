//! Code versions 1 to 4 are frozen: these mazes must never change.
//!
//! If a test here fails, codes that people have shared would open other mazes. Undo the change, or
//! put it behind a new code version. Lines may be added to the golden files, and none may be edited.

use scurry::{
    formats::{self, ExportOptions, Format},
    maze::{Algorithm, Code, Ends, Maze, Outline, Shape, Style},
};

const GOLDEN: &str =
    concat!(include_str!("golden.txt"), include_str!("golden-2.txt"), include_str!("golden-3.txt"));
const FIRST_JOURNEY: &str = include_str!("../../../assets/first-journey.txt");

/// The three columns of each line that is not a comment.
fn rows(text: &str) -> impl Iterator<Item = [&str; 3]> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.splitn(3, ' ').collect::<Vec<_>>().try_into().unwrap())
}

fn build(code: &str) -> Maze {
    code.parse::<Code>().unwrap().build().unwrap()
}

/// A hash (FNV-1a) of everything that a player can see or do.
fn fingerprint(maze: &Maze) -> String {
    let mut numbers =
        vec![maze.grid().width() as usize, maze.has_fog().into(), maze.start().index()];
    numbers.extend(maze.goals().iter().chain(maze.crumbs()).map(|cell| cell.index()));
    for cell in maze.grid().cells() {
        let mut neighbours: Vec<_> = maze.neighbours(cell).map(|cell| cell.index()).collect();
        neighbours.sort_unstable();
        numbers
            .extend([maze.is_solid(cell).into(), neighbours.len()].into_iter().chain(neighbours));
    }
    numbers.extend(
        maze.cats()
            .iter()
            .flat_map(|cat| [cat.cell.index(), cat.steps.get() as usize, cat.first as usize]),
    );
    let gates = maze.gates().iter().flat_map(|gate| [gate.between[0], gate.between[1], gate.key]);
    numbers.extend(gates.chain(maze.ice()).chain(maze.holes().flatten()).map(|cell| cell.index()));
    let names = maze.style().name().bytes().chain(maze.grid().shape().name().bytes());
    let bytes = numbers.into_iter().flat_map(|number| (number as u32).to_le_bytes()).chain(names);
    let fold = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.fold(0xcbf2_9ce4_8422_2325, fold))
}

#[test]
fn every_pinned_code_opens_the_same_maze_as_ever() {
    let mut changed = Vec::new();
    for [code, pinned, description] in rows(GOLDEN) {
        let maze = build(code);
        let now = format!("{} {} {description}", maze.code().unwrap(), fingerprint(&maze));
        changed.extend((now != format!("{code} {pinned} {description}")).then_some(now));
    }
    assert!(changed.is_empty(), "these lines now read:\n{}", changed.join("\n"));
}

#[test]
fn every_pinned_code_of_version_4_opens_the_pieces_that_its_json_lists() {
    for line in include_str!("golden-4.jsonl").lines() {
        let pinned: serde_json::Value = serde_json::from_str(line).unwrap();
        let (mut options, mut written) = (ExportOptions::default(), Vec::new());
        options.format = Format::Json;
        formats::write(&build(pinned["code"].as_str().unwrap()), &options, &mut written).unwrap();
        assert_eq!(serde_json::from_slice::<serde_json::Value>(&written).unwrap(), pinned);
    }
}

#[test]
fn every_algorithm_shape_style_outline_and_choice_of_ends_is_pinned() {
    let names = (Algorithm::ALL.iter().map(|algorithm| algorithm.name()))
        .chain(Shape::ALL.iter().map(|shape| shape.name()))
        .chain(Style::ALL.iter().map(|style| style.name()))
        .chain(Outline::ALL.iter().map(|outline| outline.name()))
        .chain(Ends::ALL.iter().map(|ends| ends.name()));
    for name in names {
        assert!(rows(GOLDEN).any(|row| row[2].split(' ').any(|word| word == name)), "{name}");
    }
}

#[test]
fn the_first_journey_is_the_pinned_one() {
    let pinned = rows(GOLDEN).filter(|row| row[2].starts_with("journey")).map(|row| row[0]);
    let lines = FIRST_JOURNEY.lines().skip(1);
    let levels: Vec<_> = lines.filter_map(|line| line.split(' ').next()).collect();
    assert_eq!((levels.len(), levels), (40, pinned.collect()));
}

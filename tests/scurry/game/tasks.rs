//! A browser's worker gets its work as JSON, and must give the same maze for it.

use scurry::{
    formats::text_mask,
    harness::{BackgroundTask, MazeSpec, Source, StoredMaze},
    maze::{Bounded, Ends, Outline, Shape, Style},
};
use serde::{Serialize, de::DeserializeOwned};

use super::harness::square;

fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[test]
fn every_kind_of_maze_comes_back_the_same() {
    let three = Bounded::clamped(3);
    for settings in [
        with!(square(9), fog = true, crumbs = three, shape = Shape::Circle),
        with!(square(24), mask = Some(Outline::Heart.into()), shape = Shape::Hex),
        with!(
            square(9),
            bridges = Bounded::clamped(60),
            floors = Bounded::clamped(3),
            keys = Bounded::clamped(2)
        ),
        with!(square(6), style = Style::Puzzle, holes = Bounded::clamped(1)),
        with!(square(12), style = Style::Cave, ends = Some(Ends::Farthest)),
    ] {
        let spec = MazeSpec::free(Source::Settings, settings.clone());
        let here = spec.clone().run(&Default::default()).unwrap();
        let there = sent(&sent(&spec).run(&Default::default())).unwrap();
        assert_eq!((&there.maze, there.maze.code()), (&here.maze, here.maze.code()));
        let [here, there] = [here.level, there.level].map(Result::unwrap).map(|level| {
            (level.known_par(true), level.settings, level.route, level.par, level.name)
        });
        assert_eq!(here, there);
    }
}

#[test]
fn a_maze_with_no_code_comes_back_cell_by_cell() {
    let spec = MazeSpec::free(Source::Settings, with!(square(40), mask = text_mask("Jo").ok()));
    let here = spec.clone().run(&Default::default()).unwrap();
    let there = sent(&sent(&spec).run(&Default::default())).unwrap();
    assert_eq!(StoredMaze::of(&there.maze), StoredMaze::of(&here.maze));
    assert_eq!(there.level.unwrap().settings, spec.settings);
}

#[test]
fn a_failure_comes_back_with_its_values() {
    let spec = MazeSpec::free(Source::File("no such file".into()), square(4));
    let failure = spec.run(&Default::default());
    assert_eq!(sent(&failure).err().unwrap(), failure.err().unwrap());
}

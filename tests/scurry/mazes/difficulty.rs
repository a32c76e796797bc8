//! Levels mean something to explorers that had no part in choosing the mazes.

use scurry::maze::{Maze, Shape, Style};

use super::{
    Ask,
    explorers::{EXPLORERS, median},
};

const WALKS: usize = 9;

fn sample(ask: &Ask, level: u32, count: u32) -> Vec<Maze> {
    (0..count).map(|seed| ask.level(level).seed(seed).maze()).collect()
}

fn shortest(maze: &Maze) -> usize {
    maze.shortest_route().unwrap().len() - 1
}

#[test]
fn every_level_is_harder_than_the_last_for_every_explorer() {
    let ask = Ask::sized(Style::Corridors, 20, 20);
    let levels: Vec<_> = (1..=10).map(|level| sample(&ask, level, 100)).collect();
    assert!(levels.iter().flatten().all(|maze| shortest(maze) >= 20));
    let hardest_route = median(levels[9].iter().map(shortest).collect());
    for explorer in EXPLORERS {
        let steps: Vec<_> =
            levels.iter().map(|mazes| explorer.median_steps(mazes, WALKS)).collect();
        let context = format!("{}: {steps:?}", explorer.name);
        assert!(steps.is_sorted_by(|easier, harder| easier < harder), "{context}");
        assert!(2 * steps[9] >= 7 * steps[0] && steps[9] >= 2 * hardest_route, "{context}");
    }
    for (level, mazes) in (1..).zip(&levels) {
        let estimates = mazes.iter().map(|maze| maze.figures().difficulty.unwrap().get());
        assert_eq!(median(estimates.collect()), level);
    }
}

#[test]
fn levels_rise_for_other_shapes_styles_and_sizes() {
    let shaped = |shape, side| {
        Ask::sized(Style::Corridors, side, side).with(|settings| settings.shape = shape)
    };
    let asks = [
        Ask::default(),
        shaped(Shape::Hex, 12),
        shaped(Shape::Triangle, 14),
        shaped(Shape::Circle, 7),
        Ask::sized(Style::Field, 20, 20),
        Ask::sized(Style::Cave, 25, 17),
        // Too large for any search.
        shaped(Shape::Square, 180),
    ];
    for ask in asks {
        let levels = [1, 4, 7, 10].map(|level| sample(&ask, level, 11));
        let steps = levels.map(|mazes| EXPLORERS[0].median_steps(&mazes, 5));
        assert!(steps.is_sorted_by(|easier, harder| easier < harder), "{ask:?}: {steps:?}");
        assert!(steps[3] >= 3 * steps[0], "{ask:?}: {steps:?}");
    }
}

#[test]
fn a_fields_goal_is_across_it_even_at_level_one() {
    assert!(
        sample(&Ask::sized(Style::Field, 20, 20), 1, 10).iter().all(|maze| shortest(maze) >= 20)
    );
}

#[test]
fn a_long_corridor_with_no_choices_is_not_hard() {
    let figures = Ask::sized(Style::Corridors, 300, 1).level(10).maze().figures();
    assert_eq!(figures.explorer_steps, Some(299));
    assert_eq!(figures.difficulty.map(u32::from), Some(1));
}

#[test]
fn the_search_gives_the_same_maze_on_any_number_of_threads() {
    for &style in crate::MAZE_STYLES {
        let ask = Ask::sized(style, 18, 12).level(7);
        let [one, two, seven] = [1, 2, 7].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| ask.maze())
        });
        assert_eq!((&one, &one), (&two, &seven));
    }
}

#[test]
fn from_level_four_fields_and_caves_need_real_detours() {
    for (style, level) in [Style::Field, Style::Cave]
        .into_iter()
        .flat_map(|style| [4, 7, 10].map(|level| (style, level)))
    {
        for maze in sample(&Ask::default().with(|settings| settings.style = style), level, 8) {
            let [from, to] = [maze.start(), maze.goals()[0]].map(|cell| maze.grid().position(cell));
            let straight = (from.x.abs_diff(to.x) + from.y.abs_diff(to.y)) as usize;
            assert!(100 * shortest(&maze) >= 130 * straight, "{}", maze.code().unwrap());
        }
    }
}

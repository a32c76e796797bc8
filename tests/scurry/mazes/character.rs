//! Each algorithm makes the mazes that it is known for.

use std::collections::HashMap;

use scurry::maze::{Algorithm, Shape};

use super::Ask;

#[test]
fn dead_ends_have_their_known_shares() {
    let known = [
        (Algorithm::Backtracker, 10.0),
        (Algorithm::HuntAndKill, 10.0),
        (Algorithm::BinaryTree, 25.0),
        (Algorithm::Sidewinder, 27.5),
        (Algorithm::Wilson, 29.3),
        (Algorithm::AldousBroder, 29.3),
        (Algorithm::Kruskal, 30.5),
        (Algorithm::Prim, 35.6),
    ];
    for (algorithm, percent) in known {
        let ask = Ask::carved(algorithm, Shape::Square, 100, 100);
        let dead_ends: usize = (0..4).map(|seed| ask.seed(seed).maze().figures().dead_ends).sum();
        let share = dead_ends as f64 / 400.0;
        assert!((share - percent).abs() < 1.0, "{algorithm} has {share}% dead ends");
    }
}

/// Pearson's statistic against an even choice among the 192 mazes of a 3×3 grid.
fn chi_square(algorithm: Algorithm) -> f64 {
    const MAZES: usize = 192;
    const EACH: usize = 100;
    let ask = Ask::carved(algorithm, Shape::Square, 3, 3);
    let mut counts = HashMap::new();
    for seed in 0..MAZES * EACH {
        let maze = ask.seed(seed).maze();
        let passages: Vec<Vec<_>> =
            maze.grid().cells().map(|cell| maze.neighbours(cell).collect()).collect();
        *counts.entry(passages).or_insert(0_usize) += 1;
    }
    let seen: usize = counts.values().map(|count| count.abs_diff(EACH).pow(2)).sum();
    (seen + (MAZES - counts.len()) * EACH.pow(2)) as f64 / EACH as f64
}

#[test]
fn only_wilson_and_aldous_broder_make_every_maze_equally_often() {
    // With 191 degrees of freedom, an even choice passes this once in a thousand times.
    const CRITICAL: f64 = 257.0;
    assert!(chi_square(Algorithm::Wilson) < CRITICAL);
    assert!(chi_square(Algorithm::AldousBroder) < CRITICAL);
    assert!(chi_square(Algorithm::Kruskal) > CRITICAL);
}

#[test]
fn the_backtracker_chooses_its_way_without_bias() {
    // Its first step from the corner decides which of the two passages there a 2×2 maze has.
    let ask = Ask::carved(Algorithm::Backtracker, Shape::Square, 2, 2);
    let went_east = |&seed: &u32| {
        let maze = ask.seed(seed).maze();
        maze.neighbours(maze.start()).all(|next| next.index() == 1)
    };
    assert!((0..4000).filter(went_east).count().abs_diff(2000) < 100);
}

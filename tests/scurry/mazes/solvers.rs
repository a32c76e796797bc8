//! The solvers, against the `pathfinding` crate.

use pathfinding::prelude::bfs;
use scurry::maze::{
    Algorithm, Cell, CrumbCount, Maze, Outline, Percent, Position, Shape, Solution, Solver, Style,
};

use super::{Ask, carvings, open_cells, reachable};

const SHORTEST: [Solver; 3] = [Solver::BreadthFirst, Solver::AStar, Solver::DeadEndFilling];

/// The fewest steps past every crumb to the goal, by searching every state of the game.
fn fewest_steps(maze: &Maze) -> Option<usize> {
    let crumb_at = |cell: Cell| {
        maze.crumbs().iter().position(|&crumb| crumb == cell).map_or(0, |index| 1_u32 << index)
    };
    let moves = |&(cell, eaten): &(Cell, u32)| {
        maze.neighbours(cell).map(move |next| (next, eaten | crumb_at(next)))
    };
    let won = (maze.goals()[0], (1 << maze.crumbs().len()) - 1);
    bfs(&(maze.start(), 0), moves, |&state| state == won).map(|route| route.len() - 1)
}

/// Checks that every solver's answer is true, and returns how many gave up.
#[track_caller]
fn check_solvers(maze: &Maze) -> usize {
    let fewest = fewest_steps(maze);
    let mut gave_up = 0;
    for &solver in Solver::ALL {
        let context = format!("{solver} on {:?}", maze.code().map(|code| code.to_string()));
        match solver.solve(maze) {
            Solution::Route(route) => {
                assert_eq!((route[0], route[route.len() - 1]), (maze.start(), maze.goals()[0]));
                assert!(
                    route.windows(2).all(|step| maze.neighbours(step[0]).any(|to| to == step[1]))
                );
                assert!(maze.crumbs().iter().all(|crumb| route.contains(crumb)), "{context}");
                assert!(
                    !SHORTEST.contains(&solver) || fewest == Some(route.len() - 1),
                    "{context}"
                );
            }
            Solution::NoRoute => assert_eq!(fewest, None, "{context}"),
            Solution::WentInCircle => {
                assert_eq!(solver, Solver::WallFollower);
                gave_up += 1;
            }
            other => panic!("{other:?} from {context}"),
        }
    }
    gave_up
}

#[test]
fn solvers_agree_on_every_algorithm_shape_outline_and_share_of_loops() {
    for (algorithm, shape) in carvings() {
        let outlines = Outline::ALL.iter().filter(|_| !algorithm.needs_full_square()).map(Some);
        for outline in outlines.chain([None]) {
            for loops in [0, 30, 100] {
                let ask = Ask::carved(algorithm, shape, 13, 11).seed(loops).with(|settings| {
                    settings.mask = outline.map(|&outline| outline.into());
                    settings.loops = Percent::clamped(loops);
                });
                let gave_up = check_solvers(&ask.maze());
                // Only an island in the middle can escape a hand on the outer wall.
                let may_give_up = loops > 0 && (shape == Shape::Circle || outline.is_some());
                assert!(gave_up == 0 || may_give_up, "{ask:?}");
            }
        }
    }
}

#[test]
fn solvers_agree_on_fields_and_caves() {
    for style in [Style::Field, Style::Cave] {
        for seed in 0..40 {
            check_solvers(&Ask::classic(style).seed(seed).maze());
        }
        for level in 1..=10 {
            check_solvers(&Ask::sized(style, 14, 11).level(level).maze());
        }
    }
}

#[test]
fn crumbs_are_collected_by_the_best_tour() {
    for (&shape, loops) in Shape::ALL.iter().flat_map(|shape| [(shape, 0), (shape, 60)]) {
        for crumbs in 1..=8 {
            let ask = Ask::carved(Algorithm::Kruskal, shape, 6, 6).seed(crumbs).with(|settings| {
                settings.loops = Percent::clamped(loops);
                settings.crumbs = CrumbCount::clamped(crumbs);
            });
            let maze = ask.maze();
            assert_eq!(maze.crumbs().len(), crumbs as usize);
            assert_eq!(maze.figures().shortest, fewest_steps(&maze));
            check_solvers(&maze);
        }
    }
}

#[test]
fn every_solver_ends_when_the_goal_cannot_be_reached() {
    let cave = Ask::classic(Style::Cave).with(|settings| settings.open = Some(70)).maze();
    let joined: Vec<_> = reachable(&cave).collect();
    let pockets: Vec<_> = open_cells(&cave).filter(|cell| !joined.contains(cell)).collect();
    assert!(pockets.len() > 5);
    for pocket in pockets {
        let at = Some(cave.grid().position(pocket));
        for (from, to) in [(at, None), (None, at)] {
            let maze = cave.clone().with_ends(from, to).unwrap();
            check_solvers(&maze);
            assert_eq!((maze.shortest_route(), maze.figures().difficulty), (None, None));
        }
    }
}

#[test]
fn a_wall_follower_that_circles_gives_up() {
    let meadow = Ask::classic(Style::Field)
        .with(|settings| settings.obstacles = Some(0))
        .ends(Some(Position::new(1, 1)), Some(Position::new(4, 4)))
        .maze();
    assert_eq!(Solver::WallFollower.solve(&meadow), Solution::WentInCircle);
    assert_eq!(meadow.figures().shortest, Some(6));
}

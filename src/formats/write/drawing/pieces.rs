//! Cats, ice, gates, keys and holes, in cells. Each kind has a shape of its own, for black and white.

use super::{
    Line,
    figures::{self, disc, hole, polygon},
};
use crate::{
    formats::colours::{self, Rgb},
    maze::{Axis, Cat, Cell, Edge, Maze, Point},
};

/// Filled shapes of one colour.
pub(super) type Patch = (Rgb, Vec<Line>);

/// What lies under everything else.
pub(super) fn ice(maze: &Maze) -> [Patch; 2] {
    let streak = |x: f32, y: f32| {
        polygon(&[(x, y), (x + 0.03, y + 0.03), (x - 0.13, y + 0.19), (x - 0.16, y + 0.16)])
    };
    let tile = [figures::rectangle(Point::new(-0.5, -0.5), Point::new(0.5, 0.5))];
    let streaks = [streak(-0.2, -0.38), streak(0.34, 0.18)];
    let on_ice = |figure: &[Line]| -> Vec<Line> {
        maze.ice().flat_map(|cell| figures::placed(figure, maze.grid().centre(cell), 1.0)).collect()
    };
    [(colours::ICE, on_ice(&tile)), (colours::ICE_STREAK, on_ice(&streaks))]
}

/// `room` gives the clear width of a cell.
pub(super) fn standing(maze: &Maze, room: impl Fn(Cell) -> f32) -> Vec<Patch> {
    let grid = maze.grid();
    let at =
        |figure: &[Line], cell| figures::placed(figure, grid.centre(cell), room(cell)).collect();
    let mut patches = vec![(
        colours::LINE,
        maze.holes().flat_map(|pair| maze.edges_of(pair)).flat_map(posts).collect(),
    )];
    for (index, (gate, colour)) in maze.gates().iter().zip(colours::KEYS).enumerate() {
        patches.push((colour, at(&key(index), gate.key)));
        let size = room(gate.between[0]);
        for edge in maze.edges_of(gate.between) {
            let lock = |radius| {
                figures::placed(&[emblem(index, 0.0, 0.0, radius)], edge.at(0.5), size)
                    .collect::<Vec<_>>()
            };
            patches.push((colour, [vec![bar(edge, 0.0, 1.0, 0.05 * size)], lock(0.24)].concat()));
            patches.push((colours::PAPER, lock(0.1)));
        }
    }
    patches.extend(maze.cats().iter().map(|&cat| (colours::CAT, at(&cat_face(cat), cat.cell))));
    patches
}

/// A stretch of an edge, `reach` to either side.
fn bar(edge: Edge, from: f32, to: f32, reach: f32) -> Line {
    let (from, to) = (edge.at(from), edge.at(to));
    let ahead = (to - from).unit() * reach;
    let aside = Point::new(ahead.y, -ahead.x);
    vec![from + aside, to + aside, to - aside, from - aside, from + aside]
}

/// A wall with a narrow gap between two posts.
fn posts(edge: Edge) -> [Line; 4] {
    [
        bar(edge, 0.0, 0.3, 0.035),
        bar(edge, 0.28, 0.36, 0.11),
        bar(edge, 0.64, 0.72, 0.11),
        bar(edge, 0.7, 1.0, 0.035),
    ]
}

/// A circle, a square, a triangle or a diamond.
fn emblem(index: usize, x: f32, y: f32, radius: f32) -> Line {
    let (corners, turned, reach) =
        [(24_u8, 0.0, 1.0), (4, 0.5, 1.25), (3, 0.0, 1.3), (4, 0.0, 1.25)][index % 4];
    let corner =
        |corner: u8| Point::heading((f32::from(corner % corners) + turned) / f32::from(corners));
    (0..=corners).map(|index| Point::new(x, y) + corner(index) * radius * reach).collect()
}

fn key(index: usize) -> Vec<Line> {
    let eye = emblem(index, -0.19, 0.0, 0.08).into_iter().rev().collect();
    let blade = [
        (-0.08, -0.045),
        (0.42, -0.045),
        (0.42, 0.19),
        (0.34, 0.19),
        (0.34, 0.045),
        (0.28, 0.045),
        (0.28, 0.16),
        (0.2, 0.16),
        (0.2, 0.045),
        (-0.08, 0.045),
    ];
    vec![emblem(index, -0.19, 0.0, 0.2), eye, polygon(&blade)]
}

/// Wide if it goes sideways first, and tall if not. A slow one is round, with small ears and shut eyes.
fn cat_face(cat: Cat) -> Vec<Line> {
    let is_slow = cat.steps.get() == 1;
    let head = match is_slow {
        true => disc(0.0, 0.06, 0.37),
        false => polygon(&[
            (-0.3, -0.17),
            (0.3, -0.17),
            (0.43, 0.13),
            (0.15, 0.37),
            (-0.15, 0.37),
            (-0.43, 0.13),
        ]),
    };
    let tip = if is_slow { -0.38 } else { -0.46 };
    let ears = [
        polygon(&[(-0.32, -0.1), (-0.3, tip), (-0.05, -0.15)]),
        polygon(&[(0.05, -0.15), (0.3, tip), (0.32, -0.1)]),
    ];
    let eye = |x: f32| match is_slow {
        true => polygon(&[(x - 0.09, 0.0), (x - 0.09, 0.05), (x + 0.09, 0.05), (x + 0.09, 0.0)]),
        false => hole(x, 0.02, 0.075),
    };
    let nose = polygon(&[(-0.06, 0.16), (0.0, 0.25), (0.06, 0.16)]);
    let (wide, tall) = if cat.first == Axis::Horizontal { (1.05, 0.85) } else { (0.72, 1.05) };
    let parts = [head, eye(-0.15), eye(0.15), nose].into_iter().chain(ears);
    parts
        .map(|part| {
            part.into_iter().map(|point| Point::new(point.x * wide, point.y * tall)).collect()
        })
        .collect()
}

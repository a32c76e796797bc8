//! Joining a maze's walls end to end into long lines.

use super::Line;
use crate::maze::{Cell, Edge, Maze, Point};

/// The ends of two walls are joined if they round to the same point, on a grid with this many
/// points to a cell's width.
const GRAIN: f32 = 16.0;

/// Lines that cover each chosen thin wall exactly once. `is_chosen` is given the cell in front of a wall,
/// and any open cell behind it.
pub(super) fn merged(maze: &Maze, is_chosen: impl Fn(Cell, Option<Cell>) -> bool) -> Vec<Line> {
    let (layout, is_chosen) = (maze.layout(), &is_chosen);
    let own_walls = |cell| {
        let walls = maze.walls_round(layout, cell);
        walls.filter(move |(_, behind)| {
            behind.is_none_or(|behind| behind > cell) && is_chosen(cell, *behind)
        })
    };
    let edges: Vec<_> = layout.open_cells().flat_map(own_walls).map(|(edge, _)| edge).collect();
    let mut unused = Unused::new(&edges);
    let mut lines = Vec::new();
    for (index, edge) in edges.iter().enumerate() {
        if unused.take(index) {
            let mut points = points_of(*edge, false);
            unused.extend(&mut points);
            points.reverse();
            unused.extend(&mut points);
            lines.push(straightened(points));
        }
    }
    lines
}

/// A line through these points, without those that lie in the middle of a straight stretch.
pub(super) fn straightened(points: impl IntoIterator<Item = Point>) -> Line {
    let mut line = Line::new();
    for point in points {
        if let [.., before, last] = line[..]
            && (last - before).unit().distance((point - last).unit()) < 1e-3
        {
            line.pop();
        }
        line.push(point);
    }
    line
}

fn points_of(edge: Edge, is_reversed: bool) -> Line {
    let mut points: Line =
        [edge.at(0.0)].into_iter().chain(edge.pieces().map(|(_, to)| to)).collect();
    if is_reversed {
        points.reverse();
    }
    points
}

fn corner_at(point: Point) -> (i32, i32) {
    ((point.x * GRAIN).round() as i32, (point.y * GRAIN).round() as i32)
}

/// The edges that are not yet part of a line.
struct Unused<'a> {
    edges: &'a [Edge],
    is_taken: Vec<bool>,
    /// Both ends of every edge, sorted: the corner, the edge, and whether this is its far end.
    ends: Vec<((i32, i32), u32, bool)>,
}

impl<'a> Unused<'a> {
    fn new(edges: &'a [Edge]) -> Self {
        let ends_of = |(index, edge): (u32, &Edge)| {
            [(corner_at(edge.at(0.0)), index, false), (corner_at(edge.at(1.0)), index, true)]
        };
        let mut ends: Vec<_> = (0..).zip(edges).flat_map(ends_of).collect();
        ends.sort_unstable();
        Self { edges, is_taken: vec![false; edges.len()], ends }
    }

    /// Marks an edge as used, and returns whether it was unused until then.
    fn take(&mut self, index: usize) -> bool {
        !std::mem::replace(&mut self.is_taken[index], true)
    }

    /// Carries a line on from its last point for as long as it can, and straight on where it can.
    fn extend(&mut self, line: &mut Line) {
        while let [.., before, last] = line[..] {
            let corner = corner_at(last);
            let here = self.ends[self.ends.partition_point(|end| end.0 < corner)..]
                .iter()
                .take_while(|end| end.0 == corner)
                .map(|&(_, index, is_far)| (index as usize, is_far))
                .filter(|&(index, _)| !self.is_taken[index]);
            let straightness = |&(index, _): &(usize, bool)| {
                (self.edges[index].at(0.5) - last).unit().dot(last - before)
            };
            let Some((index, is_far)) =
                here.max_by(|a, b| straightness(a).total_cmp(&straightness(b)))
            else {
                return;
            };
            self.take(index);
            line.extend(&points_of(self.edges[index], is_far)[1..]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Settings, Shape};

    #[test]
    fn lines_are_long_and_cover_each_wall_once() {
        for &shape in Shape::ALL {
            let maze = Settings { shape, ..Settings::default() }.generate().unwrap();
            let (mut walls, mut expected) = (0.0, 0.0);
            for cell in maze.grid().cells() {
                for (edge, behind) in maze.walls_round(maze.layout(), cell) {
                    let share = if behind.is_some() { 0.5 } else { 1.0 };
                    walls += share;
                    expected += share * edge.pieces().map(|(a, b)| a.distance(b)).sum::<f32>();
                }
            }
            let lines = merged(&maze, |_, _| true);
            let pieces = lines.iter().flat_map(|line| line.windows(2));
            let length: f32 = pieces.map(|piece| piece[0].distance(piece[1])).sum();
            assert!((length - expected).abs() < 0.05, "{shape}: {length} for {expected}");
            assert!(lines.len() as f32 * 3.0 < walls, "{shape}: {} for {walls}", lines.len());
        }
    }
}

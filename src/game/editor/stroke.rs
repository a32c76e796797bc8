//! One stroke of the pointer in the editor, from press to release, turned into edits of the maze.

use super::{Target, Tool};
use crate::maze::{Cell, Grid, Maze, Point, draft::Edit};

// The distances here are in cells.
/// A press that travels this far is a drag, and no longer a click.
const CLICK_REACH: f32 = 0.3;
/// A line goes on to the next corner or cell once the pointer is this much nearer to that one.
const SLACK: f32 = 0.15;
/// The gap between the points that the eraser tests along its way.
const SAMPLE: f32 = 0.1;
/// Two corners this near each other are one.
const SAME: f32 = 0.02;
/// The most steps or samples for one jump of the pointer.
const LONGEST_JUMP: usize = 2_000;

pub(super) struct Stroke {
    tool: Tool,
    /// The index of the gate whose key the `Key` tool moves.
    key: usize,
    pressed_at: Point,
    is_drag: bool,
    /// Where the stroke has drawn to: a corner for a wall, and a cell's middle for a brush.
    tip: Point,
}

impl Stroke {
    /// Starts a stroke where the pointer went down, and returns it with any edit that the press
    /// makes.
    pub fn begin(tool: Tool, key: usize, maze: &Maze, at: Point) -> (Self, Vec<Edit>) {
        let stroke = Self { tool, key, pressed_at: at, is_drag: false, tip: at };
        // Walls and brushes wait to see whether this is a click, which toggles, or a drag, which
        // draws.
        let waits = tool == Tool::Wall || tool.is_brush();
        let edit =
            tool.target_at(maze, at).filter(|_| !waits).and_then(|target| tool.draw(target, key));
        (stroke, edit.into_iter().collect())
    }

    /// Extends the stroke to where the pointer has moved, and returns the edits on the way.
    pub fn reach(&mut self, maze: &Maze, to: Point) -> Vec<Edit> {
        self.is_drag |= self.pressed_at.distance(to) > CLICK_REACH;
        let targets = match self.tool {
            _ if !self.is_drag => Vec::new(),
            Tool::Wall => self.along_edges(maze.grid(), to),
            brush if brush.is_brush() => self.through_cells(maze.grid(), to),
            Tool::Eraser => {
                let from = std::mem::replace(&mut self.tip, to);
                let count = ((from.distance(to) / SAMPLE) as usize).clamp(1, LONGEST_JUMP);
                let samples = (0..=count).map(|sample| from.lerp(to, sample as f32 / count as f32));
                let is_aimed = |(at, target): &(Point, Target)| match *target {
                    Target::Cell(cell) => maze.grid().centre(cell).distance(*at) < 0.35,
                    Target::Side(..) => true,
                };
                let targets = samples.filter_map(|at| Some((at, self.tool.target_at(maze, at)?)));
                targets.filter(is_aimed).map(|(_, target)| target).collect()
            }
            Tool::Start | Tool::Cheese | Tool::Key => {
                let free = maze.grid().cell_at(to).filter(|&cell| !maze.is_solid(cell));
                free.map(Target::Cell).into_iter().collect()
            }
            // The rest place one thing where they are pressed.
            _ => Vec::new(),
        };
        targets.into_iter().filter_map(|target| self.tool.draw(target, self.key)).collect()
    }

    /// Ends the stroke. If it was only a click with the wall tool or a brush, returns that click's
    /// edit.
    pub fn end(self, maze: &Maze) -> Option<Edit> {
        let has_waited = !self.is_drag && (self.tool == Tool::Wall || self.tool.is_brush());
        let target = self.tool.target_at(maze, self.pressed_at).filter(|_| has_waited)?;
        self.tool.toggle(maze, target, self.key)
    }

    /// The sides on the way to `to`. They go from corner to corner, so that an unsteady hand still
    /// draws one unbroken line.
    fn along_edges(&mut self, grid: Grid, to: Point) -> Vec<Target> {
        let ends = edges_near(grid, self.tip).map(|(_, from, _)| from);
        let Some(corner) = nearest(ends, |end| end.distance(self.tip)) else {
            self.tip = to;
            return Vec::new();
        };
        self.tip = corner;
        let step = || {
            let onward =
                edges_near(grid, self.tip).filter(|(_, from, _)| from.distance(self.tip) < SAME);
            let (side, _, next) = nearest(onward, |(_, _, end)| end.distance(to))?;
            (next.distance(to) + SLACK < self.tip.distance(to)).then(|| {
                self.tip = next;
                side
            })
        };
        std::iter::from_fn(step).take(LONGEST_JUMP).collect()
    }

    /// The cells on the way to `to`, each a neighbour of the last, with the sides between them.
    fn through_cells(&mut self, grid: Grid, to: Point) -> Vec<Target> {
        let Some(mut cell) = grid.cell_at(self.tip) else {
            self.tip = to;
            return Vec::new();
        };
        let (mut targets, gap) =
            (vec![Target::Cell(cell)], |cell: Cell| grid.centre(cell).distance(to));
        while let Some((side, next)) = nearest(grid.neighbours(cell), |&(_, next)| gap(next))
            && gap(next) + SLACK < gap(cell)
        {
            targets.extend([Target::Side(cell, side), Target::Cell(next)]);
            cell = next;
        }
        self.tip = grid.centre(cell);
        targets
    }
}

/// The edges of the cells round a point, each from both of its ends.
fn edges_near(grid: Grid, point: Point) -> impl Iterator<Item = (Target, Point, Point)> {
    let probes =
        (0..12_u8).map(move |hour| point + Point::heading((f32::from(hour) + 0.5) / 12.0) * 0.3);
    let edges =
        move |cell| grid.edges(cell).map(move |(side, edge)| (Target::Side(cell, side), edge));
    let edges = probes.filter_map(move |probe| grid.cell_at(probe)).flat_map(edges);
    edges.flat_map(|(side, edge)| {
        [(side, edge.at(0.0), edge.at(1.0)), (side, edge.at(1.0), edge.at(0.0))]
    })
}

fn nearest<T>(items: impl Iterator<Item = T>, gap: impl Fn(&T) -> f32) -> Option<T> {
    items.min_by(|a, b| gap(a).total_cmp(&gap(b)))
}

//! What is in sight: outward from the eye's cell through open sides, each of which narrows the view.

use bevy::platform::collections::HashMap;

use super::eye::{Eye, NEAREST};
use crate::maze::{Cell, Edge, Maze, Point, Side, Sides};

/// In cells. Everything has faded into the haze by then.
pub(super) const FARTHEST: f32 = 12.0;
/// Open ground splits the view at every corner. This bounds the work, and is far more than it takes.
const MOST_VISITS: usize = 4_000;

/// A slice of the view, by how far to the right its sides are for each cell ahead.
#[derive(Clone, Copy)]
pub(super) struct Slice {
    pub left: f32,
    pub right: f32,
}

/// As much of a straight piece of an edge as is in sight.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub cell: Cell,
    pub side: Side,
    pub is_open: bool,
    /// Whether it is seen from under a bridge.
    pub is_under: bool,
    /// Its left and right ends, relative to the eye.
    pub ends: [Point; 2],
    /// How far along the whole edge they are, from 0 to 1.
    pub shares: [f32; 2],
    /// The whole edge's, in cells.
    pub length: f32,
}

pub(super) struct Sight {
    /// Each with all that it takes of the view, and whether it is seen from under a bridge.
    pub cells: Vec<(Cell, Slice, bool)>,
    /// Farthest first.
    pub spans: Vec<Span>,
}

impl Span {
    fn slice(&self) -> Slice {
        let [left, right] = self.ends.map(|end| end.x / end.y.max(NEAREST / 10.0));
        Slice { left, right }
    }

    pub fn depth(&self) -> f32 {
        self.ends[0].y.midpoint(self.ends[1].y)
    }
}

impl Slice {
    fn with(self, other: Self) -> Self {
        Self { left: self.left.min(other.left), right: self.right.max(other.right) }
    }

    /// The shares of the way from `from` to `to` between which that line is in the slice, facing the eye.
    fn part_of(self, from: Point, to: Point) -> Option<[f32; 2]> {
        let (mut first, mut last) = (0.0_f32, 1.0_f32);
        let insides =
            |point: Point| [point.x - self.left * point.y, self.right * point.y - point.x];
        for (here, there) in insides(from).into_iter().zip(insides(to)) {
            match (here < 0.0, there < 0.0) {
                (true, true) => return None,
                (true, false) => first = first.max(here / (here - there)),
                (false, true) => last = last.min(here / (here - there)),
                (false, false) => {}
            }
        }
        (from.x * to.y < to.x * from.y && last - first > 1e-4).then_some([first, last])
    }
}

impl Sight {
    /// `bridge_above` is the bridge that the mouse is going under, if any.
    pub fn from(eye: &Eye, maze: &Maze, bridge_above: Option<Cell>) -> Self {
        let (grid, layout) = (maze.grid(), maze.layout());
        let whole = Slice { left: -eye.widest(), right: eye.widest() };
        let mut waiting = vec![(eye.cell, whole, Some(eye.cell) == bridge_above)];
        let (mut cells, mut spans) = (HashMap::new(), Vec::new());
        for _ in 0..MOST_VISITS {
            let Some((cell, slice, is_under)) = waiting.pop() else { break };
            cells
                .entry((cell, is_under))
                .and_modify(|known: &mut Slice| *known = known.with(slice))
                .or_insert(slice);
            let open: Sides = if is_under { layout.arches(cell) } else { layout.level_sides(cell) };
            for (side, edge) in grid.edges(cell) {
                let first = spans.len();
                let span = |(ends, shares, length)| Span {
                    cell,
                    side,
                    is_open: open.contains(side),
                    is_under,
                    ends,
                    shares,
                    length,
                };
                spans.extend(parts_in_sight(eye, edge, slice).map(span));
                let onward =
                    spans[first..].iter().filter(|span| span.is_open && span.depth() < FARTHEST);
                if let Some(slice) = onward.map(Span::slice).reduce(Slice::with) {
                    waiting.push((grid.step(cell, side), slice, layout.leads_under(cell, side)));
                }
            }
        }
        spans.sort_by(|a, b| b.depth().total_cmp(&a.depth()));
        let mut cells: Vec<_> =
            cells.into_iter().map(|((cell, is_under), slice)| (cell, slice, is_under)).collect();
        cells.sort_unstable_by_key(|&(cell, _, is_under)| (cell, is_under));
        Self { cells, spans }
    }
}

fn parts_in_sight(
    eye: &Eye,
    edge: Edge,
    slice: Slice,
) -> impl Iterator<Item = ([Point; 2], [f32; 2], f32)> {
    let count = edge.pieces().count() as f32;
    (0_u16..).zip(edge.pieces()).filter_map(move |(piece, (from, to))| {
        let (length, from, to) = (from.distance(to) * count, eye.relative(from), eye.relative(to));
        let part = slice.part_of(from, to)?;
        Some((
            part.map(|share| from.lerp(to, share)),
            part.map(|share| (f32::from(piece) + share) / count),
            length,
        ))
    })
}

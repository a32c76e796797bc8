//! Finds what is in sight in first person, by portal culling: it works outward from the eye's cell
//! through open sides, and each opening narrows the view of what lies beyond.

use bevy::platform::collections::HashMap;

use super::eye::{Eye, NEAREST};
use crate::maze::{Cell, Edge, Maze, Point, Side, Sides};

/// How far the eye can see, in cells. Everything has faded into the haze by then.
pub(super) const FARTHEST: f32 = 12.0;
/// A limit on the cells visited in one frame. On open ground the view splits at every corner, so a
/// cell can be visited many times, but real views stay far below this.
const MOST_VISITS: usize = 4_000;

/// A wedge of the view. Each side is a slope: how far it goes to the right for each cell ahead.
#[derive(Clone, Copy)]
pub(super) struct Slice {
    pub left: f32,
    pub right: f32,
}

/// The visible part of a cell's edge, which is a wall or an opening. A curved edge is cut into
/// straight pieces, each with its own span.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub cell: Cell,
    pub side: Side,
    pub is_open: bool,
    /// Whether it is seen from under a bridge.
    pub is_under: bool,
    /// Its left and right ends, relative to the eye.
    pub ends: [Point; 2],
    /// How far along the whole edge the two ends are, from 0 to 1.
    pub shares: [f32; 2],
    /// The length of the whole edge, in cells.
    pub length: f32,
}

/// The cells and edges that the eye can see.
pub(super) struct Sight {
    /// Each cell in sight, with the wedge that it is seen through, and whether it is seen from
    /// under a bridge.
    pub cells: Vec<(Cell, Slice, bool)>,
    /// The edges in sight, farthest first, which is the order to draw them in.
    pub spans: Vec<Span>,
}

impl Span {
    fn slice(&self) -> Slice {
        let [left, right] = self.ends.map(|end| end.x / end.y.max(NEAREST / 10.0));
        Slice { left, right }
    }

    /// How far ahead of the eye the middle of the span is, in cells.
    pub fn depth(&self) -> f32 {
        self.ends[0].y.midpoint(self.ends[1].y)
    }
}

impl Slice {
    /// The smallest slice that holds both slices.
    fn with(self, other: Self) -> Self {
        Self { left: self.left.min(other.left), right: self.right.max(other.right) }
    }

    /// Where the line between two relative points enters and leaves the slice, as shares of its
    /// length. `None` if it misses the slice or faces away from the eye.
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
    /// Finds what the eye can see. `bridge_above` is the bridge that the mouse is going under, if
    /// any.
    pub fn of(eye: &Eye, maze: &Maze, bridge_above: Option<Cell>) -> Self {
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

/// The parts of an edge that lie in a slice, each as the `ends`, `shares` and `length` of a
/// [`Span`].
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

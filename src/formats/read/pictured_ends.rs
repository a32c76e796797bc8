//! Finding the start and the goal among a picture's figures and the gaps in its outer wall.

use super::{
    Doubt, Note,
    evidence::{Figure, Hue},
    parsed::{ParsedMaze, middle_of_gap},
};
use crate::maze::{Cell, Point};

/// Of two marks that are both ends, neither is this many times as large as the other.
const MOST_UNEQUAL: f32 = 8.0;
/// How far from a gap an arrow or a word may stand and still mean it, in multiples of the reach.
const GAP_REACH: f32 = 2.0;

impl ParsedMaze {
    /// The ends, if the picture shows just enough for those that were not given.
    pub fn pictured_ends(&mut self, given: [Option<Cell>; 2]) -> Result<[Cell; 2], Doubt> {
        let mut figures = self.placed_figures();
        let mut gaps = self.gap_cells();
        figures.retain(|&(_, cell)| !self.is_by_any(cell, given.into_iter().flatten()));
        // A figure in the walls' own ink may be an arrow at a gap. Anywhere else it could be an end,
        // a cat or a key, and nothing tells which.
        figures
            .retain(|&(figure, cell)| figure.hue.is_some() || !self.is_by_any(cell, gaps.clone()));
        if figures.iter().any(|(figure, _)| figure.hue.is_none()) {
            return Err(Doubt::Marks);
        }
        let gap_count = gaps.len();
        let taken = || figures.iter().map(|&(_, cell)| cell).chain(given.into_iter().flatten());
        gaps.retain(|&gap| !self.is_by_any(gap, taken()));
        figures.sort_by_key(|&(figure, cell)| (figure.hue, cell));

        let ends = match (given, &figures[..], &gaps[..]) {
            ([Some(start), _], &[(_, goal)], _) | ([Some(start), _], [], &[goal]) => [start, goal],
            ([_, Some(goal)], &[(_, start)], _) | ([_, Some(goal)], [], &[start]) => [start, goal],
            ([None, None], [], &[start, goal]) => [start, goal],
            ([None, None], [], &[start]) if let Some(room) = self.evidence.central_room => {
                self.notes.push(Note::GoalInMiddle);
                [start, room]
            }
            ([None, None], &[(mark, cell)], &[gap]) => match mark.hue {
                Some(Hue::Green | Hue::Blue) => [cell, gap],
                _ => [gap, cell],
            },
            ([None, None], &[(first, start), (second, goal)], unmarked) => {
                // Two gaps with no mark at either would be as good a pair of ends.
                let has_rival_pair = unmarked.len() == 2;
                let are_at_gaps = gap_count == 2 && unmarked.is_empty();
                if has_rival_pair || !(are_at_gaps || are_a_pair(first, second)) {
                    return Err(Doubt::Marks);
                }
                [start, goal]
            }
            (_, [], _) => return Err(Doubt::Gaps { count: gap_count }),
            _ => return Err(Doubt::Marks),
        };
        if !figures.is_empty() {
            self.notes.push(Note::EndsPictured);
        }
        Ok(ends)
    }

    /// The two cells that are most likely the ends, for the player to confirm or to move.
    pub fn likely_ends(&self) -> Vec<Cell> {
        let mut figures = self.placed_figures();
        figures.sort_by_key(|(figure, _)| figure.hue.is_none());
        figures.truncate(2);
        figures.sort_by_key(|(figure, _)| figure.hue);
        let mut ends: Vec<_> = figures.into_iter().map(|(_, cell)| cell).collect();
        for gap in self.gap_cells().into_iter().filter(|_| self.gaps.len() <= 2) {
            if ends.len() < 2 && !self.is_by_any(gap, ends.clone()) {
                ends.push(gap);
            }
        }
        ends
    }

    /// Each figure that is in the maze or at a gap, with its cell. Those at one spot are parts of
    /// one drawing, and count once.
    pub fn placed_figures(&self) -> Vec<(Figure, Cell)> {
        let (grid, reach) = (self.layout.grid(), self.evidence.reach);
        let gaps = self.gap_cells();
        let mut placed: Vec<(Figure, Cell)> = Vec::new();
        for &figure in &self.evidence.figures {
            let Some(cell) = self.floor_meant_by(figure.at) else { continue };
            let furthest = if gaps.contains(&cell) { GAP_REACH * reach } else { 0.7 * reach };
            let is_apart = |&(_, other): &(Figure, Cell)| {
                grid.centre(other).distance(grid.centre(cell)) > 0.6 * reach
            };
            if grid.centre(cell).distance(figure.at) <= furthest && placed.iter().all(is_apart) {
                placed.push((figure, cell));
            }
        }
        placed
    }

    /// The cell at a point of the grid if that is floor. Otherwise it is a gap close by, since an
    /// arrow or a word outside the maze means that, or failing that the nearest floor.
    pub fn floor_meant_by(&self, at: Point) -> Option<Cell> {
        let grid = self.layout.grid();
        if let Some(cell) = grid.cell_at(at).filter(|&cell| !self.layout.is_solid(cell)) {
            return Some(cell);
        }
        let distance = |cell: Cell| grid.centre(cell).distance(at);
        let by_distance = |a: &Cell, b: &Cell| distance(*a).total_cmp(&distance(*b));
        let floor = self.layout.open_cells().min_by(by_distance)?;
        let gap = self.gap_cells().into_iter().min_by(by_distance);
        let is_close = |&gap: &Cell| distance(gap) <= distance(floor) + self.evidence.reach;
        Some(gap.filter(is_close).unwrap_or(floor))
    }

    /// The middle cell of each gap in the outer wall.
    fn gap_cells(&self) -> Vec<Cell> {
        self.gaps.iter().map(|gap| middle_of_gap(gap)).collect()
    }

    fn is_by_any(&self, cell: Cell, others: impl IntoIterator<Item = Cell>) -> bool {
        let centre = |cell| self.layout.grid().centre(cell);
        others.into_iter().any(|other| centre(other).distance(centre(cell)) <= self.evidence.reach)
    }
}

/// Whether two marks look like a start and a goal, and not like scraps of one thing or a speck.
fn are_a_pair(first: Figure, second: Figure) -> bool {
    first.hue != second.hue
        && first.size.max(second.size) < MOST_UNEQUAL * first.size.min(second.size)
}

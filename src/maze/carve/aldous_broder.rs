//! The Aldous-Broder algorithm. It walks at random, and carves the way into each cell the first
//! time it gets there.

use super::{carver::Carver, leaps::Leaps};
use crate::maze::{Cancelled, Cell, Observer, Sides, Step, grid::Topology};

/// `exits` holds, for each cell, the sides that could have a passage. The walk starts at `root`.
/// With `leaps` it gives the same maze sooner, but does not report every step.
pub(super) fn carve<T: Topology, O: Observer>(
    mut carver: Carver<T, O>,
    exits: &[Sides],
    root: Cell,
    mut leaps: Option<Leaps>,
) -> Result<(), Cancelled> {
    let cells = exits.iter().filter(|sides| !sides.is_empty()).count();
    let mut cell = root;
    for _ in 1..cells {
        if let Some(leaps) = &mut leaps {
            leaps.visit(cell, exits[cell]);
        }
        loop {
            let side = carver.wander(exits[cell]);
            let (from, next) = (cell, carver.topology.step(cell, side));
            cell = next;
            if carver.rooms[next].open().is_empty() {
                carver.link(from, side)?;
                break;
            }
            carver.report(Step::Visit(next))?;
            if let Some(leaps) = &leaps {
                cell = leaps.leap(cell, &mut carver.dice);
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Dice, Grid, Layout, Shape, Size, grid::Square};

    #[test]
    fn leaps_skip_many_steps_and_change_nothing_in_the_maze() {
        let (grid, square) = (Grid::new(Shape::Square, Size::new(123, 96)), Square::new(123, 96));
        let [(walked, all_steps), (leapt, fewer_steps)] =
            [None, Some(Leaps::new(square))].map(|leaps| {
                let mut layout = Layout::with_solid(grid.unwrap(), |cell| cell.0 % 5_000 == 30);
                let (exits, mut steps) = (layout.exits(), Vec::new());
                let carver = Carver::new(square, &mut layout, &mut Dice::new(7), &mut steps);
                carve(carver, &exits, Cell(2_000), leaps).unwrap();
                (layout, steps.len())
            });
        assert!(walked == leapt);
        assert!(10 * fewer_steps < 9 * all_steps, "{fewer_steps} of {all_steps}");
    }
}

//! How many steps each cell is from one cell. Only walls count: gates, cats and ice are ignored.

use std::collections::VecDeque;

use super::{
    Cancelled, Cell, Layout, Observer, PerCell,
    grid::{Ways, with_ways},
};

/// The distance to a cell that no walk reaches.
pub(crate) const UNREACHABLE: u32 = u32::MAX;

/// The fewest steps from `from` to every cell, or [`UNREACHABLE`].
pub(crate) fn distances(
    layout: &Layout,
    from: Cell,
    observer: &mut impl Observer,
) -> Result<PerCell<u32>, Cancelled> {
    let mut steps = layout.grid().table(UNREACHABLE);
    steps[from] = 0;
    let mut queue = VecDeque::from([from]);
    with_ways!(layout, |ways| {
        while let Some(cell) = queue.pop_front() {
            observer.work()?;
            for next in ways.open(layout, cell).map(|side| ways.step(cell, side)) {
                if steps[next] == UNREACHABLE {
                    steps[next] = steps[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
    });
    Ok(steps)
}

//! Making loops in a carved maze, by opening dead ends.

use crate::maze::{Cancelled, Dice, Layout, Observer, Percent, Sides, Step};

/// Opens `share` of the dead ends, each through one more wall.
pub(in crate::maze) fn open_loops(
    layout: &mut Layout,
    share: Percent,
    dice: &mut Dice,
    observer: &mut impl Observer,
) -> Result<(), Cancelled> {
    if share.get() == 0 {
        return Ok(());
    }
    let grid = layout.grid();
    // How many dead ends the scan has yet to reach, and below, how many are still to be opened.
    let mut ahead = layout.dead_ends().count() as u32;
    let mut wanted = (u64::from(ahead) * u64::from(share.get())).div_ceil(100) as u32;
    for cell in grid.cells() {
        let is_dead_end = |cell| layout.open_sides(cell).len() == 1;
        if !is_dead_end(cell) {
            continue;
        }
        // Choosing with the odds of wanted to remaining picks an even sample in one pass.
        let is_chosen = dice.below(ahead) < wanted;
        ahead -= 1;
        let walls: Sides = (!layout.open_sides(cell))
            .filter(|&side| {
                layout
                    .non_solid_neighbour(cell, side)
                    .is_some_and(|next| layout.arches(next).is_empty())
            })
            .collect();
        if !is_chosen || walls.is_empty() {
            continue;
        }
        let side = dice.side(walls);
        let neighbour = grid.step(cell, side);
        // Breaking through into another dead end opens both.
        let opens_two = is_dead_end(neighbour);
        wanted = wanted.saturating_sub(1 + u32::from(opens_two));
        ahead -= u32::from(opens_two && neighbour > cell);
        layout.link(cell, side);
        observer.see(Step::Link(cell, side))?;
    }
    Ok(())
}

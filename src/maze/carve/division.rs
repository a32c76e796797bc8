//! Cuts a chamber across its longer side, leaves one gap in the cut, and goes on with both parts.
//!
//! The layout starts closed, so only the gaps and the final corridors are written. The cuts are
//! still reported, for whoever watches from an empty room.

use std::hint::select_unpredictable;

use super::{Carver, Square};
use crate::maze::{Cancelled, Cell, Observer, Side, Step};

/// One direction through a chamber.
#[derive(Clone, Copy)]
struct Span {
    cells: u32,
    /// What a step this way adds to a cell's number.
    stride: u32,
    side: Side,
}

pub(super) fn carve<O: Observer>(mut carver: Carver<Square, O>) -> Result<(), Cancelled> {
    let Square { width, height, .. } = carver.topology;
    let across = Span { cells: width, stride: 1, side: Side::EAST };
    let down = Span { cells: height, stride: width, side: Side::SOUTH };
    let mut chambers = vec![(0, across, down)];
    while let Some((corner, mut long, mut short)) = chambers.pop() {
        loop {
            // The coin settles a tie.
            let is_turned = short.cells + carver.dice.bits(1) > long.cells;
            (long, short) = select_unpredictable(is_turned, (short, long), (long, short));
            if short.cells == 1 {
                break;
            }
            let kept = 1 + carver.dice.below(long.cells - 1);
            let gap = carver.dice.below(short.cells);
            let beside_cut =
                |along: u32| Cell(corner + (kept - 1) * long.stride + along * short.stride);
            for along in (0..short.cells).filter(|&along| along != gap) {
                carver.report(Step::Wall(beside_cut(along), long.side))?;
            }
            carver.link(beside_cut(gap), long.side)?;
            chambers.push((
                corner + kept * long.stride,
                Span { cells: long.cells - kept, ..long },
                short,
            ));
            long.cells = kept;
        }
        for along in 0..long.cells - 1 {
            carver.link(Cell(corner + along * long.stride), long.side)?;
        }
    }
    Ok(())
}

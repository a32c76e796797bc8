//! The binary tree algorithm. It opens each cell either up or to the right.

use super::carver::Carver;
use crate::maze::{Cancelled, Observer, Side, grid::Square};

pub(super) fn carve<O: Observer>(mut carver: Carver<Square, O>) -> Result<(), Cancelled> {
    let square = carver.topology;
    let last_column = square.width - 1;
    for x in 0..last_column {
        carver.link(square.cell(x, 0), Side::EAST)?;
    }
    let mut goes_up = vec![0; last_column as usize];
    for y in 1..square.height {
        let first = square.cell(0, y);
        carver.dice.coins(&mut goes_up);
        carver.link_row(first, Side::NORTH, &goes_up, 1);
        carver.link_row(first, Side::EAST, &goes_up, 0);
        carver.report_row(first, &goes_up, [Some(Side::EAST), Some(Side::NORTH)])?;
        carver.link(square.cell(last_column, y), Side::NORTH)?;
    }
    Ok(())
}

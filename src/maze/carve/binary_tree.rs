//! Opens each cell either up or to the right.

use super::{Carver, Square};
use crate::maze::{Cancelled, Observer, Side};

pub(super) fn carve<O: Observer>(mut carver: Carver<Square, O>) -> Result<(), Cancelled> {
    let square = carver.topology;
    let last_column = square.width - 1;
    for x in 0..last_column {
        carver.link(square.cell(x, 0), Side::EAST)?;
    }
    for y in 1..square.height {
        for x in 0..last_column {
            let goes_up = carver.dice.coin();
            carver.link_if(goes_up, square.cell(x, y), Side::NORTH)?;
            carver.link_if(!goes_up, square.cell(x, y), Side::EAST)?;
        }
        carver.link(square.cell(last_column, y), Side::NORTH)?;
    }
    Ok(())
}

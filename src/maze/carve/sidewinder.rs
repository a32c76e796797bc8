//! Cuts each row into runs of random length, and opens one way up from each run.

use super::{Carver, Square};
use crate::maze::{Cancelled, Observer, Side};

pub(super) fn carve<O: Observer>(mut carver: Carver<Square, O>) -> Result<(), Cancelled> {
    let square = carver.topology;
    let mut run_ends = vec![0; square.width as usize];
    for y in 0..square.height {
        // Runs are noted first and opened afterwards, so that no branch hangs on a coin toss.
        let mut runs = 0;
        for x in 0..square.width - 1 {
            let goes_on = carver.dice.coin() | (y == 0);
            carver.link_if(goes_on, square.cell(x, y), Side::EAST)?;
            run_ends[runs] = x + 1;
            runs += usize::from(!goes_on);
        }
        run_ends[runs] = square.width;
        if y > 0 {
            let mut run_start = 0;
            for &run_end in &run_ends[..=runs] {
                let x = run_start + carver.dice.below(run_end - run_start);
                carver.link(square.cell(x, y), Side::NORTH)?;
                run_start = run_end;
            }
        }
    }
    Ok(())
}

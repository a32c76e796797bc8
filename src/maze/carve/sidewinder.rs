//! The sidewinder algorithm. It cuts each row into runs of random length, and opens one way up from
//! each run.

use super::carver::Carver;
use crate::maze::{Cancelled, Observer, Side, grid::Square};

pub(super) fn carve<O: Observer>(mut carver: Carver<Square, O>) -> Result<(), Cancelled> {
    let square = carver.topology;
    let mut run_ends = vec![0; square.width as usize];
    let mut goes_on = vec![0; square.width as usize - 1];
    for y in 0..square.height {
        carver.dice.coins(&mut goes_on);
        if y == 0 {
            goes_on.fill(1);
        }
        carver.link_row(square.cell(0, y), Side::EAST, &goes_on, 1);
        carver.report_row(square.cell(0, y), &goes_on, [None, Some(Side::EAST)])?;
        // Runs are noted first and opened afterwards, so that no branch hangs on a coin toss.
        let mut runs = 0;
        for (x, &goes_on) in (0..).zip(&goes_on) {
            run_ends[runs] = x + 1;
            runs += usize::from(goes_on == 0);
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

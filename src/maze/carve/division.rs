//! The recursive division algorithm. It cuts a chamber across its longer side, leaves one gap in
//! the cut, and goes on with both parts.
//!
//! It is the only algorithm that builds walls, so it starts from one empty room.

use std::hint::select_unpredictable;

use super::carver::Carver;
use crate::maze::{Cancelled, Cell, Observer, Side, grid::Square};

/// Most chambers are tiny, so a branch that the processor guesses wrongly costs more than the rest
/// of a cut. Choices are therefore made by arithmetic.
pub(super) fn carve<O: Observer>(mut carver: Carver<Square, O>) -> Result<(), Cancelled> {
    let square = carver.topology;
    // A chamber is its first cell, and its lengths to the east and south.
    let mut chambers = vec![(0, square.width, square.height)];
    while let Some((corner, width, height)) = chambers.pop() {
        // The coin settles a tie.
        let is_tall = height + carver.dice.bits(1) > width;
        // Swapping each pair for a tall chamber lets the same code cut either way. `stride` steps
        // along the longer side, and `cut_stride` along the cut.
        let turned = |wide, tall| select_unpredictable(is_tall, (tall, wide), (wide, tall));
        let (long, short) = turned(width, height);
        let (stride, cut_stride) = turned(1, square.width);
        let across = select_unpredictable(is_tall, Side::SOUTH, Side::EAST);

        let kept = 1 + carver.dice.below(long - 1);
        let gap = carver.dice.below(short);
        let beside_cut = |place: u32| Cell(corner + (kept - 1) * stride + place * cut_stride);
        for place in 0..short {
            carver.wall_if(place != gap, beside_cut(place), across)?;
        }

        // A part that is one cell thick is a finished corridor, so it is taken off the stack again.
        for (corner, thickness) in [(corner + kept * stride, long - kept), (corner, kept)] {
            let (width, height) = turned(thickness, short);
            chambers.push((corner, width, height));
            chambers.truncate(chambers.len() - usize::from(thickness == 1));
        }
    }
    Ok(())
}

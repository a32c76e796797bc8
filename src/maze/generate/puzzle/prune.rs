//! Clearing a finished puzzle of the walls, ice and shutters that change nothing, so that all that
//! is left on the board means something.

use super::{
    Mix,
    rating::{Rated, Rater},
};
use crate::maze::{Cancelled, Parts, Piece, PieceKind, Progress, pieces::Ice};

/// A bare board is worth this much more cost, in all.
const WORTH: u32 = 20;

/// Takes away each thing in turn if par and the level stay the same, and the puzzle is about as
/// good. It stops once the rater has done `most_work`.
pub(super) fn prune(
    mut best: Rated,
    mix: Mix,
    rater: &mut Rater,
    most_work: usize,
    progress: &Progress,
) -> Result<Parts, Cancelled> {
    let (allowed, level) = (best.cost + WORTH, best.effort.level());
    // Taking one thing away can leave another with nothing to do, so this goes round until a whole
    // round takes nothing.
    let (mut place, mut kept_in_a_row) = (0, 0);
    while let mut lighter = lighter_boards(&best.board, mix)
        && kept_in_a_row < lighter.len()
        && rater.work() < most_work
    {
        progress.advance(0)?;
        let board = lighter.swap_remove(place % lighter.len());
        let mut next = rater.rate(board, Some(&best), allowed);
        next.take_if(|next| next.line.len() != best.line.len() || next.idle_kind.is_some());
        if let Some(next) = &mut next {
            rater.measure(next);
        }
        match next.filter(|next| next.cost <= allowed && next.effort.level() == level) {
            Some(next) => (best, kept_in_a_row) = (next, 0),
            None => (place, kept_in_a_row) = (place + 1, kept_in_a_row + 1),
        }
    }
    Ok(best.board)
}

/// Each board that has one wall, one cell of ice or one shutter less. The last of a kind stays. On
/// a rink the ice is the ground, and it is the bare cells that stand out, so one of those goes.
fn lighter_boards(board: &Parts, mix: Mix) -> Vec<Parts> {
    let mut boards = Vec::new();
    for piece in board.pieces.iter() {
        let is_number_free = piece.kind() == PieceKind::Shutter
            || (piece.kind() == PieceKind::Ice && !mix.is_rink());
        if is_number_free && board.pieces.count(piece.kind()) > 1 {
            let mut lighter = board.clone();
            lighter.pieces.retain(|other| other != piece);
            boards.push(lighter);
        }
    }
    let grid = board.layout.grid();
    for cell in grid.cells() {
        let ice = Piece::Ice(Ice(cell));
        if mix.is_rink() && !board.pieces.of_kind(PieceKind::Ice).contains(&ice) {
            let mut lighter = board.clone();
            lighter.pieces.push(ice);
            boards.push(lighter);
        }
        for (side, next) in grid.neighbours(cell) {
            if next > cell && !board.layout.open_sides(cell).contains(side) {
                let mut lighter = board.clone();
                lighter.layout_mut().link(cell, side);
                boards.push(lighter);
            }
        }
    }
    boards
}

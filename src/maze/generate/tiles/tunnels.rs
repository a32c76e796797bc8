//! The tunnels and chambers of a cave. A classic cave has neither, only tiles opened at random.

use super::Inside;
use crate::maze::{
    Cancelled, Cell, Dice, Level, Observer, Position, Side, Sides,
    grid::{Square, Topology},
};

/// Digs a tree of tunnels from `entrance` until there is no room for more, and lists its tiles in
/// the order dug. Tunnels are one tile wide, and do not touch even at a corner.
pub(super) fn dig(
    inside: Inside,
    entrance: Cell,
    twist: Level,
    dice: &mut Dice,
    observer: &mut impl Observer,
) -> Result<Vec<Cell>, Cancelled> {
    let winding = 42 + 5 * twist.get();
    let square = inside.square();
    let is_border = inside.border();
    let mut is_dug = inside.0.table(false);
    is_dug[entrance] = true;
    // This is the growing tree algorithm. The living tiles are those that a tunnel may still branch
    // from.
    let (mut dug, mut living) = (vec![entrance], vec![entrance]);
    while let Some(newest) = living.len().checked_sub(1) {
        let index = if dice.chance(winding) { newest } else { dice.index(living.len()) };
        let cell = living[index];
        // A tunnel may go on only if the next two tiles, and those on either side of them, are
        // still rock.
        let has_room = |&side: &Side| {
            let next = square.step(cell, side);
            let ahead = square.step(next, side);
            let is_clear = |tile| {
                let flanks = [1, 3].map(|turns| square.step(tile, Side((side.0 + turns) % 4)));
                !(is_dug[tile] | is_dug[flanks[0]] | is_dug[flanks[1]])
            };
            !is_border[next] && is_clear(next) & is_clear(ahead)
        };
        let sides: Sides = Square::ALL_SIDES.filter(has_room).collect();
        if sides.is_empty() {
            living.swap_remove(index);
        } else {
            let next = square.step(cell, dice.side(sides));
            is_dug[next] = true;
            dug.push(next);
            living.push(next);
            observer.work()?;
        }
    }
    Ok(dug)
}

/// The tiles of one small chamber after another, each round a random one of `centres`.
pub(super) fn chambers(
    inside: Inside,
    mut centres: Vec<Cell>,
    dice: &mut Dice,
) -> impl Iterator<Item = Cell> {
    // Sides come before corners, so that a chamber cut short by the count is still in one piece.
    const SPREAD: [(i32, i32); 8] =
        [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
    std::iter::from_fn(move || dice.take(&mut centres))
        .map(move |centre| inside.0.position(centre))
        .flat_map(|Position { x, y }| {
            SPREAD.map(|(right, down)| {
                Position::new(x.wrapping_add_signed(right), y.wrapping_add_signed(down))
            })
        })
        .filter(move |&at| inside.contains(at))
        .map(move |at| inside.cell(at))
}

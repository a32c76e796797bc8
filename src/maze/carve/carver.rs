//! The tools that every carving algorithm works with.

use crate::maze::{
    Cancelled, Cell, Dice, Layout, Observer, Side, Sides, Step,
    grid::{Room, Square, Topology},
};

/// One floor that is being carved, with the random numbers to carve it by and the observer to tell
/// of each step.
pub(super) struct Carver<'a, T, O> {
    pub topology: T,
    /// The open sides of each cell.
    pub rooms: &'a mut [Room],
    /// The random numbers are owned and not borrowed, so that their state can stay in registers.
    pub dice: Dice,
    observer: &'a mut O,
}

impl<'a, T: Topology, O: Observer> Carver<'a, T, O> {
    #[inline]
    pub fn new(topology: T, layout: &'a mut Layout, dice: &mut Dice, observer: &'a mut O) -> Self {
        Self { topology, rooms: &mut layout.rooms, dice: Dice::new(dice.word().into()), observer }
    }

    /// Opens a passage, and returns the cell beyond it.
    #[inline]
    pub fn link(&mut self, cell: Cell, side: Side) -> Result<Cell, Cancelled> {
        self.link_if(true, cell, side)?;
        Ok(self.topology.step(cell, side))
    }

    /// Opens a passage if `condition` holds, without branching on it. The side must have a
    /// neighbour either way.
    #[inline]
    pub fn link_if(&mut self, condition: bool, cell: Cell, side: Side) -> Result<(), Cancelled> {
        self.rooms[cell].open_if(condition, side);
        self.rooms[self.topology.step(cell, side)]
            .open_if(condition, self.topology.back(cell, side));
        self.report(if condition { Step::Link(cell, side) } else { Step::Visit(cell) })
    }

    #[inline]
    pub fn report(&mut self, step: Step) -> Result<(), Cancelled> {
        self.observer.see(step)
    }

    /// Carves from `cell` through a random one of `choices`, and marks the cell beyond as visited.
    /// `fresh` holds, for each cell, the sides that lead to unvisited cells. Returns the new
    /// cell, and the choices from there.
    #[inline]
    pub fn advance(
        &mut self,
        (cell, choices): (Cell, Sides),
        fresh: &mut [Sides],
    ) -> Result<(Cell, Sides), Cancelled> {
        let side = self.dice.side(choices);
        let next = self.topology.step(cell, side);
        // The next step waits on this, so it is read before the writes, which could hold it up.
        let onward = fresh[next];
        self.link(cell, side)?;
        self.topology.cut_off(next, fresh);
        Ok((next, onward))
    }

    /// Picks one of `exits` for a random walk, each equally likely. Drawing again when the side has
    /// no exit keeps the draw independent of the cell, which makes long walks several times faster.
    #[inline]
    pub fn wander(&mut self, exits: Sides) -> Side {
        let bits = T::SIDES.next_power_of_two().ilog2();
        if T::USUAL_EXITS.len() < 1 << bits && exits == T::USUAL_EXITS {
            return self.dice.bits_among(bits, T::USUAL_EXITS);
        }
        loop {
            let side = Side(self.dice.bits(bits) as u8);
            if exits.contains(side) {
                return side;
            }
        }
    }
}

impl<O: Observer> Carver<'_, Square, O> {
    /// Opens `side` of each cell whose coin equals `wanted`, and reports nothing. `coins` has a 0
    /// or a 1 for each cell from `first` on. A whole row at once lets the processor take many cells
    /// in one instruction.
    #[inline]
    pub fn link_row(&mut self, first: Cell, side: Side, coins: &[u8], wanted: u8) {
        let beyond = (self.topology.step(first, side), self.topology.back(first, side));
        for (first, side) in [(first, side), beyond] {
            let rooms = self.rooms[first.index()..].iter_mut();
            for (room, &coin) in rooms.zip(coins) {
                room.open_if(coin == wanted, side);
            }
        }
    }

    /// Reports the passages that [`Self::link_row`] opened. `sides` has the side that a coin of 0
    /// opened, if any, and then the side that a coin of 1 opened.
    #[inline]
    pub fn report_row(
        &mut self,
        first: Cell,
        coins: &[u8],
        sides: [Option<Side>; 2],
    ) -> Result<(), Cancelled> {
        let links = (first.0..).zip(coins).filter_map(|(cell, &coin)| {
            Some(Step::Link(Cell(cell), sides[usize::from(coin == 1)]?))
        });
        links.into_iter().try_for_each(|link| self.report(link))
    }
}

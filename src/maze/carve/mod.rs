//! The algorithms that carve a perfect maze: a tree that joins every open cell.

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod loops;
mod prim;
mod sidewinder;
mod weave;
mod wilson;

pub(super) use self::{kruskal::unite, loops::open_loops, weave::weave};

use super::{
    Cancelled, Cell, Dice, Layout, Observer, Percent, Side, Sides, Step,
    grid::{Square, Topology, with_topology},
    layout::Room,
    names::named_enum,
};

named_enum! {
    /// A way to carve corridors.
    pub enum Algorithm {
        /// Randomised depth-first search: long, winding corridors.
        Backtracker = "backtracker",
        /// A random walk that, when stuck, scans for a place to go on.
        HuntAndKill = "hunt-and-kill",
        /// Grows from the newest cell or a random one: between the backtracker and Prim.
        GrowingTree = "growing-tree",
        /// Adds a random frontier cell: many short dead ends.
        Prim = "prim",
        /// Joins random neighbours that are not yet connected.
        Kruskal = "kruskal",
        /// Loop-erased random walks: every maze is equally likely.
        Wilson = "wilson",
        /// One random walk: every maze is equally likely.
        AldousBroder = "aldous-broder",
        /// One row at a time.
        Eller = "eller",
        /// Runs along each row, each with one way up.
        Sidewinder = "sidewinder",
        /// Each cell opens up or to the right.
        BinaryTree = "binary-tree",
        /// Cuts rooms in two, leaving one gap.
        Division = "division",
    }
}

impl Algorithm {
    /// Whether it works only on a square grid with no mask.
    pub fn needs_full_square(self) -> bool {
        matches!(self, Self::Eller | Self::Sidewinder | Self::BinaryTree | Self::Division)
    }

    /// The most cells that it will carve.
    pub fn most_cells(self) -> usize {
        match self {
            Self::AldousBroder => 2_000 * 2_000,
            Self::Kruskal | Self::Wilson => 4_000 * 4_000,
            _ => 10_000 * 10_000,
        }
    }
}

/// How to carve.
#[derive(Clone, Copy)]
pub(super) struct Carving {
    pub algorithm: Algorithm,
    /// Where the tree starts, for the algorithms that start somewhere.
    pub root: Cell,
    /// How often the growing tree goes on from its newest cell.
    pub winding: Percent,
}

impl Carving {
    /// Carves a layout whose open cells all touch and have no passages yet.
    pub fn apply(
        self,
        layout: &mut Layout,
        dice: &mut Dice,
        observer: &mut impl Observer,
    ) -> Result<(), Cancelled> {
        let Self { algorithm, root, winding } = self;
        let grid = layout.grid();
        // Carves with a `Carver` for the grid's own shape, given which sides could have a passage.
        macro_rules! on_any_shape {
            ($module:ident $(, $argument:expr)*) => {{
                let exits = &mut layout.exits();
                with_topology!(grid, |topology| {
                    $module::carve(Carver::new(topology, layout, dice, observer), exits $(, $argument)*)
                })
            }};
        }
        let square = Square::new(grid.width(), grid.height());
        match algorithm {
            Algorithm::Backtracker => on_any_shape!(backtracker, root),
            Algorithm::HuntAndKill => on_any_shape!(hunt_and_kill, root),
            Algorithm::GrowingTree => on_any_shape!(growing_tree, root, winding),
            Algorithm::Prim => on_any_shape!(prim, root),
            Algorithm::Kruskal => on_any_shape!(kruskal),
            Algorithm::Wilson => on_any_shape!(wilson, root),
            Algorithm::AldousBroder => on_any_shape!(aldous_broder, root),
            Algorithm::Eller => eller::carve(Carver::new(square, layout, dice, observer)),
            Algorithm::Sidewinder => sidewinder::carve(Carver::new(square, layout, dice, observer)),
            Algorithm::BinaryTree => {
                binary_tree::carve(Carver::new(square, layout, dice, observer))
            }
            Algorithm::Division => {
                layout.open_all();
                division::carve(Carver::new(square, layout, dice, observer))
            }
        }
    }
}

impl<O: Observer> Carver<'_, Square, O> {
    /// Opens this side of each cell from `first` on whose coin is `wanted`, and reports nothing. A
    /// whole row at once lets the processor take many cells in one instruction.
    #[inline]
    fn link_row(&mut self, first: Cell, side: Side, coins: &[u8], wanted: u8) {
        let beyond = (self.topology.step(first, side), self.topology.back(first, side));
        for (first, side) in [(first, side), beyond] {
            let rooms = self.rooms[first.index()..].iter_mut();
            rooms.zip(coins).for_each(|(room, &coin)| room.open_if(coin == wanted, side));
        }
    }

    /// Reports the step that each of those coins stood for, if any.
    #[inline]
    fn report_row(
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

/// What every algorithm works with.
struct Carver<'a, T, O> {
    topology: T,
    rooms: &'a mut [Room],
    /// Owned, so that its state can stay in registers.
    dice: Dice,
    observer: &'a mut O,
}

impl<'a, T: Topology, O: Observer> Carver<'a, T, O> {
    #[inline]
    fn new(topology: T, layout: &'a mut Layout, dice: &mut Dice, observer: &'a mut O) -> Self {
        Self { topology, rooms: &mut layout.rooms, dice: Dice::new(dice.word().into()), observer }
    }

    /// Opens a passage, and returns the cell beyond it.
    #[inline]
    fn link(&mut self, cell: Cell, side: Side) -> Result<Cell, Cancelled> {
        self.link_if(true, cell, side)?;
        Ok(self.topology.step(cell, side))
    }

    /// Opens a passage without branching on `condition`. The side must have a neighbour anyway.
    #[inline]
    fn link_if(&mut self, condition: bool, cell: Cell, side: Side) -> Result<(), Cancelled> {
        self.rooms[cell].open_if(condition, side);
        self.rooms[self.topology.step(cell, side)]
            .open_if(condition, self.topology.back(cell, side));
        self.report(if condition { Step::Link(cell, side) } else { Step::Visit(cell) })
    }

    /// Closes a passage without branching on `condition`.
    #[inline]
    fn wall_if(&mut self, condition: bool, cell: Cell, side: Side) -> Result<(), Cancelled> {
        self.rooms[cell].close_if(condition, side);
        self.rooms[self.topology.step(cell, side)]
            .close_if(condition, self.topology.back(cell, side));
        if condition { self.report(Step::Wall(cell, side)) } else { Ok(()) }
    }

    #[inline]
    fn report(&mut self, step: Step) -> Result<(), Cancelled> {
        self.observer.see(step)
    }

    /// Carves from `cell` into a random cell that `fresh` says is unvisited, and marks that visited.
    #[inline]
    fn advance(&mut self, cell: Cell, fresh: &mut [Sides]) -> Result<(Side, Cell), Cancelled> {
        let side = self.dice.side(fresh[cell]);
        let next = self.link(cell, side)?;
        self.topology.cut_off(next, fresh);
        Ok((side, next))
    }

    /// A side for a random walk, each equally likely. Drawing again when the side has no exit keeps
    /// the draw independent of the cell, which makes long walks several times faster.
    #[inline]
    fn wander(&mut self, exits: Sides) -> Side {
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

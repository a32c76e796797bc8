//! The names of the carving algorithms, and what each can carve.

use crate::maze::named_enum;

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
        /// Carves one row at a time.
        Eller = "eller",
        /// Cuts each row into runs, each with one way up.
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

//! Running the chosen algorithm on a grid of any shape.

use super::{
    Algorithm, aldous_broder, backtracker, binary_tree, carver::Carver, division, eller,
    growing_tree, hunt_and_kill, kruskal, leaps::Leaps, prim, sidewinder, wilson,
};
use crate::maze::{
    Cancelled, Cell, Dice, Layout, Observer, Percent, Shape,
    grid::{Square, with_topology},
};

/// A smaller maze may be watched, and then every step of its walk is wanted.
const FEWEST_CELLS_TO_LEAP: usize = 50_000;

/// An algorithm, with the options that it carves by.
#[derive(Clone, Copy)]
pub(crate) struct Carving {
    pub algorithm: Algorithm,
    /// The cell that carving starts from, for the algorithms that start somewhere.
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
            Algorithm::AldousBroder => {
                let may_leap =
                    grid.shape() == Shape::Square && grid.cell_count() > FEWEST_CELLS_TO_LEAP;
                on_any_shape!(aldous_broder, root, may_leap.then(|| Leaps::new(square)))
            }
            Algorithm::Eller => eller::carve(Carver::new(square, layout, dice, observer)),
            Algorithm::Sidewinder => sidewinder::carve(Carver::new(square, layout, dice, observer)),
            Algorithm::BinaryTree => {
                binary_tree::carve(Carver::new(square, layout, dice, observer))
            }
            Algorithm::Division => division::carve(Carver::new(square, layout, dice, observer)),
        }
    }
}

//! Building a maze of corridors from its recipe: choosing its ends, carving each floor, and then
//! adding stairs, bridges, loops and gates.

use super::{SettingsError, keys::place_gates};
use crate::maze::{
    Algorithm, Cell, Corridors, Dice, Ends, Layout, Maze, Observer, Parts, Percent, Piece,
    PlaceError, Recipe, Setting, Shape, Step, Style,
    carve::{Carving, open_loops, weave},
    locate,
    model::{Root, ends_or, farthest, usual_ends},
    observe::OnFloor,
};

impl Corridors {
    pub(crate) fn build(
        &self,
        recipe: &Recipe,
        dice: &mut Dice,
        observer: &mut impl Observer,
    ) -> Result<Maze, SettingsError> {
        let (grid, top) = (recipe.grid.one_floor(), recipe.grid.floors() - 1);
        let mut layout =
            self.mask.as_ref().map_or_else(|| Layout::closed(grid), |mask| mask.cut(grid));
        let usual = match (recipe.ends, &self.mask) {
            (Some(ends), _) => ends.place(&layout, recipe.seed),
            (None, Some(mask)) if mask.text().is_some() => mask.ends_of_letters(grid),
            (None, Some(_)) => ends_of_mask(&layout),
            (None, None) => Some(usual_ends(grid)),
        };
        let usual = usual.ok_or(SettingsError::EmptyMask)?;
        let (start, goal) = chosen_ends(recipe, usual)?;
        // This is checked before the long work, so that a start or goal outside the mask is refused
        // at once.
        if self.mask.is_some() {
            let ends = [(Setting::From, start), (Setting::To, goal)];
            if let Some((setting, end)) =
                ends.into_iter().rev().find(|&(_, end)| layout.is_solid(end))
            {
                return Err(PlaceError::Solid { setting, at: grid.position(end) }.into());
            }
        }
        let root = if self.root == Root::Start { start } else { goal };
        let carving = Carving { algorithm: self.algorithm, root, winding: self.winding };
        let goal = recipe.grid.lift(goal, top);
        if top == 0 && self.bridges.get() == 0 {
            carving.apply(&mut layout, dice, observer)?;
            observer.see(Step::Carved)?;
        } else {
            // Each floor is carved as a maze of its own, and then all are woven into one.
            let mut rooms = Vec::new();
            for floor in 0..=top {
                let mut carved = layout.clone();
                carving.apply(
                    &mut carved,
                    dice,
                    &mut OnFloor { observer, grid: recipe.grid, floor },
                )?;
                rooms.extend(carved.rooms);
            }
            observer.see(Step::Carved)?;
            layout = weave(
                &Layout::of_rooms(recipe.grid, rooms.into()),
                [start, goal],
                self.bridges,
                dice,
                observer,
            )?;
        }
        open_loops(&mut layout, self.loops, dice, observer)?;
        let (start, goal) = match recipe.ends {
            Some(Ends::Farthest) => farthest(&layout, (start, goal))?,
            _ => (start, goal),
        };
        let gates = place_gates(&mut layout, (start, goal), self.keys.get() as usize, observer)?;
        let walls = Parts::new(layout, Style::Corridors, start, vec![goal]);
        let pieces = gates.into_iter().map(Piece::Gate).collect();
        Ok(Maze::assemble(Parts { pieces, ..walls })?.with_doors_at_ends())
    }
}

/// Builds classic corridors. They are always carved by the backtracker from the top left, whatever
/// their ends, and have no gaps in the outer wall.
pub(crate) fn build_classic(
    recipe: &Recipe,
    dice: &mut Dice,
    observer: &mut impl Observer,
) -> Result<Maze, SettingsError> {
    let (start, goal) = chosen_ends(recipe, usual_ends(recipe.grid))?;
    let mut layout = Layout::closed(recipe.grid);
    Carving { algorithm: Algorithm::Backtracker, root: Cell(0), winding: Percent::default() }
        .apply(&mut layout, dice, observer)?;
    Ok(Maze::new(layout, Style::Corridors, start, vec![goal])?)
}

/// The start and the goal: the recipe's own where it has them, and otherwise the usual ones that
/// are passed in. Both are returned as cells of the lowest floor.
///
/// If one end is put on the other's usual cell, the two trade places, unless they are on different
/// floors.
fn chosen_ends(
    recipe: &Recipe,
    (start, goal): (Cell, Cell),
) -> Result<(Cell, Cell), SettingsError> {
    let from = recipe.from.map(|at| locate(recipe.grid, Setting::From, at)).transpose()?;
    let to = recipe.to.map(|at| locate(recipe.grid, Setting::To, at)).transpose()?;
    if recipe.grid.floors() > 1 {
        return Ok((from.unwrap_or(start), to.unwrap_or(goal)));
    }
    Ok(ends_or((from, to), (start, goal)))
}

/// The usual ends of a masked maze: the cells farthest to the top left and to the bottom right,
/// which are always on the outer edge. A circle runs from its outermost cell to its innermost.
fn ends_of_mask(layout: &Layout) -> Option<(Cell, Cell)> {
    let grid = layout.grid();
    let rank = |&cell: &Cell| {
        let centre = grid.centre(cell);
        let along =
            if grid.shape() == Shape::Circle { !cell.0 } else { (centre.x + centre.y).to_bits() };
        (along, cell)
    };
    layout
        .open_cells()
        .min_by_key(rank)
        .zip(layout.open_cells().max_by_key(rank))
        .filter(|(start, goal)| start != goal)
}

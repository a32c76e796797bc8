//! Caves: solid rock with an exact number of opened tiles.

use std::ops::RangeInclusive;

use super::Inside;
use crate::maze::{
    Cell, Dice, Level, Maze, Position, Recipe, SettingsError, Style, recipe::ends_or,
};

/// The part of a recipe that shapes a cave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cave {
    /// Open tiles inside the border.
    pub open: u32,
    /// How narrow and winding the tunnels are. A classic cave has no tunnels, only scattered gaps.
    pub twist: Option<Level>,
}

fn ends(recipe: &Recipe) -> (Position, Position) {
    let last = Inside(recipe.grid).last();
    ends_or((recipe.from, recipe.to), (Position::new(1, 0), Position::new(last.x, last.y + 1)))
}

/// The counts of open tiles that can join the entrance to the exit.
pub(in crate::maze) fn feasible_open(
    recipe: &Recipe,
) -> Result<RangeInclusive<u32>, SettingsError> {
    let inside = Inside(recipe.grid);
    if let Some((flag, at)) =
        recipe.placed_ends().find(|&(_, at)| at.steps_to(inside.nearest(at)) > 1)
    {
        return Err(SettingsError::InCaveCorner { flag, at });
    }
    let (entrance, exit) = ends(recipe);
    Ok(inside.nearest(entrance).steps_to(inside.nearest(exit)) + 1..=inside.count())
}

impl Cave {
    pub(in crate::maze) fn build(
        self,
        recipe: &Recipe,
        dice: &mut Dice,
    ) -> Result<Maze, SettingsError> {
        let inside = Inside(recipe.grid);
        let (entrance, exit) = ends(recipe);
        let order = inside.shuffled(dice);
        // The route finds its way between these rocks: more of them make it wind more.
        let gaps =
            self.twist.map_or(self.open, |twist| inside.count() * (82 - 5 * twist.get() / 2) / 100);
        let route = inside.route(
            (inside.nearest(entrance), inside.nearest(exit)),
            &order[gaps as usize..],
            self.open,
            dice,
        );
        let spare = match self.twist {
            Some(twist) => dig(inside, &route, self.open, twist, dice),
            None => order,
        };
        let mut is_open = inside.open(&route, spare.into_iter(), self.open);
        let (start, goal) = (inside.cell(entrance), inside.cell(exit));
        (is_open[start], is_open[goal]) = (true, true);
        Ok(Maze::new(inside.layout(&is_open), Style::Cave, start, vec![goal])?.with_doors_at_ends())
    }
}

/// Digs outward from `route` until `count` tiles are open, and returns them. All stay connected.
fn dig(inside: Inside, route: &[Cell], count: u32, twist: Level, dice: &mut Dice) -> Vec<Cell> {
    let mut is_open = inside.0.table(false);
    let mut is_listed = inside.border();
    route.iter().for_each(|&cell| is_listed[cell] = true);
    // Tiles that would widen a tunnel, or join two, wait until nothing else is left.
    let (mut faces, mut put_off) = (Vec::new(), Vec::new());
    let mut route = route.iter().copied();
    let mut dug = Vec::with_capacity(count as usize);
    while dug.len() < count as usize {
        let cell = if let Some(cell) = route.next() {
            cell
        } else if let Some(newest) = faces.len().checked_sub(1) {
            let index =
                if dice.chance(40 + 5 * twist.get()) { newest } else { dice.index(faces.len()) };
            let cell = faces.swap_remove(index);
            let widens = inside.around(cell).iter().filter(|&&next| is_open[next]).count() > 1;
            if widens && dice.chance(50 + 5 * twist.get()) {
                put_off.push(cell);
                continue;
            }
            cell
        } else {
            put_off.swap_remove(dice.index(put_off.len()))
        };
        is_open[cell] = true;
        dug.push(cell);
        let mut around = inside.around(cell);
        dice.shuffle(&mut around);
        faces.extend(
            around.into_iter().filter(|&next| !std::mem::replace(&mut is_listed[next], true)),
        );
    }
    dug
}

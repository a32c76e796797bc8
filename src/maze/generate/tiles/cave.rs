//! Caves: solid rock with an exact number of opened tiles.

use std::ops::RangeInclusive;

use super::{Inside, tunnels};
use crate::maze::{
    Dice, Maze, Observer, Position, Recipe, SettingsError, Style,
    model::{Cave, ends_or},
};

/// The entrance and the exit. By default they are gaps in the border, at the top left and the
/// bottom right.
fn ends(recipe: &Recipe) -> (Position, Position) {
    let last = Inside(recipe.grid).last();
    ends_or((recipe.from, recipe.to), (Position::new(1, 0), Position::new(last.x, last.y + 1)))
}

/// The counts of open tiles that can join the entrance to the exit.
pub(crate) fn feasible_open(recipe: &Recipe) -> Result<RangeInclusive<u32>, SettingsError> {
    let inside = Inside(recipe.grid);
    if let Some((setting, at)) =
        recipe.placed_ends().find(|&(_, at)| at.steps_to(inside.nearest(at)) > 1)
    {
        return Err(SettingsError::InCaveCorner { setting, at });
    }
    let (entrance, exit) = ends(recipe);
    // Two ends side by side in the border are joined with no inner tile at all.
    let touch_in_border =
        entrance.steps_to(exit) == 1 && !inside.contains(entrance) && !inside.contains(exit);
    let route_tiles = inside.nearest(entrance).steps_to(inside.nearest(exit)) + 1;
    Ok(if touch_in_border { 0 } else { route_tiles }..=inside.count())
}

impl Cave {
    pub(crate) fn build(
        self,
        recipe: &Recipe,
        dice: &mut Dice,
        observer: &mut impl Observer,
    ) -> Result<Maze, SettingsError> {
        let inside = Inside(recipe.grid);
        let (entrance, exit) = ends(recipe);
        let inner_ends = (inside.nearest(entrance), inside.nearest(exit));
        // A classic cave opens tiles at random. Any other opens, until it has enough, first a route
        // between the ends, then tunnels, then chambers and then whatever is left.
        let mut is_open = match self.twist {
            None => inside.scatter(inner_ends, self.open, dice, observer)?,
            Some(twist) => {
                let dug = tunnels::dig(inside, inside.cell(inner_ends.0), twist, dice, observer)?;
                let route = inside.route(inner_ends, &dug, self.open, dice, observer)?;
                let chambers = tunnels::chambers(inside, dug.clone(), dice);
                inside.open(
                    route.into_iter().chain(dug).chain(chambers).chain(inside.cells()),
                    self.open,
                )
            }
        };
        let (start, goal) = (inside.cell(entrance), inside.cell(exit));
        (is_open[start], is_open[goal]) = (true, true);
        Ok(Maze::new(inside.layout(&is_open), Style::Cave, start, vec![goal])?.with_doors_at_ends())
    }
}

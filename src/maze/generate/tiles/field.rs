//! Fields: open ground with scattered obstacles.

use std::ops::RangeInclusive;

use super::Inside;
use crate::maze::{Dice, Maze, Observer, Position, Recipe, SettingsError, Style, model::Field};

/// The counts of obstacles that leave room for a route.
pub(crate) fn feasible_obstacles(recipe: &Recipe) -> Result<RangeInclusive<u32>, SettingsError> {
    let inside = Inside(recipe.grid);
    for (setting, at) in recipe.placed_ends() {
        if !inside.contains(at) {
            return Err(SettingsError::OnFieldBorder { setting, at, last: inside.last() });
        }
    }
    let route_steps = recipe.from.zip(recipe.to).map_or(1, |(from, to)| from.steps_to(to));
    Ok(0..=inside.count() - route_steps - 1)
}

impl Field {
    pub(crate) fn build(
        self,
        recipe: &Recipe,
        dice: &mut Dice,
        observer: &mut impl Observer,
    ) -> Result<Maze, SettingsError> {
        let inside = Inside(recipe.grid);
        let free = inside.count() - self.obstacles;
        let least_apart = if self.classic.is_some() {
            1
        } else {
            (recipe.grid.width() + recipe.grid.height()).div_ceil(2)
        };
        let ends = choose_ends(recipe, least_apart..=free - 1, dice);
        let layout = inside.layout(&inside.scatter(ends, free, dice, observer)?);
        Ok(Maze::new(layout, Style::Field, inside.cell(ends.0), vec![inside.cell(ends.1)])?)
    }
}

/// The start and the goal. Any that the recipe does not place is picked at random, with the steps
/// between them in the range `apart`, or as near to it as there is room for.
fn choose_ends(
    recipe: &Recipe,
    apart: RangeInclusive<u32>,
    dice: &mut Dice,
) -> (Position, Position) {
    let inside = Inside(recipe.grid);
    let (corner, last) = (Position::new(1, 1), inside.last());
    // The steps from a tile to the farthest inner corner.
    let reach = |at: Position| (at.x - 1).max(last.x - at.x) + (at.y - 1).max(last.y - at.y);
    let least = *apart.start().min(apart.end());
    let partner = |end: Position, dice: &mut Dice| {
        let apart = least.min(reach(end))..=*apart.end();
        dice.pick(inside.positions().filter(|at| apart.contains(&at.steps_to(end)))).unwrap_or(last)
    };
    match (recipe.from, recipe.to) {
        (Some(start), Some(goal)) => (start, goal),
        (Some(start), None) => (start, partner(start, dice)),
        (None, Some(goal)) => (partner(goal, dice), goal),
        (None, None) => {
            let start = dice
                .pick(inside.positions().filter(|&at| reach(at) >= least.min(reach(corner))))
                .unwrap_or(corner);
            (start, partner(start, dice))
        }
    }
}

//! Scattering crumbs, which the mouse must collect before the goal counts, over a finished maze. A
//! maze's code holds only their number, so nothing here may change.

use super::SettingsError;
use crate::maze::{Cell, CrumbCount, Dice, Maze, Setting, UNREACHABLE, distances};

impl Maze {
    /// The same maze with this many crumbs, for one that was not generated and so has no seed to
    /// place them by.
    pub(crate) fn with_scattered_crumbs(self, count: CrumbCount) -> Result<Self, SettingsError> {
        let crumbs = scatter_crumbs(&self, count.get() as usize, &mut Dice::new(0))?;
        Ok(self.with_crumbs(crumbs)?)
    }
}

/// Puts crumbs in dead ends, and on other reachable cells once those run out.
pub(super) fn scatter_crumbs(
    maze: &Maze,
    count: usize,
    dice: &mut Dice,
) -> Result<Vec<Cell>, SettingsError> {
    if count == 0 {
        return Ok(Vec::new());
    }
    let layout = maze.layout();
    let steps = distances(layout, maze.start(), &mut ())?;
    let is_free = |&cell: &Cell| {
        let has_key = maze.gates().iter().any(|gate| gate.key == cell);
        !matches!(steps[cell], 0 | UNREACHABLE)
            && !maze.is_goal(cell)
            && !has_key
            && layout.stairs(cell).is_empty()
    };

    let mut crumbs = Vec::new();
    draw(&mut crumbs, count, layout.dead_ends().filter(is_free).collect(), dice);
    if crumbs.len() < count {
        let others = layout.open_cells().filter(|&cell| layout.open_sides(cell).len() > 1);
        draw(&mut crumbs, count, others.filter(is_free).collect(), dice);
    }
    if crumbs.len() < count {
        let (count, most) = (count as u32, crumbs.len() as u32);
        return Err(SettingsError::Count { setting: Setting::Crumbs, count, least: 0, most });
    }
    Ok(crumbs)
}

/// Adds random `cells` to `crumbs` until there are `count`, or the cells run out.
fn draw(crumbs: &mut Vec<Cell>, count: usize, mut cells: Vec<Cell>, dice: &mut Dice) {
    while crumbs.len() < count
        && let Some(cell) = dice.take(&mut cells)
    {
        crumbs.push(cell);
    }
}

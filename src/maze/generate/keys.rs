//! Putting gates and their keys into carved corridors. A maze's code holds only their number, so
//! nothing here may change.
//!
//! The gates stand along the shortest route, and each key lies at the end of the deepest branch
//! before its gate. A loop that would lead round a gate is walled up.

use crate::maze::{
    Behaviour, Cell, Gate, Layout, Observer, PerCell, Setting, SettingsError, Step, UNREACHABLE,
    distances,
};

/// Where a cell is, as seen from the route.
#[derive(Clone, Copy)]
struct Branch {
    /// The index in the route at which the shortest way to the cell turns off.
    fork: u32,
    /// How many steps the cell is from that fork. It is 0 on the route itself.
    depth: u32,
}

/// Chooses `count` gates with their keys, and walls up every way round them. It fails if the route
/// has too few branches.
pub(crate) fn place_gates(
    layout: &mut Layout,
    (start, goal): (Cell, Cell),
    count: usize,
    observer: &mut impl Observer,
) -> Result<Vec<Gate>, SettingsError> {
    if count == 0 {
        return Ok(Vec::new());
    }
    let steps = distances(layout, start, &mut ())?;
    let mut route: Vec<_> =
        std::iter::successors(Some(goal), |&cell| parent(layout, &steps, cell)).collect();
    route.reverse();
    let branches = branches(layout, &steps, &route);

    // A cell that leads no farther is on no shortest route, so its key always costs a detour.
    let is_tip = |&cell: &Cell| {
        layout.stairs(cell).is_empty()
            && layout.passages(cell).all(|(_, next)| steps[next] <= steps[cell])
    };
    // For each cell of the route, the depth and the tip of the deepest branch that leaves it.
    let mut deepest = vec![(0, start); route.len()];
    for cell in layout.open_cells().filter(is_tip) {
        let Branch { fork, depth } = branches[cell];
        deepest[fork as usize] = deepest[fork as usize].max((depth, cell));
    }
    let forks: Vec<_> = (0..route.len() - 1).filter(|&fork| deepest[fork].0 > 0).collect();
    if forks.len() < count {
        let (count, most) = (count as u32, forks.len() as u32);
        return Err(SettingsError::Count { setting: Setting::Keys, count, least: 0, most });
    }

    // The forks are shared out evenly, with a share left over for after the last gate.
    let bound = |gate: usize| (gate * forks.len() / (count + 1)).max(gate);
    let mut places = Vec::new();
    let mut gates = Vec::new();
    for gate in 0..count {
        let (share, later) = forks[bound(gate)..].split_at(bound(gate + 1) - bound(gate));
        let next_fork = later.first().map_or(route.len() - 1, |&fork| fork);
        let (last_fork, middle) =
            (share[share.len() - 1], (share[share.len() - 1] + next_fork) / 2);
        // A gate is easiest to see between two cells that touch.
        let is_plain =
            |&place: &usize| layout.grid().side_toward(route[place], route[place + 1]).is_some();
        let place = (last_fork..next_fork)
            .filter(is_plain)
            .min_by_key(|place| place.abs_diff(middle))
            .unwrap_or(middle);
        let key = share.iter().map(|&fork| deepest[fork]).max().map_or(start, |(_, tip)| tip);
        places.push(place as u32);
        gates.push(Gate { between: [route[place], route[place + 1]], key });
    }

    // Wall up every passage, other than a gate's own, whose two cells lie behind different numbers
    // of gates.
    let gates_before = |cell: Cell| places.partition_point(|&place| place < branches[cell].fork);
    for cell in layout.grid().cells() {
        for (side, next) in layout.passages(cell) {
            if gates_before(cell) != gates_before(next)
                && !gates.iter().any(|gate| gate.site().joins(cell, next))
            {
                layout.unlink(cell, side);
                observer.see(Step::Wall(cell, side))?;
            }
        }
    }
    Ok(gates)
}

/// The cell before this on one shortest way from the start.
fn parent(layout: &Layout, steps: &[u32], cell: Cell) -> Option<Cell> {
    layout.passages(cell).map(|(_, next)| next).find(|&next| steps[next] < steps[cell])
}

/// Where each cell's branch leaves `route`, and how deep in it the cell is. `steps` are the
/// distances from the start.
fn branches(layout: &Layout, steps: &[u32], route: &[Cell]) -> PerCell<Branch> {
    let mut branches = layout.grid().table(Branch { fork: 0, depth: 0 });
    let mut cells: Vec<_> =
        layout.open_cells().filter(|&cell| steps[cell] != UNREACHABLE).collect();
    cells.sort_unstable_by_key(|&cell| steps[cell]);
    for cell in cells {
        branches[cell] = match parent(layout, steps, cell).map(|parent| branches[parent]) {
            Some(Branch { fork, depth }) if route.get(steps[cell] as usize) != Some(&cell) => {
                Branch { fork, depth: depth + 1 }
            }
            _ => Branch { fork: steps[cell], depth: 0 },
        };
    }
    branches
}

//! How strongly a puzzle's best line shows each idea that is about its cats and other pieces. 0
//! means that it does not.

use std::collections::HashSet;

use scurry::{
    harness::{Happening, PieceKind, par_without, passages_with},
    maze::Cell,
};

use super::ideas::Solved;

impl Solved<'_> {
    /// Each cell that a moving piece enters. The cats have the first slots, and the crates the rest.
    fn entered_by(&self, slot: usize) -> Vec<Cell> {
        let cells = self.turns.iter().flatten().filter_map(|&happening| match happening {
            Happening::PieceEntered(mover, cell) if mover == slot => Some(cell),
            _ => None,
        });
        cells.collect()
    }

    /// Where a cat stands at the start and after each turn.
    fn cat_route(&self, cat: usize) -> Vec<Cell> {
        let mut route = vec![self.maze.cats()[cat].cell];
        for turn in &self.turns {
            let last = turn.iter().rev().find_map(|&happening| match happening {
                Happening::PieceEntered(mover, cell) if mover == cat => Some(cell),
                _ => None,
            });
            route.push(last.unwrap_or(route[route.len() - 1]));
        }
        route
    }

    fn crate_route(&self) -> Vec<Cell> {
        self.entered_by(self.maze.cats().len())
    }

    fn is_push(&self, happening: &Happening) -> bool {
        matches!(happening, Happening::PieceEntered(slot, _) if *slot >= self.maze.cats().len())
    }

    /// The different cells in which the cat is kept for two turns or more.
    pub fn pockets(&self) -> usize {
        let route = self.cat_route(0);
        distinct(route.chunk_by(Cell::eq).filter(|stay| stay.len() > 2).map(|stay| stay[0]))
    }

    /// The share of the turns in which the cat moves, in percent.
    pub fn chase(&self) -> usize {
        100 * self.cat_route(0).windows(2).filter(|step| step[0] != step[1]).count() / self.par()
    }

    pub fn cat_tour(&self) -> usize {
        distinct(self.entered_by(0))
    }

    /// The turns that end with the cat on the cheese.
    pub fn cat_on_cheese(&self) -> usize {
        self.cat_route(0).iter().filter(|&&cell| cell == self.cheese()).count()
    }

    /// How nearly the mouse and the cat ever stand where the other began.
    pub fn changed_places(&self) -> usize {
        let cat = self.cat_route(0);
        let misses = self.route.iter().zip(&cat).map(|(&mouse_now, &cat_now)| {
            self.gap(mouse_now, cat[0]) + self.gap(cat_now, self.route[0])
        });
        self.gap(cat[0], self.route[0]).min(3).saturating_sub(misses.min().unwrap_or(0))
    }

    /// The turns that end with the cat in the next cell.
    pub fn close_shaves(&self) -> usize {
        let pairs = self.route.iter().zip(self.cat_route(0));
        pairs.filter(|&(&mouse, cat)| self.gap(mouse, cat) == 1).count()
    }

    fn gaps_between_cats(&self) -> impl Iterator<Item = usize> {
        self.cat_route(0).into_iter().zip(self.cat_route(1)).map(|(a, b)| self.gap(a, b))
    }

    pub fn cats_together(&self) -> usize {
        self.gaps_between_cats().filter(|&gap| gap == 0).count()
    }

    /// The cats' average distance from each other, in tenths of a step.
    pub fn cats_apart(&self) -> usize {
        10 * self.gaps_between_cats().sum::<usize>() / self.route.len()
    }

    fn flap_trips_along(&self, route: &[Cell]) -> usize {
        let flaps = passages_with(self.maze, PieceKind::Flap);
        let is_flap = |step: &&[Cell]| {
            flaps.contains(&[step[0], step[1]]) || flaps.contains(&[step[1], step[0]])
        };
        route.windows(2).filter(is_flap).count()
    }

    pub fn flap_trips(&self) -> usize {
        self.flap_trips_along(&self.route)
    }

    pub fn cat_flap_trips(&self) -> usize {
        self.flap_trips_along(&[vec![self.maze.cats()[0].cell], self.entered_by(0)].concat())
    }

    /// How often a switch is trodden on by the mouse, or with `false` by a cat.
    fn presses_by(&self, is_mouse: bool) -> usize {
        let is_press = |pair: &&[Happening]| {
            pair[1] == Happening::Switched
                && matches!(pair[0], Happening::MouseEntered(_)) == is_mouse
        };
        self.turns.iter().flat_map(|turn| turn.windows(2)).filter(is_press).count()
    }

    pub fn mouse_presses(&self) -> usize {
        self.presses_by(true)
    }

    pub fn cat_presses(&self) -> usize {
        self.presses_by(false)
    }

    /// 1 if the crates are a help, without which there is no win, and 0 if they are only in the way.
    pub fn needs_crates(&self) -> usize {
        par_without(self.maze, PieceKind::Crate).is_none().into()
    }

    /// The turns in which the cat that moves least does move.
    pub fn both_cats_move(&self) -> usize {
        let turns = |cat| self.cat_route(cat).windows(2).filter(|step| step[0] != step[1]).count();
        turns(0).min(turns(1))
    }

    pub fn pushes(&self) -> usize {
        self.turns.iter().flatten().filter(|happening| self.is_push(happening)).count()
    }

    /// The different ways in which the mouse pushes.
    pub fn push_directions(&self) -> usize {
        let pushes = self
            .steps()
            .zip(&self.turns)
            .filter(|(_, turn)| turn.iter().any(|it| self.is_push(it)));
        distinct(
            pushes.map(|((from, to), _)| {
                (to > from, from.index().abs_diff(to.index()) < self.side())
            }),
        )
    }

    /// How often the crate comes back to a cell that it was pushed to before.
    pub fn crate_returns(&self) -> usize {
        self.crate_route().len() - distinct(self.crate_route())
    }

    /// The turns that the cat sits out beside the crate's last place.
    pub fn barricade(&self) -> usize {
        let Some(&last) = self.crate_route().last() else { return 0 };
        let is_held = |step: &&[Cell]| step[0] == step[1] && self.gap(step[0], last) == 1;
        self.cat_route(0).windows(2).filter(is_held).count()
    }

    /// How far through the line the first push comes, in percent.
    pub fn late_push(&self) -> usize {
        self.share_before(|happening| self.is_push(happening))
    }

    /// The same for the first key or crumb.
    pub fn late_pickup(&self) -> usize {
        self.share_before(|happening| matches!(happening, Happening::PickedUp(_)))
    }

    fn share_before(&self, is_it: impl Fn(&Happening) -> bool) -> usize {
        100 * self.turns.iter().position(|turn| turn.iter().any(&is_it)).unwrap_or(0) / self.par()
    }

    /// The turns that the mouse spends beside the key without taking it.
    pub fn passes_key(&self) -> usize {
        let key = self.maze.gates()[0].key;
        let before = self.route.iter().take_while(|&&cell| cell != key);
        before.filter(|&&cell| self.gap(cell, key) == 1).count().saturating_sub(1)
    }
}

pub fn distinct<T: std::hash::Hash + Eq>(items: impl IntoIterator<Item = T>) -> usize {
    items.into_iter().collect::<HashSet<_>>().len()
}

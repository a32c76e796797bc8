//! The shelf: the packs that a player has, with their wins in each and any results that a class has handed
//! in. It is saved as a part of the records.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use crate::{
    game::{
        level::{PackId, PackLevel},
        player::{Help, letters_of},
        progress::{Best, Medal},
    },
    maze::{
        Pack,
        pack::{Attempt, Mark, PackResult},
        random_number,
    },
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shelf(BTreeMap<PackId, KeptPack>);

/// It is saved field by field, so a field may be added, with a default, but never renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptPack {
    pub pack: Pack,
    /// The number that this player's results have. See [`PackResult::copy`].
    copy: u32,
    /// A number that is highest for the pack that was opened last.
    order: u64,
    /// How often it has been removed or brought back. Of two copies of the game, the one with the higher
    /// count knows which it is now.
    turns: u32,
    /// The best win in each maze, by its index. Unlike a maze's record, it may have had help.
    wins: BTreeMap<usize, Best>,
    /// The results that have been pasted in, by name.
    pub class: Vec<ClassRow>,
}

/// One pupil's result, after it was checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassRow {
    pub name: String,
    pub copy: u32,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug)]
pub enum ShelfChange {
    /// Puts a pack first on the shelf, or brings it back. The number serves its results if it is new.
    Add(Pack, u32),
    /// Takes a pack off the shelf. Nothing of it is lost, and adding it again undoes this.
    Remove(PackId),
    HandIn(PackId, ClassRow),
}

impl ShelfChange {
    pub fn add(pack: Pack) -> Self {
        Self::Add(pack, random_number())
    }
}

impl ClassRow {
    pub fn finished(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_win()).count()
    }

    /// A pupil's later result has more wins, or else less help, or else fewer steps.
    fn rank(&self) -> impl Ord + use<> {
        let (mut helped, mut all_steps) = (0, 0_usize);
        for mark in &self.marks {
            if let Mark::Won { steps, had_help, .. } = *mark {
                helped += usize::from(had_help);
                all_steps = all_steps.saturating_add(steps);
            }
        }
        (self.finished(), Reverse((helped, all_steps)))
    }
}

impl KeptPack {
    pub fn count(&self) -> usize {
        self.pack.entries().len()
    }

    pub fn is_removed(&self) -> bool {
        self.turns % 2 == 1
    }

    pub fn is_won(&self, index: usize) -> bool {
        self.wins.contains_key(&index)
    }

    pub fn finished(&self) -> usize {
        (0..self.count()).filter(|&index| self.is_won(index)).count()
    }

    pub fn medal(&self, index: usize) -> Option<Medal> {
        self.wins.get(&index)?.score.medal()
    }

    /// The first maze that has not been won.
    pub fn due(&self) -> Option<usize> {
        (0..self.count()).find(|&index| !self.is_won(index))
    }

    /// The maze to play after this one: the next in order, or after the last, any that was passed over.
    pub fn after(&self, index: usize) -> Option<usize> {
        Some(index.saturating_add(1))
            .filter(|&next| next < self.count())
            .or(self.due().filter(|&due| due != index))
    }

    /// The player's wins so far, to hand in under this name.
    pub fn result(&self, player: String) -> PackResult {
        let attempt = |win: &Best| Attempt {
            moves: letters_of(win.moves.list()),
            millis: win.score.millis,
            had_help: win.score.help != Help::default(),
        };
        let wins = (0..self.count()).map(|index| self.wins.get(&index).map(attempt)).collect();
        PackResult { player, copy: self.copy, pack: self.pack.clone(), wins }
    }

    fn enter_win(&mut self, index: usize, win: &Best) {
        let is_better = |best: &Best| match (win.score.help.assisted, best.score.help.assisted) {
            (ours, theirs) if ours != theirs => theirs,
            _ => win.score.beats(best.score),
        };
        if self.wins.get(&index).is_none_or(is_better) {
            self.wins.insert(index, win.clone());
        }
    }

    /// Adds a pupil's row. One who hands in again keeps one row, whichever result is pasted first.
    fn enter_row(&mut self, row: &ClassRow) {
        match self.class.iter_mut().find(|known| (&known.name, known.copy) == (&row.name, row.copy))
        {
            Some(known) if row.rank() > known.rank() => *known = row.clone(),
            Some(_) => {}
            None => self.class.push(row.clone()),
        }
        self.class.sort_by_cached_key(|row| (row.name.to_lowercase(), row.copy));
    }
}

impl Shelf {
    pub fn get(&self, id: PackId) -> Option<&KeptPack> {
        self.0.get(&id)
    }

    /// Every pack, with the one that was opened last first, and including those that were removed.
    pub fn all(&self) -> Vec<(PackId, &KeptPack)> {
        let mut packs: Vec<_> = self.0.iter().map(|(&id, kept)| (id, kept)).collect();
        packs.sort_by_key(|(_, kept)| Reverse(kept.order));
        packs
    }

    pub(in crate::game::progress) fn apply(&mut self, change: &ShelfChange) {
        match change {
            ShelfChange::Add(pack, copy) => {
                let order =
                    self.0.values().map(|kept| kept.order.saturating_add(1)).max().unwrap_or(0);
                let new = || KeptPack {
                    pack: pack.clone(),
                    copy: *copy,
                    order,
                    turns: 0,
                    wins: BTreeMap::new(),
                    class: Vec::new(),
                };
                let kept = self.0.entry(PackId::of(pack)).or_insert_with(new);
                (kept.order, kept.turns) = (order, kept.turns.saturating_add(kept.turns % 2));
            }
            ShelfChange::Remove(id) => {
                if let Some(kept) = self.0.get_mut(id) {
                    kept.turns |= 1;
                }
            }
            ShelfChange::HandIn(id, row) => {
                if let Some(kept) = self.0.get_mut(id) {
                    kept.enter_row(row);
                }
            }
        }
    }

    pub(in crate::game::progress) fn enter_win(&mut self, level: PackLevel, win: &Best) {
        if let Some(kept) = self.0.get_mut(&level.pack) {
            kept.enter_win(level.index, win);
        }
    }

    /// Takes in another shelf's packs, wins and results. Doing that twice adds nothing.
    pub(in crate::game::progress) fn merge(&mut self, other: &Self) {
        for (&id, theirs) in &other.0 {
            let ours = self.0.entry(id).or_insert_with(|| theirs.clone());
            (ours.order, ours.turns) = (ours.order.max(theirs.order), ours.turns.max(theirs.turns));
            for (&index, win) in &theirs.wins {
                ours.enter_win(index, win);
            }
            for row in &theirs.class {
                ours.enter_row(row);
            }
        }
    }

    /// Leaves out the packs that were removed, so that a progress file takes none from another device.
    pub fn forget_removed(&mut self) {
        self.0.retain(|_, kept| !kept.is_removed());
    }
}

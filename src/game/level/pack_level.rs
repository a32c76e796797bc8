//! Naming a pack, and one of its mazes, in the records and in saved runs.

use serde::{Deserialize, Serialize};

use crate::maze::{Pack, stable_hash};

/// What tells packs apart: a hash of the title, the mazes and their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PackId(u64);

impl PackId {
    pub fn of(pack: &Pack) -> Self {
        // A number of 53 bits is exact in every program that reads JSON.
        Self(stable_hash(pack.to_string().bytes()) >> 11)
    }
}

/// One maze of a pack.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackLevel {
    pub pack: PackId,
    /// Its place in the pack, counted from 0.
    pub index: usize,
}

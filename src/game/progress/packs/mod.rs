//! Packs in the game: the player's shelf of them, making one, and the table of a class's results.

mod class;
mod maker;
mod requests;
mod shelf;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
pub use self::class::ResultsCheck;
pub use self::{
    maker::{PackMaker, PackOrder},
    requests::{PackNews, PackRequest},
    shelf::{ClassRow, KeptPack, Shelf, ShelfChange},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((class::plugin, maker::plugin, requests::plugin));
}

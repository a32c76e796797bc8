//! Exporting mazes from the game as files, for printing and for other programs.

mod booklet;
mod files;
mod for_worker;
mod preview;

use bevy::prelude::*;

pub use self::{
    booklet::{Booklet, Contents},
    files::{Export, ExportJob, ExportRequest},
    preview::{PagePreview, PreviewRequest},
};

// A browser runs these in a worker, which has to know them by name.
#[cfg(target_family = "wasm")]
pub use self::{files::ExportTask, preview::PreviewTask};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((files::plugin, preview::plugin));
}

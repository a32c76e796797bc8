//! Mazes for paper and for other programs.

mod booklet;
mod files;
mod preview;
mod sent;

use bevy::prelude::*;

pub use self::{
    booklet::Booklet,
    files::{Export, ExportJob, ExportRequest, ExportTask},
    preview::{PagePicture, PagePreview, PreviewRequest, PreviewTask},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((files::plugin, preview::plugin));
}

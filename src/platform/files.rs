//! The files that a player chooses to open and to save.

use std::path::Path;

use crate::{
    formats::{self, Batch, ExportFailure, ExportOptions, Exported, Import, ReadError},
    maze::{Mask, Progress},
};

pub fn open_maze(path: &Path) -> Result<Import, ReadError> {
    formats::read_file_with(path, &Default::default())
}

pub fn open_mask(path: &Path) -> Result<Mask, ReadError> {
    formats::read_mask(path)
}

pub fn save_mazes(
    batch: &Batch,
    options: &ExportOptions,
    path: &Path,
    progress: &Progress,
) -> Result<Exported, ExportFailure> {
    formats::export(batch, options, path, progress)
}

//! The files that a player chooses to open and to save.

use std::{io, path::Path};

use crate::{
    formats::{self, Batch, ExportFailure, ExportOptions, Exported, ReadError},
    maze::Progress,
};

pub fn open_file(path: &Path) -> Result<Vec<u8>, ReadError> {
    formats::load_file(path)
}

pub fn save_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    formats::write_atomically(path, |file| file.write_all(bytes))
}

/// Exports mazes to `path`. The player agreed to replace that file at most, so numbered files take
/// names that are free.
pub fn save_mazes(
    batch: &Batch,
    options: &ExportOptions,
    path: &Path,
    progress: &Progress,
) -> Result<Exported, ExportFailure> {
    if batch.needs_numbered_files(options.format) {
        let path = formats::with_free_numbers(path, batch.count());
        return formats::export(batch, options, &path, progress);
    }
    formats::export(batch, options, path, progress)
}

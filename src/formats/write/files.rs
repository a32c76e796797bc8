//! Exporting to a file, or to numbered files where a file holds only one maze.

use std::{
    io::Write,
    path::{Path, PathBuf},
    sync::mpsc::channel,
};

use super::{
    Batch, ExportError, ExportOptions, Warning,
    item::Item,
    report::Warnings,
    stream::{write_batch, write_picture},
};
use crate::{
    formats::atomic::{file_to_replace, try_write_atomically},
    maze::Progress,
};

/// What an export made.
#[derive(Debug)]
pub(crate) struct Exported {
    pub files: Vec<PathBuf>,
    pub warnings: Vec<Warning>,
}

/// How far an export came before it failed.
#[derive(Debug)]
pub(crate) struct ExportFailure {
    pub error: ExportError,
    /// The file that could not be written.
    pub file: PathBuf,
    /// The numbered files that were written, in order, grouped into runs of consecutive numbers.
    pub written: Vec<Vec<PathBuf>>,
}

impl ExportFailure {
    /// The files that were written, as `a-1.svg … a-4.svg, a-6.svg`.
    pub fn written_names(&self) -> Option<String> {
        let name = |run: &Vec<PathBuf>| match &run[..] {
            [first, .., last] => format!("{} … {}", first.display(), last.display()),
            few => few.iter().map(|file| file.display().to_string()).collect(),
        };
        let names: Vec<_> = self.written.iter().map(name).collect();
        (!names.is_empty()).then(|| names.join(", "))
    }
}

/// Where the files of an export go.
pub(crate) trait Destination {
    /// Whether there can be other files beside `path`, as there cannot beside a pipe.
    fn takes_numbered_files(path: &Path) -> bool;

    /// Writes the file at `path` completely, or not at all.
    fn save<T>(
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> Result<T, ExportError>,
    ) -> Result<T, ExportError>;
}

struct Disk;

impl Destination for Disk {
    fn takes_numbered_files(path: &Path) -> bool {
        file_to_replace(path).is_some()
    }

    fn save<T>(
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> Result<T, ExportError>,
    ) -> Result<T, ExportError> {
        try_write_atomically(path, write)
    }
}

/// Writes a batch to `path`, or to numbered files beside it where a file holds only one maze.
pub(crate) fn export(
    mazes: &Batch,
    options: &ExportOptions,
    path: &Path,
    progress: &Progress,
) -> Result<Exported, ExportFailure> {
    export_to::<Disk>(mazes, options, path, progress)
}

/// Does what [`export`] does, to any destination and not only the disk.
pub(crate) fn export_to<To: Destination>(
    mazes: &Batch,
    options: &ExportOptions,
    path: &Path,
    progress: &Progress,
) -> Result<Exported, ExportFailure> {
    let failure = |error| ExportFailure { error, file: path.to_owned(), written: Vec::new() };
    mazes.check(options).map_err(failure)?;
    if mazes.needs_numbered_files(options.format) && To::takes_numbered_files(path) {
        return export_numbered::<To>(mazes, options, path, progress);
    }
    let written = To::save(path, |out| write_batch(mazes, options, out, progress));
    Ok(Exported { files: vec![path.to_owned()], warnings: written.map_err(failure)? })
}

fn export_numbered<To: Destination>(
    mazes: &Batch,
    options: &ExportOptions,
    path: &Path,
    progress: &Progress,
) -> Result<Exported, ExportFailure> {
    let file = |&number: &usize| numbered(path, number, mazes.count());
    // Files are written on every core, so some after the one that fails may be there too.
    let (report, reports) = channel();
    let write_file = |item: Item| {
        To::save(&file(&item.number), |out| write_picture(&item, options, out, progress))?;
        _ = report.send(item.number);
        Ok(item.warnings(options))
    };
    let (mut warnings, mut next) = (Warnings::default(), 1);
    let outcome = mazes.for_each(options, progress, write_file, |more| {
        warnings.extend(more);
        next += 1;
        Ok(())
    });
    let mut numbers: Vec<_> = reports.try_iter().collect();
    numbers.sort_unstable();
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| run.iter().map(file).collect());
    let written: Vec<Vec<_>> = runs.collect();
    match outcome {
        Ok(()) => Ok(Exported { files: written.concat(), warnings: warnings.into() }),
        Err(error) => Err(ExportFailure { error, file: file(&next), written }),
    }
}

/// A name for `count` numbered files that would replace no existing file: `path` itself, or else
/// the first that is free of `maze (2).svg`, `maze (3).svg` and so on.
pub(crate) fn with_free_numbers(path: &Path, count: usize) -> PathBuf {
    let is_free = |path: &Path| (1..=count).all(|number| !numbered(path, number, count).exists());
    let (mut free, mut set) = (path.to_owned(), 1);
    while !is_free(&free) {
        set += 1;
        free = with_suffix(path, &format!(" ({set})"));
    }
    free
}

/// `maze.svg` becomes `maze-01.svg`, with as many digits as make the names sort.
fn numbered(path: &Path, number: usize, count: usize) -> PathBuf {
    let digits = count.to_string().len();
    with_suffix(path, &format!("-{number:0digits$}"))
}

/// Adds to a file's name, before its extension.
fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{formats::Format, maze::Settings};

    #[test]
    fn a_cancelled_export_leaves_no_file() {
        let folder = tempfile::tempdir().unwrap();
        let progress = Progress::default();
        progress.cancel();
        let one = Batch::One(Settings::default().generate().unwrap());
        let many = Batch::Many { settings: Settings::default(), count: 3, levels: None };
        for &format in Format::ALL {
            for mazes in [&one, &many] {
                let options = ExportOptions { format, ..ExportOptions::default() };
                let outcome = export(mazes, &options, &folder.path().join("maze"), &progress);
                assert!(
                    matches!(outcome, Err(ExportFailure { error: ExportError::Cancelled, .. })),
                    "{format}: {outcome:?}"
                );
            }
        }
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}

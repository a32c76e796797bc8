//! Files come from the browser's own chooser, and leave as downloads. A path is only a name.

use std::{
    io::{self, Write},
    path::Path,
};

use bevy_egui::egui::Context;

use super::{inbox, page};
use crate::{
    formats::{
        self, Batch, Destination, ExportError, ExportFailure, ExportOptions, Exported, ReadError,
    },
    maze::Progress,
    platform::{Choice, Wanted},
};

/// The size of the largest file that can be opened. It matches the limit in
/// `assets/web/page/files.js`.
const MOST_BYTES: u64 = 100_000_000;

/// Reads the file that was chosen or dropped last. The page keeps only that one, so the name is
/// unused.
pub fn open_file(_name: &Path) -> Result<Vec<u8>, ReadError> {
    page::chosen_file().ok_or(ReadError::TooManyBytes { most: MOST_BYTES })
}

pub fn save_file(name: &Path, bytes: &[u8]) -> io::Result<()> {
    page::download(&name.to_string_lossy(), bytes);
    Ok(())
}

pub fn save_mazes(
    batch: &Batch,
    options: &ExportOptions,
    name: &Path,
    progress: &Progress,
) -> Result<Exported, ExportFailure> {
    formats::export_to::<Downloads>(batch, options, name, progress)
}

struct Downloads;

impl Destination for Downloads {
    fn takes_numbered_files(_name: &Path) -> bool {
        true
    }

    fn save<T>(
        name: &Path,
        write: impl FnOnce(&mut dyn Write) -> Result<T, ExportError>,
    ) -> Result<T, ExportError> {
        let mut bytes = Vec::new();
        let written = write(&mut bytes)?;
        save_file(name, &bytes)?;
        Ok(written)
    }
}

/// Stands in for the desktop's file dialog. Saving needs no dialog, so for that it only holds the
/// name to download as.
pub struct Chooser(Option<String>);

impl Chooser {
    pub const IS_MODAL: bool = false;

    pub fn open(wanted: Wanted, _say: impl Fn(&'static str) -> String) -> Self {
        match wanted {
            Wanted::FileToOpen => {
                // Any answer left over from an earlier chooser is thrown away.
                inbox::take_choice();
                page::choose_file();
                Self(None)
            }
            Wanted::FileToSave(name) => Self(Some(name)),
            Wanted::NumberedFiles { stem, extension } => Self(Some(format!("{stem}.{extension}"))),
        }
    }

    pub fn show(&mut self, _context: &Context, _folder: &mut String) -> Choice {
        self.0.take().map_or_else(inbox::take_choice, |name| Choice::Picked(name.into()))
    }
}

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

/// As in `assets/web/page/files.js`, which does not read a larger one.
const MOST_BYTES: u64 = 100_000_000;

/// The page keeps only the file that was chosen or dropped last.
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

/// With the name to save as, if it is for that.
pub struct Chooser(Option<String>);

impl Chooser {
    pub const IS_MODAL: bool = false;

    pub fn open(wanted: Wanted, _say: impl Fn(&'static str) -> String) -> Self {
        match wanted {
            Wanted::FileToOpen => {
                inbox::take_choice();
                page::choose_file();
                Self(None)
            }
            Wanted::FileToSave(name) => Self(Some(name)),
            Wanted::NumberedFiles { stem, extension } => Self(Some(format!("{stem}.{extension}"))),
        }
    }

    pub fn show(&mut self, _context: &Context) -> Choice {
        self.0.take().map_or_else(inbox::take_choice, |name| Choice::Picked(name.into()))
    }
}

//! Where saves are kept on the desktop: as files in one folder.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;
use directories::ProjectDirs;

use crate::formats::{if_supported, write_atomically};

#[derive(Resource, Clone)]
pub struct Storage {
    folder: PathBuf,
    /// Saves that belong to this running copy of the game alone. In a browser they outlast a reload
    /// of the tab, but here they are in memory and end with the program.
    own: Arc<Mutex<HashMap<String, Vec<u8>>>>,
}

/// Keeps other copies of the game out until it is dropped.
pub struct Lock {
    _file: File,
}

impl Storage {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, own: Arc::default() }
    }

    /// The storage in `SCURRY_HOME`, or else in the platform's folder for application data.
    pub fn usual() -> Self {
        let chosen =
            std::env::var_os("SCURRY_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let platforms =
            || ProjectDirs::from("", "", "Scurry").map(|folders| folders.data_dir().to_owned());
        Self::new(chosen.or_else(platforms).unwrap_or_else(|| ".scurry".into()))
    }

    /// Where a player can find the saves.
    pub fn folder(&self) -> Option<&Path> {
        Some(&self.folder)
    }

    /// Waits until no other copy of the game is using the folder, and locks it.
    pub fn lock(&self) -> io::Result<Lock> {
        fs::create_dir_all(&self.folder)?;
        // Windows locks only a file that is open to read or to write, and appending is neither.
        let file =
            File::options().create(true).read(true).append(true).open(self.folder.join("lock"))?;
        if_supported(file.lock())?;
        Ok(Lock { _file: file })
    }

    pub fn has(&self, name: &str) -> bool {
        self.folder.join(name).is_file()
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.folder.join(name))
    }

    /// Reads a file, or returns `None` if nothing is kept under this name.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.folder.join(name);
        // A link to a device holds no save, and reading one might never end.
        if path.exists() && !path.is_file() {
            return Ok(None);
        }
        match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    /// Replaces a file completely, or not at all.
    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_atomically(&self.folder.join(name), |file| file.write_all(bytes))
    }

    pub fn read_own(&self, name: &str) -> Option<Vec<u8>> {
        self.own.lock().unwrap_or_else(PoisonError::into_inner).get(name).cloned()
    }

    pub fn write_own(&self, name: &str, bytes: Vec<u8>) {
        self.own.lock().unwrap_or_else(PoisonError::into_inner).insert(name.into(), bytes);
    }

    /// Renames a damaged file, intact, to a name that is not taken, and returns its new place.
    pub fn set_aside(&self, name: &str) -> io::Result<PathBuf> {
        let mut names =
            (1_u64..).map(|number| self.folder.join(format!("{name}.damaged-{number}")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(self.folder.join(name), &aside)?;
        Ok(aside)
    }
}

#[test]
fn the_lock_is_held_on_a_file_that_is_open_to_read() {
    let folder = tempfile::tempdir().unwrap();
    let lock = Storage::new(folder.path().into()).lock().unwrap();
    assert_eq!(io::read_to_string(&lock._file).unwrap(), "");
    let other = File::open(folder.path().join("lock")).unwrap();
    assert!(matches!(other.try_lock(), Err(fs::TryLockError::WouldBlock)));
}

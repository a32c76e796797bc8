//! The folder of saves: versioned files, written atomically and never overwritten blind.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::PathBuf,
};

use bevy::prelude::*;
use directories::ProjectDirs;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    formats::write_atomically,
    game::phrase::{Phrase, phrase},
};

const VERSION: u64 = 1;

/// Something with a file of its own.
pub trait Document: Serialize + DeserializeOwned {
    const FILE: &str;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    scurry: u64,
    data: T,
}

/// All that any version's files are sure to have.
#[derive(Deserialize)]
struct Header {
    scurry: u64,
}

pub(super) enum Unreadable {
    Newer,
    Damaged,
}

pub(super) fn parse<T: Document>(bytes: &[u8]) -> Result<T, Unreadable> {
    match serde_json::from_slice::<Envelope<T>>(bytes) {
        Ok(Envelope { scurry: VERSION, data }) => Ok(data),
        _ if serde_json::from_slice::<Header>(bytes)
            .is_ok_and(|header| header.scurry > VERSION) =>
        {
            Err(Unreadable::Newer)
        }
        _ => Err(Unreadable::Damaged),
    }
}

#[derive(Resource, Clone)]
pub struct Store {
    folder: PathBuf,
}

impl Store {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// `SCURRY_HOME`, or else the platform's folder for application data.
    pub fn usual() -> Self {
        let chosen =
            std::env::var_os("SCURRY_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let platforms =
            || ProjectDirs::from("", "", "Scurry").map(|folders| folders.data_dir().to_owned());
        Self::new(chosen.or_else(platforms).unwrap_or_else(|| ".scurry".into()))
    }

    /// The document, if there is a usable one. `tell` hears of any that is not.
    pub fn load<T: Document>(&self, tell: &mut impl FnMut(Phrase)) -> Option<T> {
        // A folder that cannot be locked, such as a read-only one, can still be read.
        let _lock = self.lock();
        self.read(tell).map_err(tell).ok().flatten()
    }

    /// Replaces the document with what `change` makes of the one on disk.
    pub fn update<T: Document>(
        &self,
        tell: &mut impl FnMut(Phrase),
        change: impl FnOnce(Option<T>) -> T,
    ) -> Result<(), Phrase> {
        let _lock = self.lock().map_err(|error| self.cannot_save(&error))?;
        let envelope = Envelope { scurry: VERSION, data: change(self.read(tell)?) };
        let write = |file: &mut dyn io::Write| file.write_all(&serde_json::to_vec(&envelope)?);
        write_atomically(&self.folder.join(T::FILE), write)
            .map_err(|error| self.cannot_save(&error))
    }

    /// An error means that a file is there which must not be overwritten.
    fn read<T: Document>(&self, tell: &mut impl FnMut(Phrase)) -> Result<Option<T>, Phrase> {
        let path = self.folder.join(T::FILE);
        // A link to a device holds no save, and reading one might never end.
        if path.exists() && !path.is_file() {
            return Ok(None);
        }
        match fs::read(&path).map(|bytes| parse(&bytes)) {
            Ok(Ok(document)) => Ok(Some(document)),
            Ok(Err(Unreadable::Newer)) => Err(phrase!("save-newer", path = path.display())),
            Ok(Err(Unreadable::Damaged)) => self.set_aside::<T>().map(tell).map(|()| None),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(self.cannot_save(&error)),
        }
    }

    /// Renames a damaged file, intact, to a name that is not taken. Either result is for the player.
    pub fn set_aside<T: Document>(&self) -> Result<Phrase, Phrase> {
        let names =
            (1_u64..).map(|number| self.folder.join(format!("{}.damaged-{number}", T::FILE)));
        let aside = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
        fs::rename(self.folder.join(T::FILE), &aside).map_err(|error| self.cannot_save(&error))?;
        Ok(phrase!("save-damaged", path = aside.display()))
    }

    /// Keeps other copies of the game out until it is dropped.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file = File::options().create(true).append(true).open(self.folder.join("lock"))?;
        match file.lock() {
            // Some network folders have no locks, and saving without one beats not saving.
            Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
            _ => Ok(file),
        }
    }

    fn cannot_save(&self, error: &io::Error) -> Phrase {
        phrase!("cannot-save", path = self.folder.display(), cause = error)
    }
}

//! Reading and replacing save files, never blindly: a damaged file is kept under another name, and
//! one from a later release is left alone.

use std::{io, path::Path};

use super::{
    Document,
    document::{SHARED_FILES, Unreadable, encode, parse},
};
use crate::{
    game::{
        profiles::ProfileId,
        text::{Phrase, phrase},
    },
    platform::{Lock, Storage},
};

/// The place where the saves are. It must be opened, which locks it, before any file is used.
#[derive(Clone)]
pub struct Store {
    storage: Storage,
    /// Whose saves these are.
    profile: ProfileId,
}

/// The store while no other copy of the game can use it. Its errors are phrases to show the player.
pub struct OpenStore<'a> {
    storage: &'a Storage,
    profile: ProfileId,
    /// Called with each problem to tell the player of, such as a file that was set aside.
    tell: &'a mut dyn FnMut(Phrase),
    _lock: Option<Lock>,
}

impl Store {
    pub fn new(storage: &Storage, profile: ProfileId) -> Self {
        Self { storage: storage.clone(), profile }
    }

    /// Opens the store even if it cannot be locked, since a read-only folder can still be read.
    pub fn open_to_read<'a>(&'a self, tell: &'a mut dyn FnMut(Phrase)) -> OpenStore<'a> {
        OpenStore {
            storage: &self.storage,
            profile: self.profile,
            tell,
            _lock: self.storage.lock().ok(),
        }
    }

    /// Opens the store for writing, and fails if it cannot be locked.
    pub(super) fn open<'a>(
        &'a self,
        tell: &'a mut dyn FnMut(Phrase),
    ) -> Result<OpenStore<'a>, Phrase> {
        let lock = self.storage.lock().map_err(|error| cannot_save(&self.storage, &error))?;
        Ok(OpenStore { storage: &self.storage, profile: self.profile, tell, _lock: Some(lock) })
    }
}

impl OpenStore<'_> {
    /// The document, if there is a usable one. The player is told of any that is not.
    pub fn load<T: Document>(&mut self, name: &str) -> Option<T> {
        self.read(name).map_err(|problem| self.tell(problem)).ok().flatten()
    }

    /// Reads a document. A damaged file is set aside, and counts as missing. An error means that a
    /// file is there which must not be overwritten.
    pub(super) fn read<T: Document>(&mut self, name: &str) -> Result<Option<T>, Phrase> {
        let file = self.read_bytes(name).map_err(|error| cannot_save(self.storage, &error))?;
        match file.map(|file| parse(&file)).transpose() {
            Ok(document) => Ok(document),
            Err(Unreadable::Newer) => {
                let path = self.storage.folder().unwrap_or(Path::new("")).join(self.file(name));
                Err(phrase!("save-newer", path = path.display()))
            }
            Err(Unreadable::Damaged) => self.set_aside(name).map(|()| None),
        }
    }

    /// Writes a document. Call it only for a file that has been read since the store was opened, or
    /// that does not exist.
    pub(super) fn write(&self, name: &str, document: &impl Document) -> Result<(), Phrase> {
        let file = encode(document).map_err(io::Error::from);
        let written = file.and_then(|file| self.write_bytes(name, &file));
        written.map_err(|error| cannot_save(self.storage, &error))
    }

    /// What this very copy last wrote under this name, if it has outlasted a reload.
    pub(super) fn read_own<T: Document>(&self, name: &str) -> Option<T> {
        parse(&self.storage.read_own(&self.file(name))?).ok()
    }

    /// Keeps a document for this copy alone, so that a reload brings back what it showed.
    pub(super) fn write_own(&self, name: &str, document: &impl Document) {
        if let Ok(file) = encode(document) {
            self.storage.write_own(&self.file(name), file);
        }
    }

    /// Reads a document, changes it and writes it back.
    pub(super) fn update<T: Document + Default>(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut T),
    ) -> Result<(), Phrase> {
        let mut document = self.read(name)?.unwrap_or_default();
        change(&mut document);
        self.write(name, &document)
    }

    /// Renames a damaged file so that it is not overwritten, and tells the player where it is.
    pub(super) fn set_aside(&mut self, name: &str) -> Result<(), Phrase> {
        let aside = self
            .storage
            .set_aside(&self.file(name))
            .map_err(|error| cannot_save(self.storage, &error))?;
        self.tell(phrase!("save-damaged", path = aside.display()));
        Ok(())
    }

    pub(super) fn tell(&mut self, problem: Phrase) {
        (self.tell)(problem);
    }

    /// The name that this player's file has in the storage. The first player's have no prefix, so the
    /// saves from before there were players are theirs.
    fn file(&self, name: &str) -> String {
        if self.profile == ProfileId::default() || SHARED_FILES.contains(&name) {
            name.to_owned()
        } else {
            format!("player-{}.{name}", self.profile.0)
        }
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.storage.has(&self.file(name))
    }

    pub(super) fn remove(&self, name: &str) -> io::Result<()> {
        self.storage.remove(&self.file(name))
    }

    pub(super) fn read_bytes(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.storage.read(&self.file(name))
    }

    pub(super) fn write_bytes(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.storage.write(&self.file(name), bytes)
    }
}

fn cannot_save(storage: &Storage, error: &io::Error) -> Phrase {
    match storage.folder() {
        Some(folder) => phrase!("cannot-save", path = folder.display(), cause = error),
        None => phrase!("storage-full"),
    }
}

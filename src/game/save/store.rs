//! Reading and replacing documents, never blindly: a damaged file is kept, and a newer one left alone.

use std::io;

use super::Document;
use crate::{
    game::text::{Phrase, phrase},
    platform::Storage,
};

pub struct Store(pub Storage);

impl Store {
    /// The document, if there is a usable one. `tell` hears of any that is not.
    pub fn load<T: Document>(&self, tell: &mut impl FnMut(Phrase)) -> Option<T> {
        // A folder that cannot be locked, such as a read-only one, can still be read.
        let _lock = self.0.lock();
        self.read(tell).map_err(tell).ok().flatten()
    }

    /// Replaces the document with what `change` makes of the one on disk.
    pub(super) fn update<T: Document>(
        &self,
        tell: &mut impl FnMut(Phrase),
        change: impl FnOnce(Option<T>) -> T,
    ) -> Result<(), Phrase> {
        let _lock = self.0.lock().map_err(|error| self.cannot_save(&error))?;
        let file = change(self.read(tell)?).encode().map_err(io::Error::from);
        file.and_then(|file| self.0.write(T::FILE, &file)).map_err(|error| self.cannot_save(&error))
    }

    /// An error means that a file is there which must not be overwritten.
    fn read<T: Document>(&self, tell: &mut impl FnMut(Phrase)) -> Result<Option<T>, Phrase> {
        use super::document::{Unreadable, parse};
        let file = self.0.read(T::FILE).map_err(|error| self.cannot_save(&error))?;
        match file.map(|file| parse(&file)).transpose() {
            Ok(document) => Ok(document),
            Err(Unreadable::Newer) => {
                Err(phrase!("save-newer", path = self.0.folder().join(T::FILE).display()))
            }
            Err(Unreadable::Damaged) => self.set_aside::<T>().map(tell).map(|()| None),
        }
    }

    /// Either result is for the player.
    pub(super) fn set_aside<T: Document>(&self) -> Result<Phrase, Phrase> {
        let aside = self.0.set_aside(T::FILE).map_err(|error| self.cannot_save(&error))?;
        Ok(phrase!("save-damaged", path = aside.display()))
    }

    fn cannot_save(&self, error: &io::Error) -> Phrase {
        phrase!("cannot-save", path = self.0.folder().display(), cause = error)
    }
}

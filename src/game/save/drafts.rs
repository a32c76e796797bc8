//! The files of the editor, which two copies of the game may share.

use super::{DRAFT_FILE, LIBRARY_FILE, OpenStore};
use crate::{
    game::{
        editor::{Library, LibraryChange, NamedMaze, Work},
        text::Phrase,
    },
    maze::draft::Draft,
};

pub(super) struct DraftFiles {
    /// What this copy last read or wrote. Any other draft in the file is another copy's.
    known: Draft,
    /// For another copy's draft that has none.
    usual_name: String,
}

impl DraftFiles {
    pub fn new(loaded: &Work, usual_name: String) -> Self {
        Self { known: loaded.draft.clone(), usual_name }
    }

    /// Takes what it has written out of `changes` and `draft`.
    pub fn write(
        &mut self,
        store: &mut OpenStore,
        changes: &mut Vec<LibraryChange>,
        draft: &mut Option<Work>,
    ) -> Result<(), Phrase> {
        let replaced = if draft.is_some() { store.read::<Work>(DRAFT_FILE)? } else { None };
        let foreign = replaced.filter(|work| work.is_changed && work.draft != self.known);
        // A draft that makes way for this one must be in the library first.
        if foreign.is_some() || !changes.is_empty() {
            let mut library = store.read::<Library>(LIBRARY_FILE)?.unwrap_or_default();
            changes.iter().for_each(|change| library.apply(change.clone()));
            if let Some(Work { draft, name, .. }) = foreign.filter(|work| !library.has(&work.draft))
            {
                let name = if name.is_empty() { self.usual_name.clone() } else { name };
                library
                    .apply(LibraryChange::Keep { maze: NamedMaze { name, draft }, replaces: None });
            }
            store.write(LIBRARY_FILE, &library)?;
            changes.clear();
        }
        if let Some(work) = draft {
            store.write(DRAFT_FILE, work)?;
            self.known = work.draft.without_code();
            *draft = None;
        }
        Ok(())
    }
}

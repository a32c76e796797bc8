//! The files of the editor, which two copies of the game may share.

use super::{DRAFT_FILE, LIBRARY_FILE, OpenStore};
use crate::game::{
    editor::{Library, LibraryChange, NamedMaze, Work},
    text::Phrase,
};

pub(super) struct DraftFiles {
    /// What this copy last read or wrote. Any other drawing in the file is another copy's.
    known: Work,
    /// For another copy's drawing that has none.
    usual_name: String,
}

/// As a file gives it back, so that it can be compared with what is there.
fn as_stored(work: &Work) -> Work {
    Work { draft: work.draft.without_code(), ..work.clone() }
}

/// Whether another copy has drawn on from `work`. Had it begun another drawing, it would have put
/// this one in the library.
fn was_continued(work: &Work, library: Option<&Library>) -> bool {
    library.map_or(work.is_changed, |library| library.lacks(work))
}

impl DraftFiles {
    pub fn new(usual_name: String) -> Self {
        Self { known: Work::default(), usual_name }
    }

    /// The drawing to start with. After a reload it is the one that this copy had.
    pub fn load_own(&mut self, store: &mut OpenStore, library: Option<&Library>) -> Option<Work> {
        let (own, shared) = (store.read_own::<Work>(DRAFT_FILE), store.load(DRAFT_FILE));
        self.known = own.filter(|own| !was_continued(own, library)).or(shared)?;
        Some(self.known.clone())
    }

    /// Another copy's drawing, if it should take the place of `ours`. While the editor is open, only
    /// a later state of the same drawing does.
    pub fn catch_up(
        &mut self,
        store: &mut OpenStore,
        ours: &Work,
        is_editing: bool,
        library: Option<&Library>,
    ) -> Option<Work> {
        let theirs = store.load::<Work>(DRAFT_FILE).filter(|theirs| *theirs != self.known)?;
        let is_same_drawing = theirs.draft == self.known.draft
            || (theirs.kept_as.is_some() && theirs.kept_as == ours.kept_as)
            || was_continued(ours, library);
        if is_editing && !is_same_drawing {
            return None;
        }
        store.write_own(DRAFT_FILE, &theirs);
        self.known = theirs.clone();
        Some(theirs)
    }

    /// Takes what it has written out of `changes` and `draft`.
    pub fn write(
        &mut self,
        store: &mut OpenStore,
        changes: &mut Vec<LibraryChange>,
        draft: &mut Option<Work>,
    ) -> Result<(), Phrase> {
        *draft = draft.as_ref().map(as_stored).filter(|work| *work != self.known);
        let replaced = if draft.is_some() { store.read::<Work>(DRAFT_FILE)? } else { None };
        let foreign = replaced.filter(|work| work.is_changed && work.draft != self.known.draft);
        // A drawing that makes way for this one must be in the library first.
        if foreign.is_some() || !changes.is_empty() {
            store.update(LIBRARY_FILE, |library: &mut Library| {
                for change in &*changes {
                    library.apply(change.clone());
                }
                if let Some(work) = foreign.filter(|work| library.lacks(work)) {
                    library.apply(LibraryChange::Keep(NamedMaze::of(&work, &self.usual_name)));
                }
            })?;
            changes.clear();
        }
        if let Some(work) = draft {
            store.write(DRAFT_FILE, work)?;
            store.write_own(DRAFT_FILE, work);
            self.known = work.clone();
            *draft = None;
        }
        Ok(())
    }
}

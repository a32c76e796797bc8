//! Saving the editor's open drawing and its library of kept mazes. Two running copies of the game
//! may share these files, and neither may lose the other's drawing.

use super::{DRAFT_FILE, LIBRARY_FILE, OpenStore};
use crate::game::{
    editor::{Library, LibraryChange, NamedMaze, OpenDrawing},
    text::Phrase,
};

pub(super) struct DraftFiles {
    /// What this copy last read or wrote. Any other drawing in the file is another copy's.
    known: OpenDrawing,
    /// The name to give another copy's unnamed drawing when it is put in the library.
    usual_name: String,
}

/// The drawing as a file would give it back, so that it can be compared with what is there.
fn as_stored(drawing: &OpenDrawing) -> OpenDrawing {
    OpenDrawing { draft: drawing.draft.without_recipe(), ..drawing.clone() }
}

/// Whether another copy has drawn on from `drawing`. Had it begun another drawing, it would have
/// put this one in the library.
fn was_continued(drawing: &OpenDrawing, library: Option<&Library>) -> bool {
    library.map_or(drawing.is_changed, |library| library.would_lose(drawing))
}

impl DraftFiles {
    pub fn new(usual_name: String) -> Self {
        Self { known: OpenDrawing::default(), usual_name }
    }

    /// The drawing to start with. After a reload it is the one that this copy had.
    pub fn load_own(
        &mut self,
        store: &mut OpenStore,
        library: Option<&Library>,
    ) -> Option<OpenDrawing> {
        let (own, shared) = (store.read_own::<OpenDrawing>(DRAFT_FILE), store.load(DRAFT_FILE));
        self.known = own.filter(|own| !was_continued(own, library)).or(shared)?;
        Some(self.known.clone())
    }

    /// Another copy's drawing, if it should take the place of `ours`. While the editor is open,
    /// only a later state of the same drawing does.
    pub fn catch_up(
        &mut self,
        store: &mut OpenStore,
        ours: &OpenDrawing,
        is_editing: bool,
        library: Option<&Library>,
    ) -> Option<OpenDrawing> {
        let theirs =
            store.load::<OpenDrawing>(DRAFT_FILE).filter(|theirs| *theirs != self.known)?;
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

    /// Writes the library's changes and the drawing, and clears each argument once it is written.
    pub fn write(
        &mut self,
        store: &mut OpenStore,
        changes: &mut Vec<LibraryChange>,
        draft: &mut Option<OpenDrawing>,
    ) -> Result<(), Phrase> {
        *draft = draft.as_ref().map(as_stored).filter(|drawing| *drawing != self.known);
        let replaced = if draft.is_some() { store.read::<OpenDrawing>(DRAFT_FILE)? } else { None };
        // Unkept work of another copy, which this write is about to replace.
        let foreign =
            replaced.filter(|drawing| drawing.is_changed && drawing.draft != self.known.draft);
        // A drawing that makes way for this one must be in the library first.
        if foreign.is_some() || !changes.is_empty() {
            store.update(LIBRARY_FILE, |library: &mut Library| {
                for change in &*changes {
                    library.apply(change.clone());
                }
                if let Some(drawing) = foreign.filter(|drawing| library.would_lose(drawing)) {
                    library.apply(LibraryChange::Keep(NamedMaze::of(&drawing, &self.usual_name)));
                }
            })?;
            changes.clear();
        }
        if let Some(drawing) = draft {
            store.write(DRAFT_FILE, drawing)?;
            store.write_own(DRAFT_FILE, drawing);
            self.known = drawing.clone();
            *draft = None;
        }
        Ok(())
    }
}

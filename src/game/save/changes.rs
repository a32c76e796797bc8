//! What has changed since the last save.

use super::document::EditorState;
use crate::game::{
    editor::{LibraryChange, OpenDrawing},
    level::OriginalChange,
    options::{Options, WindowSize},
    progress::{HistoryChange, RecordChange, SavedRun},
};

#[derive(Default)]
pub(super) struct Changes {
    pub run: Option<SavedRun>,
    /// These go out with a run.
    pub history: Vec<HistoryChange>,
    pub records: Vec<RecordChange>,
    pub library: Vec<LibraryChange>,
    pub draft: Option<OpenDrawing>,
    pub editor: Option<EditorState>,
    pub originals: Vec<OriginalChange>,
    pub options: Option<OptionsChange>,
    pub window: Option<WindowSize>,
}

/// Only what differs between the two is written, so another copy's choices stay.
pub(super) struct OptionsChange {
    pub before: Options,
    pub after: Options,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        let Self { run, history: _, records, library, draft, editor, originals, options, window } =
            self;
        run.is_none()
            && records.is_empty()
            && library.is_empty()
            && draft.is_none()
            && editor.is_none()
            && originals.is_empty()
            && options.is_none()
            && window.is_none()
    }

    pub fn absorb(&mut self, newer: Self) {
        self.run = newer.run.or(self.run.take());
        self.history.extend(newer.history);
        self.records.extend(newer.records);
        self.library.extend(newer.library);
        self.draft = newer.draft.or(self.draft.take());
        self.editor = newer.editor.or(self.editor);
        self.originals.extend(newer.originals);
        if let Some(change) = newer.options {
            self.add_options(change);
        }
        self.window = newer.window.or(self.window);
    }

    pub fn add_options(&mut self, OptionsChange { before, after }: OptionsChange) {
        let before = self.options.take().map_or(before, |earlier| earlier.before);
        self.options = Some(OptionsChange { before, after });
    }
}

//! What has changed since the last save, collected until it is written.

use super::document::EditorState;
use crate::game::{
    editor::{LibraryChange, OpenDrawing},
    level::OriginalChange,
    options::{Options, WindowSize},
    profiles::RosterChange,
    progress::{HistoryChange, RecordChange, SavedRun},
};

/// Unsaved changes. An `Option` holds a new value for a whole file, and a `Vec` holds changes to
/// apply to a file in order.
#[derive(Default)]
pub(super) struct Changes {
    pub run: Option<SavedRun>,
    /// These are written only together with `run`, so they do not count in `is_empty`.
    pub history: Vec<HistoryChange>,
    pub records: Vec<RecordChange>,
    pub library: Vec<LibraryChange>,
    pub draft: Option<OpenDrawing>,
    pub editor: Option<EditorState>,
    pub originals: Vec<OriginalChange>,
    pub options: Option<OptionsChange>,
    pub window: Option<WindowSize>,
    pub roster: Vec<RosterChange>,
}

/// The options before and after a change. Only what differs is written, so the choices made in
/// another copy of the game stay.
pub(super) struct OptionsChange {
    pub before: Options,
    pub after: Options,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        let Self {
            run,
            history: _,
            records,
            library,
            draft,
            editor,
            originals,
            options,
            window,
            roster,
        } = self;
        run.is_none()
            && records.is_empty()
            && library.is_empty()
            && draft.is_none()
            && editor.is_none()
            && originals.is_empty()
            && options.is_none()
            && window.is_none()
            && roster.is_empty()
    }

    /// Adds later changes to these.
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
        self.roster.extend(newer.roster);
    }

    /// Joins a change of the options to any earlier one, keeping the oldest `before`.
    pub fn add_options(&mut self, OptionsChange { before, after }: OptionsChange) {
        let before = self.options.take().map_or(before, |earlier| earlier.before);
        self.options = Some(OptionsChange { before, after });
    }
}

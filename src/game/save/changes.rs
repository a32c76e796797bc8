//! What has changed since the last save, and writing it.

use super::{
    Document, OPTIONS_FILE, OpenStore, PICTURE_FILE, RECORDS_FILE, WINDOW_FILE, drafts::DraftFiles,
    runs::RunFiles,
};
use crate::game::{
    editor::{LibraryChange, Work},
    level::Original,
    options::{Options, WindowSize},
    progress::{HistoryChange, RecordChange, Records, SavedRun},
    text::Phrase,
};

#[derive(Default)]
pub(super) struct Changes {
    pub run: Option<SavedRun>,
    pub history: Vec<HistoryChange>,
    pub records: Vec<RecordChange>,
    pub library: Vec<LibraryChange>,
    pub draft: Option<Work>,
    pub original: Option<Original>,
    pub options: Option<Options>,
    pub window: Option<WindowSize>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        let Self { run, history: _, records, library, draft, original, options, window } = self;
        // Changes to the history go out with a run.
        run.is_none()
            && records.is_empty()
            && library.is_empty()
            && draft.is_none()
            && original.is_none()
            && options.is_none()
            && window.is_none()
    }

    pub fn absorb(&mut self, newer: Self) {
        self.run = newer.run.or(self.run.take());
        self.history.extend(newer.history);
        self.records.extend(newer.records);
        self.library.extend(newer.library);
        self.draft = newer.draft.or(self.draft.take());
        self.original = newer.original.or(self.original.take());
        self.options = newer.options.or(self.options.take());
        self.window = newer.window.or(self.window.take());
    }

    /// Writes and forgets what it can, and returns the first failure.
    pub fn write(
        &mut self,
        store: &mut OpenStore,
        runs: &mut RunFiles,
        drafts: &mut DraftFiles,
    ) -> Result<(), Phrase> {
        let results = [
            self.write_records(store),
            self.write_runs(store, runs),
            drafts.write(store, &mut self.library, &mut self.draft),
            replace(store, OPTIONS_FILE, &mut self.options),
            replace(store, WINDOW_FILE, &mut self.window),
            replace(store, PICTURE_FILE, &mut self.original),
        ];
        results.into_iter().collect()
    }

    fn write_records(&mut self, store: &mut OpenStore) -> Result<(), Phrase> {
        if !self.records.is_empty() {
            let mut records = store.read::<Records>(RECORDS_FILE)?.unwrap_or_default();
            self.records.iter().for_each(|change| records.note(change));
            store.write(RECORDS_FILE, &records)?;
            self.records.clear();
        }
        Ok(())
    }

    fn write_runs(&mut self, store: &mut OpenStore, runs: &mut RunFiles) -> Result<(), Phrase> {
        if let Some(run) = &self.run {
            runs.write(store, run, &self.history)?;
            (self.run, self.history) = (None, Vec::new());
        }
        Ok(())
    }
}

fn replace<T: Document>(
    store: &mut OpenStore,
    name: &str,
    slot: &mut Option<T>,
) -> Result<(), Phrase> {
    if let Some(document) = slot {
        store.read::<T>(name)?;
        store.write(name, document)?;
        *slot = None;
    }
    Ok(())
}

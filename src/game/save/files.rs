//! All the save files, as one running copy of the game reads and writes them. Other copies, such as
//! a second window or tab, may share them.

use super::{
    Document, LIBRARY_FILE, OPTIONS_FILE, OpenStore, PICTURE_FILE, RECORDS_FILE, Store,
    WINDOW_FILE,
    changes::{Changes, OptionsChange},
    document::{EDITOR_FILE, EditorState, ROSTER_FILE},
    drafts::DraftFiles,
    runs::RunFiles,
};
use crate::{
    game::{
        editor::{Library, OpenDrawing},
        level::Originals,
        options::Options,
        profiles::Roster,
        progress::{History, LastRun, Records, SavedRun},
        text::Phrase,
    },
    maze::random_seed,
};

/// Holds the name of the copy that last used the files. A copy that finds its own name there knows
/// that nothing has changed, without reading them all.
const LAST_USER_FILE: &str = "last-user";

pub(super) struct SaveFiles {
    store: Store,
    /// This copy's name for `LAST_USER_FILE`, chosen at random.
    name: String,
    runs: RunFiles,
    drafts: DraftFiles,
    /// Whatever could not be written waits here, and goes out with the next save.
    unwritten: Changes,
}

/// What the files hold. A part is `None` if its file is missing or cannot be read, and also while
/// some of this copy's changes to it are unwritten.
pub(super) struct Contents {
    pub options: Option<Options>,
    pub roster: Option<Roster>,
    pub records: Option<Records>,
    pub library: Option<Library>,
    pub originals: Option<Originals>,
    /// The history, including the unfinished run that another copy is playing.
    pub history: Option<History>,
    /// The run that another copy saved last, which may be won.
    pub other_run: Option<SavedRun>,
    /// The drawing to put in the editor, if it is not the one there.
    pub draft: Option<OpenDrawing>,
}

/// How one try at writing went.
pub(super) struct Written {
    pub result: Result<(), Phrase>,
    /// Whether another copy has used the files since this one did.
    pub is_behind: bool,
}

impl SaveFiles {
    /// `usual_name` is the name to keep an unnamed drawing under.
    pub fn new(store: Store, usual_name: String) -> Self {
        let (name, drafts) = (random_seed(), DraftFiles::new(usual_name));
        Self { store, name, runs: RunFiles::default(), drafts, unwritten: Changes::default() }
    }

    /// Reads the files at startup, and finds where this copy left off. `tell` is given any
    /// problems.
    pub fn load(&mut self, tell: &mut dyn FnMut(Phrase)) -> (Contents, LastRun) {
        let store = self.store.clone();
        let store = &mut store.open_to_read(tell);
        let (run, library) = (self.runs.load_own(store), store.load(LIBRARY_FILE));
        let draft = self.drafts.load_own(store, library.as_ref());
        let editor: Option<EditorState> =
            store.read_own(EDITOR_FILE).or_else(|| store.load(EDITOR_FILE));
        let last_run = LastRun { run, was_editing: editor.is_some_and(|editor| editor.is_open) };
        (Contents { draft, ..self.read_with(store, library) }, last_run)
    }

    /// Reads the files again, for what other copies have saved. `draft` is the drawing in the
    /// editor.
    pub fn read(
        &mut self,
        draft: &OpenDrawing,
        is_editing: bool,
        tell: &mut dyn FnMut(Phrase),
    ) -> Contents {
        let store = self.store.clone();
        let store = &mut store.open_to_read(tell);
        let library = self.unwritten.library.is_empty().then(|| store.load(LIBRARY_FILE)).flatten();
        let draft = match self.unwritten.draft {
            None => self.drafts.catch_up(store, draft, is_editing, library.as_ref()),
            Some(_) => None,
        };
        Contents { draft, ..self.read_with(store, library) }
    }

    fn read_with(&mut self, store: &mut OpenStore, library: Option<Library>) -> Contents {
        self.sign(store);
        let Changes { run, originals, options, roster, .. } = &self.unwritten;
        let (history, other_run) = if run.is_none() { self.runs.read(store) } else { (None, None) };
        Contents {
            options: options.is_none().then(|| store.load(OPTIONS_FILE)).flatten(),
            roster: roster.is_empty().then(|| store.read(ROSTER_FILE).ok().flatten()).flatten(),
            // These are merged into the ones in play, so nothing unwritten is lost.
            records: store.load(RECORDS_FILE),
            library,
            originals: originals.is_empty().then(|| store.load(PICTURE_FILE)).flatten(),
            history,
            other_run,
            draft: None,
        }
    }

    /// Writes this copy's name to `LAST_USER_FILE`, and returns whether another's was there.
    fn sign(&self, store: &OpenStore) -> bool {
        let last_user = store.read_bytes(LAST_USER_FILE).ok().flatten();
        if last_user.as_deref() == Some(self.name.as_bytes()) {
            return false;
        }
        // If this fails, so do the saves, and they say why.
        _ = store.write_bytes(LAST_USER_FILE, self.name.as_bytes());
        last_user.is_some()
    }

    /// Writes what it can, and keeps the rest for the next time.
    pub fn write(&mut self, changes: Vec<Changes>, tell: &mut dyn FnMut(Phrase)) -> Written {
        for newer in changes {
            self.unwritten.absorb(newer);
        }
        if self.unwritten.is_empty() {
            return Written { result: Ok(()), is_behind: false };
        }
        let store = self.store.clone();
        match store.open(tell) {
            Ok(mut store) => {
                let is_behind = self.sign(&store);
                Written { result: self.write_each(&mut store), is_behind }
            }
            Err(failure) => Written { result: Err(failure), is_behind: false },
        }
    }

    /// Writes every file that has changes. One failure does not stop the others, and the first is
    /// returned.
    fn write_each(&mut self, store: &mut OpenStore) -> Result<(), Phrase> {
        let Changes {
            run,
            history,
            records,
            library,
            draft,
            editor,
            originals,
            options,
            window,
            roster,
        } = &mut self.unwritten;
        if let Some(editor) = editor {
            store.write_own(EDITOR_FILE, editor);
        }
        let results = [
            apply_all(store, ROSTER_FILE, roster, Roster::apply),
            apply_all(store, RECORDS_FILE, records, Records::apply),
            self.runs.write(store, run, history),
            self.drafts.write(store, library, draft),
            write_options(store, options),
            replace(store, EDITOR_FILE, editor),
            replace(store, WINDOW_FILE, window),
            apply_all(store, PICTURE_FILE, originals, Originals::apply),
        ];
        results.into_iter().collect()
    }
}

/// Applies the changes to what the file holds on disk, and clears them.
fn apply_all<T: Document + Default, Change>(
    store: &mut OpenStore,
    name: &str,
    changes: &mut Vec<Change>,
    apply: fn(&mut T, &Change),
) -> Result<(), Phrase> {
    if !changes.is_empty() {
        store.update(name, |document| {
            for change in &*changes {
                apply(document, change);
            }
        })?;
        changes.clear();
    }
    Ok(())
}

fn write_options(store: &mut OpenStore, change: &mut Option<OptionsChange>) -> Result<(), Phrase> {
    if let Some(OptionsChange { before, after }) = change {
        let stored: Option<Options> = store.read(OPTIONS_FILE)?;
        store
            .write(OPTIONS_FILE, &stored.as_ref().unwrap_or(before).with_changes(before, after))?;
        *change = None;
    }
    Ok(())
}

/// Writes the document in `slot` over the file, and empties the slot.
fn replace<T: Document>(
    store: &mut OpenStore,
    name: &str,
    slot: &mut Option<T>,
) -> Result<(), Phrase> {
    if let Some(document) = slot {
        // Reading first sets a damaged file aside, and fails on one from a later release.
        store.read::<T>(name)?;
        store.write(name, document)?;
        *slot = None;
    }
    Ok(())
}

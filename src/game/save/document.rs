//! The names of the save files, and their JSON form. A file is written in the current version, and
//! read in any version up to that.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::MazeOnDisk;
use crate::game::{
    editor::{Library, OpenDrawing},
    level::{Originals, StoredMaze},
    options::{Options, WindowSize},
    profiles::{ProfileId, Roster},
    progress::{History, Records, SavedRun},
};

/// The version of the saves. It rises when a file gains something that an older release would drop
/// or misread.
const VERSION: u64 = 4;

pub const RUN_FILE: &str = "run.json";
pub const HISTORY_FILE: &str = "history.json";
pub const OPTIONS_FILE: &str = "options.json";
pub const RECORDS_FILE: &str = "records.json";
pub const DRAFT_FILE: &str = "draft.json";
pub const EDITOR_FILE: &str = "editor.json";
pub const LIBRARY_FILE: &str = "my-mazes.json";
pub const PICTURE_FILE: &str = "picture.json";
pub const WINDOW_FILE: &str = "window.json";
pub const ROSTER_FILE: &str = "players.json";

/// The files that all players share. Each player has their own of the others.
pub(super) const SHARED_FILES: [&str; 2] = [WINDOW_FILE, ROSTER_FILE];

/// A type that is the whole contents of a save file.
pub trait Document: Serialize + DeserializeOwned {
    /// Fills in what a file of an older version did not say.
    fn upgrade(&mut self, _version: u64) {}
}

impl Document for Records {
    fn upgrade(&mut self, version: u64) {
        if version <= 3 {
            self.upgrade_from_version_3();
        }
    }
}

impl Document for OpenDrawing {
    fn upgrade(&mut self, version: u64) {
        // Up to version 3, a drawing has a name only if it was kept in the library.
        if version <= 3 && !self.name.is_empty() {
            self.kept_as = Some(self.name.clone());
        }
    }
}

/// Whether the editor is on screen.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct EditorState {
    pub is_open: bool,
}

impl Document for EditorState {}
impl Document for History<MazeOnDisk> {}
impl Document for Library {}
impl Document for Options {}
impl Document for Originals {}
impl Document for ProfileId {}
impl Document for Roster {}
impl Document for SavedRun<MazeOnDisk> {}
impl Document for StoredMaze {}
impl Document for WindowSize {}

/// The outer object of every file: the version under `scurry`, and the document under `data`.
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
    /// The file was written by a later release of the game.
    Newer,
    Damaged,
}

pub(super) fn parse<T: Document>(file: &[u8]) -> Result<T, Unreadable> {
    let Header { scurry: version } = serde_json::from_slice(file).or(Err(Unreadable::Damaged))?;
    if version > VERSION {
        return Err(Unreadable::Newer);
    }
    let Envelope::<T> { mut data, .. } =
        serde_json::from_slice(file).or(Err(Unreadable::Damaged))?;
    data.upgrade(version);
    Ok(data)
}

pub(super) fn encode(document: &impl Document) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec(&Envelope { scurry: VERSION, data: document })
}

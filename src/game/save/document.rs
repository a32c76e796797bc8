//! The stored form of each file, by version.
//!
//! Reading picks the decoder by the file's version, and writing uses the lowest version that holds
//! the document. A release can so add a version and leave the files of every older one as they are.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::MazeOnDisk;
use crate::game::{
    editor::{Library, Work},
    level::{Mode, Original, StoredMaze},
    options::{Options, WindowSize},
    progress::{History, Records, SavedRun},
};

/// What a file holds.
pub trait Document: Serialize + DeserializeOwned {
    /// The highest version that this release reads.
    const NEWEST_VERSION: u64 = 1;

    /// The lowest version that holds this.
    fn version(&self) -> u64 {
        1
    }

    /// `None` if `file` is not a document of this version. So far each version only adds forms, so
    /// one decoder reads them all.
    fn decode(version: u64, file: &[u8]) -> Option<Self> {
        let Envelope::<Self> { data, .. } = serde_json::from_slice(file).ok()?;
        (data.version() <= version).then_some(data)
    }
}

pub const RUN_FILE: &str = "run.json";
pub const HISTORY_FILE: &str = "history.json";
pub const OPTIONS_FILE: &str = "options.json";
pub const RECORDS_FILE: &str = "records.json";
pub const DRAFT_FILE: &str = "draft.json";
pub const LIBRARY_FILE: &str = "my-mazes.json";
pub const PICTURE_FILE: &str = "picture.json";
pub const WINDOW_FILE: &str = "window.json";

impl Document for SavedRun<MazeOnDisk> {
    const NEWEST_VERSION: u64 = 3;

    fn version(&self) -> u64 {
        let is_new_mode = match self.mode {
            Mode::Free | Mode::Daily(_) => false,
            Mode::Journey(level) => level.chapter().is_some(),
            Mode::DailyPuzzle(_) => true,
        };
        let own = 1 + u64::from(is_new_mode || self.settings.has_extras());
        self.maze.version().max(if self.settings.need_version_3() { 3 } else { own })
    }
}

impl Document for History<MazeOnDisk> {
    const NEWEST_VERSION: u64 = 3;

    fn version(&self) -> u64 {
        self.runs().map(Document::version).max().unwrap_or(1)
    }
}

impl Document for StoredMaze {
    const NEWEST_VERSION: u64 = 3;

    fn version(&self) -> u64 {
        if self.needs_version_3() { 3 } else { 1 + u64::from(self.has_extras()) }
    }
}

impl Document for Records {
    const NEWEST_VERSION: u64 = 2;

    fn version(&self) -> u64 {
        1 + u64::from(!self.fit_version_1())
    }
}

impl Document for Library {}
impl Document for Options {}
impl Document for Original {}
impl Document for Work {}
impl Document for WindowSize {}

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
    Newer,
    Damaged,
}

pub(super) fn parse<T: Document>(file: &[u8]) -> Result<T, Unreadable> {
    match serde_json::from_slice(file) {
        Ok(Header { scurry }) if scurry > T::NEWEST_VERSION => Err(Unreadable::Newer),
        Ok(Header { scurry }) => T::decode(scurry, file).ok_or(Unreadable::Damaged),
        Err(_) => Err(Unreadable::Damaged),
    }
}

pub(super) fn encode(document: &impl Document) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec(&Envelope { scurry: document.version(), data: document })
}

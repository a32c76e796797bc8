//! The stored form of each file, by version.
//!
//! Reading picks the decoder by the file's version, and writing uses the lowest version that holds
//! the document. A release can so add a version and leave the files of every older one as they are.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::game::{
    options::Options,
    progress::{History, Records, SavedRun},
};

/// Something with a file of its own.
pub trait Document: Serialize + DeserializeOwned {
    const FILE: &str;
    /// The highest version that this release reads.
    const NEWEST_VERSION: u64 = 1;

    /// The file, in the lowest version that holds this.
    fn encode(&self) -> serde_json::Result<Vec<u8>> {
        enclose(1, self)
    }

    /// `None` if `file` is not a document of this version.
    fn decode(version: u64, file: &[u8]) -> Option<Self> {
        match version {
            1 => contents(file),
            _ => None,
        }
    }
}

impl Document for SavedRun {
    const FILE: &str = "run.json";
}

impl Document for History {
    const FILE: &str = "history.json";
}

impl Document for Options {
    const FILE: &str = "options.json";
}

impl Document for Records {
    const FILE: &str = "records.json";
}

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

fn enclose(version: u64, data: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec(&Envelope { scurry: version, data })
}

fn contents<T: DeserializeOwned>(file: &[u8]) -> Option<T> {
    serde_json::from_slice::<Envelope<T>>(file).ok().map(|envelope| envelope.data)
}

//! Saves in the browser's local storage, under the names that they have as files.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::page;

#[derive(Resource, Clone)]
pub struct Storage;

/// Stands in for the desktop's lock, since none is needed here. A save reads and writes within one
/// frame, and only a tab in view has frames.
pub struct Lock;

impl Storage {
    pub fn usual() -> Self {
        Self
    }

    pub fn folder(&self) -> Option<&Path> {
        None
    }

    pub fn lock(&self) -> io::Result<Lock> {
        Ok(Lock)
    }

    pub fn has(&self, name: &str) -> bool {
        page::read_save(name).is_some()
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        put(name, None)
    }

    /// Reads a save. Blocked storage seems empty, so that the player hears of it once, at the first
    /// save.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(page::read_save(name).map(String::into_bytes))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        put(name, Some(&String::from_utf8_lossy(bytes)))
    }

    /// Reads from this tab's own storage, which outlasts a reload.
    pub fn read_own(&self, name: &str) -> Option<Vec<u8>> {
        page::read_tab_save(name).map(String::into_bytes)
    }

    pub fn write_own(&self, name: &str, bytes: Vec<u8>) {
        page::write_tab_save(name, &String::from_utf8_lossy(&bytes));
    }

    /// Moves a damaged save, intact, to a name that is not taken, and returns that.
    pub fn set_aside(&self, name: &str) -> io::Result<PathBuf> {
        let mut names = (1_u64..).map(|number| format!("{name}.damaged-{number}"));
        let aside = names.find(|name| !self.has(name)).unwrap_or_default();
        put(&aside, page::read_save(name).as_deref())?;
        self.remove(name)?;
        Ok(aside.into())
    }
}

fn put(name: &str, text: Option<&str>) -> io::Result<()> {
    page::write_save(name, text).then_some(()).ok_or(ErrorKind::StorageFull.into())
}

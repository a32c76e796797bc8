//! Saving large mazes. A maze with no code to rebuild it from is stored cell by cell, so a large
//! one is written once, to a file of its own, however many saved runs (plays of it) refer to it.

use serde::{Deserialize, Serialize};

use super::OpenStore;
use crate::game::{
    level::StoredMaze,
    text::{Phrase, phrase},
};

/// A maze stays inside its run if restoring it touches no more cells than this.
const MOST_CELLS_INSIDE: usize = 100 * 100;

/// A run's maze, as the files hold it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MazeOnDisk {
    /// The maze is in a file of its own.
    File(MazeFile),
    /// The maze is written inside the run.
    #[serde(untagged)]
    Inside(StoredMaze),
}

/// A hash of a maze, which names its file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MazeFile(u64);

impl MazeFile {
    fn name(self) -> String {
        format!("maze-{}.json", self.0)
    }
}

impl MazeOnDisk {
    /// Whether the maze is there to be read.
    pub(super) fn exists(&self, store: &OpenStore) -> bool {
        match self {
            Self::Inside(_) => true,
            Self::File(file) => store.has(&file.name()),
        }
    }
}

/// The large mazes that were last met, so that each is hashed or read once.
#[derive(Default)]
pub(super) struct MazeFiles(Vec<(StoredMaze, MazeFile)>);

impl MazeFiles {
    /// Returns how a run refers to `maze`, and writes the maze's own file if it needs one that is
    /// not there.
    pub fn put(&mut self, store: &OpenStore, maze: &StoredMaze) -> Result<MazeOnDisk, Phrase> {
        let StoredMaze::Cells(cells) = maze else { return Ok(MazeOnDisk::Inside(maze.clone())) };
        if maze.work_to_restore() <= MOST_CELLS_INSIDE {
            return Ok(MazeOnDisk::Inside(maze.clone()));
        }
        let known = self.0.iter().find(|known| known.0 == *maze).map(|known| known.1);
        let file = known.unwrap_or_else(|| {
            // A number of 53 bits is exact in every program that reads JSON.
            let file = MazeFile(cells.whole_hash() >> 11);
            self.0.push((maze.clone(), file));
            file
        });
        if !store.has(&file.name()) {
            store.write(&file.name(), maze)?;
        }
        Ok(MazeOnDisk::File(file))
    }

    /// Fetches a run's maze. If its file is missing or damaged, it tells the player and returns
    /// `None`.
    pub fn get(&mut self, store: &mut OpenStore, maze: &MazeOnDisk) -> Option<StoredMaze> {
        let file = match maze {
            MazeOnDisk::Inside(maze) => return Some(maze.clone()),
            MazeOnDisk::File(file) => *file,
        };
        if let Some((maze, _)) = self.0.iter().find(|known| known.1 == file) {
            return Some(maze.clone());
        }
        let Some(maze) = store.load::<StoredMaze>(&file.name()) else {
            store.tell(phrase!("run-unusable"));
            return None;
        };
        self.0.push((maze.clone(), file));
        Some(maze)
    }

    /// Removes the files of those of `mazes` that are no longer `in_use`.
    pub fn remove_unused(
        &mut self,
        store: &OpenStore,
        mazes: &[MazeOnDisk],
        in_use: &[&MazeOnDisk],
    ) {
        for maze in mazes.iter().filter(|maze| !in_use.contains(maze)) {
            if let MazeOnDisk::File(file) = *maze {
                // A failure is ignored, since a file that stays behind only takes room.
                _ = store.remove(&file.name());
                self.0.retain(|known| known.1 != file);
            }
        }
    }
}

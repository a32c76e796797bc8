//! The picture that a maze was read from, called its original, which is shown under the maze.

use std::sync::Arc;

use base64::{Engine, prelude::BASE64_STANDARD};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{StoredMaze, StoredParts};
use crate::{
    formats::{self, Import},
    maze::{Maze, Point, draft::Draft},
};

/// A picture with fewer pixels a cell would be only a smudge.
const LEAST_PIXELS: f32 = 6.0;
/// A maze that has been edited still belongs to its picture while this share of its cells match.
const LEAST_ALIKE: f32 = 0.9;

/// A picture of a maze, with the maze that was read from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Original {
    /// The picture as a JPEG in base 64, straightened to fit the maze's grid.
    jpeg: String,
    /// Whether the maze's tiles only approximate its walls.
    pub is_traced: bool,
    /// The maze as it was read, by which the picture is matched to mazes later.
    #[serde(with = "super::stored_maze::shared")]
    maze: Arc<StoredParts>,
}

/// The pictures that are kept, with the newest last.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredOriginals")]
pub struct Originals(Vec<Original>);

/// The forms that the saved pictures can have.
#[derive(Deserialize)]
#[serde(untagged)]
enum StoredOriginals {
    List(Vec<Original>),
    /// Saves up to version 3 hold only the last picture.
    Last(Original),
}

impl From<StoredOriginals> for Originals {
    fn from(stored: StoredOriginals) -> Self {
        match stored {
            StoredOriginals::List(originals) => Self(originals),
            StoredOriginals::Last(original) => Self(vec![original]),
        }
    }
}

/// A change to the kept pictures. Saves apply changes to the file rather than overwrite it, so two
/// running copies of the game keep each other's work.
#[derive(Clone, Debug)]
pub enum OriginalChange {
    Add(Original),
    Remove(Original),
}

impl Originals {
    pub fn list(&self) -> &[Original] {
        &self.0
    }

    /// The newest picture of this maze.
    pub fn of(&self, maze: &Maze) -> Option<&Original> {
        self.0.iter().rfind(|original| original.is_of(maze))
    }

    pub fn apply(&mut self, change: &OriginalChange) {
        let (OriginalChange::Add(original) | OriginalChange::Remove(original)) = change;
        self.0.retain(|kept| kept != original);
        if matches!(change, OriginalChange::Add(_)) {
            self.0.push(original.clone());
        }
    }
}

/// Triggered when a maze has been read from a picture that is worth showing.
#[derive(Event)]
pub struct OriginalOpened(pub Original);

impl Original {
    /// Makes the original for a maze read from `file`, or `None` unless that is a picture worth
    /// showing.
    pub fn of(file: &[u8], import: &Import) -> Option<Self> {
        let is_sharp = |placement: &formats::Placement| {
            import.is_traced() || placement.scale_at(Point::default()) >= LEAST_PIXELS
        };
        let placement = import.placement.filter(is_sharp)?;
        let jpeg = formats::straightened(file, placement, import.maze.grid()).ok()?;
        Some(Self {
            jpeg: BASE64_STANDARD.encode(jpeg),
            is_traced: import.is_traced(),
            maze: StoredParts::of(&import.maze).into(),
        })
    }

    /// Whether this is a picture of `maze`, allowing for a few edits.
    pub fn is_of(&self, maze: &Maze) -> bool {
        self.maze.size() == maze.grid().size()
            && self.maze.share_alike(&StoredParts::of(maze)) >= LEAST_ALIKE
    }

    /// Whether one of these mazes would be hard to play without the picture. That is so only for a
    /// traced maze, whose tiles merely approximate the walls in the picture.
    pub fn is_needed_by<'a>(
        &self,
        mut mazes: impl Iterator<Item = &'a StoredMaze>,
        mut drafts: impl Iterator<Item = &'a Draft>,
    ) -> bool {
        self.is_traced
            && (mazes.any(|maze| self.is_of_stored(maze))
                || drafts.any(|draft| self.is_of(draft.maze())))
    }

    fn is_of_stored(&self, stored: &StoredMaze) -> bool {
        match stored {
            StoredMaze::Cells(cells) => self.maze.share_alike(cells) >= LEAST_ALIKE,
            // A small maze gets a code when it is played from the editor.
            StoredMaze::Code(code) => {
                code.recipe().grid.size() == self.maze.size()
                    && code.build().is_ok_and(|maze| self.is_of(&maze))
            }
        }
    }

    /// The decoded picture, or `None` if it was damaged in the save.
    pub fn pixels(&self) -> Option<image::RgbaImage> {
        let jpeg = BASE64_STANDARD.decode(&self.jpeg).ok()?;
        formats::own_jpeg_pixels(&jpeg)
    }
}

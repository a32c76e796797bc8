//! The picture that a maze was read from, which is shown under it.

use std::sync::Arc;

use base64::{Engine, prelude::BASE64_STANDARD};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Cells;
use crate::{
    formats::{self, Import},
    maze::{Maze, Point},
};

/// A picture with fewer pixels a cell would be only a smudge.
const LEAST_PIXELS: f32 = 6.0;
/// A maze that has been mended is still the picture's, while this share of its cells are as they were.
const LEAST_ALIKE: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LatestOriginal>().add_observer(
        |opened: On<OriginalOpened>, mut latest: ResMut<LatestOriginal>| {
            latest.0 = Some(opened.0.clone());
        },
    );
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Original {
    /// Straightened to the maze's grid, in base 64.
    jpeg: String,
    /// Whether the maze's tiles only approximate its walls.
    pub is_traced: bool,
    /// As it was read.
    #[serde(with = "super::stored_maze::shared")]
    maze: Arc<Cells>,
}

/// Only the last one is kept.
#[derive(Resource, Default)]
pub struct LatestOriginal(pub Option<Original>);

#[derive(Event)]
pub struct OriginalOpened(pub Original);

impl Original {
    /// `None` unless `file` is a picture that is worth showing.
    pub fn of(file: &[u8], import: &Import) -> Option<Self> {
        let is_sharp = |placement: &formats::Placement| {
            import.is_traced() || placement.scale_at(Point::default()) >= LEAST_PIXELS
        };
        let placement = import.placement.filter(is_sharp)?;
        let jpeg = formats::straightened(file, placement, import.maze.grid()).ok()?;
        Some(Self {
            jpeg: BASE64_STANDARD.encode(jpeg),
            is_traced: import.is_traced(),
            maze: Cells::of(&import.maze).into(),
        })
    }

    pub fn is_of(&self, maze: &Maze) -> bool {
        self.maze.share_alike(maze) >= LEAST_ALIKE
    }

    /// `None` if it was damaged in its save.
    pub fn pixels(&self) -> Option<image::RgbaImage> {
        let jpeg = BASE64_STANDARD.decode(&self.jpeg).ok()?;
        formats::straightened_pixels(&jpeg)
    }
}

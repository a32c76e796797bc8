//! The maze settings that the panel shows, such as size and difficulty.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::level::{LevelInfo, MazeLoader},
    maze::Settings,
};

/// Finds the settings to show. A slow maze's settings show as soon as it is asked for, so that a
/// slider does not jump back while the maze is being made.
#[derive(SystemParam)]
pub struct ShownSettings<'w> {
    loader: Res<'w, MazeLoader>,
    level: Option<Res<'w, LevelInfo>>,
}

impl ShownSettings<'_> {
    /// Returns the settings of the maze that is being made, or else those of the maze in play.
    pub fn get(&self) -> Settings {
        self.loader.settings(self.level.as_deref())
    }

    /// Returns how far along a new maze is, from 0 to 1, if making it is slow enough to show.
    pub fn making(&self) -> Option<f32> {
        self.loader.slow_progress()
    }
}

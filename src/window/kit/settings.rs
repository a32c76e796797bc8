//! The settings that the panel shows and changes.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::level::{LevelInfo, MazeLoader},
    maze::Settings,
};

#[derive(SystemParam)]
pub struct ShownSettings<'w> {
    loader: Res<'w, MazeLoader>,
    level: Option<Res<'w, LevelInfo>>,
}

impl ShownSettings<'_> {
    /// Those of the maze that is being made, or else of the one in play.
    pub fn get(&self) -> Settings {
        self.loader.settings(self.level.as_deref())
    }

    /// How far along a new maze is, if making it is slow enough to show.
    pub fn making(&self) -> Option<f32> {
        self.loader.slow_progress()
    }
}

//! The current maze: making it at startup, loading another, and its walls and floors.

mod blocks;
mod chapter;
mod daily_puzzles;
mod delivery;
pub mod for_worker;
mod generation;
mod info;
mod journey;
mod loader;
mod mixes;
mod original;
mod pack_level;
mod place;
mod question;
mod request;
mod rung;
mod shown;
mod spec;
mod stored_maze;
mod stored_settings;
pub mod tweak;
mod walls_and_floors;

use bevy::prelude::*;

pub use self::{
    blocks::{Block, Repaint},
    chapter::Chapter,
    delivery::Delivery,
    generation::{
        FirstMaze, MazeStarted, MendingNeeded, code_or_dash, generate_first_maze, install_maze,
        started_line,
    },
    info::{LevelInfo, MazeName, Mode, WallsHash},
    journey::{JourneyLevel, Series},
    loader::{ChangeReason, LoadEnded, MazeLoader},
    original::{Original, OriginalChange, OriginalOpened, Originals},
    pack_level::{PackId, PackLevel},
    place::Place,
    question::{OpenQuestion, PictureQuestion, Pixel, PointedPicture, Unopened},
    request::{MazeRequest, handle_maze_requests},
    rung::Rung,
    shown::{Preview, ShownMaze},
    spec::{Fault, Loaded, MazeSpec, Source},
    stored_maze::{StoredMaze, StoredParts},
    stored_settings::{StoredSettings, is_default},
    tweak::{ScreenShape, Tweak},
    walls_and_floors::{Floor, VisibleArea, Wall},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenQuestion>();
    app.init_resource::<Preview>().init_resource::<ScreenShape>().add_plugins((
        blocks::plugin,
        generation::plugin,
        request::plugin,
        walls_and_floors::plugin,
    ));
}

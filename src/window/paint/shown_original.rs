//! Whether the picture that a maze was read from shows under it.

use bevy::prelude::*;

use crate::game::{
    assist::HeatMap,
    editor::Editor,
    level::{Original, Originals, Repaint, ShownMaze},
    schedule::{GameSystems, Screen, has_maze},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownOriginal>()
        .init_resource::<OriginalOfMaze>()
        .add_systems(Update, choose.in_set(GameSystems::Follow).run_if(has_maze));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum ShownOriginal {
    #[default]
    Hidden,
    /// Under the walls that were read from it.
    UnderWalls,
    /// In place of the walls, which are only tiles laid over it.
    AsWalls,
}

/// The picture of the maze on screen, whether or not it shows now.
#[derive(Resource, Default)]
pub struct OriginalOfMaze(pub Option<Original>);

pub fn choose(
    mut shown: ResMut<ShownOriginal>,
    (maze, originals): (ShownMaze, Res<Originals>),
    (screen, heat_map, editor): (Res<State<Screen>>, Res<HeatMap>, Res<Editor>),
    mut original: ResMut<OriginalOfMaze>,
    mut repaints: MessageWriter<Repaint>,
) {
    if maze.is_changed() || originals.is_changed() || editor.is_changed() || screen.is_changed() {
        let found = originals.of(&maze);
        if original.0.as_ref() != found {
            original.0 = found.cloned();
        }
    }
    // Fog hides it, and the others need the floor for their colours.
    let is_floor_free =
        maze.is_preview() || !(maze.has_fog() || heat_map.is_on() || *screen == Screen::Watching);
    let wanted = match original.0.as_ref().filter(|_| is_floor_free) {
        None => ShownOriginal::Hidden,
        Some(original) if original.is_traced => ShownOriginal::AsWalls,
        Some(_) => ShownOriginal::UnderWalls,
    };
    if shown.set_if_neq(wanted) {
        repaints.write(Repaint::Everything);
    }
}

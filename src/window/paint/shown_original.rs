//! Decides whether to show the "original": the picture, such as a photo or a scan, that an imported
//! maze was read from.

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

/// How the original picture is being shown.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum ShownOriginal {
    #[default]
    Hidden,
    /// The picture lies under the walls that were read from it.
    UnderWalls,
    /// The picture is shown instead of the walls, since the maze's tiles only approximate its
    /// lines.
    AsWalls,
}

/// The original picture of the maze on screen, if it has one, even while the picture is hidden.
#[derive(Resource, Default)]
pub struct OriginalOfMaze(pub Option<Original>);

/// Finds the original of the maze on screen, and decides how to show it.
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
    // The picture would show what fog must hide, and would cover the colours that the heat map or a
    // watched algorithm gives the floor. None of those applies in the editor.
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

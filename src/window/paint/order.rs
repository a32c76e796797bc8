//! The order in which a frame is painted. Each feature adds its own systems to these sets.

use Painting::*;
use bevy::prelude::*;

use crate::game::schedule::{GameSystems, Screen, has_maze};

pub(super) fn plugin(app: &mut App) {
    let is_playing = || not(in_state(Screen::Editing));
    let of_maze = (
        Prepare,
        Board,
        Trail,
        Overview,
        Characters.run_if(is_playing()),
        Marks.run_if(is_playing()),
        Draft.run_if(in_state(Screen::Editing)),
    );
    app.configure_sets(
        Update,
        (of_maze.chain().run_if(has_maze), Backdrop).chain().in_set(GameSystems::Draw),
    );
}

/// The stages of drawing a frame. They run in the order listed.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Painting {
    /// Sets up the camera, the materials, and any entities that the later sets draw.
    Prepare,
    /// Builds the meshes of floors and walls.
    Board,
    /// Draws the trail that the mouse leaves behind it.
    Trail,
    /// Paints the minimap and the far view, which are pictures of the whole maze and its trail.
    Overview,
    /// Poses the mouse, the cats, the cheese and other sprites, except in the editor, which shows
    /// its own. Each system here moves only its own sprites, so their order does not matter.
    Characters,
    /// Draws whatever depends on where the characters are, such as hints and confetti.
    Marks,
    /// Draws the editor's pen, and the pieces of the draft, which is the maze being edited.
    Draft,
    /// Draws what is behind the maze. Unlike the other sets, it runs even before there is a maze.
    Backdrop,
}

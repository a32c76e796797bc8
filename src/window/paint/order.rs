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

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Painting {
    /// The camera, the materials, and any entities that the later sets draw.
    Prepare,
    /// Floors and walls.
    Board,
    Trail,
    /// Pictures of the whole maze, which show the trail too.
    Overview,
    /// The mouse, the cats and what they are after. The editor shows its own. Each system here moves
    /// only its own sprites, so their order does not matter.
    Characters,
    /// Whatever is drawn round the characters, once they are in place.
    Marks,
    /// The editor's pieces and pen.
    Draft,
    /// What is behind the maze. Unlike the rest, it is needed before there is a maze.
    Backdrop,
}

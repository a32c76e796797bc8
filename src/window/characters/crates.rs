//! The sprites of a puzzle's crates. Each moves along with the mouse that pushes it.

use bevy::prelude::*;

use crate::{
    art::Drawing,
    game::player::{PlayerOne, Run},
    maze::{Maze, pieces::Slot},
    window::{
        motion::{glide::Glide, view::MazeView},
        paint::{
            layer::{Layer, magnification},
            order::Painting,
            textures::Art,
        },
    },
};

/// The size of a crate's drawing, in cells.
const SIZE: f32 = 0.92;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn, pose).chain().in_set(Painting::Characters).ambiguous_with(Painting::Characters),
    );
}

/// A crate's sprite, with the slot by which the game's state knows that crate.
#[derive(Component)]
pub struct CrateSprite(Slot);

/// Replaces the crates' sprites whenever the maze changes.
fn spawn(
    mut commands: Commands,
    maze: Res<Maze>,
    art: Res<Art>,
    crates: Query<Entity, With<CrateSprite>>,
) {
    if !maze.is_changed() {
        return;
    }
    for old in crates.iter() {
        commands.entity(old).despawn();
    }
    for &slot in &maze.piece_index().solid_movers {
        commands.spawn((CrateSprite(slot), art.sprite(Drawing::Crate, SIZE)));
    }
}

fn pose(
    mut crates: Query<(&CrateSprite, &mut Transform)>,
    player: Single<(&Glide, &Run), With<PlayerOne>>,
    (maze, view): (Res<Maze>, Res<MazeView>),
) {
    let (glide, run) = *player;
    for (&CrateSprite(slot), mut transform) in &mut crates {
        let after = |steps| maze.grid().centre(run.state_after(steps).place(slot));
        let steps = glide.walked as usize;
        let at = after(steps).lerp(after(steps + 1), glide.walked.fract());
        *transform = Layer::Treats.at(at).with_scale(magnification(&view));
    }
}

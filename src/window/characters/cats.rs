//! The sprites of a puzzle's cats. Each watches the mouse, stalks it a step at a time, paws at the
//! wall that stops it, pounces, and sulks when it loses.
//!
//! They are placed from the player's [`Glide`], which says how much of the run has been shown.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    endings::{Ending, GLOATING_CAT, GLOATING_SIZE},
    figure::Stance,
};
use crate::{
    art::{
        Drawing,
        actors::{CatCoat, CatPose},
    },
    game::{
        options::Options,
        player::{PlayerOne, Run},
    },
    maze::{Behaviour, Maze, Point},
    platform::NextFrame,
    window::{
        motion::{
            acts::CatActs,
            glide::{Glide, along},
            poses::{self, Posed, beat},
            view::MazeView,
        },
        paint::{
            layer::{Layer, magnification},
            order::Painting,
            textures::Art,
        },
    },
};

// These lengths are in cells.
pub const SIZE: f32 = 1.04;
const POUNCE_HEIGHT: f32 = 0.4;
/// These put a cat's tag on its chest, clear of its feet and of the walls.
const TAG_OFFSET: Point = Point::new(-0.23, -0.04);
const TAG_SIZE: f32 = 0.8;
/// How far each of two cats in one cell moves aside.
const ELBOW_ROOM: f32 = 0.2;

/// How long a cat paws at a wall, in seconds, and how many strokes it makes a second.
const PAWING: f32 = 0.75;
const STROKES: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn, pose).chain().in_set(Painting::Characters).ambiguous_with(Painting::Characters),
    );
}

/// One of a cat's two sprites. Its tag is apart from its body, so that the number is never mirrored.
#[derive(Component)]
pub struct CatSprite {
    /// The index by which the game's state knows the cat.
    index: usize,
    coat: CatCoat,
    is_tag: bool,
}

/// Replaces the cats' sprites whenever the maze changes.
fn spawn(mut commands: Commands, maze: Res<Maze>, cats: Query<Entity, With<CatSprite>>) {
    if !maze.is_changed() {
        return;
    }
    for cat in cats.iter() {
        commands.entity(cat).despawn();
    }
    for (index, cat) in maze.cats().iter().enumerate() {
        let coat = CatCoat::ALL[usize::from(cat.variant())];
        for is_tag in [false, true] {
            commands.spawn((CatSprite { index, coat, is_tag }, Sprite::default()));
        }
    }
}

/// The step that a cat is taking, and how much of it is over, from 0 to 1.
fn step(maze: &Maze, glide: &Glide, acts: CatActs) -> ([Point; 2], f32) {
    let step = usize::from(glide.cat_steps > 1.0);
    let ends = [step, step + 1].map(|index| maze.grid().centre(acts.cells[index]));
    (ends, glide.cat_steps - step as f32)
}

/// Where a cat is shown.
pub(super) fn place(maze: &Maze, glide: &Glide, acts: CatActs) -> Point {
    let ([from, to], over) = step(maze, glide, acts);
    from.lerp(to, EaseFunction::SmoothStep.sample_clamped(over))
}

fn pose(
    mut cats: Query<(&CatSprite, &mut Sprite, &mut Transform)>,
    player: Single<(&Glide, &Run), With<PlayerOne>>,
    (maze, view): (Res<Maze>, Res<MazeView>),
    (options, art): (Res<Options>, Res<Art>),
    next_frame: Res<NextFrame>,
) {
    let (glide, run) = *player;
    let acts = glide.acts(&maze, run).cats;
    for (&CatSprite { index, coat, is_tag }, mut sprite, mut transform) in &mut cats {
        let at = place(&maze, glide, acts[index]);
        let others = acts.iter().enumerate().filter(|&(other, _)| other != index);
        let crowding: f32 = others
            .map(|(_, &other)| (1.0 - at.distance(place(&maze, glide, other))).max(0.0))
            .sum();
        let aside = Point::new(ELBOW_ROOM * crowding * (2.0 * index as f32 - 1.0), 0.0);

        let mut stance = stance(&maze, (run, glide), acts[index], coat, options.reduced_motion);
        if stance.is_passing {
            next_frame.at_once();
        }
        if is_tag {
            // The tag is put away while the cat acts, so that it hides nothing.
            let is_watching = matches!(
                stance.drawing,
                Drawing::Cat(_, CatPose::Watch | CatPose::WatchUp | CatPose::WatchDown)
            );
            let is_shown =
                is_watching || (options.reduced_motion && !run.is_won() && !run.is_caught());
            stance = Stance {
                size: TAG_SIZE * f32::from(is_shown),
                offset: TAG_OFFSET,
                ..Stance::new(Drawing::Tag(coat), false)
            };
        }
        *transform = Layer::Cats.at(at + aside).with_scale(magnification(&view))
            * stance.apply(&mut sprite, SIZE, &art);
        // A cat that is lower on the board is nearer.
        transform.translation.z +=
            0.01 * at.y.min(40.0) + if is_tag { 0.5 } else { 0.001 * index as f32 };
    }
}

/// With `is_still`, for reduced motion, each pose is shown at once and stays until the next move.
fn stance(
    maze: &Maze,
    (run, glide): (&Run, &Glide),
    acts: CatActs,
    coat: CatCoat,
    is_still: bool,
) -> Stance {
    let posed =
        |(pose, is_mirrored): Posed<CatPose>| Stance::new(Drawing::Cat(coat, pose), is_mirrored);
    let mouse = along(maze.grid(), run.path(), glide.walked);
    let (([from, to], over), at) = (step(maze, glide, acts), place(maze, glide, acts));
    let has_mouse = acts.cells[2] == run.cell();
    match Ending::of(run, glide, is_still) {
        Some(Ending::Eating(_) | Ending::Full) => posed((CatPose::Sulk, mouse.x < at.x)),
        Some(Ending::Scuffle(_)) if has_mouse => {
            Stance { size: 0.0, ..posed((CatPose::Pounce, false)) }
        }
        Some(Ending::HeldUp(_)) if has_mouse => {
            Stance { offset: GLOATING_CAT, size: GLOATING_SIZE, ..posed((CatPose::Gloat, false)) }
        }
        _ if from != to && over > 0.0 && over < 1.0 && to == mouse => {
            let offset = Point::new(0.0, -POUNCE_HEIGHT * (over * PI).sin());
            Stance { offset, ..posed((CatPose::Pounce, to.x < from.x)) }
        }
        _ if from != to && over > 0.0 && over < 1.0 => {
            posed(poses::cat_stalking(to - from, beat(2.0 * over)))
        }
        _ if let Some(wall) = acts.blocked
            && glide.is_at_rest()
            && (is_still || glide.rested < PAWING) =>
        {
            let stroke = !is_still && beat(STROKES * glide.rested);
            Stance {
                offset: wall * 0.12,
                is_passing: !is_still,
                ..posed(poses::cat_pawing(wall, stroke))
            }
        }
        _ => posed(poses::cat_watching(mouse - at)),
    }
}

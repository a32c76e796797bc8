//! The mouse's sprite: where it stands, and which pose shows what it is doing.
//!
//! It is placed from its [`Glide`], which says how much of the run has been shown. Every pose ends
//! soon after the last step, so the game need draw no frames for a resting mouse.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::{
    endings::{Ending, RAISED_PAW},
    figure::{self, Stance},
};
use crate::{
    art::{
        Drawing,
        actors::{MousePose, Wearer},
    },
    game::{
        options::Options,
        player::{Player, Run, Seat},
        schedule::Screen,
    },
    maze::{Cell, Maze, Point},
    platform::NextFrame,
    window::{
        board::trail::lane,
        motion::{
            acts::Gait,
            glide::{Glide, along},
            poses::{self, beat},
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
pub const SIZE: f32 = 0.96;
/// How far the mouse lunges at a wall that it bumps into.
const BUMP_DEPTH: f32 = 0.13;

/// In a race each mouse is drawn at this share of its size, to leave room for the other.
const RACER_SIZE: f32 = 0.82;
/// A mouse that a cat holds up is drawn at this share, so that both fit their cell.
const HELD_SIZE: f32 = 0.8;

// These times are in seconds after the last step.
/// The mouse keeps its stride this long, in case another step is coming.
const STRIDE: f32 = 0.16;
const FRIGHT: f32 = 0.7;
const SNIFF: (f32, f32) = (0.3, 1.0);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_sprite);
    app.add_systems(
        Update,
        (pose, hide_while_watching)
            .chain()
            .in_set(Painting::Characters)
            .ambiguous_with(Painting::Characters),
    );
}

/// Marks a mouse's sprite, which is a child of its player.
#[derive(Component)]
pub struct MouseSprite;

/// The way that a mouse last went or tried to go.
#[derive(Component, Default)]
pub struct Heading {
    direction: Point,
    /// Whether it last went left and not right, which outlasts steps up and down.
    is_left: bool,
}

fn add_sprite(player: On<Add, Player>, art: Res<Art>, mut commands: Commands) {
    let sprite = (MouseSprite, art.sprite(Drawing::MOUSE, SIZE));
    commands.entity(player.entity).insert((
        Transform::default(),
        Visibility::default(),
        Heading::default(),
        children![sprite],
    ));
}

/// The direction in which a path runs, `at` steps along it. A path with no steps yet faces the
/// first way out of its cell. Waiting gives no direction, and nor do stairs.
pub fn direction_along(maze: &Maze, path: &[Cell], at: f32) -> Option<Point> {
    let (grid, at) = (maze.grid(), at.max(0.05));
    let direction = if path.len() < 2 {
        let way_out =
            maze.neighbours(path[0]).find(|&next| grid.floor(next) == grid.floor(path[0]))?;
        grid.centre(way_out) - grid.centre(path[0])
    } else {
        along(grid, path, at) - along(grid, path, (at - 0.05).max(at.ceil() - 1.0))
    };
    (direction != Point::default() && direction.length() < 2.0).then(|| direction.unit())
}

type Mouse<'a> =
    (&'a Glide, &'a Run, Option<&'a Seat>, &'a mut Heading, &'a mut Transform, &'a Children);
type Sprites<'w, 's, 'a> =
    Query<'w, 's, (&'a mut Sprite, &'a mut Transform), (With<MouseSprite>, Without<Heading>)>;

/// Moves each mouse to where it is shown along its path, and gives its sprite a pose.
fn pose(
    mut mice: Query<Mouse>,
    mut sprites: Sprites,
    (maze, view): (Res<Maze>, Res<MazeView>),
    (options, art): (Res<Options>, Res<Art>),
    next_frame: Res<NextFrame>,
) {
    for (glide, run, seat, mut heading, mut transform, children) in &mut mice {
        let bump = glide.bump.map(|(direction, _)| direction.vector());
        if let Some(direction) = bump.or(direction_along(&maze, run.path(), glide.walked)) {
            heading.direction = direction;
            heading.is_left =
                if direction.x.abs() < 0.1 { heading.is_left } else { direction.x < 0.0 };
        }
        let place = along(maze.grid(), run.path(), glide.walked) + lane(seat.copied());
        let size = magnification(&view) * seat.map_or(1.0, |_| RACER_SIZE);
        *transform = Layer::Mouse.at(place).with_scale(size);
        transform.translation.z += seat.map_or(0.0, |&seat| 0.3 * f32::from(seat as u8));

        let wearer = Wearer::ALL[seat.copied().unwrap_or_default() as usize];
        let scene = Scene {
            maze: &maze,
            run,
            glide,
            heading: &heading,
            wearer,
            is_still: options.reduced_motion,
        };
        let stance = scene.stance();
        if stance.is_passing || Ending::is_moving(run, glide) {
            next_frame.at_once();
        }
        if let Some((mut sprite, mut transform)) =
            children.first().and_then(|&child| sprites.get_mut(child).ok())
        {
            *transform = stance.apply(&mut sprite, SIZE, &art);
        }
    }
}

/// All that a mouse's pose depends on.
struct Scene<'a> {
    maze: &'a Maze,
    run: &'a Run,
    glide: &'a Glide,
    heading: &'a Heading,
    wearer: Wearer,
    /// With reduced motion, each pose is shown at once and stays until the next move.
    is_still: bool,
}

impl Scene<'_> {
    fn stance(&self) -> Stance {
        let Self { maze, run, glide, is_still, .. } = *self;
        if let Some(ending) = Ending::of(run, glide, is_still) {
            return self.ending(ending);
        }
        let acts = glide.acts(maze, run);
        let is_last_turn = glide.turn() + 1 == run.steps();
        if let Some((direction, over)) = glide.bump {
            let lunge = if is_still { 0.0 } else { BUMP_DEPTH * (over.min(1.0) * PI).sin() };
            Stance { offset: direction.vector() * lunge, ..self.going(Gait::Push) }
        } else if glide.walked.fract() > 0.0 {
            self.going(acts.gait)
        } else if run.is_caught() && is_last_turn && !glide.is_at_rest() {
            self.posed(MousePose::Start)
        } else if acts.startles && glide.is_at_rest() && (is_still || glide.rested < FRIGHT) {
            let jump = if is_still { 0.0 } else { (glide.rested / 0.25).min(1.0) };
            let offset = Point::new(0.0, -0.14 * (jump * PI).sin());
            Stance { offset, is_passing: !is_still, ..self.posed(MousePose::Start) }
        } else if glide.at > 0.0
            && (is_still || (glide.rested < STRIDE && glide.is_at_rest() && acts.cats.is_empty()))
        {
            Stance { is_passing: !is_still, ..self.going(acts.gait) }
        } else {
            self.resting()
        }
    }

    fn posed(&self, pose: MousePose) -> Stance {
        Stance::new(Drawing::Mouse(self.wearer, pose), self.heading.is_left)
    }

    fn going(&self, gait: Gait) -> Stance {
        let (direction, walked) = (self.heading.direction, self.glide.walked);
        let (pose, is_mirrored) = poses::mouse_going(gait, direction, beat(2.0 * walked));
        let is_upright = direction.x.abs() < 0.1;
        let mut stance = Stance::new(Drawing::Mouse(self.wearer, pose), is_mirrored);
        match gait {
            Gait::Walk => stance.offset.y = -0.05 * (walked * PI).sin().abs(),
            Gait::Push => {
                stance.offset = direction * (0.24 * (3.0 * (walked * PI).sin().abs()).min(1.0))
            }
            Gait::Wait => stance.is_mirrored = self.heading.is_left,
            Gait::Skid => {
                stance.is_mirrored = self.heading.is_left;
                stance.tilt = 0.18 * (walked * 4.0 * PI).sin();
            }
            // The pose lies along the floor, so it is turned to go up or down.
            Gait::Squeeze if is_upright => {
                stance.tilt = -FRAC_PI_2 * direction.y.signum();
                stance.offset = Point::new(0.26 * direction.y.signum(), figure::lift(SIZE));
            }
            Gait::Squeeze => stance.offset.y = -0.14,
        }
        stance
    }

    /// A standing mouse, which first sniffs if it has come to a fork.
    fn resting(&self) -> Stance {
        let Self { maze, run, glide, .. } = *self;
        // On open ground or a puzzle's board nearly every cell is a fork, so the mouse does not sniff.
        let has_forks = !maze.is_drawn_as_board() && !maze.style().has_tiles();
        let is_curious =
            has_forks && maze.neighbours(glide.cell(run)).count() > 2 && glide.rested < SNIFF.1;
        if is_curious && glide.rested > SNIFF.0 {
            let tilt = 0.05 * (24.0 * glide.rested).sin();
            Stance { tilt, is_passing: true, ..self.posed(MousePose::Sniff) }
        } else {
            Stance { is_passing: is_curious, ..self.posed(MousePose::Stand) }
        }
    }

    fn ending(&self, ending: Ending) -> Stance {
        match ending {
            Ending::Eating(bites) if bites.fract() < 0.5 => self.posed(MousePose::Bite),
            Ending::Eating(_) => self.posed(MousePose::Chew),
            Ending::Full => self.posed(MousePose::Cheer),
            Ending::Scuffle(seconds) => Stance {
                offset: Point::heading(9.0 * seconds) * 0.05,
                size: 1.45,
                ..Stance::new(Drawing::Scuffle, beat(12.0 * seconds))
            },
            Ending::HeldUp(tilt) => {
                // It hangs by the scruff, so its middle swings round the paw.
                let hanging = Point::new(tilt.sin(), tilt.cos()) * 0.36;
                let offset = RAISED_PAW + hanging + Point::new(0.06, figure::lift(SIZE));
                Stance { offset, tilt, size: HELD_SIZE, ..self.posed(MousePose::Dangle) }
            }
        }
    }
}

/// Hides the mice while the player watches an algorithm at work.
fn hide_while_watching(mut mice: Query<&mut Visibility, With<Player>>, screen: Res<State<Screen>>) {
    let wanted =
        if *screen == Screen::Watching { Visibility::Hidden } else { Visibility::Inherited };
    for mut visibility in mice.iter_mut() {
        visibility.set_if_neq(wanted);
    }
}

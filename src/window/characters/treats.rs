//! The sprites that stay where they are: the cheese, crumbs, keys, locks, holes and
//! switches. What stands in a cell shows through fog, since a mouse can smell it.

use bevy::prelude::*;

use super::endings::Ending;
use crate::{
    art::{
        Drawing,
        look::{self, Figure, Form, Life, Role},
    },
    game::{options::Options, player::Run},
    maze::{Cell, Maze, Point, rules::State},
    window::{
        motion::{glide::Glide, view::MazeView},
        paint::{
            appearance::Appearance,
            layer::{Layer, facing, magnification},
            order::Painting,
            textures::Art,
        },
    },
};

// These sizes are in cells.
const CHEESE_SIZE: f32 = 0.74;
const CRUMB_SIZE: f32 = 0.52;
const KEY_SIZE: f32 = 0.68;
const FIXTURE_SIZE: f32 = 0.74;
const BADGE_SIZE: f32 = 0.42;
const HOLE_SIZE: f32 = 0.58;
/// Where the mouse holds the cheese to eat it, from the middle of their cell.
const LAP: Point = Point::new(0.0, 0.13);
/// The share of its size that the cheese has while there are still crumbs to collect.
const WAITING_CHEESE: f32 = 0.75;
/// The share that it has in the mouse's paws.
const HELD_CHEESE: f32 = 0.72;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn, pose).chain().in_set(Painting::Characters).ambiguous_with(Painting::Characters),
    );
}

/// A sprite that stays in place, with the figure (the description from `art/look.rs`) that it
/// shows.
#[derive(Component, Clone, Copy)]
pub struct Treat(Figure);

/// Replaces the sprites whenever the maze changes.
fn spawn(
    mut commands: Commands,
    maze: Res<Maze>,
    art: Res<Art>,
    treats: Query<Entity, With<Treat>>,
) {
    if !maze.is_changed() {
        return;
    }
    for treat in treats.iter() {
        commands.entity(treat).despawn();
    }
    // A switch has a sprite for each of its two looks, and one of them is shown.
    let start = State::start(&maze);
    let switched = look::changing_pieces(&maze, start.switched());
    let mut figures = look::board(&maze, start);
    figures.extend(switched.filter(|figure| figure.life == Life::WhileSwitched(true)));
    // Flaps swing, so they have sprites of their own.
    figures.retain(|figure| !matches!(figure.form, Form::Pointer(_, Drawing::Flap)));
    commands.spawn_batch(sprites(figures, &maze, &art));
}

/// The components of a sprite for each of the figures that stay in place, ready to spawn.
pub fn sprites(figures: Vec<Figure>, maze: &Maze, art: &Art) -> Vec<(Treat, Sprite, Transform)> {
    let (grid, mut sprites) = (maze.grid(), Vec::new());
    for figure in figures {
        let mut add =
            |drawing, size, place| sprites.push((Treat(figure), art.sprite(drawing, size), place));
        match figure.form {
            Form::Standing { cell, drawing, role } => {
                let size = match role {
                    Role::Fixture => FIXTURE_SIZE,
                    Role::Crumb => CRUMB_SIZE,
                    Role::Cheese => CHEESE_SIZE,
                    Role::Pickup => KEY_SIZE,
                    // These move, so they have sprites of their own.
                    Role::Mover | Role::Mouse => continue,
                };
                add(drawing, size, Layer::Treats.at(grid.centre(cell)));
            }
            Form::Badge(passage, drawing) => {
                for edge in look::edges_across(grid, passage) {
                    add(drawing, BADGE_SIZE, Layer::Treats.at(edge.at(0.5)));
                }
            }
            Form::Pointer(passage, Drawing::Flap) => {
                let (centre, up) = look::pointer_pose(grid, passage);
                add(Drawing::Flap, 1.0, Layer::Pointers.at(centre).with_rotation(facing(up)));
            }
            Form::Gap(passage) => {
                for edge in look::edges_across(grid, passage) {
                    add(
                        Drawing::MouseHole,
                        HOLE_SIZE,
                        Layer::Pointers.at(edge.at(0.5) - Point::new(0.0, 0.05)),
                    );
                }
            }
            // Gates and shutters are built of shapes, and not of sprites.
            Form::Ice(_) | Form::Bars(..) | Form::Pointer(..) => {}
        }
    }
    sprites
}

/// How much is left of the crumb or key in a cell. It shrinks from 1 to 0 over the last half cell
/// before the mouse is shown to reach it.
pub fn share_left(maze: &Maze, run: &Run, glide: &Glide, cell: Cell) -> f32 {
    run.collected_at(cell).map_or(1.0, |step| share_left_at(maze, run, glide, cell, step))
}

fn share_left_at(maze: &Maze, run: &Run, glide: &Glide, cell: Cell, step: usize) -> f32 {
    // The item may lie part of the way along a slide on ice, where one step crosses several cells.
    let [from, to, place] =
        [run.path()[step - 1], run.path()[step], cell].map(|cell| maze.grid().centre(cell));
    let walked = (glide.walked - (step - 1) as f32) * from.distance(to);
    ((from.distance(place) - walked) * 2.0).clamp(0.0, 1.0)
}

/// Scales each sprite, down to nothing if it is gone or hidden. In a race it stays until both mice
/// have taken it.
fn pose(
    mut treats: Query<(&Treat, &mut Transform)>,
    players: Query<(&Glide, &Run)>,
    (appearance, view, options): (Appearance, Res<MazeView>, Res<Options>),
) {
    let maze = &appearance.maze;
    for (&Treat(Figure { form, life, .. }), mut transform) in &mut treats {
        let ending = |(glide, run): (&Glide, &Run)| {
            Ending::of(run, glide, options.reduced_motion)
                .filter(|_| run.is_won() && form.cells()[0] == run.cell())
        };
        let meal = players.iter().find_map(ending);
        if let Form::Standing { role: Role::Cheese, cell, .. } = form {
            let centre = maze.grid().centre(cell);
            *transform = if meal.is_some() {
                Layer::Held.at(centre + LAP)
            } else {
                Layer::Treats.at(centre)
            };
        }
        let is_in_sight = form.cells().iter().any(|&cell| appearance.is_visible(cell));
        let size_for = |(glide, run): (&Glide, &Run)| match (form, life) {
            (Form::Standing { role: Role::Cheese, .. }, _) => {
                if meal.is_some() {
                    HELD_CHEESE * Ending::cheese_left(meal)
                } else if run.crumbs_left(maze).is_empty() {
                    1.0
                } else {
                    WAITING_CHEESE
                }
            }
            (Form::Badge(..) | Form::Gap(_), _) if !is_in_sight => 0.0,
            (_, Life::UntilPickedUp(cell)) => share_left(maze, run, glide, cell),
            (_, Life::WhileSwitched(when)) => f32::from(glide.is_switched(maze, run) == when),
            (_, Life::Fixed | Life::Follows(_)) => 1.0,
        };
        // A hole is part of its wall, and would cover others if it were magnified.
        let scale = if matches!(form, Form::Gap(_)) { Vec3::ONE } else { magnification(&view) };
        transform.scale = scale * players.iter().map(size_for).fold(0.0, f32::max);
    }
}

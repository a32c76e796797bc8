//! The sprites of the first-person view, which always face the eye: the cheese, crumbs, keys,
//! locks, the ghost of a recorded run, and the props that tower over the walls.

use bevy::prelude::*;

use super::{scene::Scene, sight::Slice};
use crate::{
    art::{
        Drawing,
        look::{self, Form, Life, Role},
    },
    game::assist::Ghost,
    maze::{Cell, Point},
    window::{
        characters::{endings::Ending, ghost, treats::share_left},
        motion::glide::along,
        paint::{layer::Layer, shapes::Shapes, textures::Art},
    },
};

/// How far above the horizon the marker for an unseen cheese floats, as a rise for each cell ahead.
/// This keeps it clear of a wall right in front.
const BALLOON_RISE: f32 = 0.52;

/// The directions of the props, in whole turns clockwise from north.
const PROP_BEARINGS: [f32; 3] = [0.2, 0.54, 0.9];
/// Their size, as a rise for each cell ahead.
const PROP_SIZE: f32 = 0.8;

type Shown = (Sprite, Transform);

impl Scene<'_> {
    /// The wedge of the view through which a cell is seen, or `None` if it is out of sight or seen
    /// only from under its bridge.
    pub fn slice_of(&self, cell: Cell) -> Option<Slice> {
        self.sight
            .cells
            .iter()
            .find(|&&(seen, _, is_under)| seen == cell && !is_under)
            .map(|&(_, slice, _)| slice)
    }

    /// The sprites to spawn for this frame. If no cheese is in sight, the marker that points to it
    /// also adds to `shapes`.
    pub fn things(&self, art: &Art, ghost: Option<&Ghost>, shapes: &mut Shapes) -> Vec<Shown> {
        let (maze, run) = (&self.appearance.maze, self.player.run);
        let grid = maze.grid();
        let on_floor = |drawing, cell, size: f32| {
            self.standing((art, drawing), cell, grid.centre(cell), size / 2.0, size)
        };
        let in_sight = self.sight.cells.iter().map(|&(cell, ..)| cell);
        let cheeses = in_sight.filter(|&cell| maze.is_goal(cell)).filter_map(|cell| {
            on_floor(
                Drawing::Cheese,
                cell,
                0.36 * Ending::cheese_left(Ending::of(run, self.glide, false)),
            )
        });
        let mut shown: Vec<_> = cheeses.collect();
        if shown.is_empty() && !run.is_won() {
            shown.extend(self.balloon(art, shapes));
        }
        shown.extend(self.props(art));
        for figure in look::board(maze, run.state_after(0)) {
            let left = if let Life::UntilPickedUp(cell) = figure.life {
                share_left(maze, run, self.glide, cell)
            } else {
                1.0
            };
            let sprite = match figure.form {
                Form::Standing { cell, drawing, role: Role::Crumb } => {
                    on_floor(drawing, cell, 0.28 * left)
                }
                Form::Standing { cell, drawing, role: Role::Pickup } => {
                    on_floor(drawing, cell, 0.4 * left)
                }
                Form::Badge(passage, drawing) => {
                    for (index, edge) in look::edges_across(grid, passage).enumerate() {
                        // A lock is seen through the cell at its own end of the passage, or else
                        // through the other.
                        let mut sides = passage.iter().cycle().skip(index).take(2);
                        shown.extend(sides.find_map(|&cell| {
                            self.standing((art, drawing), cell, edge.at(0.5), 0.38, 0.24 * left)
                        }));
                    }
                    None
                }
                // The cheese has been added already, and bars are drawn with the walls. The rest
                // belong to puzzles, which have no first person.
                _ => None,
            };
            shown.extend(sprite);
        }
        if let Some(ghost) = ghost.filter(|_| run.steps() > 0 && !run.is_won()) {
            let at = ghost.steps_at(self.player.clock.millis());
            let (cell, place) =
                (ghost.path().get(at.round() as usize), along(grid, ghost.path(), at));
            let mouse = cell
                .and_then(|&cell| self.standing((art, Drawing::MOUSE), cell, place, 0.17, 0.34));
            shown.extend(
                mouse.map(|(sprite, place)| (Sprite { color: ghost::TINT, ..sprite }, place)),
            );
        }
        shown
    }

    /// The place's props, far off and as tall as they are to a mouse. They keep their compass
    /// directions, as the sun does.
    fn props(&self, art: &Art) -> Vec<Shown> {
        let (eye, palette) = (&self.eye, &self.appearance.palette);
        let color = if palette.has_dark_floor() {
            Color::srgb(0.45, 0.45, 0.58)
        } else {
            Color::srgb(0.93, 0.92, 0.95)
        };
        let props =
            palette.scenery().props.into_iter().zip(PROP_BEARINGS).filter(|_| palette.has_room());
        let shown = props.filter_map(|(drawing, bearing)| {
            let way = eye.relative(eye.at + Point::heading(bearing));
            let centre = eye.horizon + Point::new(way.x / way.y, -0.48 * PROP_SIZE) * eye.focus;
            (way.y > 0.3).then(|| {
                (
                    Sprite { color, ..art.sprite(drawing, PROP_SIZE * eye.focus) },
                    Layer::Shade.at(centre),
                )
            })
        });
        shown.collect()
    }

    /// A sprite at `place`, cropped to what the walls in front of its cell leave in sight. `height`
    /// is that of its middle above the floor. It and `size` are in cells.
    fn standing(
        &self,
        (art, drawing): (&Art, Drawing),
        cell: Cell,
        place: Point,
        height: f32,
        size: f32,
    ) -> Option<Shown> {
        let (slice, place) = (self.slice_of(cell)?, self.eye.relative(place));
        let share = |slope: f32| ((slope * place.y - place.x) / size + 0.5).clamp(0.0, 1.0);
        let (first, last) = (share(slice.left), share(slice.right));
        (place.y > 0.25 && size > 0.0 && first < last).then(|| {
            let (side, pixels) = (size * self.eye.size_at(place), art.side(drawing) as f32);
            let sprite = Sprite {
                rect: Some(Rect::new(first * pixels, 0.0, last * pixels, pixels)),
                custom_size: Some(Vec2::new(last - first, 1.0) * side),
                ..art.sprite(drawing, side)
            };
            let middle = self.eye.project(place, height)
                + Point::new((first.midpoint(last) - 0.5) * side, 0.0);
            let mut transform = Layer::Treats.at(middle);
            // Nearer sprites are drawn over farther ones.
            transform.translation.z += 1.0 / (1.0 + place.y);
            (sprite, transform)
        })
    }

    /// A marker that points to a cheese that is out of sight. It floats over the walls in the
    /// cheese's direction, or sits at the nearer side of the picture if that direction is off
    /// screen.
    fn balloon(&self, art: &Art, shapes: &mut Shapes) -> Option<Shown> {
        let (eye, maze, palette) = (&self.eye, &self.appearance.maze, &self.appearance.palette);
        let goal = maze
            .goals()
            .iter()
            .find(|&&goal| maze.grid().floor(goal) == maze.grid().floor(eye.cell))?;
        let place = eye.relative(maze.grid().centre(*goal));
        let (widest, radius) =
            ((eye.widest() - 0.16).max(0.0), eye.focus * (0.055 + 0.12 / (2.0 + place.length())));
        let slope = (place.x / place.y.max(1e-3)).clamp(-widest, widest);
        let (is_aside, is_behind) = (slope.abs() == widest, place.y < 0.0 && place.x.abs() < 1e-2);
        let slope = if is_behind { widest } else { slope };
        let centre = eye.horizon
            + Point::new(slope, if is_aside || is_behind { 0.0 } else { -BALLOON_RISE })
                * eye.focus;
        let pointing = if is_aside || is_behind {
            Point::new(slope.signum(), 0.0)
        } else {
            Point::new(0.0, 1.0)
        };
        let (tip, aside) = (
            centre + pointing * (1.6 * radius),
            Point::new(-pointing.y, pointing.x) * (0.5 * radius),
        );
        shapes.colour(palette.action).polygon([centre + aside, tip, centre - aside]);
        for from in [centre + aside, centre - aside] {
            shapes.line(from, tip, 0.2 * radius);
        }
        shapes.disc(centre, radius);
        shapes.colour(palette.card).disc(centre, 0.88 * radius);
        Some((art.sprite(Drawing::Cheese, 1.3 * radius), Layer::Mouse.at(centre)))
    }
}

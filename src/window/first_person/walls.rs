//! Draws in first person all that stands on the edge of a cell: brick walls and their pictures,
//! arches and gates. There is no depth buffer, so the farthest is drawn first, and the signs for
//! stairs are sorted in among the walls.

use bevy_egui::egui::Color32;

use super::{
    eye::{NEAREST, clipped},
    scene::Scene,
    sight::{FARTHEST, Span},
};
use crate::{
    art::look::{self, Form, Life},
    maze::{Cell, Edge, Point, stable_hash},
    window::{
        board::storeys::stairs_sign,
        characters::treats::share_left,
        paint::{shapes::Shapes, views::FIRST_PERSON_SCALE},
        theme::palette::GATE_COLOURS,
    },
};

// These lengths are in cells.
const HEIGHT: f32 = 0.72;
const ARCH_HEIGHT: f32 = 0.6;
const BRICK_LENGTH: f32 = 0.4;
/// Bricks are not drawn beyond this.
const FARTHEST_BRICKS: f32 = 5.0;
/// How many rows of bricks a wall has.
const COURSES: u8 = 4;
/// One wall in this many has a picture.
const PICTURE_SHARE: u64 = 7;
/// One logical pixel, in the plane that the view is drawn in.
const PIXEL: f32 = 1.0 / FIRST_PERSON_SCALE;

/// The pictures that hang on walls: a heart, a cup, a fish and a boat. Each is a list of convex
/// polygons in a square from -1 to 1. None is like an arrow, which would be taken for a hint.
const MOTIFS: [&[&[(f32, f32)]]; 4] = [
    &[
        &[(0.0, -0.75), (0.0, 0.35), (-0.25, 0.65), (-0.6, 0.65), (-0.85, 0.35), (-0.75, -0.05)],
        &[(0.0, -0.75), (0.75, -0.05), (0.85, 0.35), (0.6, 0.65), (0.25, 0.65), (0.0, 0.35)],
    ],
    &[
        &[(-0.7, 0.55), (-0.65, -0.2), (-0.35, -0.5), (0.15, -0.5), (0.45, -0.2), (0.5, 0.55)],
        &[(0.6, 0.35), (0.6, -0.15), (0.85, -0.05), (0.85, 0.25)],
        &[(-0.9, -0.65), (-0.6, -0.8), (0.4, -0.8), (0.7, -0.65)],
    ],
    &[
        &[(-0.9, 0.0), (-0.4, -0.45), (0.1, -0.4), (0.5, 0.0), (0.1, 0.4), (-0.4, 0.45)],
        &[(0.4, 0.0), (0.9, -0.5), (0.9, 0.5)],
    ],
    &[
        &[(-0.8, -0.4), (-0.5, -0.8), (0.5, -0.8), (0.8, -0.4)],
        &[(-0.1, -0.25), (0.65, -0.25), (-0.1, 0.9)],
    ],
];

fn hash(numbers: [usize; 3]) -> u64 {
    stable_hash(numbers.into_iter().flat_map(|number| (number as u32).to_le_bytes()))
}

/// Draws on one span, which is the visible part of a cell's edge. In a point on a face, x is a
/// share of the way along the whole edge, and y is a height in cells.
struct Face<'a, 's> {
    scene: &'a Scene<'s>,
    span: &'a Span,
    shapes: &'a mut Shapes,
}

impl Scene<'_> {
    pub fn add_walls(&self, shapes: &mut Shapes) {
        let (layout, grid) = (self.appearance.layout(), self.appearance.maze.grid());
        self.add_ceilings(shapes);
        let depth = |cell: Cell| self.eye.relative(grid.centre(cell)).y;
        let cells = self.sight.cells.iter().map(|&(cell, ..)| cell);
        let mut stairs: Vec<_> =
            cells.filter(|&cell| !layout.stairs(cell).is_empty() && depth(cell) > 0.7).collect();
        stairs.sort_by(|&a, &b| depth(a).total_cmp(&depth(b)));
        for span in &self.sight.spans {
            while let Some(cell) = stairs.pop_if(|cell| depth(*cell) - 0.5 > span.depth()) {
                self.add_stairs(shapes, cell);
            }
            let mut face = Face { scene: self, span, shapes };
            if !span.is_open {
                face.wall();
            } else {
                face.doorway();
            }
        }
        for cell in stairs.into_iter().rev() {
            self.add_stairs(shapes, cell);
        }
        // Stairs in the mouse's own cell are too near to see, so their signs lie at the foot of the
        // picture.
        let sides = layout.stairs(self.glide.cell(self.player.run));
        for (index, side) in (0_u8..).zip(sides) {
            let place = Point::new(0.24 * f32::from(index) - 0.12 * (sides.len() - 1) as f32, 0.42);
            stairs_sign(
                shapes,
                self.eye.horizon + place * self.eye.focus,
                0.2 * self.eye.focus,
                side,
                &self.appearance.palette,
            );
        }
    }

    /// Adds the undersides of bridges. No wall is higher, so they can be drawn before all the
    /// walls.
    fn add_ceilings(&self, shapes: &mut Shapes) {
        let (eye, grid) = (&self.eye, self.appearance.maze.grid());
        shapes.colour(self.appearance.palette.wood.lerp_to_gamma(Color32::BLACK, 0.55));
        for &(cell, slice, _) in self.sight.cells.iter().filter(|(.., is_under)| *is_under) {
            let corners: Vec<_> =
                grid.edges(cell).map(|(_, edge)| eye.relative(edge.at(0.0))).collect();
            let corners = clipped(&corners, |corner| corner.y - NEAREST);
            let corners = clipped(&corners, |corner| corner.x - slice.left * corner.y);
            let corners = clipped(&corners, |corner| slice.right * corner.y - corner.x);
            shapes.polygon(corners.into_iter().map(|corner| eye.project(corner, HEIGHT)));
        }
    }

    fn add_stairs(&self, shapes: &mut Shapes, cell: Cell) {
        let (place, sides) = (
            self.eye.relative(self.appearance.maze.grid().centre(cell)),
            self.appearance.layout().stairs(cell),
        );
        // Nearer walls are drawn over the sign, but a wall beside it may not be. So the sign is
        // left out unless its middle is in sight.
        let is_in_sight = self
            .slice_of(cell)
            .is_some_and(|slice| (slice.left..slice.right).contains(&(place.x / place.y)));
        for (index, side) in (0_u8..).zip(sides).filter(|_| is_in_sight) {
            let centre = self.eye.project(
                place + Point::new(0.4 * f32::from(index) - 0.2 * (sides.len() - 1) as f32, 0.0),
                0.2,
            );
            stairs_sign(
                shapes,
                centre,
                0.38 * self.eye.size_at(place),
                side,
                &self.appearance.palette,
            );
        }
    }
}

impl Face<'_, '_> {
    /// Where a point on this face is drawn.
    fn at(&self, Point { x: share, y: height }: Point) -> Point {
        let Span { ends: [left, right], shares: [first, last], .. } = *self.span;
        self.scene.eye.project(left.lerp(right, (share - first) / (last - first)), height)
    }

    /// Sets the colour of the shapes that are added next, faded by distance.
    fn colour(&mut self, colour: Color32) -> &mut Self {
        self.shapes.colour(
            self.scene.faded(colour, self.span.depth().floor().midpoint(self.span.depth())),
        );
        self
    }

    /// Fills as much of a convex shape as is in sight. With `is_soft` its outline is drawn too,
    /// which smooths its edges.
    fn fill(&mut self, corners: &[Point], is_soft: bool) {
        let [first, last] = self.span.shares;
        let corners =
            clipped(&clipped(corners, |corner| corner.x - first), |corner| last - corner.x);
        let corners: Vec<_> = corners.into_iter().map(|corner| self.at(corner)).collect();
        self.shapes.polygon(corners.iter().copied());
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)).filter(|_| is_soft) {
            self.shapes.line(from, to, 1.5 * PIXEL);
        }
    }

    fn fill_box(&mut self, [left, right]: [f32; 2], [bottom, top]: [f32; 2], is_soft: bool) {
        self.fill(
            &[(left, bottom), (right, bottom), (right, top), (left, top)]
                .map(|(x, y)| Point::new(x, y)),
            is_soft,
        );
    }

    /// Draws a horizontal line across the face. `height` and `width` are in cells.
    fn level_line(&mut self, height: f32, width: f32) {
        let [from, to] = self.span.shares.map(|share| self.at(Point::new(share, height)));
        let width = width * self.scene.eye.size_at(Point::new(0.0, self.span.depth().max(0.8)));
        self.shapes.line(from, to, width.max(1.2 * PIXEL));
    }

    /// Draws a vertical line `share` of the way along the edge, if that is in sight.
    fn upright(&mut self, share: f32, [bottom, top]: [f32; 2], width: f32) {
        if (self.span.shares[0] - 1e-3..=self.span.shares[1] + 1e-3).contains(&share) {
            let (from, to) = (self.at(Point::new(share, bottom)), self.at(Point::new(share, top)));
            let width = (width * from.distance(to) / (top - bottom))
                .min(2.0 * width * self.scene.eye.focus);
            self.shapes.line(from, to, width.max(1.2 * PIXEL));
        }
    }

    fn wall(&mut self) {
        let (Span { cell, side, is_under, length, .. }, appearance) =
            (*self.span, self.scene.appearance);
        let (grid, palette) = (appearance.maze.grid(), &appearance.palette);
        let outward = grid
            .edge(cell, side)
            .map_or(Point::default(), |edge| (edge.at(0.5) - grid.centre(cell)).unit());
        // The sun is in the east, so each way that a wall can face has its own shade.
        let light = 0.36 - 0.15 * outward.x + 0.06 * outward.y;
        // Seen from on top of a bridge, its sides are wooden rails and not brick walls.
        let is_rail = !is_under && appearance.layout().arches(cell).contains(side);
        let stone = match (is_under, is_rail) {
            (true, _) => palette.wall.lerp_to_gamma(Color32::BLACK, 0.3),
            (_, true) => palette.wood.lerp_to_gamma(palette.wall, 0.15),
            _ => palette.wall.lerp_to_gamma(palette.floor, light),
        };
        let (mortar, name) =
            (stone.lerp_to_gamma(palette.floor, 0.3), [cell.index(), side.number().into()]);
        if self.span.depth() > FARTHEST_BRICKS || is_rail {
            self.colour(stone).fill_box([0.0, 1.0], [0.0, HEIGHT], false);
        } else {
            self.bricks(stone, mortar, name);
        }
        if is_rail {
            self.colour(palette.wood.lerp_to_gamma(palette.wall, 0.5));
            for plank in 1..6_u8 {
                self.upright(f32::from(plank) / 6.0, [0.0, HEIGHT], 0.012);
            }
        } else if let choice = hash([name[0], name[1], 0])
            && choice.is_multiple_of(PICTURE_SHARE)
            && length > 0.6
            && !is_under
        {
            self.picture((choice >> 32) as usize);
        }
        self.colour(if palette.has_dark_floor() { mortar } else { palette.wall });
        for height in [0.0, HEIGHT] {
            self.level_line(height, 0.016);
        }
        let is_curved = matches!(grid.edge(cell, side), Some(Edge::Arc { .. }));
        for end in [0.0, 1.0] {
            self.upright(end, [0.0, HEIGHT], if is_curved { 0.012 } else { 0.022 });
        }
    }

    /// Draws the wall as bricks. `cell` and `side` seed their shades, so that a wall always looks
    /// the same.
    fn bricks(&mut self, stone: Color32, mortar: Color32, [cell, side]: [usize; 2]) {
        // The walls of a maze made of solid tiles are rock, which has larger bricks.
        let size = if self.scene.appearance.maze.style().has_tiles() { 2 } else { 1 };
        let (courses, count) =
            (COURSES / size, (self.span.length / BRICK_LENGTH / f32::from(size)).round().max(1.0));
        let level = |course: u8| HEIGHT * f32::from(course) / f32::from(courses);
        let joint =
            |course: u8, brick: u8| (f32::from(brick) - 0.5 * f32::from(course % 2)) / count;
        let bricks =
            (0..courses).flat_map(|course| (0..=count as u8).map(move |brick| (course, brick)));
        for (course, brick) in bricks.clone() {
            let shade = hash([cell, side, usize::from(1 + course + 8 * brick)]) % 4;
            self.colour(stone.lerp_to_gamma(mortar, 0.11 * shade as f32));
            self.fill_box(
                [joint(course, brick), joint(course, brick + 1)],
                [level(course), level(course + 1)],
                false,
            );
        }
        self.colour(mortar.lerp_to_gamma(stone, self.span.depth().max(0.0) / FARTHEST_BRICKS));
        for course in 1..courses {
            self.level_line(level(course), 0.008);
        }
        for (course, brick) in bricks {
            self.upright(joint(course, brick), [level(course), level(course + 1)], 0.008);
        }
    }

    /// Hangs a framed picture on the wall, as a landmark. `choice` picks its motif and colour.
    fn picture(&mut self, choice: usize) {
        let (palette, length) = (&self.scene.appearance.palette, self.span.length);
        let place = |(x, y): (f32, f32)| Point::new(0.5 + 0.13 * x / length, 0.42 + 0.13 * y);
        for (colour, reach) in [(palette.wood, 1.5), (Color32::from_rgb(0xfb, 0xf3, 0xe2), 1.25)] {
            let corners = [(-reach, -reach), (reach, -reach), (reach, reach), (-reach, reach)];
            self.colour(colour).fill(&corners.map(place), true);
        }
        self.colour(GATE_COLOURS[choice / MOTIFS.len() % GATE_COLOURS.len()]);
        for part in MOTIFS[choice % MOTIFS.len()] {
            self.fill(&part.iter().copied().map(place).collect::<Vec<_>>(), true);
        }
    }

    /// Draws an open edge: a line on the floor, and the arch of a bridge or the bars of a gate if
    /// it has one.
    fn doorway(&mut self) {
        let (Span { cell, side, is_under, .. }, scene) = (*self.span, self.scene);
        let (maze, palette) = (&scene.appearance.maze, &scene.appearance.palette);
        // A joint in the floor, to count steps by.
        self.colour(palette.floor.lerp_to_gamma(palette.wall, 0.22)).level_line(0.0, 0.008);
        if is_under || maze.layout().leads_under(cell, side) {
            self.colour(
                palette.wood.lerp_to_gamma(palette.wall, if is_under { 0.6 } else { 0.15 }),
            );
            self.fill_box([0.0, 1.0], [ARCH_HEIGHT, HEIGHT + 0.1], true);
            self.colour(palette.wood.lerp_to_gamma(palette.wall, 0.5));
            for plank in 0..=6_u8 {
                self.upright(f32::from(plank) / 6.0, [ARCH_HEIGHT, HEIGHT + 0.1], 0.012);
            }
        }
        let next = maze.layout().step(cell, side);
        for figure in look::at_cell(maze, scene.player.run.state_after(0), cell) {
            let Form::Bars(passage, colour) = figure.form else { continue };
            let is_shut = match figure.life {
                Life::UntilPickedUp(key) => {
                    share_left(maze, scene.player.run, scene.glide, key) > 0.0
                }
                _ => true,
            };
            if is_shut && !is_under && passage.contains(&next) && self.span.depth() < FARTHEST {
                self.colour(GATE_COLOURS[colour]);
                for bar in 1..7_u8 {
                    self.upright(f32::from(bar) / 7.0, [0.0, HEIGHT], 0.025);
                }
                for height in [0.12, HEIGHT - 0.08] {
                    self.level_line(height, 0.03);
                }
            }
        }
    }
}

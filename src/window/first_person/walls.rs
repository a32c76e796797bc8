//! Draws in first person all that stands on the edge of a cell: walls,
//! arches and gates. There is no depth buffer, so the farthest is drawn first, and the signs for
//! stairs are sorted in among the walls.

use bevy_egui::egui::Color32;

use super::{
    eye::{NEAREST, clipped},
    face::{Face, HEIGHT},
    scene::Scene,
    sight::{FARTHEST, Span},
};
use crate::{
    art::look::{self, Form, Life},
    maze::{Cell, Edge, Point},
    window::{
        board::storeys::stairs_sign,
        characters::treats::share_left,
        paint::shapes::Shapes,
        theme::{
            materials::Material,
            palette::{GATE_COLOURS, INK},
        },
    },
};

/// How high the opening under a bridge is, in cells.
const ARCH_HEIGHT: f32 = 0.6;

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
    fn wall(&mut self) {
        let (Span { cell, side, is_under, .. }, appearance) = (*self.span, self.scene.appearance);
        let (grid, palette) = (appearance.maze.grid(), &appearance.palette);
        let outward = grid
            .edge(cell, side)
            .map_or(Point::default(), |edge| (edge.at(0.5) - grid.centre(cell)).unit());
        // The sun is in the east, so each way that a wall can face has its own shade.
        let light = 0.12 - 0.1 * outward.x + 0.04 * outward.y;
        // Seen from on top of a bridge, its sides are wooden rails and not walls.
        let is_rail = !is_under && appearance.layout().arches(cell).contains(side);
        self.contact_shadow();
        if is_rail {
            self.colour(palette.wood.lerp_to_gamma(palette.wall, 0.15)).fill_box(
                [0.0, 1.0],
                [0.0, HEIGHT],
                false,
            );
            self.colour(palette.wood.lerp_to_gamma(palette.wall, 0.5));
            for plank in 1..6_u8 {
                self.upright(f32::from(plank) / 6.0, [0.0, HEIGHT], 0.012);
            }
        } else {
            let lit = |top: Color32| match is_under {
                true => top.lerp_to_gamma(Color32::BLACK, 0.5),
                // Walls that are light on a dark floor would dazzle at this size.
                false if palette.has_dark_floor() => top.lerp_to_gamma(palette.floor, 0.45 + light),
                false => top.lerp_to_gamma(palette.floor, light),
            };
            self.masonry(palette.wall_tops.map(lit));
        }
        // A hedge has no straight top, and no hard corners.
        let is_leafy =
            palette.scenery().material == Material::Hedge && palette.is_decorated() && !is_rail;
        self.colour(if palette.is_decorated() { INK } else { palette.wall });
        self.level_line(0.0, 0.012);
        if !is_leafy {
            self.level_line(HEIGHT, 0.012);
        }
        let is_curved = matches!(grid.edge(cell, side), Some(Edge::Arc { .. }));
        for end in [0.0, 1.0] {
            if is_curved || !palette.is_decorated() {
                self.upright(end, [0.0, HEIGHT], 0.01);
            } else {
                self.post(end);
            }
        }
    }

    /// Darkens the floor along the foot of the wall.
    fn contact_shadow(&mut self) {
        let [left, right] = self.span.ends;
        let along = (right - left).unit();
        let out = Point::new(along.y, -along.x);
        // The eye is at the origin, and the shadow lies on its side of the wall.
        let out = if out.dot(left) > 0.0 { out * -1.0 } else { out };
        for reach in [0.08, 0.14] {
            let corners =
                clipped(&[left, right, right + out * reach, left + out * reach], |corner| {
                    corner.y - NEAREST
                });
            self.shapes
                .colour(INK)
                .faint(0.16)
                .polygon(corners.into_iter().map(|corner| self.scene.eye.project(corner, 0.0)));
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

//! What walls are built of, as the mouse sees it: books, tins, hedge and so on. Some walls also have
//! a landmark, by which a player can tell that they have been there before.

use bevy_egui::egui::Color32;

use super::face::{Face, HEIGHT};
use crate::{
    maze::{Dice, Point},
    window::theme::{
        materials::Material,
        palette::{GATE_COLOURS, INK, hex},
    },
};

/// Beyond this many cells a wall is one flat colour.
const FARTHEST_DETAIL: f32 = 5.0;
/// One wall in this many has a landmark.
const LANDMARK_SHARE: usize = 7;

const CREAM: Color32 = hex(0xf6ead2);

/// The stickers that serve as landmarks: a heart, a cup, a fish and a boat. Each is a list of convex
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

const FISH: usize = 2;

/// One book, tin or stone: the shares of the wall's length that it lies between, and the heights.
#[derive(Clone, Copy)]
struct Unit {
    across: [f32; 2],
    up: [f32; 2],
    colour: Color32,
}

impl Unit {
    /// The point at these shares of its width and its height.
    fn at(self, x: f32, y: f32) -> Point {
        let between = |[from, to]: [f32; 2], share| from + (to - from) * share;
        Point::new(between(self.across, x), between(self.up, y))
    }
}

impl Face<'_, '_> {
    /// Draws the wall in the place's material, whose things have these colours.
    pub fn masonry(&mut self, colours: [Color32; 3]) {
        let palette = &self.scene.appearance.palette;
        if self.span.depth() > FARTHEST_DETAIL || !palette.is_decorated() {
            return self.colour(colours[0]).fill_box([0.0, 1.0], [0.0, HEIGHT], false);
        }
        // The dice are seeded by the wall, so that it always looks the same.
        let mut dice =
            Dice::new(8 * self.span.cell.index() as u64 + u64::from(self.span.side.number()));
        let (landmark, has_landmark) = (dice.index(16), dice.index(LANDMARK_SHARE) == 0);
        let material = palette.scenery().material;
        let is_rock = self.scene.appearance.maze.style().has_tiles();
        let material = if is_rock { Material::Stones } else { material };
        if matches!(material, Material::Hedge | Material::Stones) {
            self.colour(colours[0].lerp_to_gamma(INK, 0.35)).fill_box(
                [0.0, 1.0],
                [0.0, HEIGHT],
                false,
            );
        }
        if material == Material::Hedge {
            self.leafy_top(colours[1]);
        }
        let units = self.units(material, colours, &mut dice);
        for &unit in &units {
            self.unit(unit, material, &mut dice);
        }
        self.colour(INK).shapes.faint(0.16);
        for height in [0.03, 0.07, 0.12] {
            self.fill_box([0.0, 1.0], [0.0, height], false);
        }
        if has_landmark && self.span.length > 0.6 && !self.span.is_under {
            self.landmark(landmark, material);
        }
    }

    /// Draws the end of a wall, which gives it its thickness. `end` is 0 or 1.
    pub fn post(&mut self, end: f32) {
        let palette = &self.scene.appearance.palette;
        let colour = palette.wall_tops[1]
            .lerp_to_gamma(INK, if palette.has_dark_floor() { 0.5 } else { 0.05 });
        let material = if self.scene.appearance.maze.style().has_tiles() {
            Material::Stones
        } else {
            palette.scenery().material
        };
        if matches!(material, Material::Hedge | Material::Stones) {
            let heights = [0.07, 0.2, 0.33, 0.46, 0.59, 0.71];
            for (colour, width) in [(colour.lerp_to_gamma(INK, 0.45), 0.19), (colour, 0.17)] {
                for height in heights {
                    self.colour(colour).ball(end, height, width);
                }
            }
            let light = colour.lerp_to_gamma(
                if material == Material::Hedge { hex(0xb8e66e) } else { Color32::WHITE },
                0.3,
            );
            for height in heights {
                self.colour(light).ball(end, height + 0.025, 0.05);
            }
            return;
        }
        // Anything else is a stack of three, with a joint between each two.
        let rim = if material == Material::Tins { hex(0xd9dfe6) } else { colour };
        self.colour(INK).block(end, [-0.012, HEIGHT + 0.012], 0.115);
        for course in [0.0, 1.0, 2.0] {
            let [bottom, top] = [course, course + 1.0].map(|level| level * HEIGHT / 3.0);
            self.colour(rim).block(end, [bottom + 0.003, top - 0.003], 0.1);
            self.colour(colour).block(end, [bottom + 0.028, top - 0.028], 0.1);
        }
    }

    /// Draws the bumps along the top of a hedge.
    fn leafy_top(&mut self, colour: Color32) {
        let count = (self.span.length / 0.16).round().max(1.0);
        for (colour, radius) in [(INK, 0.098), (colour, 0.09)] {
            for bump in 0..=count as u8 {
                self.colour(colour).fill_oval(
                    Point::new(f32::from(bump) / count, HEIGHT - 0.02),
                    Point::new(radius, radius),
                    14,
                );
            }
        }
    }

    fn units(&self, material: Material, colours: [Color32; 3], dice: &mut Dice) -> Vec<Unit> {
        let (courses, length, is_staggered): (u8, f32, bool) = match material {
            Material::Books => (1, 0.16, false),
            Material::Tins => (3, 0.5, false),
            Material::Hedge => (4, 0.2, true),
            Material::Stones => (3, 0.34, true),
            Material::Bricks => (4, 0.4, true),
            Material::Ice => (2, 0.5, true),
            Material::Dominoes => (3, 0.5, true),
            Material::RidgeTiles => (4, 0.25, true),
        };
        let (count, mut units) = ((self.span.length / length).round().max(1.0), Vec::new());
        for course in 0..courses {
            let is_shifted = is_staggered && course % 2 == 1;
            for index in 0..count as u8 + u8::from(is_shifted) {
                let across = [index, index + 1]
                    .map(|joint| (f32::from(joint) - 0.5 * f32::from(is_shifted)) / count);
                let up = [course, course + 1]
                    .map(|level| HEIGHT * f32::from(level) / f32::from(courses));
                units.push(Unit { across, up, colour: colours[dice.index(3)] });
            }
        }
        units
    }

    fn unit(&mut self, unit: Unit, material: Material, dice: &mut Dice) {
        let (chance, colour) = (dice.below(100) as f32 / 100.0, unit.colour);
        let (light, dark) = (
            |share| colour.lerp_to_gamma(Color32::WHITE, share),
            |share| colour.lerp_to_gamma(INK, share),
        );
        if !matches!(material, Material::Hedge | Material::Stones) {
            self.patch(unit, colour, [0.0, 1.0], [0.0, 1.0]);
        }
        match material {
            Material::Books => {
                for band in [0.08, 0.88] {
                    self.patch(
                        unit,
                        colour.lerp_to_gamma(hex(0xe8bb55), 0.8),
                        [0.0, 1.0],
                        [band, band + 0.025],
                    );
                }
                self.patch(
                    unit,
                    colour.lerp_to_gamma(CREAM, 0.7),
                    [0.28, 0.72],
                    [0.35 + 0.25 * chance, 0.76],
                );
            }
            Material::Tins => {
                // Each side is shaded where the tin curves away.
                for (across, share) in [
                    ([0.0, 0.07], 0.4),
                    ([0.07, 0.14], 0.15),
                    ([0.8, 0.92], 0.18),
                    ([0.92, 1.0], 0.45),
                ] {
                    self.patch(unit, dark(share), across, [0.0, 1.0]);
                }
                for rim in [0.0, 0.89] {
                    self.patch(
                        unit,
                        colour.lerp_to_gamma(hex(0xd9dfe6), 0.85),
                        [0.02, 0.98],
                        [rim, rim + 0.11],
                    );
                }
                self.patch(unit, colour.lerp_to_gamma(CREAM, 0.9), [0.25, 0.72], [0.24, 0.76]);
                for part in MOTIFS[FISH] {
                    let fish: Vec<_> = part
                        .iter()
                        .map(|&(x, y)| unit.at(0.485 + 0.19 * x, 0.5 + 0.36 * y))
                        .collect();
                    let is_near = self.span.depth() < 2.0;
                    self.colour(colour).fill(&fish, is_near);
                }
            }
            Material::Hedge => {
                let centre = unit.at(0.35 + 0.3 * chance, 0.58);
                self.colour(dark(0.3)).fill_oval(
                    centre - Point::new(0.0, 0.012),
                    Point::new(0.125, 0.1),
                    14,
                );
                self.colour(colour).fill_oval(centre, Point::new(0.12, 0.095), 14);
                for tint in [
                    colour.lerp_to_gamma(hex(0xb8e66e), 0.25),
                    colour.lerp_to_gamma(hex(0xb8e66e), 0.5),
                ] {
                    let [x, y, turn] = [(); 3].map(|()| dice.below(100) as f32 / 100.0);
                    self.colour(tint).leaf(
                        unit.at(x, y).lerp(unit.at(0.5, 0.5), 0.35),
                        Point::heading(0.5 * turn - 0.25),
                    );
                }
                if chance < 0.06 {
                    self.colour(hex(0xf9c4d4)).fill_oval(
                        unit.at(0.5, 0.5),
                        Point::new(0.022, 0.022),
                        10,
                    );
                }
            }
            Material::Stones => {
                let radii =
                    Point::new(0.53 * (unit.across[1] - unit.across[0]) * self.span.length, 0.124);
                self.colour(colour).fill_oval(unit.at(0.5, 0.5), radii, 8);
                self.colour(light(0.14)).fill_oval(
                    unit.at(0.35 + 0.2 * chance, 0.66),
                    radii * 0.4,
                    6,
                );
            }
            Material::Bricks => self.patch(unit, dark(0.14), [0.0, 1.0], [0.0, 0.16]),
            Material::Ice => {
                self.patch(unit, light(0.2), [0.06, 0.94], [0.08, 0.92]);
                let glint = [(0.15, 0.45), (0.21, 0.45), (0.41, 0.85), (0.35, 0.85)];
                self.colour(light(0.7))
                    .fill(&glint.map(|(x, y)| unit.at(x + 0.4 * chance, y)), true);
            }
            Material::Dominoes => {
                self.patch(unit, light(0.3), [0.49, 0.51], [0.15, 0.85]);
                for middle in [0.25, 0.75] {
                    let pips: &[f32] = [&[0.0][..], &[-1.0, 1.0], &[-1.0, 0.0, 1.0]][dice.index(3)];
                    for pip in pips {
                        let centre = unit.at(middle + 0.12 * pip, 0.5 + 0.25 * pip);
                        self.colour(colour.lerp_to_gamma(CREAM, 0.85)).fill_oval(
                            centre,
                            Point::new(0.02, 0.02),
                            8,
                        );
                    }
                }
            }
            Material::RidgeTiles => {
                self.patch(unit, dark(0.25), [0.0, 1.0], [0.8, 1.0]);
                self.patch(unit, light(0.15), [0.2, 0.4], [0.1, 0.7]);
            }
        }
        if !matches!(material, Material::Hedge | Material::Stones) {
            self.colour(if material == Material::Bricks { light(0.5) } else { dark(0.6) });
            self.upright(unit.across[0], unit.up, 0.007);
            if unit.across[0] <= 0.0 && unit.up[0] > 0.0 {
                self.level_line(unit.up[0], 0.007);
            }
        }
    }

    /// Draws a leaf that points along the unit vector `along`.
    fn leaf(&mut self, centre: Point, along: Point) {
        let outline =
            [(-1.0, 0.0), (-0.5, 0.42), (0.2, 0.46), (1.0, 0.0), (0.2, -0.46), (-0.5, -0.42)];
        let corners = outline.map(|(x, y)| {
            let offset = (along * x + Point::new(-along.y, along.x) * y) * 0.05;
            centre + Point::new(offset.x / self.span.length, offset.y)
        });
        self.fill(&corners, false);
    }

    /// Fills a box on a unit, between these shares of its width and of its height.
    fn patch(
        &mut self,
        unit: Unit,
        colour: Color32,
        [left, right]: [f32; 2],
        [bottom, top]: [f32; 2],
    ) {
        let (from, to) = (unit.at(left, bottom), unit.at(right, top));
        self.colour(colour).fill_box([from.x, to.x], [from.y, to.y], false);
    }

    /// Draws flowers on what grows or has lain long, and a sticker on anything else. `choice` picks
    /// the shape and the colour.
    fn landmark(&mut self, choice: usize, material: Material) {
        let (shape, colour, length) = (choice % 4, GATE_COLOURS[choice / 4], self.span.length);
        let place = |(x, y): (f32, f32)| Point::new(0.5 + 0.11 * x / length, 0.4 + 0.11 * y);
        if matches!(material, Material::Hedge | Material::Stones) {
            for &(x, y) in &[(0.0, 0.3), (1.5, -0.6), (-1.4, -0.8), (-1.7, 1.2)][..=shape] {
                for petal in (0..5_u8).map(|petal| Point::heading(f32::from(petal) / 5.0) * 0.42) {
                    self.colour(colour.lerp_to_gamma(Color32::WHITE, 0.45)).fill_oval(
                        place((x + petal.x, y + petal.y)),
                        Point::new(0.035, 0.035),
                        10,
                    );
                }
                self.colour(hex(0xffd75e)).fill_oval(place((x, y)), Point::new(0.025, 0.025), 10);
            }
        } else {
            self.colour(CREAM).fill_oval(place((0.0, 0.0)), Point::new(0.15, 0.15), 24);
            for part in MOTIFS[shape] {
                self.colour(colour)
                    .fill(&part.iter().copied().map(place).collect::<Vec<_>>(), true);
            }
        }
    }
}

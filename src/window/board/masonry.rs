//! Builds walls that are seen from above and a little in front, so that each has a top and a face.
//!
//! Every face lies under every top. That hides the faces that a neighbour would hide, whichever
//! blocks of cells the two walls belong to.

use bevy_egui::egui::Color32;

use super::details::chances_at;
use crate::{
    maze::{Edge, Point},
    window::{
        paint::shapes::Shapes,
        theme::{
            materials::{Build, Material},
            palette::{INK, Palette, hex},
        },
    },
};

// These lengths are in cells.
/// A wall's top lies this far above its line, and its foot this far below. It straddles the line so
/// that it takes as much from the cell behind it as from the one in front.
pub const TOP: Point = Point::new(0.0, -0.085);
const FOOT: Point = Point::new(0.0, 0.075);
const OUTLINE: f32 = 0.022;
const SLAB_WIDTH: f32 = 0.17;
/// The longest straight thing that can follow a curved wall.
const LONGEST_ON_CURVE: f32 = 0.4;

const GOLD: Color32 = hex(0xe8bb55);
const CREAM: Color32 = hex(0xf6ead2);
const TIN: Color32 = hex(0xc9d0d8);

/// The two meshes that walls are drawn in.
#[derive(Default)]
pub struct Masonry {
    pub faces: Shapes,
    pub tops: Shapes,
}

/// One book, tin or stone.
struct Unit {
    centre: Point,
    /// The direction of its wall, as a unit vector.
    along: Point,
    /// Half of its length and of its width.
    half: Point,
    rounding: f32,
    colour: Color32,
    /// Random numbers from 0 to 1 that are always the same for this place.
    chances: [f32; 8],
}

/// The colour of the face under a top of this colour.
pub fn face_of(top: Color32) -> Color32 {
    top.lerp_to_gamma(INK, 0.42)
}

impl Masonry {
    /// Adds straight walls, each as one unbroken slab.
    pub fn add_slabs(&mut self, lines: &[(Point, Point)], palette: &Palette) {
        let top = palette.wall_tops[0];
        self.faces.colour(top.lerp_to_gamma(INK, 0.62));
        self.tops.colour(top);
        for &(from, to) in lines {
            // An upright wall hides all of its face but the end.
            let start = if from.x == to.x { to + TOP * 0.5 } else { from + FOOT * 0.8 };
            self.faces.line(start, to + FOOT * 0.8, SLAB_WIDTH);
            self.tops.line(from + TOP * 0.7, to + TOP * 0.7, SLAB_WIDTH);
        }
    }

    /// Adds walls as rows of whatever the place builds them of.
    pub fn add_built(&mut self, edges: impl Iterator<Item = Edge>, palette: &Palette) {
        let material = palette.scenery().material;
        let mut units: Vec<_> =
            edges.flat_map(|edge| units_along(edge, material, palette)).collect();
        // What is lower on screen is nearer, and is drawn later. Round things are shared by the walls
        // that meet at a corner.
        units.sort_by(|a, b| {
            a.centre.y.total_cmp(&b.centre.y).then(a.centre.x.total_cmp(&b.centre.x))
        });
        units.dedup_by(|a, b| a.centre.distance(b.centre) < 0.01);

        // A hedge has one outline round all of it, and anything else has its own.
        let is_one_mass = material == Material::Hedge;
        for unit in units.iter().filter(|_| is_one_mass) {
            unit.body(self.faces.colour(INK), OUTLINE);
        }
        for unit in &units {
            if !is_one_mass {
                unit.body(self.faces.colour(INK), OUTLINE / 2.0);
                unit.slice(self.tops.colour(INK), TOP, OUTLINE / 2.0);
            }
            let inset = if is_one_mass { 0.0 } else { -OUTLINE / 2.0 };
            unit.body(self.faces.colour(face_of(unit.colour)), inset);
            unit.slice(self.tops.colour(unit.colour), TOP, inset);
            self.decorate(unit, material);
        }
    }

    fn decorate(&mut self, unit: &Unit, material: Material) {
        let (Self { faces, tops }, [_, kind, x, y, ..]) = (self, unit.chances);
        let light = |share| unit.colour.lerp_to_gamma(Color32::WHITE, share);
        // `on_top` counts along the unit and across it, from -1 to 1.
        let across = Point::new(-unit.along.y, unit.along.x);
        let on_top = |x: f32, y: f32| {
            unit.centre + TOP + unit.along * (x * unit.half.x) + across * (y * unit.half.y)
        };
        let on_face = |x: f32| {
            unit.centre + unit.along * (x * unit.half.x) + Point::new(0.0, unit.half.y - 0.005)
        };
        let is_level = unit.along.y.abs() < 0.1;
        match material {
            Material::Books => {
                for end in [-0.72, 0.72] {
                    tops.colour(GOLD).line(on_top(end, -0.5), on_top(end, 0.5), 0.02);
                }
                if is_level {
                    faces.colour(GOLD.lerp_to_gamma(unit.colour, 0.4)).line(
                        on_face(-0.3),
                        on_face(0.3),
                        0.045,
                    );
                } else if unit.along.x.abs() < 0.1 {
                    // The end of a book shows its pages.
                    let end = unit.centre + Point::new(0.0, unit.half.x - 0.01);
                    faces.colour(CREAM).turned_box(
                        end,
                        unit.along,
                        Point::new(0.035, 0.035),
                        0.008,
                    );
                }
            }
            Material::Tins => {
                // A lid has a bright rim, and a ring to pull.
                let core = unit.half - Point::new(unit.rounding, unit.rounding);
                tops.colour(TIN).turned_box(
                    unit.centre + TOP,
                    unit.along,
                    core,
                    unit.rounding - 0.02,
                );
                tops.colour(unit.colour).turned_box(
                    unit.centre + TOP,
                    unit.along,
                    core,
                    unit.rounding - 0.038,
                );
                if unit.half.x > 2.0 * unit.half.y {
                    tops.colour(TIN).disc(on_top(0.66, 0.0), 0.04);
                    tops.colour(unit.colour).disc(on_top(0.66, 0.0), 0.022);
                    // Its label is a fish.
                    tops.colour(CREAM).line(on_top(-0.25, 0.0), on_top(0.12, 0.0), 0.075);
                    tops.polygon([on_top(-0.28, 0.0), on_top(-0.56, 0.42), on_top(-0.56, -0.42)]);
                    if is_level {
                        faces.colour(TIN.lerp_to_gamma(unit.colour, 0.4)).line(
                            on_face(-0.8),
                            on_face(0.8),
                            0.02,
                        );
                    }
                }
            }
            Material::Hedge => {
                let leaf = unit.centre + TOP + Point::new(x - 0.6, y - 0.7) * 0.1;
                tops.colour(unit.colour.lerp_to_gamma(hex(0xb8e66e), 0.45)).line(
                    leaf,
                    leaf + Point::heading(kind) * 0.03,
                    0.05,
                );
                if kind < 0.07 {
                    tops.colour(hex(0xf9c4d4)).disc(leaf, 0.036);
                }
            }
            Material::Stones => tops.colour(light(0.25)).line(
                on_top(-0.35, x - 0.5),
                on_top(0.3 * y, x - 0.5),
                0.05,
            ),
            Material::Bricks => tops.colour(unit.colour.lerp_to_gamma(INK, 0.2)).line(
                on_top(-0.45, 0.0),
                on_top(0.45, 0.0),
                0.06,
            ),
            Material::Ice => {
                tops.colour(light(0.7)).line(on_top(-0.55, 0.3), on_top(-0.3, -0.35), 0.025);
                tops.colour(light(0.35)).line(on_top(-0.2, 0.3), on_top(0.05, -0.35), 0.04);
                if is_level {
                    faces.colour(light(0.15)).line(on_face(0.2), on_face(0.6), 0.03);
                }
            }
            Material::Dominoes => {
                tops.colour(unit.colour.lerp_to_gamma(Color32::GRAY, 0.6)).line(
                    on_top(0.0, -0.55),
                    on_top(0.0, 0.55),
                    0.014,
                );
                for (middle, chance) in [(-0.45, x), (0.45, y)] {
                    let pips: &[f32] =
                        [&[0.0][..], &[-1.0, 1.0], &[-1.0, 0.0, 1.0]][(chance * 3.0) as usize];
                    for pip in pips {
                        tops.colour(if unit.colour.intensity() > 0.5 { INK } else { CREAM })
                            .disc(on_top(middle + 0.17 * pip, 0.42 * pip), 0.018);
                    }
                }
            }
            Material::RidgeTiles => {
                tops.colour(light(0.3)).line(on_top(-0.5, 0.0), on_top(0.35, 0.0), 0.04)
            }
        }
    }
}

fn units_along(edge: Edge, material: Material, palette: &Palette) -> Vec<Unit> {
    let Build { pitch, width, rounding } = material.build();
    let pitch = if matches!(edge, Edge::Arc { .. }) { pitch.min(LONGEST_ON_CURVE) } else { pitch };
    let length: f32 = edge.pieces().map(|(from, to)| from.distance(to)).sum();
    let count = (length / pitch).round().max(1.0) as u8;
    let at = |index: u8| edge.at(f32::from(index) / f32::from(count));
    let unit = |from: Point, to: Point, half_length: f32| {
        let centre = from.lerp(to, 0.5);
        let chances = chances_at(centre);
        let along = if from == to { Point::new(1.0, 0.0) } else { (to - from).unit() };
        let colour = palette.wall_tops[(chances[0] * 3.0) as usize];
        Unit {
            centre,
            along,
            half: Point::new(half_length, width / 2.0),
            rounding,
            colour,
            chances,
        }
    };
    if 2.0 * rounding >= width {
        return (0..=count).map(|index| unit(at(index), at(index), width / 2.0)).collect();
    }
    // Tins do not overlap. A round one stands at each end of a wall, with long ones between.
    if material == Material::Tins {
        let ends = [0, count]
            .map(|end| Unit { rounding: width / 2.0, ..unit(at(end), at(end), width / 2.0) });
        let between = (0..count).map(|index| {
            let (from, to) = (at(index), at(index + 1));
            let clear = |is_end: bool| (to - from).unit() * (f32::from(is_end) * width / 2.0);
            let (from, to) = (from + clear(index == 0), to - clear(index + 1 == count));
            unit(from, to, (from.distance(to) / 2.0).max(rounding))
        });
        return between.chain(ends).collect();
    }
    let units = (0..count).map(|index| {
        // The first and the last reach past the wall's ends, to close its corners.
        let (from, to) = (at(index), at(index + 1));
        let reach = |is_end: bool| (to - from).unit() * (f32::from(is_end) * width / 2.0);
        let (from, to) = (from - reach(index == 0), to + reach(index + 1 == count));
        unit(from, to, from.distance(to) / 2.0)
    });
    units.collect()
}

impl Unit {
    /// Adds its outline at one height, made larger all round by `grown`.
    fn slice(&self, shapes: &mut Shapes, height: Point, grown: f32) {
        let core = self.half - Point::new(self.rounding, self.rounding);
        shapes.turned_box(self.centre + height, self.along, core, self.rounding + grown);
    }

    /// Adds all that it covers from its foot to its top.
    fn body(&self, shapes: &mut Shapes, grown: f32) {
        let is_square_on = self.along.x.abs().min(self.along.y.abs()) < 0.01;
        if is_square_on {
            let stretch =
                Point::new(self.along.y.abs(), self.along.x.abs()) * ((FOOT - TOP).y / 2.0);
            let core = self.half - Point::new(self.rounding, self.rounding) + stretch;
            shapes.turned_box(
                self.centre + TOP.lerp(FOOT, 0.5),
                self.along,
                core,
                self.rounding + grown,
            );
        } else {
            // A slanted box cannot be stretched downward, so two slices stand in for it.
            self.slice(shapes, FOOT, grown);
            self.slice(shapes, TOP.lerp(FOOT, 0.5), grown);
        }
    }
}

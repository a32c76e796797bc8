//! Builds one mesh from many lines, discs, rounded boxes and polygons, given in the maze's
//! coordinates.
//!
//! Lines and discs are special cases of a rounded box. Each box is a single quad, in which the
//! shader works out the rounded outline for each pixel, so edges are smooth at any zoom.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, MeshVertexAttribute, PrimitiveTopology, VertexFormat},
    prelude::*,
};
use bevy_egui::egui::Color32;

use crate::{maze::Point, window::theme::palette::linear};

/// The vertex attributes, in the order of their `@location`s in `assets/shaders/shapes.wgsl`.
pub const ATTRIBUTES: [MeshVertexAttribute; 4] = [
    Mesh::ATTRIBUTE_POSITION,
    Mesh::ATTRIBUTE_UV_0,
    MeshVertexAttribute::new("Box", 0x5c75_7272, VertexFormat::Float32x3),
    Mesh::ATTRIBUTE_COLOR,
];

/// Room round a shape for its soft edge, in cells: half a pixel at the smallest scale.
const FRINGE: f32 = 0.055;

/// A mesh under construction. Set a colour, then add shapes. Later shapes cover earlier ones.
#[derive(Clone, Default, PartialEq)]
pub struct Shapes {
    positions: Vec<[f32; 3]>,
    /// Each vertex's offset from the middle of its box, along the box's own axes. In a fading
    /// polygon, x says how deep in fog the vertex is.
    offsets: Vec<[f32; 2]>,
    /// The box that each vertex belongs to: half the width and height of its core, and the radius
    /// that rounds it.
    boxes: Vec<[f32; 3]>,
    colours: Vec<[f32; 4]>,
    indices: Vec<u32>,
    /// The colour that new shapes are given.
    colour: [f32; 4],
    /// The offset that is added to new shapes.
    shift: Point,
}

impl Shapes {
    /// Sets the colour of the shapes that are added next.
    pub fn colour(&mut self, colour: Color32) -> &mut Self {
        self.colour = linear(colour).to_f32_array();
        self
    }

    /// Sets the opacity of the current colour, from 0 to 1.
    pub fn faint(&mut self, alpha: f32) -> &mut Self {
        self.colour[3] = alpha;
        self
    }

    /// Offsets every shape that `draw` adds by `shift`.
    pub fn shifted(&mut self, shift: Point, draw: impl FnOnce(&mut Self)) {
        self.shift = shift;
        draw(self);
        self.shift = Point::default();
    }

    /// Adds a line with round ends.
    pub fn line(&mut self, from: Point, to: Point, width: f32) {
        let length = from.distance(to);
        let axis = if length > 0.0 { (to - from).unit() } else { Point::new(1.0, 0.0) };
        self.turned_box(from.lerp(to, 0.5), axis, Point::new(length / 2.0, 0.0), width / 2.0);
    }

    pub fn disc(&mut self, centre: Point, radius: f32) {
        self.line(centre, centre, 2.0 * radius);
    }

    pub fn ring(&mut self, centre: Point, radius: f32, width: f32) {
        let on_ring = |piece: u8| centre + Point::heading(f32::from(piece) / 28.0) * radius;
        for piece in 0..28 {
            self.line(on_ring(piece), on_ring(piece + 1), width);
        }
    }

    pub fn rounded_box(&mut self, top_left: Point, bottom_right: Point, radius: f32) {
        let core = (bottom_right - top_left) * 0.5 - Point::new(radius, radius);
        self.turned_box(top_left.lerp(bottom_right, 0.5), Point::new(1.0, 0.0), core, radius);
    }

    /// Adds a polygon, as a fan of triangles from its first corner. Its edges are hard, so that
    /// neighbours meet without a seam.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>) {
        self.fan(corners.into_iter().map(|corner| (corner, Point::default())), [0.0, 0.0, 1.0]);
    }

    /// Adds a polygon that fades into fog when drawn with the lit material. Each corner comes with
    /// how well it is seen, from 0 to 1.
    pub fn fading_polygon(&mut self, corners: impl IntoIterator<Item = (Point, f32)>) {
        self.fan(
            corners.into_iter().map(|(corner, seen)| (corner, Point::new(1.0 - seen, 0.0))),
            [0.0, 0.0, 1.0],
        );
    }

    pub fn rectangle(&mut self, from: Point, to: Point) {
        self.polygon([from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)]);
    }

    /// Adds a rounded box, rotated to lie along the unit vector `axis`. `core` is half of its size
    /// along `axis` and across it, before `radius` is added all round.
    pub fn turned_box(&mut self, centre: Point, axis: Point, core: Point, radius: f32) {
        let across = Point::new(-axis.y, axis.x);
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| {
            let offset = Point::new(x * (core.x + radius + FRINGE), y * (core.y + radius + FRINGE));
            (centre + axis * offset.x + across * offset.y, offset)
        });
        self.fan(corners, [core.x, core.y, radius]);
    }

    /// Adds a fan of triangles. Each corner is its position and its entry in `offsets`.
    fn fan(&mut self, corners: impl IntoIterator<Item = (Point, Point)>, rounded_box: [f32; 3]) {
        let first = self.positions.len() as u32;
        for (position, offset) in corners {
            let position = position + self.shift;
            self.positions.push([position.x, -position.y, 0.0]);
            self.offsets.push([offset.x, offset.y]);
            self.boxes.push(rounded_box);
            self.colours.push(self.colour);
        }
        self.indices.extend(
            (first + 2..self.positions.len() as u32).flat_map(|last| [first, last, last - 1]),
        );
    }

    /// Becomes a copy of `next`, and returns whether that was a change. Callers use this to avoid
    /// sending the same mesh to the GPU twice.
    pub fn update(&mut self, next: &Self) -> bool {
        let is_change = self != next;
        if is_change {
            self.clone_from(next);
        }
        is_change
    }

    /// The finished mesh, or `None` if no shape was added.
    pub fn into_mesh(self) -> Option<Mesh> {
        let [position, offset, rounded_box, colour] = ATTRIBUTES;
        (!self.indices.is_empty()).then(|| {
            Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
                .with_inserted_attribute(position, self.positions)
                .with_inserted_attribute(offset, self.offsets)
                .with_inserted_attribute(rounded_box, self.boxes)
                .with_inserted_attribute(colour, self.colours)
                .with_inserted_indices(Indices::U32(self.indices))
        })
    }
}

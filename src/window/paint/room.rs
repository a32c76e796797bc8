//! Paints a place's room into pixels, composed round a clearing in which the maze will stand.
//!
//! A room is an SVG with four groups. `ground` has the wall above y = 0 and the floor below. `left`
//! and `right` have the furniture beside the maze, and `front` what lies below it on a tall screen.
//! Each of those three slides out of the clearing's way, and is cut by the edge of the picture.
//! `left-lights` and `right-lights` may hold whatever shines there, and is never shaded.

use bevy::math::{Rect, UVec2, Vec2};
use bevy_egui::egui::Color32;
use tiny_skia::{Pixmap, Transform};
use usvg::Tree;

use crate::window::theme::palette::{NIGHT, Palette, hex};

// These lengths are in the SVG's units.
/// The shorter side of a window.
const SHORTER_SIDE: f32 = 720.0;
/// How much of the ground may show, at most.
const GROUND: Vec2 = Vec2::new(2300.0, 1900.0);
/// How much of each side's furniture shows when there is room.
const FURNITURE: f32 = 310.0;
/// The front never comes nearer to the wall than this, or it would meet the furniture.
const FRONT: f32 = 650.0;

/// By day the room's colours are multiplied by the first of these beside the maze, and by the second
/// far from it.
const DAY: [Color32; 2] = [Color32::WHITE, hex(0x9690ac)];

/// How a room is composed. Everything is in pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Stage {
    pub size: UVec2,
    /// The part of the picture that is not hidden by the panel.
    pub visible: Rect,
    /// Where the maze stands. The wall meets the floor just above it.
    pub clearing: Rect,
    /// How many pixels one of the SVG's units takes.
    pub unit: f32,
}

impl Stage {
    pub fn round(clearing: Rect, visible: Rect, size: UVec2) -> Self {
        let unit = (visible.size().min_element() / SHORTER_SIDE)
            .max((visible.size() / GROUND).max_element());
        Self { size, visible, clearing, unit }
    }

    /// A picture of the room with no maze, and as much of its wall as of its floor.
    pub fn empty(size: UVec2) -> Self {
        let visible = Rect::from_corners(Vec2::ZERO, size.as_vec2());
        let clearing = Rect::from_corners(
            visible.max * Vec2::new(0.3, 0.42),
            visible.max * Vec2::new(0.7, 1.0),
        );
        Self { size, visible, clearing, unit: visible.height() / 860.0 }
    }
}

/// Returns red, green, blue and alpha for each pixel, row by row, or `None` if there are none.
pub fn paint(palette: &Palette, stage: Stage) -> Option<Vec<u8>> {
    let Stage { size, visible, clearing, unit } = stage;
    let tree =
        Tree::from_str(palette.scenery().room, &Default::default(), &Default::default()).ok()?;
    let mut pixmap = Pixmap::new(size.x, size.y)?;
    let (middle, horizon) = (clearing.center().x, clearing.min.y - 14.0 * unit);
    let left = Vec2::new(clearing.min.x.min(visible.min.x + FURNITURE * unit), horizon);
    let right = Vec2::new(clearing.max.x.max(visible.max.x - FURNITURE * unit), horizon);
    let front = Vec2::new(middle, clearing.max.y.max(horizon + FRONT * unit));
    for (id, at) in
        [("ground", Vec2::new(middle, horizon)), ("front", front), ("left", left), ("right", right)]
    {
        paint_group(&tree, id, at, unit, &mut pixmap)?;
    }
    gather_light(pixmap.data_mut(), stage, palette.has_dark_floor());
    for (id, at) in [("left-lights", left), ("right-lights", right)] {
        paint_group(&tree, id, at, unit, &mut pixmap);
    }
    Some(pixmap.take())
}

/// Paints one group with its origin at `at`. It returns `None` if the room has no such group.
fn paint_group(tree: &Tree, id: &str, at: Vec2, unit: f32, pixmap: &mut Pixmap) -> Option<()> {
    let node @ usvg::Node::Group(group) = tree.node_by_id(id)? else { return None };
    // In the file the groups lie apart, so that they can be seen. resvg also moves a node by the
    // corner of its bounds. Both are undone here.
    let (apart, bounds) = (group.transform(), node.abs_layer_bounding_box()?);
    let place = Transform::from_row(unit, 0.0, 0.0, unit, at.x, at.y)
        .pre_translate(bounds.x() - apart.tx, bounds.y() - apart.ty);
    resvg::render_node(node, place, &mut pixmap.as_mut())
}

/// Shades the picture more, the farther it is from the clearing.
fn gather_light(pixels: &mut [u8], Stage { size, visible, clearing, .. }: Stage, is_night: bool) {
    // The light at a pixel is its column's times its row's, each from 0 to 255. With a table of tints
    // for those, the loop over the pixels only multiplies.
    let light_along = |axis: usize| -> Vec<usize> {
        let away =
            |at: u32| (at as f32 - clearing.center()[axis]).abs() / visible.half_size()[axis];
        let fall = if is_night { 2 } else { 3 };
        (0..size[axis])
            .map(|at| (255.0 * (1.0 - 0.7 * away(at).min(1.1).powi(fall))) as usize)
            .collect()
    };
    let (columns, rows) = (light_along(0), light_along(1));
    let [near, far] = if is_night { NIGHT } else { DAY };
    let tints: Vec<_> = (0..=u8::MAX)
        .map(|light| far.lerp_to_gamma(near, f32::from(light) / 255.0).to_array().map(u16::from))
        .collect();
    for (row, row_light) in pixels.chunks_exact_mut(4 * columns.len()).zip(rows) {
        for (pixel, column_light) in row.as_chunks_mut::<4>().0.iter_mut().zip(&columns) {
            let tint = &tints[(row_light * column_light) >> 8];
            pixel[0] = ((u16::from(pixel[0]) * tint[0]) >> 8) as u8;
            pixel[1] = ((u16::from(pixel[1]) * tint[1]) >> 8) as u8;
            pixel[2] = ((u16::from(pixel[2]) * tint[2]) >> 8) as u8;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{level::Place, options::Theme};

    #[test]
    fn every_room_fills_any_window() {
        for &place in Place::ALL {
            for size in
                [UVec2::new(128, 72), UVec2::new(39, 84), UVec2::new(340, 60), UVec2::new(30, 200)]
            {
                let visible = Rect::from_corners(Vec2::ZERO, size.as_vec2());
                let clearing = Rect::from_center_size(visible.center(), Vec2::splat(25.0));
                let pixels = paint(
                    &Palette::of(Theme::Light, place, false),
                    Stage::round(clearing, visible, size),
                )
                .unwrap();
                assert!(pixels.chunks(4).all(|pixel| pixel[3] > 150), "{place} at {size}");
            }
        }
    }
}

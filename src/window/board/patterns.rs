//! The pattern on the backdrop behind the maze, such as a tablecloth or bricks. It is made only of
//! rectangles, which cost a software renderer least.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::details::chances_at;
use crate::{
    maze::Point,
    window::theme::{palette::Palette, places::Pattern},
};

/// The coloured rectangles in the square of the pattern at column and row `at`, in a square whose
/// side is 1. The rest of the square keeps the backdrop's own colour.
pub fn square(at: IVec2, palette: &Palette) -> Vec<(Rect, Color32)> {
    let [kind, x, y, ..] = chances_at(Point::new(at.x as f32, at.y as f32));
    let strength = if palette.has_dark_floor() { 0.4 } else { 1.0 };
    let tint = |colour, share: f32| palette.backdrop.lerp_to_gamma(colour, share * strength);
    let (dark, light) = (|share| tint(palette.wall, share), |share| tint(palette.accent, share));
    let (whole, odd) = (Rect::new(0.0, 0.0, 1.0, 1.0), at.rem_euclid(IVec2::splat(2)));
    let (upright_joint, level_joint) =
        (Rect::new(0.0, 0.0, 0.06, 1.0), Rect::new(0.0, 0.0, 1.0, 0.06));
    let speck = |width: f32, height: f32| {
        Rect::from_center_size(Vec2::new(x, y) * 0.5 + 0.25, Vec2::new(width, height))
    };
    // Each entry is whether this square has the patch, then the patch and its colour.
    let patches: &[(bool, Rect, Color32)] = &match palette.scenery().pattern {
        Pattern::Cloth => vec![(odd != IVec2::ZERO, whole, light(0.13 * odd.element_sum() as f32))],
        Pattern::Wallpaper => vec![
            (odd.x == 0, whole, dark(0.07)),
            (odd.x == 1, Rect::new(0.47, 0.0, 0.53, 1.0), light(0.45)),
        ],
        Pattern::Lawn => vec![(at.x.rem_euclid(4) < 2, whole, dark(0.07))],
        Pattern::LongGrass => [(-0.13, 0.2), (0.0, 0.34), (0.13, 0.24)]
            .map(|(aside, height)| {
                let foot = speck(0.0, 0.0).min + Vec2::new(aside, 0.17);
                (kind < 0.4, Rect::from_corners(foot, foot + Vec2::new(0.05, -height)), light(0.35))
            })
            .into(),
        Pattern::Rock => {
            let slab = Point::new((at.x + 2 * at.y).div_euclid(3) as f32, at.y as f32);
            let [shade, top, ..] = chances_at(slab);
            vec![(shade > 0.3, Rect::new(0.0, 0.5 * top, 1.0, 0.92), dark(0.14 * shade))]
        }
        Pattern::Bricks => {
            vec![(true, level_joint, dark(0.14)), (odd.x == odd.y, upright_joint, dark(0.14))]
        }
        Pattern::Tiles => {
            let grout = light(if palette.has_dark_floor() { 0.15 } else { 0.7 });
            vec![(true, level_joint, grout), (true, upright_joint, grout)]
        }
        Pattern::Boards => vec![
            (true, level_joint, dark(0.16)),
            (kind < 0.14, upright_joint, dark(0.16)),
            (kind > 0.75, speck(0.5, 0.04), dark(0.09)),
        ],
        Pattern::Stars => vec![
            (kind < 0.1, speck(0.3, 0.05), light(0.9)),
            (kind < 0.1, speck(0.05, 0.3), light(0.9)),
            (kind > 0.7, speck(0.07, 0.07), light(0.8)),
        ],
    };
    patches.iter().filter(|patch| patch.0).map(|&(_, rect, colour)| (rect, colour)).collect()
}

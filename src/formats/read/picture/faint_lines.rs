//! Noticing when a route crosses lines that were too faint to be read as walls.

use super::{
    colour::{luminance, tint},
    ink::Scan,
};
use crate::{formats::read::Import, maze::Point};

/// A line is darker than the floor on both sides of it by this many shades, out of 255.
const FAINTEST: u8 = 28;
/// Anything darker, as a share of the floor's shade, was seen as ink and found to be a speck or a drawing.
const DEEPEST: f32 = 0.7;
/// How far to each side the floor is looked for, as a share of the picture's longer side.
const REACH: f32 = 0.012;
/// Anything with a stronger tint than this is a mark or a drawn route.
const GREYEST: f32 = 50.0;

/// Whether the shortest route crosses grey lines that may be walls. One at nearly every step of a
/// square grid is only the ruling of that grid.
pub(super) fn are_crossed(import: &Import, scan: &Scan) -> bool {
    let route = import
        .maze
        .shortest_route()
        .and_then(|route| import.route_pixels(&route))
        .unwrap_or_default();
    // The steps at the ends are left out, since arrows and figures lie there.
    let at_ends = if import.is_traced() { 4 } else { 1 };
    let inner = route.get(at_ends..route.len().saturating_sub(at_ends)).unwrap_or_default();
    let mut shades = Vec::new();
    for step in inner.windows(2) {
        let (from, to) = (scan.point_at(step[0]), scan.point_at(step[1]));
        let length = from.distance(to).ceil();
        for done in 0..length as u32 {
            let Point { x, y } = from.lerp(to, done as f32 / length);
            let colour = scan.colours.get_pixel_checked(x as u32, y as u32).map(|pixel| pixel.0);
            shades.extend(colour.filter(|&colour| tint(colour).length() < GREYEST).map(luminance));
        }
    }

    let reach = (REACH * scan.colours.width().max(scan.colours.height()) as f32) as usize + 1;
    // How much darker each spot is than the floor on both sides of it, as a share of that floor's shade.
    let depth = |near: &[u8]| {
        let lightest = |side: &[u8]| side.iter().copied().max().unwrap_or(0);
        let floor = lightest(&near[..reach]).min(lightest(&near[reach..]));
        let loss = floor.saturating_sub(near[reach]);
        if loss >= FAINTEST { f32::from(loss) / f32::from(floor) } else { 0.0 }
    };
    let depths: Vec<_> = shades.windows(2 * reach + 1).map(depth).collect();
    let lines = depths.split(|&depth| depth == 0.0).filter(|line| !line.is_empty());
    let crossed = lines.filter(|line| line.iter().all(|&depth| depth < DEEPEST)).count();
    let is_ruled = !import.is_traced() && 10 * (crossed + 1) >= 9 * inner.len();
    crossed > 0 && !is_ruled
}

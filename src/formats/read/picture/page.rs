//! A whole picture as ink on paper, and the outlines of the things on it that may be mazes.

use super::{
    ink::{INK, Light, Scan, spread},
    lines::Edges,
    outline::Outline,
};
use crate::{
    formats::read::plane::{Plane, Touch},
    maze::Point,
};

/// An outline is grown from each of this many of the largest connected parts of the ink.
const MOST_PARTS: usize = 16;
/// How many of the outlines are kept.
const MOST_OUTLINES: usize = 4;
/// The least span of a maze, as a share of the picture's longer side.
const SMALLEST_MAZE: f32 = 0.15;
/// The largest width of a scan's speck, as a share of the picture's longer side.
const LARGEST_SPECK: f32 = 0.004;
/// Corridors this wide, as a share of the picture's longer side, leave room for only a few walls.
const WIDE_CORRIDOR: f32 = 0.16;
/// How far outside a maze a point that means it may lie, as a share of the maze's span.
const FURTHEST_POINT: f32 = 0.2;

/// A picture, with one way of telling its ink from its paper.
pub(super) struct Page<'a> {
    pub scan: &'a Scan,
    pub light: Light,
    /// How much like ink each pixel is.
    pub darkness: Plane<u8>,
    /// The ink that is far thicker than the walls, such as an arrowhead, clip art or a dark margin.
    pub blots: Plane<bool>,
    /// The things that may be the maze, largest first.
    pub outlines: Vec<Outline>,
}

impl<'a> Page<'a> {
    /// `points` are the ends that the user gave. Only things near them all may be the maze.
    pub fn of(scan: &'a Scan, light: Light, points: &[Point]) -> Self {
        let mut darkness = scan.darkness(light);
        let longer_side = darkness.width.max(darkness.height) as f32;
        if light == Light::Even {
            let largest = (LARGEST_SPECK * longer_side).powi(2) as usize;
            let parts = darkness.map(|dark| dark >= INK).parts(Touch::Corners);
            for spot in parts.into_iter().filter(|part| part.len() <= largest).flatten() {
                darkness[spot] = 0;
            }
        }
        let ink = darkness.map(|dark| dark >= INK);
        let edges = Edges::of(&ink).filter(|_| light == Light::Even);
        let blots = edges.as_ref().and_then(|edges| blots_in(&ink, edges));
        let blots = blots.unwrap_or_else(|| ink.map(|_| false));
        let lines = Plane::from_fn(ink.width, ink.height, |spot| ink[spot] && !blots[spot]);
        let mut parts = lines.parts(Touch::Corners);
        // Ink that touches the edge of a photograph is the desk, or a maze that is cut off.
        if matches!(light, Light::Uneven(_)) {
            parts.retain(|part| !part.iter().any(|&spot| ink.is_on_edge(spot)));
        }

        let mut outlines = Outline::of_groups(&parts, MOST_PARTS);
        // Where walls are few, they need not interlock, and all of them are one maze.
        if edges.is_some_and(|edges| edges.corridor_pixels > WIDE_CORRIDOR * longer_side) {
            outlines.retain(|outline| outline.span() >= SMALLEST_MAZE * longer_side);
            outlines = vec![Outline::round_all(&outlines)];
        }
        outlines.retain(|outline| {
            let is_near = |&point: &Point| outline.is_near(point, FURTHEST_POINT * outline.span());
            outline.span() >= SMALLEST_MAZE * longer_side && points.iter().all(is_near)
        });
        outlines.truncate(MOST_OUTLINES);
        // A maze with no border may be loose walls that run off the picture.
        if light == Light::Even && edges_reached(&ink) + edges_reached(&ink.transposed()) >= 3 {
            outlines.push(Outline::of_picture(ink.width, ink.height));
        }
        Self { scan, light, darkness, blots, outlines }
    }
}

/// `None` where the walls are nearly as thick as the corridors, since thick ink is then wall too.
fn blots_in(ink: &Plane<bool>, edges: &Edges) -> Option<Plane<bool>> {
    if edges.wall_pixels >= 0.4 * edges.corridor_pixels {
        return None;
    }
    // Shrinking the ink wipes out its lines, and growing it again restores the rest.
    let reach = (1.5 * edges.wall_pixels) as usize + 2;
    let cores = spread(ink.map(u8::from), reach, u8::min);
    Some(spread(cores, reach + reach / 2, u8::max).map(|value| value > 0))
}

/// How many of the top and the bottom row have ink in them.
fn edges_reached(ink: &Plane<bool>) -> usize {
    [ink.rows().next(), ink.rows().last()]
        .into_iter()
        .flatten()
        .filter(|row| row.contains(&true))
        .count()
}

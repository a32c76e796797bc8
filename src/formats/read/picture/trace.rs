//! Reading a maze of any shape from a picture: measuring its corridors, setting aside the drawings in
//! them, and choosing how fine the tiles of its tracing must be.

use super::{
    ink::INK,
    lines::Edges,
    page::Page,
    placement::Placement,
    region::Region,
    tracing::{Traced, Tracing},
};
use crate::{
    formats::read::plane::{Plane, Spot, Touch, centre, middle_of},
    maze::Point,
};

/// The numbers of tiles across a corridor that are tried. The coarsest that shuts no corridor is
/// used.
const FINENESS: [f32; 3] = [3.2, 4.8, 7.0];
/// The least darkness that is a wall. It is below `INK`, as a faint line is safer taken for one.
const FAINT_INK: u8 = INK - INK / 5;
/// The most wall that a small island of walls can hold, as a multiple of its diameter. With more
/// ink than that, it is a drawing.
const MOST_WALLS_ACROSS: f32 = 2.8;
/// The least ink that is a figure and not a speck, in square corridor widths.
const SMALLEST_FIGURE: f32 = 0.035;
const MOST_BLOTS: usize = 8;
/// A maze with corridors of fewer pixels than this, in the original picture, is not traced.
const NARROWEST_CORRIDOR: f32 = 4.0;

/// Traces a region of a page, or gives `None` if it does not look like a maze. `points` are the ends
/// that the user gave.
pub(super) fn read(region: &Region, page: &Page, points: &[Point]) -> Option<Traced> {
    let [first, last] = region.outline.bounds();
    let (left, top, size) = (first.x as usize, first.y as usize, last - first);
    let rows: Vec<_> = (top..top + size.y as usize).map(|y| region.outline.columns_at(y)).collect();
    let mut ink = Plane::from_fn(size.x as usize, rows.len(), |(x, y)| {
        rows[y].contains(&(left + x)) && region.darkness[(left + x, top + y)] >= FAINT_INK
    });
    let [across, down] = [Edges::of(&ink)?, Edges::of(&ink.transposed())?];
    let wall = across.wall_pixels.midpoint(down.wall_pixels);
    let corridor = across.corridor_pixels.midpoint(down.corridor_pixels);
    let marks: Vec<_> =
        region.marks(corridor, Placement::SAME).iter().map(|mark| mark.at).collect();
    let has_ends = points.len() == 2 || marks.len() == 2;

    let area = rows.iter().map(|row| row.len()).sum::<usize>() as f32;
    let is_mostly_ink = corridor < 0.7 * wall
        || ink.values.iter().filter(|&&is_ink| is_ink).count() as f32 > 0.7 * area;
    // With nothing else to go by, a maze is several corridors across, whichever way it is turned.
    let breadth = area / region.outline.span();
    // Floor that is much thinner than the ink is more likely the walls, unless both points lie on it.
    let is_floor_shown = points.len() == 2
        && points.iter().all(|&point| {
            region.outline.contains(point)
                && region.darkness_at(point) < FAINT_INK
                && !region.is_coloured_at(point)
        });
    if corridor * page.scan.shrunk_by < NARROWEST_CORRIDOR
        || (is_mostly_ink && !is_floor_shown)
        || (breadth < 2.0 * corridor && !has_ends)
    {
        return None;
    }

    // Small drawings that stand free are rubbed out, and are reported with the blots as figures.
    let near_ends: Vec<_> = marks.iter().chain(points).map(|&end| end - first).collect();
    let mut figures = Vec::new();
    for part in ink.clone().parts(Touch::Corners) {
        if is_picture(&part, &near_ends, wall, corridor.min(breadth / 3.0)) {
            if part.len() as f32 > SMALLEST_FIGURE * corridor * corridor {
                figures.push(first + middle_of(&part));
            }
            for spot in part {
                ink[spot] = false;
            }
        }
    }
    let blots = Plane::from_fn(ink.width, ink.height, |(x, y)| {
        ink[(x, y)] && page.blots[(left + x, top + y)]
    });
    figures.extend(
        blots.parts(Touch::Corners).iter().take(MOST_BLOTS).map(|blot| first + middle_of(blot)),
    );

    // Among few walls the corridors are wide, but the tiles must still be fine enough to show them.
    let narrow = corridor.min(breadth / 3.0);
    let [coarse @ .., finest] = FINENESS
        .map(|tiles| Tracing::of(&ink, first, (narrow / tiles).max(1.0), corridor.min(breadth)));
    let is_as_good = |other: &Tracing| {
        other.gaps.len() == finest.gaps.len() && other.connected >= finest.connected - 0.02
    };
    let mut tracing = coarse.into_iter().find(is_as_good).unwrap_or(finest);
    // A page of writing, or a drawing of something else, falls into many pieces. So does a maze
    // whose thick walls are outlined, or one with no route, but that has its two ends.
    if tracing.connected < if has_ends { 0.3 } else { 0.7 } {
        return None;
    }
    // A point means the nearest floor, even from inside a figure. A mark means only where it lies.
    for &end in marks.iter().filter(|&&mark| points.len() < 2 && region.outline.contains(mark)) {
        tracing.keep_space_round(end, narrow);
    }
    tracing.into_traced(region, &figures, narrow)
}

/// Whether ink that touches no other is a mark's outline or a small drawing, which could block its
/// corridor. A drawing has more ink than walls would have in so small a space.
fn is_picture(part: &[Spot], marks: &[Point], wall: f32, corridor: f32) -> bool {
    let reach = |from| part.iter().map(|&spot| centre(spot).distance(from)).fold(0.0, f32::max);
    let radius = reach(middle_of(part));
    let is_dense = part.len() as f32 > MOST_WALLS_ACROSS * wall * 2.0 * radius;
    (is_dense && radius < 0.8 * corridor) || marks.iter().any(|&mark| reach(mark) < 0.62 * corridor)
}

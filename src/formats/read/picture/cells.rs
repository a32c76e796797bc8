//! A grid laid over a region of a picture, and the questions that can be asked of its ink: how full a
//! cell is, and whether a wall runs along a line. Each answer is plain or it is refused, so that a poor
//! picture is not misread.

use super::{ink::INK, placement::Placement, region::Region};
use crate::{formats::read::plane::Plane, maze::Point};

/// The most darkness that is still bare paper. Anything between this and [`INK`] may be a faint wall.
const PAPER: u8 = 72;
/// A line between two cells is sampled at this many places along its length.
const SAMPLES: usize = 9;

/// A region with a grid laid over it. All lengths and places here are in cells.
pub(super) struct Cells<'a> {
    pub region: &'a Region,
    /// Takes a place in cells to its pixel in the picture.
    pub placement: Placement,
    pub width: usize,
    pub height: usize,
    /// The most pixels that a cell takes.
    pub scale: f32,
}

/// How much of a cell is ink.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fill {
    Clear,
    /// The cell is partly inked, as by a letter or a small figure.
    Doodle,
    Solid,
}

impl Cells<'_> {
    fn darkness(&self, x: f32, y: f32) -> u8 {
        self.region.darkness_at(self.placement.apply(Point::new(x, y)))
    }

    /// How much ink is in the cell whose top left is at `x`, `y`, leaving out `margin` on each
    /// side.
    pub fn fill(&self, x: f32, y: f32, margin: f32) -> Fill {
        let inside = steps(margin, 1.0 - margin, 7);
        let spots =
            inside.clone().flat_map(|down| inside.clone().map(move |across| (across, down)));
        match share(spots.map(|(across, down)| self.darkness(x + across, y + down) >= INK)) {
            ..0.05 => Fill::Clear,
            0.9.. => Fill::Solid,
            _ => Fill::Doodle,
        }
    }

    /// The fill of every cell.
    pub fn fills(&self, margin: f32) -> Plane<Fill> {
        Plane::from_fn(self.width, self.height, |(x, y)| self.fill(x as f32, y as f32, margin))
    }

    /// Whether a wall runs from this corner of a cell, downward if `is_down` and otherwise to the right.
    /// `None` if that is not plain. Ink is looked for within `reach` of the line.
    pub fn wall(
        &self,
        (x, y): (f32, f32),
        is_down: bool,
        reach: f32,
        is_beside_doodle: bool,
    ) -> Option<bool> {
        let across = steps(-reach, reach, (3.0 * reach * self.scale) as usize + 3);
        let darkest_across = |along: f32| {
            let at = |aside: f32| {
                if is_down {
                    self.darkness(x + aside, y + along)
                } else {
                    self.darkness(x + along, y + aside)
                }
            };
            across.clone().map(at).max().unwrap_or(0)
        };
        // The ends of the line are left out, since other walls meet there.
        let margin = (reach + 0.04).min(0.42);
        let samples: Vec<_> = steps(margin, 1.0 - margin, SAMPLES).map(darkest_across).collect();
        let inked = samples.iter().filter(|&&darkness| darkness >= INK - INK / 8).count();
        let bare = samples.iter().filter(|&&darkness| darkness < PAPER).count();

        // A wall may have one flaw, and a pencil line may cross an opening. A doodle may lie along most
        // of one, but unlike a wall it does not reach both ends.
        let has_bare_end = samples[0].min(samples[SAMPLES - 1]) < PAPER;
        if inked >= SAMPLES - 1 {
            Some(true)
        } else if bare >= 6 || (is_beside_doodle && (has_bare_end || bare >= 3)) {
            Some(false)
        } else {
            None
        }
    }
}

/// `count` evenly spaced values, of which the first is `from` and the last is `to`.
fn steps(from: f32, to: f32, count: usize) -> impl Iterator<Item = f32> + Clone {
    (0..count).map(move |step| from + (to - from) * step as f32 / (count - 1) as f32)
}

/// The share of the items that are true.
pub(super) fn share(items: impl Iterator<Item = bool>) -> f32 {
    let (set, all) = items.fold((0, 0), |(set, all), item| (set + usize::from(item), all + 1));
    set as f32 / all.max(1) as f32
}

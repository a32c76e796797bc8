//! Finding the regions of a picture that may be mazes, each with its ink and its coloured marks.

use super::{
    colour::{Hue, tint},
    ink::{INK, Light, Scan},
    outline::Outline,
};
use crate::{
    formats::read::plane::{Plane, Spot, Touch, quantile},
    maze::Point,
};

/// How many of the largest things in a picture are tried.
const MOST_TRIES: usize = 3;
/// The least span of a region, as a share of the picture's longer side.
const SMALLEST_MAZE: f32 = 0.15;
/// How far a mark's tint must be from both the ink's and the paper's, in full light.
const LEAST_TINT: f32 = 50.0;
/// A pixel with no channel brighter than this is merely dark, and not coloured.
const DULLEST: u8 = 80;

/// A part of the picture that may hold a maze.
pub(super) struct Region {
    /// The way of telling ink from paper that found this region.
    pub light: Light,
    pub outline: Outline,
    /// How much like ink each pixel of the whole picture is. Coloured marks and routes inside the
    /// outline count as paper.
    pub darkness: Plane<u8>,
    /// The coloured patches inside the outline, largest first.
    patches: Vec<Patch>,
}

/// A connected area of one hue, which may mark an end or be a drawn route.
struct Patch {
    hue: Hue,
    middle: Point,
    /// Its area, in pixels.
    pixels: f32,
    /// Its diameter, in pixels.
    span: f32,
}

impl Region {
    /// The few largest things that this way of finding ink shows in the picture.
    pub fn all(scan: &Scan, light: Light) -> impl Iterator<Item = Self> {
        let darkness = scan.darkness(light);
        let mut parts = darkness.map(|dark| dark >= INK).parts(Touch::Corners);
        // Ink that touches the edge of a photograph is the desk, or a maze that is cut off.
        if matches!(light, Light::Uneven(_)) {
            parts.retain(|part| !part.iter().any(|&spot| darkness.is_on_edge(spot)));
        }
        let least = SMALLEST_MAZE * darkness.width.max(darkness.height) as f32;
        let outlines = Outline::of_groups(&parts, MOST_TRIES).into_iter();
        let outlines = outlines.filter(move |outline| outline.span() >= least);
        outlines.map(move |outline| Self::within(outline, darkness.clone(), scan, light))
    }

    /// The region inside an outline. Pixels whose colour is unlike both the usual ink and the usual
    /// paper are taken out of `darkness`, and become patches.
    fn within(outline: Outline, mut darkness: Plane<u8>, scan: &Scan, light: Light) -> Self {
        let (width, height) = (darkness.width, darkness.height);
        let inside = || {
            (0..height).flat_map(|y| {
                outline.columns_at(y).filter(move |&x| x < width).map(move |x| (x, y))
            })
        };
        let colour = |(x, y): Spot| scan.colours[(x as u32, y as u32)].0;
        let usual = |is_ink: bool| {
            let spots = inside().step_by(5).filter(|&spot| (darkness[spot] >= INK) == is_ink);
            let colours: Vec<_> = spots.map(colour).collect();
            [0, 1, 2].map(|channel| {
                quantile(colours.iter().map(|colour| colour[channel]), 0.5).unwrap_or(0)
            })
        };
        let [ink, paper] = [true, false].map(usual);
        let brightest = ink.into_iter().chain(paper).max().unwrap_or(0).max(128);
        let least = LEAST_TINT * f32::from(brightest) / 255.0;
        let [ink, paper] = [ink, paper].map(tint);
        // Any strength of the usual tint, up to double, is alike. A line's middle is stronger than
        // its soft edges, and a shadow is weaker.
        let is_unlike = |own: Point, usual: Point| {
            let strength = (own.dot(usual) / usual.dot(usual).max(1.0)).clamp(0.0, 2.0);
            own.distance(usual * strength) > least
        };
        let mut hues = darkness.map(|_| None);
        for spot in inside() {
            let (own, is_bright) =
                (tint(colour(spot)), colour(spot).iter().any(|&channel| channel > DULLEST));
            if is_bright
                && own.dot(own) > least * least
                && is_unlike(own, ink)
                && is_unlike(own, paper)
            {
                (hues[spot], darkness[spot]) = (Some(Hue::of(own)), 0);
            }
        }
        let patches = Hue::ALL.into_iter().flat_map(|hue| {
            let parts = hues.map(|own| own == Some(hue)).parts(Touch::Corners);
            parts.into_iter().map(move |part| Patch::of(hue, &part))
        });
        let mut patches: Vec<_> = patches.collect();
        patches.sort_by(|a, b| b.pixels.total_cmp(&a.pixels));
        Self { light, outline, darkness, patches }
    }

    /// The darkness at a point. Outside the picture it is 0, as for paper.
    pub fn darkness_at(&self, Point { x, y }: Point) -> u8 {
        let is_inside = (0.0..self.darkness.width as f32).contains(&x)
            && (0.0..self.darkness.height as f32).contains(&y);
        if is_inside { self.darkness[(x as usize, y as usize)] } else { 0 }
    }

    /// The hue and middle of each patch that is the right size to mark an end in corridors this
    /// many pixels wide, largest first. A patch that is too long is a drawn route.
    pub fn marks(&self, corridor: f32) -> impl Iterator<Item = (Hue, Point)> {
        let is_mark = move |patch: &&Patch| {
            patch.pixels >= 0.035 * corridor * corridor && patch.span <= 2.2 * corridor
        };
        self.patches.iter().filter(is_mark).map(|patch| (patch.hue, patch.middle))
    }
}

impl Patch {
    fn of(hue: Hue, part: &[Spot]) -> Self {
        let points = || part.iter().map(|&(x, y)| Point::new(x as f32 + 0.5, y as f32 + 0.5));
        let pixels = part.len() as f32;
        let middle = points().fold(Point::default(), |sum, point| sum + point * (1.0 / pixels));
        Self {
            hue,
            middle,
            pixels,
            span: 2.0 * points().map(|point| point.distance(middle)).fold(0.0, f32::max),
        }
    }
}

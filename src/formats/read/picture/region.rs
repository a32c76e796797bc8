//! A part of a picture that may be a maze, with its ink told apart from its coloured marks.

use super::{
    colour::tint,
    ink::{INK, Light},
    outline::Outline,
    page::Page,
    placement::Placement,
};
use crate::{
    formats::{
        colours::{self, Rgb},
        read::{
            evidence::{Figure, Hue},
            plane::{Plane, Spot, Touch, centre, middle_of, quantile},
        },
    },
    maze::Point,
};

/// How far a mark's tint must be from both the ink's and the paper's, in full light.
const LEAST_TINT: f32 = 50.0;
/// A pixel with no channel brighter than this is merely dark, and not coloured.
const DULLEST: u8 = 64;
/// How far outside the outline marks are looked for, as a share of its span.
const SURROUNDINGS: f32 = 0.1;
/// The most coloured marks that are reported.
const MOST_MARKS: usize = 48;

#[derive(Clone)]
pub(super) struct Region {
    /// The way of telling ink from paper that found this region.
    pub light: Light,
    pub outline: Outline,
    /// How much like ink each pixel of the whole picture is. Coloured marks count as paper.
    pub darkness: Plane<u8>,
    /// Whether its ink and paper have the colours of Scurry's own pictures.
    pub is_own: bool,
    /// The coloured patches that may be marks, largest first.
    patches: Vec<Patch>,
    /// The coloured lines, which count as ink. They are either walls or a route that someone drew.
    lines: Vec<Patch>,
}

/// A connected area of one hue.
#[derive(Clone)]
struct Patch {
    hue: Hue,
    pixels: Vec<Spot>,
    middle: Point,
    /// Its diameter, in pixels.
    span: f32,
}

impl Region {
    pub fn within(outline: &Outline, page: &Page) -> Self {
        let colour = |(x, y): Spot| page.scan.colours[(x as u32, y as u32)].0;
        let Plane { width, height, .. } = page.darkness;
        let usual = |is_ink: bool| {
            let inside = (0..height).flat_map(|y| outline.columns_at(y).map(move |x| (x, y)));
            let spots = inside
                .step_by(5)
                .filter(|&(x, y)| x < width && (page.darkness[(x, y)] >= INK) == is_ink);
            let colours: Vec<_> = spots.map(colour).collect();
            [0, 1, 2].map(|channel| {
                quantile(colours.iter().map(|colour| colour[channel]), 0.5).unwrap_or(0)
            })
        };
        let [ink, paper] = [true, false].map(usual);
        let ([first, last], margin) = (outline.bounds(), SURROUNDINGS * outline.span());
        let hue_of = hues_unlike(ink, paper);
        let hues = Plane::from_fn(width, height, |spot| {
            let Point { x, y } = centre(spot);
            let is_near = (first.x - margin..last.x + margin).contains(&x)
                && (first.y - margin..last.y + margin).contains(&y);
            if is_near { hue_of(colour(spot)) } else { None }
        });

        let (mut darkness, mut patches, mut lines) =
            (page.darkness.clone(), Vec::new(), Vec::new());
        for hue in Hue::ALL {
            for pixels in hues.map(|own| own == Some(hue)).parts(Touch::Corners) {
                let patch = Patch::of(hue, pixels);
                let is_line = patch.span >= 0.04 * outline.span()
                    && (patch.pixels.len() as f32) < 0.15 * patch.span * patch.span
                    && outline.is_near(patch.middle, 0.0);
                for &spot in &patch.pixels {
                    darkness[spot] = if is_line { u8::MAX } else { 0 };
                }
                if is_line { lines.push(patch) } else { patches.push(patch) }
            }
        }
        patches.sort_by_key(|patch| std::cmp::Reverse(patch.pixels.len()));
        let is_alike =
            |a: Rgb, b: Rgb, slack| (0..3).all(|channel| a[channel].abs_diff(b[channel]) <= slack);
        // Only square mazes have a tinted floor, and thin lines look paler than they were drawn.
        let is_own = if is_alike(paper, colours::FLOOR, 4) {
            is_alike(ink, colours::LINE, 80)
        } else {
            is_alike(ink, colours::LINE, 12) && ink[2] >= ink[0] + 8
        };
        Self { light: page.light, outline: outline.clone(), darkness, is_own, patches, lines }
    }

    /// Whether it has coloured lines that may be a drawn route, as they are all of one hue.
    pub fn may_have_route(&self) -> bool {
        self.lines.first().is_some_and(|first| self.lines.iter().all(|line| line.hue == first.hue))
    }

    /// The region with its coloured lines rubbed out, if they may be a drawn route.
    pub fn without_route(&self) -> Option<Self> {
        let mut region = self.may_have_route().then(|| self.clone())?;
        for spot in std::mem::take(&mut region.lines).into_iter().flat_map(|line| line.pixels) {
            region.darkness[spot] = 0;
        }
        Some(region)
    }

    pub fn is_coloured_at(&self, point: Point) -> bool {
        self.patches.iter().any(|patch| patch.middle.distance(point) <= patch.span / 2.0)
    }

    pub fn is_in_picture(&self, Point { x, y }: Point) -> bool {
        (0.0..self.darkness.width as f32).contains(&x)
            && (0.0..self.darkness.height as f32).contains(&y)
    }

    /// The darkness at a point. Outside the picture it is 0, as for paper.
    pub fn darkness_at(&self, at: Point) -> u8 {
        if self.is_in_picture(at) { self.darkness[(at.x as usize, at.y as usize)] } else { 0 }
    }

    /// The patches that are the right size to mark an end in corridors this many pixels wide, largest
    /// first. `placement` is that of the grid on which they are to be given.
    pub fn marks(&self, corridor: f32, placement: Placement) -> Vec<Figure> {
        // Few walls make very wide corridors, but no larger marks.
        let smallest = 0.035 * corridor.min(self.outline.span() / 8.0).powi(2);
        let marks = self
            .patches
            .iter()
            .filter(|patch| patch.pixels.len() as f32 >= smallest && patch.span <= 3.5 * corridor);
        let figure = |patch: &Patch| Figure {
            hue: Some(patch.hue),
            at: placement.inverse().apply(patch.middle),
            size: patch.pixels.len() as f32,
        };
        marks.take(MOST_MARKS).map(figure).collect()
    }
}

/// A function that gives the hue of a colour which is unlike both the usual ink and the usual paper.
fn hues_unlike(ink: Rgb, paper: Rgb) -> impl Fn(Rgb) -> Option<Hue> {
    let brightest = ink.into_iter().chain(paper).max().unwrap_or(0).max(128);
    let least = LEAST_TINT * f32::from(brightest) / 255.0;
    // Any strength of the usual tint, up to double, is alike. A line's middle is stronger than its
    // soft edges, and a shadow is weaker.
    let is_unlike = move |own: Point, usual: Point| {
        let strength = (own.dot(usual) / usual.dot(usual).max(1.0)).clamp(0.0, 2.0);
        own.distance(usual * strength) > least
    };
    let [ink, paper] = [ink, paper].map(tint);
    move |colour| {
        let own = tint(colour);
        let is_coloured =
            own.dot(own) > least * least && colour.iter().any(|&channel| channel > DULLEST);
        (is_coloured && is_unlike(own, ink) && is_unlike(own, paper)).then(|| Hue::of(own))
    }
}

impl Patch {
    fn of(hue: Hue, pixels: Vec<Spot>) -> Self {
        let middle = middle_of(&pixels);
        let radius = pixels.iter().map(|&spot| centre(spot).distance(middle)).fold(0.0, f32::max);
        Self { hue, pixels, middle, span: 2.0 * radius }
    }
}

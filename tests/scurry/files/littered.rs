//! Our own mazes on pages that are littered with arrows, words, clip art, stray dots and other mazes.
//! The reader must be right or ask, and must be right once it is told the ends.

use image::{ImageFormat, Rgb, RgbImage, imageops};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;
use scurry::{
    formats::{self, CellSize, Format, Import, ReadError, ReadOptions, WallWidth},
    maze::{Maze, Position, Shape, Size},
};

use super::{generated, photographs::encoded, read, written};

const PAGES: u64 = 24;
const CELL: i32 = 28;
const MARGIN: i32 = 110;
const INK: [u8; 3] = [20, 20, 20];
const COLOURS: [[u8; 3]; 5] = [[220, 30, 30], [30, 160, 60], [40, 80, 220], [240, 170, 20], INK];

type Pixel = [i32; 2];

/// A page with a maze on it, and the true route in the page's pixels.
struct Page {
    pixels: RgbImage,
    route: Vec<Pixel>,
    /// The top left and the bottom right of the maze's own picture.
    corners: [Pixel; 2],
    dice: Xoshiro256PlusPlus,
}

fn route_of(import: &Import) -> Vec<Pixel> {
    let pixels = import.route_pixels(&import.maze.shortest_route().expect("a route")).unwrap();
    pixels.into_iter().map(|pixel| pixel.map(|at| at as i32)).collect()
}

/// A maze's walls alone in black on white, and its route, which is read from the clean export.
fn walls_and_route(maze: &Maze) -> (RgbImage, Vec<Pixel>) {
    let png = written(maze, Format::Png, |options| {
        (options.cell_size, options.wall_width) =
            (CellSize::clamped(CELL as u32), Some(WallWidth::clamped(3)));
    });
    let mut walls = image::load_from_memory(&png).unwrap().into_rgb8();
    for pixel in walls.pixels_mut() {
        pixel.0 = if pixel.0.iter().all(|&channel| channel < 110) { INK } else { [255; 3] };
    }
    (walls, route_of(&read(png).unwrap()))
}

fn distance([x, y]: Pixel, [other_x, other_y]: Pixel) -> f32 {
    ((x - other_x) as f32).hypot((y - other_y) as f32)
}

impl Page {
    fn new(seed: u64) -> Self {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let maze = |name: String, side| {
            generated(|settings| {
                settings.shape = if seed % 3 == 2 { Shape::Hex } else { Shape::Square };
                (settings.size, settings.seed) = (Some(Size::new(side, side)), name);
            })
        };
        let side = dice.random_range(7..=11);
        let (walls, route) = walls_and_route(&maze(seed.to_string(), side));
        let [width, height] = [walls.width(), walls.height()].map(|side| side as i32);
        let copies = if dice.random_bool(0.25) { 2 } else { 1 };
        let mut pixels = RgbImage::from_pixel(
            (copies * (width + 2 * MARGIN)) as u32,
            (height + 2 * MARGIN) as u32,
            Rgb([255; 3]),
        );
        imageops::replace(&mut pixels, &walls, MARGIN.into(), MARGIN.into());
        let (other, _) = walls_and_route(&maze(format!("other {seed}"), side));
        imageops::replace(&mut pixels, &other, (width + 3 * MARGIN).into(), MARGIN.into());
        let route = route.into_iter().map(|pixel| pixel.map(|at| at + MARGIN)).collect();
        Self { pixels, route, corners: [[MARGIN; 2], [MARGIN + width, MARGIN + height]], dice }
    }

    fn ends(&self) -> [Pixel; 2] {
        [self.route[0], *self.route.last().unwrap()]
    }

    /// Paints the pixels within `reach` of `middle` whose offsets from it pass `is_inked`.
    fn paint(
        &mut self,
        middle: Pixel,
        reach: i32,
        colour: [u8; 3],
        is_inked: impl Fn(i32, i32) -> bool,
    ) {
        for (x, y) in (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x, y))) {
            let pixel =
                self.pixels.get_pixel_mut_checked((middle[0] + x) as u32, (middle[1] + y) as u32);
            if let Some(pixel) = pixel.filter(|_| is_inked(x, y)) {
                pixel.0 = colour;
            }
        }
    }

    fn any_colour(&mut self) -> [u8; 3] {
        COLOURS[self.dice.random_range(0..COLOURS.len())]
    }

    fn litter(&mut self) {
        let [[left, top], [right, bottom]] = self.corners;
        for [x, y] in self.ends() {
            let outward = if x - left < right - x { -1 } else { 1 };
            let beside = [x + outward * self.dice.random_range(CELL..2 * CELL), y];
            let colour = self.any_colour();
            match self.dice.random_range(0..3) {
                // An arrow, with its head at the right.
                0 => self.paint(beside, 12, colour, |x, y| {
                    y.abs() <= if x < 0 { 2 } else { (12 - x) * 2 / 3 }
                }),
                // A word, whose letters are like an E, an H and an E.
                1 => self.paint(beside, 13, colour, |x, y| {
                    y.abs() <= 6 && (x + 13) % 9 < 6 && ((x + 13) % 9 < 2 || y % 6 == 0)
                }),
                _ => {}
            }
        }
        // Clip art above and below: discs with outlines.
        for _ in 0..self.dice.random_range(0..6) {
            let (radius, colour) = (self.dice.random_range(10..32), self.any_colour());
            let y = if self.dice.random_bool(0.5) { top - 45 } else { bottom + 45 };
            let middle = [self.dice.random_range(left..right), y];
            self.paint(middle, radius, INK, |x, y| x * x + y * y <= radius * radius);
            self.paint(middle, radius, colour, |x, y| x * x + y * y <= (radius - 3).pow(2));
        }
        // Stray dots in the corridors. Two of them would be as good as a start and a goal.
        for _ in 0..[0, 0, 1, 3][self.dice.random_range(0..4)] {
            let middle = self.route[self.dice.random_range(0..self.route.len())];
            let (radius, colour) =
                (self.dice.random_range(1..4), COLOURS[self.dice.random_range(0..4)]);
            self.paint(middle, radius, colour, |x, y| x * x + y * y <= radius * radius);
        }
    }

    /// Whether a route that was read joins the true ends, by the true way.
    fn is_right(&self, route: &[Pixel]) -> bool {
        let is_near = |pixel: Pixel, others: &[Pixel], cells: f32| {
            others.iter().any(|&other| distance(pixel, other) <= cells * CELL as f32)
        };
        let ends = [route[0], *route.last().unwrap()];
        self.ends().into_iter().all(|end| is_near(end, &ends, 1.2))
            && route.iter().all(|&pixel| is_near(pixel, &self.route, 1.0))
            && self.route.iter().all(|&pixel| is_near(pixel, route, 1.0))
    }
}

#[test]
fn a_littered_page_is_read_rightly_or_asked_about_and_rightly_once_its_ends_are_given() {
    let is_answered = |&seed: &u64| {
        let mut page = Page::new(seed);
        page.litter();
        let file =
            encoded(&page.pixels, if seed % 2 == 0 { ImageFormat::Png } else { ImageFormat::Jpeg });

        let [from, to] = page.ends().map(|[x, y]| Some(Position::new(x as u32, y as u32)));
        let options = with!(ReadOptions::default(), from_pixel = from, to_pixel = to);
        let told = formats::read_with(&file[..], &options)
            .unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        assert!(page.is_right(&route_of(&told)), "seed {seed}, with its ends");

        match read(&file) {
            Ok(import) => assert!(page.is_right(&route_of(&import)), "seed {seed}"),
            Err(ReadError::Unsure(_)) => return false,
            Err(error) => panic!("seed {seed}: {error}"),
        }
        true
    };
    let answered = (0..PAGES).into_par_iter().filter(is_answered).count() as u64;
    assert!(answered >= PAGES / 4, "only {answered} needed no question");
}

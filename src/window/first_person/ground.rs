//! Draws the sky, the floor, and the marks on the floor, in first person.

use bevy_egui::egui::Color32;

use super::{
    eye::{HEIGHT, NEAREST, clipped},
    scene::Scene,
    sight::FARTHEST,
};
use crate::{
    maze::{Bridge, Cell, Point, Sides, stable_hash},
    window::{
        motion::glide::between,
        paint::shapes::Shapes,
        theme::{palette::Lighting, places::Surroundings},
    },
};

/// The sky is drawn in this many bands of colour.
const BANDS: u8 = 14;
/// How many planks or stripes go once round the horizon.
const PLANKS: u8 = 56;
/// The directions of the sun (the first) and the clouds, in whole turns clockwise from north.
const BEARINGS: [f32; 5] = [0.29, 0.04, 0.47, 0.63, 0.81];

impl Scene<'_> {
    /// The colour that distant things fade into.
    fn haze(&self) -> Color32 {
        let palette = &self.appearance.palette;
        palette.backdrop.lerp_to_gamma(self.overhead(), 0.35)
    }

    /// The colour of the sky, or indoors of the ceiling.
    fn overhead(&self) -> Color32 {
        let palette = &self.appearance.palette;
        match palette.lighting {
            Lighting::Lantern => palette.fog,
            _ if palette.scenery().surroundings == Surroundings::Outdoors => palette.cool,
            Lighting::Day => palette.backdrop.lerp_to_gamma(palette.wall, 0.3),
            Lighting::Night | Lighting::Plain => palette.backdrop,
        }
    }

    /// `colour` as it looks this many cells away.
    pub fn faded(&self, colour: Color32, depth: f32) -> Color32 {
        colour.lerp_to_gamma(self.haze(), (depth / FARTHEST).clamp(0.0, 1.0))
    }

    /// Adds the opaque background: the sky's gradient, and the floor of each cell in sight.
    pub fn add_ground(&self, shapes: &mut Shapes) {
        let ([first, last], horizon) = (self.eye.corners, self.eye.horizon.y);
        let mut band = |colour, top: f32, bottom: f32| {
            let corners = [(first.x, top), (last.x, top), (last.x, bottom), (first.x, bottom)];
            shapes.colour(colour).polygon(corners.map(|(x, y)| Point::new(x, y)));
        };
        let level = |band: u8| first.y + (horizon - first.y) * f32::from(band) / f32::from(BANDS);
        for index in 0..BANDS {
            let colour =
                self.overhead().lerp_to_gamma(self.haze(), f32::from(index) / f32::from(BANDS - 1));
            band(colour, level(index), level(index + 1));
        }
        // Haze fills the distance below the horizon, and the cells' floors cover the rest.
        band(self.haze(), horizon, self.eye.project(Point::new(0.0, FARTHEST / 2.0), 0.0).y);

        self.add_surroundings(shapes);

        let (grid, palette) = (self.appearance.maze.grid(), &self.appearance.palette);
        for &(cell, _, is_under) in &self.sight.cells {
            let outline: Vec<_> = grid
                .edges(cell)
                .flat_map(|(_, edge)| edge.pieces())
                .map(|(from, _)| from)
                .collect();
            let shade = 0.03
                + 0.025 * (stable_hash(cell.index().to_le_bytes().into_iter().take(4)) % 4) as f32;
            let colour = match Bridge::on(self.appearance.layout(), cell) {
                Some(_) if is_under => palette.floor.lerp_to_gamma(Color32::BLACK, 0.4),
                Some(_) => palette.wood,
                None => self.appearance.bare_floor(cell).lerp_to_gamma(palette.wall, shade),
            };
            shapes.colour(self.faded(colour, self.eye.relative(grid.centre(cell)).y));
            // The triangles fan out from the centre, since a cell of a circular maze is not convex.
            for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
                let corners = [grid.centre(cell), from, to].map(|corner| self.eye.relative(corner));
                let corners = clipped(&corners, |corner| corner.y - NEAREST);
                shapes.polygon(corners.into_iter().map(|corner| self.eye.project(corner, 0.0)));
            }
        }
    }

    /// Adds what stands far behind the walls, all round: a fence outdoors, and striped wallpaper
    /// indoors.
    fn add_surroundings(&self, shapes: &mut Shapes) {
        let (eye, palette) = (&self.eye, &self.appearance.palette);
        let (colour, height, point) = match palette.scenery().surroundings {
            _ if !palette.has_room() => return,
            Surroundings::Underground => return,
            Surroundings::Outdoors => {
                (palette.in_room(0xfbf5e8).lerp_to_gamma(self.haze(), 0.3), 0.3, 0.05)
            }
            Surroundings::Indoors => (self.overhead().lerp_to_gamma(self.haze(), 0.6), 2.0, 0.0),
        };
        shapes.colour(colour);
        for plank in (0..PLANKS).map(f32::from) {
            let ways = [0.0, 0.6].map(|edge| {
                eye.relative(eye.at + Point::heading((plank + edge) / f32::from(PLANKS)))
            });
            if ways.iter().all(|way| way.y > 0.3) {
                let [left, right] = ways.map(|way| way.x / way.y);
                let corners = [
                    (left, 0.0),
                    (left, -height),
                    (left.midpoint(right), -height - point),
                    (right, -height),
                    (right, 0.0),
                ];
                shapes.polygon(corners.map(|(x, y)| eye.horizon + Point::new(x, y) * eye.focus));
            }
        }
    }

    /// Adds the sun and the clouds. They keep their compass directions, so they tell the player
    /// which way the mouse is facing.
    pub fn add_sun_and_clouds(&self, shapes: &mut Shapes) {
        let (eye, palette) = (&self.eye, &self.appearance.palette);
        for (index, bearing) in (0_u8..).zip(BEARINGS) {
            let way = eye.relative(eye.at + Point::heading(bearing));
            let rise = 0.5 + 0.05 * f32::from(index % 3);
            let at =
                |x: f32, y: f32| eye.horizon + Point::new(way.x / way.y + x, y - rise) * eye.focus;
            if way.y < 0.3 {
                continue;
            } else if index == 0 {
                // Indoors the sun becomes a lamp, hanging on a cord.
                let cord = if palette.scenery().surroundings == Surroundings::Outdoors {
                    0.0
                } else {
                    -1.0
                };
                shapes.colour(palette.wall).line(at(0.0, 0.0), at(0.0, cord), 0.008 * eye.focus);
                shapes
                    .colour(Color32::from_rgb(0xff, 0xf6, 0xd6))
                    .disc(at(0.0, 0.0), 0.085 * eye.focus);
            } else if palette.scenery().surroundings == Surroundings::Outdoors {
                shapes.colour(palette.cool.lerp_to_gamma(
                    palette.glint,
                    if palette.has_dark_floor() { 0.3 } else { 0.85 },
                ));
                shapes.line(at(-0.11, 0.0), at(0.11, 0.0), 0.06 * eye.focus);
                for puff in 0..index.min(3) {
                    shapes.disc(at(0.055 * f32::from(puff) - 0.05, -0.025), 0.045 * eye.focus);
                }
            }
        }
    }

    /// Adds the marks on the floor: dots for the trail, arrows for a hint, and rings round the
    /// start and round the junction that a hint points out.
    pub fn add_trail(&self, shapes: &mut Shapes) {
        let (maze, palette, trail) =
            (&self.appearance.maze, &self.appearance.palette, self.player.run.trail());
        let (grid, hints) = (maze.grid(), self.player.hints);
        let mut dots = |colour, [from, to]: [Cell; 2], radius: f32| {
            let count = if grid.side_toward(from, to).is_some() { 3_u8 } else { 6 };
            // Each of a step's two cells draws the half that is nearer to it.
            for share in (0..count).map(|dot| (f32::from(dot) + 0.5) / f32::from(2 * count)) {
                self.add_spot(shapes, colour, between(grid, from, to, share), radius);
            }
        };
        // The real run is ahead of the animation, so leave out the steps that are not yet shown.
        let ahead =
            &self.player.run.path()[(self.glide.walked as usize).min(self.player.run.steps())..];
        for &(cell, ..) in &self.sight.cells {
            let sides = trail.sides(cell);
            for side in sides.walked & Sides::ALL {
                let step = [cell, maze.layout().step(cell, side)];
                let is_still_to_come =
                    ahead.windows(2).any(|next| next == step || next == [step[1], step[0]]);
                match sides.on_route().contains(side) {
                    _ if is_still_to_come => {}
                    true => dots(palette.trail, step, 0.05),
                    false => dots(palette.old_trail, step, 0.03),
                }
            }
        }
        let is_seen = |cell| self.sight.cells.iter().any(|seen| seen.0 == cell);
        for step in
            hints.shown.stretch.windows(2).filter(|step| grid.floor(step[0]) == grid.floor(step[1]))
        {
            for (cell, share) in [(step[0], 0.35), (step[1], 0.85)] {
                let [back, tip] =
                    [share - 0.18, share].map(|share| between(grid, step[0], step[1], share));
                if is_seen(cell) {
                    self.add_arrow(shapes, back, tip);
                }
            }
        }
        for (cell, colour) in
            [(Some(maze.start()), palette.trail), (hints.shown.junction, palette.guide)]
        {
            let is_seen = |&cell: &Cell| cell != self.eye.cell && self.slice_of(cell).is_some();
            if let Some(cell) = cell.filter(is_seen) {
                let on_ring =
                    |dot: u8| grid.centre(cell) + Point::heading(f32::from(dot) / 14.0) * 0.27;
                for dot in 0..14 {
                    self.add_spot(shapes, colour, on_ring(dot), 0.05);
                }
            }
        }
    }

    fn add_arrow(&self, shapes: &mut Shapes, back: Point, tip: Point) {
        let [back, tip] = [back, tip].map(|point| self.eye.relative(point));
        let aside = Point::new(tip.y - back.y, back.x - tip.x);
        for barb in [back + aside, back - aside].into_iter().filter(|barb| barb.y.min(tip.y) > 0.3)
        {
            let [from, to] = [barb, tip].map(|point| self.eye.project(point, 0.0));
            shapes.colour(self.faded(self.appearance.palette.guide, tip.y)).line(
                from,
                to,
                0.03 * self.eye.size_at(tip),
            );
        }
    }

    /// Adds a disc that lies flat on the floor.
    fn add_spot(&self, shapes: &mut Shapes, colour: Color32, place: Point, radius: f32) {
        let place = self.eye.relative(place);
        if place.y > 0.3 {
            // The farther away a disc on the floor is, the flatter it looks.
            let wide = radius * self.eye.size_at(place);
            let (high, middle) =
                (wide * (HEIGHT / place.y).clamp(0.18, 1.0), self.eye.project(place, 0.0));
            let half = Point::new(wide - high, 0.0);
            shapes.colour(self.faded(colour, place.y)).line(
                middle - half,
                middle + half,
                2.0 * high,
            );
        }
    }
}

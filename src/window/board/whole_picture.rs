//! Paints the whole maze into an image, pixel by pixel, for the minimap and the zoomed-out view.
//!
//! The cost follows the size of the image, and not of the maze. It cannot shimmer as tiny meshes
//! would, since it is painted once.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::egui::Color32;

use super::trail::{Retrace, ShownTrail};
use crate::{
    game::level::Repaint,
    maze::{Cell, Point},
    platform::NextFrame,
    window::{motion::view::vector, paint::appearance::Appearance},
};

/// With fewer pixels a cell there is no room for walls, and the picture only suggests them.
const FINE_SCALE: f32 = 2.0;
/// A large picture is painted over several frames, so that none stalls.
const PIXELS_A_FRAME: u32 = 40_000;
/// The limit on the maze's width and height in the image, in pixels.
const LONGEST_SIDE: f32 = 4096.0;

/// An image of the whole maze, and how far the painting of it has got.
#[derive(Default)]
pub struct Picture {
    pub image: Handle<Image>,
    /// Whether it lies over another picture of the maze, and has only the trail.
    pub is_overlay: bool,
    /// How many pixels wide a cell is, or 0 while the picture is not in use.
    scale: f32,
    size: UVec2,
    rows_painted: u32,
}

impl Picture {
    pub fn new(image: Handle<Image>) -> Self {
        Self { image, ..default() }
    }

    /// The picture's middle and its size, in cells, for placing it over the maze.
    pub fn place(&self) -> (Point, Vec2) {
        (self.point_at(self.size.as_vec2() / 2.0), self.size.as_vec2() / self.scale)
    }

    /// The point of the maze at a pixel. The picture starts a pixel before the maze, to leave room
    /// for the top and left walls.
    fn point_at(&self, pixel: Vec2) -> Point {
        Point::new(pixel.x - 1.0, pixel.y - 1.0) * (1.0 / self.scale)
    }

    /// The pixels within `reach` pixels of a point.
    fn pixels_near(&self, point: Point, reach: f32) -> impl Iterator<Item = UVec2> + use<> {
        let [first, last] = [-reach, reach]
            .map(|reach| (vector(point) * self.scale + 1.0 + reach).as_uvec2().min(self.size - 1));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| UVec2::new(x, y)))
    }
}

/// Everything needed to paint a [`Picture`], bundled as one system parameter.
#[derive(SystemParam)]
pub struct Painter<'w, 's> {
    appearance: Appearance<'w>,
    trails: Query<'w, 's, &'static ShownTrail>,
    repaints: MessageReader<'w, 's, Repaint>,
    retraces: MessageReader<'w, 's, Retrace>,
    images: ResMut<'w, Assets<Image>>,
    next_frame: Res<'w, NextFrame>,
}

impl Painter<'_, '_> {
    /// Keeps the picture up to date at about `scale` pixels a cell. `None` means that it is not in
    /// use, and it is painted afresh when it is next wanted.
    pub fn update(&mut self, picture: &mut Picture, scale: Option<f32>) {
        let changes: Vec<_> = self
            .repaints
            .read()
            .copied()
            .chain(self.retraces.read().map(|retrace| retrace.0))
            .collect();
        let Some(scale) = scale else {
            picture.scale = 0.0;
            return;
        };
        let grid = self.appearance.maze.grid();
        let is_shown_as_painted = scale.fract() == 0.0;
        // Whole pixels a cell keep the walls even.
        let scale = if scale >= FINE_SCALE { scale.ceil() } else { scale }
            .min(LONGEST_SIDE / vector(grid.extent()).max_element());
        let size = (vector(grid.extent()) * scale).ceil().as_uvec2() + 1;
        // Another maze of the same size is painted over the old one, so that nothing flashes.
        if (scale, size) != (picture.scale, picture.size) {
            (picture.scale, picture.size) = (scale, size);
            let size = Extent3d { width: picture.size.x, height: picture.size.y, ..default() };
            let mut blank = Image::new_fill(
                size,
                TextureDimension::D2,
                &[0; 4],
                TextureFormat::Rgba8UnormSrgb,
                RenderAssetUsages::all(),
            );
            if is_shown_as_painted {
                // Taking the nearest pixel is exact then, and much cheaper for a software renderer.
                blank.sampler = ImageSampler::nearest();
            }
            _ = self.images.insert(&picture.image, blank);
            picture.rows_painted = 0;
        } else if self.appearance.maze.is_changed() || changes.contains(&Repaint::Everything) {
            picture.rows_painted = 0;
        }

        let mut cells: Vec<_> = changes
            .iter()
            .filter_map(|&change| if let Repaint::Cell(cell) = change { Some(cell) } else { None })
            .filter(|cell| cell.index() < grid.cell_count())
            .collect();
        // Collect the pixels to paint: the next band of rows, then those round each changed cell.
        let mut strokes = Vec::new();
        if picture.rows_painted < picture.size.y {
            let rows = picture.rows_painted
                ..(picture.rows_painted + PIXELS_A_FRAME.div_ceil(picture.size.x))
                    .min(picture.size.y);
            picture.rows_painted = rows.end;
            let pixels = rows.flat_map(|y| (0..picture.size.x).map(move |x| UVec2::new(x, y)));
            strokes.extend(pixels.map(|pixel| (pixel, self.colour_at(picture, pixel))));
            if picture.rows_painted == picture.size.y && scale < FINE_SCALE {
                cells.extend(self.trails.iter().flat_map(|shown| shown.trail.visited()));
            }
            self.next_frame.at_once();
        }
        for cell in cells {
            if scale >= FINE_SCALE {
                strokes.extend(
                    picture
                        .pixels_near(grid.centre(cell), scale + 1.0)
                        .map(|pixel| (pixel, self.colour_at(picture, pixel))),
                );
            } else if let Some(colour) = self.trail_colour(cell) {
                // One pixel covers many cells, so the trail is stamped on and not sampled.
                strokes.extend(
                    picture.pixels_near(grid.centre(cell), 0.5).map(|pixel| (pixel, colour)),
                );
            }
        }
        self.apply(picture, strokes);
    }

    /// Writes pixels to the image. It borrows the image mutably only if a pixel changes, since that
    /// sends all of it to the GPU.
    fn apply(&mut self, picture: &Picture, mut strokes: Vec<(UVec2, Color32)>) {
        let index = |pixel: UVec2| (pixel.y * picture.size.x + pixel.x) as usize;
        if let Some(data) = self.images.get(&picture.image).and_then(|image| image.data.as_ref()) {
            strokes
                .retain(|&(pixel, colour)| data.as_chunks().0[index(pixel)] != colour.to_array());
        }
        if !strokes.is_empty()
            && let Some(mut image) = self.images.get_mut(&picture.image)
            && let Some(data) = &mut image.data
        {
            for (pixel, colour) in strokes {
                data.as_chunks_mut().0[index(pixel)] = colour.to_array();
            }
        }
    }

    fn trail_colour(&self, cell: Cell) -> Option<Color32> {
        let (palette, is_in_play) = (&self.appearance.palette, !self.appearance.maze.is_preview());
        let trails = self.trails.iter().filter(|shown| is_in_play && shown.trail.has_visited(cell));
        let shown = trails.max_by_key(|shown| shown.trail.is_on_route(cell))?;
        let live = palette.trail_of(shown.seat.unwrap_or_default());
        Some(if shown.trail.is_on_route(cell) { live } else { palette.old_trail })
    }

    /// The colour of one pixel. It is a wall if a wall lies between it and the pixel to its right
    /// or below it.
    fn colour_at(&self, picture: &Picture, pixel: UVec2) -> Color32 {
        let (appearance, palette) = (&self.appearance, &self.appearance.palette);
        let (grid, layout) = (appearance.maze.grid(), appearance.layout());
        let cell_at = |pixel: UVec2| {
            grid.cell_at(picture.point_at(pixel.as_vec2() + 0.5))
                .filter(|&cell| appearance.floor(cell).is_some())
        };
        let here = cell_at(pixel);
        if picture.is_overlay {
            return here.and_then(|cell| self.trail_colour(cell)).unwrap_or(Color32::TRANSPARENT);
        }
        let has_lines = !appearance.maze.style().has_tiles();
        // The way under a bridge counts as closed, so that the bridge does not look like a
        // crossroads.
        let is_open = |from, to| layout.level_sides(from).any(|side| grid.step(from, side) == to);
        let is_walled_from = |there: Option<Cell>| match (here, there) {
            (Some(here), Some(there)) => {
                let is_known = || appearance.is_visible(here) || appearance.is_visible(there);
                picture.scale >= FINE_SCALE
                    && here != there
                    && is_known()
                    && !(is_open(here, there) && is_open(there, here))
            }
            _ => here != there,
        };
        if here.is_some_and(|cell| appearance.is_rock(cell))
            || (has_lines
                && [UVec2::X, UVec2::Y]
                    .into_iter()
                    .any(|step| is_walled_from(cell_at(pixel + step))))
        {
            return palette.wall;
        }
        let Some((cell, floor)) = here.and_then(|cell| Some((cell, appearance.floor(cell)?)))
        else {
            return Color32::TRANSPARENT;
        };
        match self.trail_colour(cell) {
            None if appearance.is_visible(cell) && !layout.arches(cell).is_empty() => palette.wood,
            Some(colour) => floor.lerp_to_gamma(colour, 0.8),
            // With no room to draw walls, a cell is darker the more walls it has.
            None if has_lines && picture.scale < FINE_SCALE && appearance.is_visible(cell) => floor
                .lerp_to_gamma(palette.wall, 0.36 - 0.05 * layout.open_sides(cell).len() as f32),
            None => floor,
        }
    }
}

//! The parts of a drawing: layers of filled or stroked lines, and the frame that places them.

use crate::{
    formats::{colours::Rgb, limits::picture_margin, write::ExportOptions},
    maze::{Grid, Maze, Point},
};

/// Points joined by straight lines. The last of a closed line is its first.
pub(in crate::formats::write) type Line = Vec<Point>;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::formats::write) enum Paint {
    Fill,
    /// Corners and ends are square if the layer is crisp, and round otherwise.
    Stroke {
        width: f32,
    },
}

/// Lines that are all painted alike.
pub(in crate::formats::write) struct Layer {
    pub colour: Rgb,
    pub paint: Paint,
    /// Whether the edges follow the pixels, and should not be smoothed.
    pub is_crisp: bool,
    pub lines: Vec<Line>,
}

/// Where a drawing will be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::formats::write) enum Medium {
    Screen,
    /// A printed page, on which large dark areas would waste ink.
    Paper,
}

/// Where a maze lies and how large it is drawn, in pixels or points.
#[derive(Clone, Copy)]
pub(in crate::formats::write) struct Frame {
    pub medium: Medium,
    /// The top left of the maze.
    pub origin: Point,
    /// The distance from one cell to the next.
    pub cell: f32,
    /// The thickness of thin walls. With 0, none are drawn.
    pub wall: f32,
}

impl Frame {
    /// The frame for an SVG or a PNG, which puts square walls on whole pixels.
    pub fn of_picture(maze: &Maze, options: &ExportOptions) -> Self {
        let cell = options.cell_size.get();
        let wall =
            if maze.style().has_tiles() { 0 } else { options.picture_wall_width().min(cell / 2) };
        let inset = picture_margin(cell) as f32 - (wall % 2) as f32 / 2.0;
        let origin = Point::new(inset, inset);
        Self { medium: Medium::Screen, origin, cell: cell as f32, wall: wall as f32 }
    }

    /// A picture's width and height in pixels.
    pub fn picture_size(grid: Grid, cell: u32) -> (u32, u32) {
        let side = |cells: f32| (cells * cell as f32).ceil() as u32 + 2 * picture_margin(cell);
        (side(grid.extent().x), side(grid.extent().y))
    }

    /// Converts a point from cells to pixels or points.
    pub(super) fn place(self, point: Point) -> Point {
        self.origin + point * self.cell
    }
}

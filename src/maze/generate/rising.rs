//! A set of mazes that rises from easy to hard, in level and in size.

use crate::maze::{Grid, Levels, Point, Settings, Shape, Size, Style};

// The area of the easiest maze, in cells.
const SMALLEST: f32 = 40.0;
/// The greatest area of the hardest maze, in cells.
const LARGEST: f32 = 1_400.0;
/// The area that each key adds to the easiest maze, in cells, since it needs a branch of its own.
const FOR_A_KEY: f32 = 30.0;
/// The area of the easiest field or cave, in cells. Their walls take up whole tiles.
const SMALLEST_TILES: f32 = 110.0;
/// The area of the easiest maze with a mask, in cells. An outline needs room to be made out.
const SMALLEST_MASKED: f32 = 330.0;

impl Settings {
    /// The settings for maze number `index` in a rising set of `count`.
    ///
    /// Unless these settings have a size, the maze grows with its level. `room` is the greatest
    /// width and height that there is space for, in cells.
    pub(crate) fn rising(
        &self,
        levels: Levels,
        (index, count): (usize, usize),
        room: Point,
    ) -> Self {
        let share = index as f32 / (count - 1).max(1) as f32;
        let level = levels.first() as f32 + share * (levels.last() - levels.first()) as f32;
        let difficulty = Some(levels.at(share));
        let size = self.size.or_else(|| self.size_for((level - 1.0) / 9.0, room));
        Self { difficulty, size, ..self.in_batch(index) }
    }

    /// The size for a maze, or `None` to keep the style's default. `share` runs from 0 for the
    /// easiest level to 1 for the hardest.
    fn size_for(&self, share: f32, room: Point) -> Option<Size> {
        let least = match (self.style, &self.mask) {
            _ if self.classic => return None,
            (_, Some(mask)) if mask.text().is_some() => return None,
            // A puzzle's usual size grows with its level already.
            (Style::Puzzle, _) => return None,
            (_, Some(_)) => SMALLEST_MASKED,
            (Style::Field | Style::Cave, _) => SMALLEST_TILES,
            // Triangles are larger, and a circle leaves its corners bare.
            _ if matches!(self.shape, Shape::Triangle | Shape::Circle) => 1.5 * SMALLEST,
            _ => SMALLEST,
        } + FOR_A_KEY * self.keys.get() as f32;
        let (columns, rows) = Grid::floor_columns_and_rows(self.floors);
        let room = Point::new(room.x / columns as f32, room.y / rows as f32);
        let round = (self.shape == Shape::Circle).then_some(Point::new(1.0, 1.0));
        let shape = round.or(self.mask.as_ref().map(|mask| mask.proportions())).unwrap_or(room);
        let fit = (room.x / shape.x).min(room.y / shape.y);
        let area = shape.x * shape.y;
        // The factors that scale `shape` to the least area, and to the greatest that fits the room.
        let [least, most] =
            [least, (fit * fit * area).clamp(least, LARGEST)].map(|cells| (cells / area).sqrt());
        // The size grows slowly at first. `powf` would do that, but its result differs between
        // platforms.
        let scale = least + (most - least) * share * (0.6 + 0.4 * share);
        Some(Grid::size_within(self.shape, shape * scale + Point::new(0.5, 0.5)))
    }
}

//! A set of mazes that rises from easy to hard, in level and in size.

use crate::maze::{Grid, Level, Levels, Point, Settings, Shape, Size, Style};

// Areas, in cells.
const SMALLEST: f32 = 40.0;
const LARGEST: f32 = 1_400.0;
/// Each key needs a branch of its own.
const FOR_A_KEY: f32 = 30.0;
/// Tiles take room for their walls, and an outline needs it to be made out.
const SMALLEST_TILES: f32 = 110.0;
const SMALLEST_MASKED: f32 = 330.0;

impl Settings {
    /// For maze number `index` of `count`. Unless it has a size, it takes the proportions of `room`,
    /// which is the most cells that there is room for.
    pub(crate) fn rising(
        &self,
        levels: Levels,
        (index, count): (usize, usize),
        room: Point,
    ) -> Self {
        let share = index as f32 / (count - 1).max(1) as f32;
        let level = levels.first() as f32 + share * (levels.last() - levels.first()) as f32;
        let difficulty = Some(Level::clamped(level.round() as u32));
        let size = self.size.or_else(|| self.size_for((level - 1.0) / 9.0, room));
        Self { difficulty, size, ..self.in_batch(index) }
    }

    /// `share` runs from 0 for the easiest level to 1 for the hardest.
    fn size_for(&self, share: f32, room: Point) -> Option<Size> {
        let least = match (self.style, &self.mask) {
            _ if self.classic => return None,
            (_, Some(mask)) if mask.text().is_some() => return None,
            (Style::Puzzle, _) => {
                let side = 6 + (share * 4.0).round() as u32;
                return Some(Size::new(side, side));
            }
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
        let [least, most] =
            [least, (fit * fit * area).clamp(least, LARGEST)].map(|cells| (cells / area).sqrt());
        // Slowly at first. A power would do, but differs between platforms.
        let scale = least + (most - least) * share * (0.6 + 0.4 * share);
        Some(Grid::size_within(self.shape, shape * scale + Point::new(0.5, 0.5)))
    }
}

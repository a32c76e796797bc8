//! The mazes of a book for a child of some age: which kind is on each page, and how large it is.

use super::{
    SettingsError,
    rim::{is_on_rim, is_won_along_rim},
};
use crate::maze::{
    Bounded, Ends, Grid, Level, Levels, Maze, Outline, Point, Settings, Shape, Style, named_enum,
};

/// How many mazes are tried for a page, at most, to find one that is worth solving.
const CANDIDATES: usize = 60;
/// The fewest cells along a side.
const SHORTEST_SIDE: f32 = 4.0;

named_enum! {
    /// The age group that a book is for, in years.
    pub(crate) enum Age {
        Four = "4-5",
        Six = "6-7",
        Eight = "8-10",
        Eleven = "11+",
    }
}

/// One way in which a page differs from a plain square maze.
#[derive(Clone, Copy)]
enum Feature {
    Cells(Shape),
    Fills(Outline),
    Runs(Ends),
    Crumbs(u32),
    Keys(u32),
    Bridges(u32),
    TwoFloors,
    /// A cat puzzle of this level.
    Cat(u32),
}

impl Age {
    /// The mazes in a book, unless another number is asked for.
    pub const USUAL_COUNT: usize = 12;

    pub fn of(years: u32) -> Self {
        match years {
            ..=5 => Self::Four,
            6..=7 => Self::Six,
            8..=10 => Self::Eight,
            _ => Self::Eleven,
        }
    }

    pub fn levels(self) -> Levels {
        match self {
            Self::Four => Levels::new(1, 3),
            Self::Six => Levels::new(2, 5),
            Self::Eight => Levels::new(4, 7),
            Self::Eleven => Levels::new(7, 10),
        }
    }

    /// The width of a corridor on the first page and on the last, in millimetres.
    fn corridors(self) -> [f32; 2] {
        match self {
            Self::Four => [42.0, 21.0],
            Self::Six => [22.0, 11.0],
            Self::Eight => [13.0, 7.0],
            Self::Eleven => [8.5, 5.2],
        }
    }

    /// The features of each page. A longer book goes through them again.
    fn pages(self) -> [&'static [Feature]; Self::USUAL_COUNT] {
        use self::{Ends::*, Feature::*, Outline as O, Shape::*};
        match self {
            Self::Four => [
                &[Runs(Sides)],
                &[Runs(Random)],
                &[Cells(Circle)],
                &[Runs(Centre)],
                &[Cells(Hex), Runs(Sides)],
                &[Crumbs(1), Runs(Random)],
                &[Fills(O::Heart)],
                &[Cells(Circle), Crumbs(1)],
                &[Cells(Triangle), Runs(Sides)],
                &[Crumbs(2), Runs(Farthest)],
                &[Runs(Centre), Crumbs(1)],
                &[Cells(Hex), Fills(O::Hexagon), Runs(Sides)],
            ],
            Self::Six => [
                &[Runs(Sides)],
                &[Cells(Circle)],
                &[Cells(Hex), Crumbs(2), Runs(Random)],
                &[Fills(O::Heart)],
                &[Keys(1), Runs(Centre)],
                &[Cells(Triangle), Runs(Centre)],
                &[Cat(1)],
                &[Bridges(50), Runs(Farthest)],
                &[Fills(O::Tree), Crumbs(2)],
                &[Cells(Hex), Fills(O::Hexagon), Keys(1), Runs(Sides)],
                &[Cells(Circle), Crumbs(3)],
                &[Fills(O::Mouse)],
            ],
            Self::Eight => [
                &[Cells(Hex), Runs(Sides)],
                &[Cat(2)],
                &[Fills(O::Heart), Crumbs(3)],
                &[Cells(Circle)],
                &[Bridges(60), Runs(Centre)],
                &[Cells(Triangle), Runs(Farthest)],
                &[Keys(2), Runs(Random)],
                &[Cells(Hex), Fills(O::Ring), Crumbs(4)],
                &[Cat(4)],
                &[Fills(O::Star)],
                &[Cells(Circle), Keys(2)],
                &[Fills(O::Mouse), Bridges(50), Keys(1)],
            ],
            Self::Eleven => [
                &[Cells(Circle)],
                &[Cat(4)],
                &[Bridges(70), Runs(Sides)],
                &[Cells(Hex), Fills(O::Heart), Crumbs(4)],
                &[Cells(Triangle), Keys(2), Runs(Random)],
                &[Cat(5), Keys(1)],
                &[TwoFloors],
                &[Cells(Hex), Keys(3), Runs(Centre)],
                &[Fills(O::Star), Bridges(60)],
                &[Cat(7)],
                &[Cells(Circle), Keys(3)],
                &[Fills(O::Mouse), Bridges(80), Keys(4), Runs(Farthest)],
            ],
        }
    }
}

/// A set of mazes that grow and get harder, for one age.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Book {
    pub age: Age,
    pub count: usize,
    /// The seed, and unless the book is mixed, the kind of every maze.
    pub settings: Settings,
    /// Whether the pages have the mix of shapes and rules that suits the age.
    pub is_mixed: bool,
}

impl Book {
    /// The settings for the maze with this index. `room` is its space on the page, in millimetres.
    pub fn settings_of(&self, index: usize, room: Point) -> Settings {
        const ENDS_IN_TURN: [Ends; 4] = [Ends::Sides, Ends::Random, Ends::Centre, Ends::Farthest];
        let share = index as f32 / (self.count - 1).max(1) as f32;
        let mut settings = self.settings.in_batch(index);
        if settings.takes_difficulty() {
            settings.difficulty = Some(self.age.levels().at(share));
        }
        let has_ends = settings.ends.is_some() || settings.from.or(settings.to).is_some();
        if self.is_mixed {
            for &feature in self.age.pages()[index % Age::USUAL_COUNT] {
                feature.apply(&mut settings);
            }
        } else if settings.takes_carving() && settings.mask.is_none() && !has_ends {
            settings.ends = Some(ENDS_IN_TURN[index % ENDS_IN_TURN.len()]);
        }
        let is_name = settings.mask.as_ref().is_some_and(|mask| mask.text().is_some());
        if settings.size.is_none()
            && settings.style != Style::Puzzle
            && !settings.classic
            && !is_name
        {
            let [first, last] = self.age.corridors().map(f32::recip);
            let extent = extent_for(&settings, room * (first + share * (last - first)));
            settings.size = Some(Grid::size_within(settings.shape, extent));
        }
        settings
    }

    /// Makes the maze with this index. Of the seeds that it tries, it takes the first whose route has
    /// choices on it and cannot be found by keeping to the edge.
    pub fn maze(&self, index: usize, room: Point) -> Result<Maze, SettingsError> {
        let settings = self.settings_of(index, room);
        let mut best = settings.generate()?;
        // A puzzle's search has standards of its own, and letters are all edge.
        if best.is_puzzle() || best.spelled_text().is_some() {
            return Ok(best);
        }
        for candidate in 1..CANDIDATES {
            if faults(&best) == 0 {
                break;
            }
            // The gentlest levels make routes that are all but straight, so later candidates wind more.
            let difficulty = settings
                .difficulty
                .map(|level| Level::clamped(level.get() + candidate as u32 / 10));
            if let Ok(other) = (Settings { difficulty, ..settings.in_batch(candidate) }).generate()
                && faults(&other) < faults(&best)
            {
                best = other;
            }
        }
        Ok(best)
    }
}

/// How poor a page the maze would make, from 0 for a good one. Being won along the edge is worst.
fn faults(maze: &Maze) -> usize {
    let route = maze.shortest_route().unwrap_or_default();
    let forks = route.iter().filter(|&&cell| maze.neighbours(cell).count() > 2).count();
    let inner = route.iter().filter(|&&cell| !is_on_rim(maze, cell)).count();
    let straight = maze.grid().centre(maze.start()).distance(maze.grid().centre(maze.goals()[0]));
    5 * usize::from(is_won_along_rim(maze))
        + usize::from(forks < 2)
        + usize::from(3 * inner < route.len())
        + 2 * usize::from((route.len() as f32) < 1.6 * straight + 2.0)
}

/// The width and height of one floor, in cells: `wanted`, or more if the settings need it.
fn extent_for(settings: &Settings, wanted: Point) -> Point {
    let (columns, rows) = Grid::floor_columns_and_rows(settings.floors);
    let wanted = Point::new(wanted.x / columns as f32, wanted.y / rows as f32);
    let least = match settings.mask.as_ref().map(|mask| mask.outline()) {
        Some(Some(Outline::Hexagon | Outline::Triangle)) => 7.0,
        Some(Some(Outline::Heart | Outline::Ring)) => 9.0,
        Some(Some(Outline::Tree)) => 13.0,
        Some(Some(Outline::Mouse)) => 21.0,
        Some(_) => 17.0,
        // Walls that are tiles take up cells of their own.
        None if settings.style.has_tiles() => 9.0,
        None if settings.shape == Shape::Circle => 7.0,
        None => SHORTEST_SIDE,
    } + (settings.keys.get() + settings.crumbs.get() / 3) as f32;
    let extent = wanted * (least / wanted.x.min(wanted.y)).max(1.0);
    let Some(mask) = &settings.mask else { return extent };
    // An odd number of columns gives an outline a middle, and so a point.
    let side = extent.x.min(extent.y);
    let side = (side / 2.0).floor() * 2.0 + 1.0;
    mask.proportions() * (side / mask.proportions().x.max(mask.proportions().y))
}

impl Feature {
    fn apply(self, settings: &mut Settings) {
        match self {
            Self::Cells(shape) => settings.shape = shape,
            Self::Fills(outline) => settings.mask = Some(outline.into()),
            Self::Runs(ends) => settings.ends = Some(ends),
            Self::Crumbs(count) => settings.crumbs = Bounded::clamped(count),
            Self::Keys(count) => settings.keys = Bounded::clamped(count),
            Self::Bridges(share) => settings.bridges = Bounded::clamped(share),
            Self::TwoFloors => settings.floors = Bounded::clamped(2),
            Self::Cat(level) => {
                settings.style = Style::Puzzle;
                settings.difficulty = Some(Level::clamped(level));
            }
        }
    }
}

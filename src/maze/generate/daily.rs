//! The daily maze.
//!
//! Everyone must get the same one on a date, whatever their release, so nothing here may change.
//! That is why it uses neither the difficulty search nor the simulated explorers, which may be
//! retuned.

use crate::maze::{
    Algorithm, CrumbCount, Design, Dice, Grid, Level, Outline, Percent, Recipe, Shape, Size,
    model::{Cave, Corridors},
};

/// How many seeds are tried. The one with the longest route is kept, so that no day's maze is over
/// in a moment.
const CANDIDATES: usize = 5;

impl Recipe {
    /// The maze for a date of the Gregorian calendar, with months and days counted from 1.
    pub(crate) fn daily(year: i32, month: u32, day: u32) -> Self {
        let mut dice = Dice::from_text(&format!("daily {year}-{month}-{day}"));
        let first = of_weekday(weekday(year, month, day), &mut dice);
        let route_length = |recipe: &Self| Some(recipe.build().ok()?.shortest_route()?.len());
        let candidates = (0..CANDIDATES).map(|_| Self { seed: dice.word(), ..first.clone() });
        candidates.max_by_key(route_length).unwrap_or(first)
    }
}

/// The recipe for a day of the week, without its seed. Each day has its own kind of maze.
fn of_weekday(days_since_monday: i64, dice: &mut Dice) -> Recipe {
    let winding =
        Corridors { winding: Percent::clamped(90), ..Corridors::plain(Algorithm::GrowingTree) };
    let carved = Design::Corridors;
    let (shape, (width, height), design, crumbs) = match days_since_monday {
        0 => (Shape::Square, (30, 20), carved(winding), 0),
        1 => (Shape::Hex, (28, 22), carved(winding), 0),
        2 => {
            let cave = Cave { open: 560, twist: Some(Level::clamped(8)) };
            (Shape::Square, (41, 29), Design::Cave(cave), 2)
        }
        3 => (Shape::Triangle, (39, 18), carved(winding), 0),
        4 => {
            let looped = Corridors { loops: Percent::clamped(30), ..winding };
            (Shape::Square, (22, 15), carved(looped), 3)
        }
        5 => {
            // Listed here, since `Outline::ALL` may grow.
            let outlines = [Outline::Heart, Outline::Star, Outline::Mouse, Outline::Tree];
            let mask = Some(outlines[dice.index(outlines.len())].into());
            (Shape::Square, (31, 31), carved(Corridors { mask, ..winding }), 2)
        }
        _ => (Shape::Circle, (14, 14), carved(winding), 0),
    };
    Recipe {
        grid: Grid::new(shape, Size::new(width, height)).expect("every weekday's size is valid"),
        seed: 0,
        design,
        from: None,
        to: None,
        ends: None,
        crumbs: CrumbCount::clamped(crumbs),
        fog: false,
    }
}

/// The day of the week, from 0 for Monday to 6 for Sunday.
fn weekday(year: i32, month: u32, day: u32) -> i64 {
    // A year that starts in March has its leap day last.
    let months = i64::from(year) * 12 + i64::from(month) - 3;
    let (year, month) = (months.div_euclid(12), months.rem_euclid(12));
    let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
    (365 * year + leap_days + (153 * month + 2) / 5 + i64::from(day) + 1).rem_euclid(7)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weekdays_follow_the_calendar_across_leap_days() {
        assert_eq!(weekday(1970, 1, 1), 3);
        assert_eq!(weekday(2000, 2, 29), 1);
        assert_eq!(weekday(2026, 12, 25), 4);
        assert_eq!((weekday(2100, 2, 28), weekday(2100, 3, 1)), (6, 0));
    }

    /// The golden tests pin the mazes that these codes open.
    #[test]
    fn dates_keep_their_mazes_for_ever() {
        let pinned = [
            ((2026, 12, 21), "15NH-E4YR-7H82-B800-00SG"),
            ((2026, 12, 22), "11B3-FFTT-71C2-B800-008C"),
            ((2026, 12, 23), "1D33-82DG-A9VG-8R84-00B5"),
            ((2026, 12, 24), "1Z5B-S88C-9S42-B800-00Q0"),
            ((2026, 12, 25), "122X-QFV0-5GY2-B8Y0-C07Z"),
            ((2026, 12, 26), "13FJ-5ND8-7SY2-B804-80MQ"),
            ((2026, 12, 27), "1HWA-G5KY-3GW2-B800-003H"),
            ((2028, 2, 29), "1719-4VHT-71C2-B800-00TF"),
            ((2100, 3, 6), "1M78-P3M0-7SY2-B808-80RF"),
        ];
        for ((year, month, day), code) in pinned {
            assert_eq!(
                Recipe::daily(year, month, day).build().unwrap().code().unwrap().to_string(),
                code
            );
        }
    }

    #[test]
    fn every_day_has_a_medium_maze_of_its_own() {
        let mut codes = std::collections::HashSet::new();
        for (month, day) in (1..=3).flat_map(|month| (1..=28).map(move |day| (month, day))) {
            let maze = Recipe::daily(2027, month, day).build().unwrap();
            let figures = maze.figures();
            assert!(figures.shortest >= Some(40), "{month}-{day}: {figures:?}");
            assert!(codes.insert(maze.code().unwrap().to_string()));
        }
    }
}

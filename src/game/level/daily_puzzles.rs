//! The daily puzzles, which `benches/daily.rs` searched for beforehand. They are the pack in
//! `assets/daily-puzzles.txt`.
//!
//! Everyone must get the same puzzle on a date, whatever their release, so neither the list nor its
//! length may change.

use std::sync::LazyLock;

use chrono::NaiveDate;

use crate::maze::{Design, Pack, Recipe};

static LIST: LazyLock<Pack> = LazyLock::new(|| {
    include_str!("../../../assets/daily-puzzles.txt").parse().expect("a test reads the list")
});

/// The Monday that has the first puzzle. The list is whole weeks, so each puzzle keeps its weekday.
const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 28).expect("it is a date");

/// The puzzle for a date. Before and after the list's own days, it repeats in its mirror images.
pub(super) fn recipe(date: NaiveDate) -> Recipe {
    let (day, length) = ((date - FIRST_DAY).num_days(), LIST.entries().len() as i64);
    let code = &LIST.entries()[day.rem_euclid(length) as usize].code;
    let Design::Spelled(board) = &code.recipe().design else { return code.recipe().clone() };

    let round = day.div_euclid(length).rem_euclid(4);
    let image = board.mirrored(round % 2 == 1, round >= 2);
    Recipe::spelled(image.checked().expect("a mirror image is as sound as its board"), false)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use chrono::{Datelike, Days, Weekday};

    use super::*;
    use crate::maze::{Maze, PieceKind, stable_hash};

    const DAYS: u64 = 735;

    fn puzzle(day: u64) -> Maze {
        recipe(FIRST_DAY + Days::new(day)).build().unwrap()
    }

    #[test]
    fn two_years_of_days_differ_rise_through_each_week_and_use_every_piece() {
        assert_eq!(FIRST_DAY.weekday(), Weekday::Mon);
        let puzzles: Vec<_> = (0..DAYS).map(puzzle).collect();
        for week in puzzles.chunks(7) {
            let level = |maze: &Maze| maze.figures().difficulty.unwrap().get();
            assert_eq!(week.iter().map(level).collect::<Vec<_>>(), [3, 4, 4, 5, 5, 6, 7]);
        }
        let kinds: HashSet<_> =
            puzzles[..21].iter().flat_map(|maze| maze.pieces().kinds()).collect();
        assert_eq!(kinds.len(), PieceKind::ALL.len());

        let codes: Vec<_> = puzzles.iter().map(|maze| maze.code().unwrap().to_string()).collect();
        assert_eq!(codes.iter().collect::<HashSet<_>>().len(), codes.len());
        assert_eq!(
            stable_hash(codes.concat().bytes()),
            4_608_932_724_922_755_407,
            "dates keep their puzzles for ever"
        );
    }

    #[test]
    fn later_rounds_are_mirror_images_with_the_same_par() {
        for day in 0..DAYS {
            let rounds = [0, 1, 2, 3, 4].map(|round| puzzle(day + round * DAYS));
            let pars = rounds.each_ref().map(|maze| maze.best_moves().unwrap().len());
            assert_eq!(pars, [pars[0]; 5], "day {day}");
            assert!(rounds[1..4].iter().all(|image| *image != rounds[0]) && rounds[4] == rounds[0]);
        }
        assert_eq!(recipe(FIRST_DAY - Days::new(1)).build().unwrap(), puzzle(4 * DAYS - 1));
    }
}

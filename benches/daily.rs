//! Searches for the daily puzzles, and prints them as the lines of `assets/daily-puzzles.txt`.
//!
//! It takes a range of weeks, such as `0 105`. Everyone must get the same puzzle on a date, so days
//! that have been released are never searched for again.

mod mixes;

use scurry::maze::{Figures, Maze, Settings};

use self::mixes::settings;

/// The level of each day, from Monday to Sunday.
const LEVELS: [u32; 7] = [3, 4, 4, 5, 5, 6, 7];

/// The mixes that each day takes in turn, week by week. See [`settings`] for the letters.
const MIXES: [&[&str]; 7] = [
    &["C", "CH", "C", "CFF"],
    &["CS", "CK", "CFF", "CS", "Cc"],
    &["IB", "CI", "I", "IBB", "IS", "CI"],
    &["CB", "C", "CB", "CHH", "CFFF"],
    &["CS", "CC", "CK", "CSS", "CIB", "CBB"],
    &["CC", "CFF", "CB", "C", "CI", "CS", "CHK"],
    &["CSB", "C", "CCH", "CSFF", "CBF", "CKS", "CB", "CIF"],
];

/// The best of this many whole searches is kept.
const SEARCHES: usize = 4;

fn main() {
    let numbers: Vec<usize> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let [first, end] = numbers[..] else {
        return eprintln!("give the first week and the one after the last, such as 0 105");
    };
    for week in first..end {
        let mut effort_before = None;
        for (day, in_turn) in MIXES.iter().enumerate() {
            let settings = settings(in_turn[week % in_turn.len()], LEVELS[day]);
            let (maze, figures) = best_puzzle(settings, 7 * week + day, effort_before);
            println!("{}", maze.code().expect("a puzzle has a code"));
            effort_before = figures.effort;
        }
    }
}

/// The best of several puzzles. Having its level counts first, then being harder than the day
/// before's, and then the share of its turns that are traps.
fn best_puzzle(mut settings: Settings, day: usize, effort_before: Option<u64>) -> (Maze, Figures) {
    let level = settings.difficulty;
    let puzzles = (0..).filter_map(|search| {
        settings.seed = format!("daily {day} {search}");
        settings.generate().ok().map(|maze| (maze.clone(), maze.figures()))
    });
    let rank = |figures: &Figures| {
        let share_of_traps =
            figures.traps.zip(figures.shortest).map(|(traps, par)| 1_000 * traps / par);
        (figures.difficulty == level, figures.effort > effort_before, share_of_traps)
    };
    let best = puzzles.take(SEARCHES).max_by_key(|(_, figures)| rank(figures));
    best.expect("some seed gives a puzzle")
}

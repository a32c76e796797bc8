//! Exercises the readers of the save files from end to end, for the fuzz target and for a quick
//! test.

use super::document::parse;
use crate::{
    game::{
        editor::{Library, OpenDrawing},
        level::{MazeSpec, Tweak, tweak},
        options::Options,
        progress::{History, Medal, Records, SavedRun},
    },
    maze::{Progress, Size},
};

/// Larger mazes take long to build, and find nothing more.
const MOST_CELLS: usize = 2_000;

/// Reads `bytes` as each kind of save file, and uses whatever it finds. Says whether it found any.
pub fn read_every_way(bytes: &[u8]) -> bool {
    let records = parse::<Records>(bytes).inspect(|records| {
        for &medal in Medal::ALL.iter() {
            records.medal_count(medal);
        }
        for (name, score) in records.recent_bests(8) {
            _ = (name.code(), score.points());
        }
    });
    let history = parse::<History<_>>(bytes).ok();
    let runs = [parse(bytes).ok(), history.and_then(|history| history.newest().cloned())];
    let runs = runs.map(|run: Option<SavedRun<_>>| match &run.as_ref()?.maze {
        super::MazeOnDisk::Inside(maze) => Some(run.clone()?.with_maze(maze.clone())),
        super::MazeOnDisk::File(_) => None,
    });
    for saved in runs.iter().flatten() {
        let changed = [tweak::harder(&saved.settings), Tweak::Fog(true).apply(&saved.settings)];
        for settings in changed.iter().chain([&saved.settings]) {
            _ = settings.first_candidate();
        }
        let specs = [saved.spec(), MazeSpec::for_mode(saved.mode, saved.settings.clone())];
        for spec in specs.into_iter().filter(|spec| spec.work() <= MOST_CELLS) {
            _ = spec.load(&Progress::default());
        }
    }
    let kept = parse::<Library>(bytes)
        .map(|library| library.mazes().map(|kept| kept.draft.clone()).collect());
    let drafts: Vec<_> =
        kept.or(parse::<OpenDrawing>(bytes).map(|drawing| vec![drawing.draft])).unwrap_or_default();
    for draft in drafts.iter().filter(|draft| draft.work_for_verdict() <= 50 * MOST_CELLS) {
        _ = (
            draft.verdict(&Progress::default()),
            draft.grown(0, &Progress::default()),
            draft.resized(Size::new(3, 3)),
        );
    }
    !drafts.is_empty()
        || records.is_ok()
        || runs.iter().any(Option::is_some)
        || parse::<Options>(bytes).is_ok()
        || parse::<super::transfer::ProgressFile>(bytes).is_ok()
}

#[test]
fn no_altered_number_in_a_save_causes_a_panic() {
    let fixtures = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saves-v1");
    for file in std::fs::read_dir(fixtures).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        assert!(read_every_way(text.as_bytes()));
        // The end of the file, which in a history is the run that is used.
        let digits =
            text.match_indices(|character: char| character.is_ascii_digit()).rev().take(150);
        for (at, _) in digits {
            for number in [0, 7, u32::MAX.into(), u64::MAX] {
                read_every_way(format!("{}{number}{}", &text[..at], &text[at + 1..]).as_bytes());
            }
        }
    }
}

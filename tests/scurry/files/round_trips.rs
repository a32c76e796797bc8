//! What is written reads back as the same maze.

use proptest::{option, prelude::*, sample::select};
use scurry::{
    formats::{CellSize, Format, WallWidth},
    maze::{Bounded, Maze, Outline, Position, Settings, Shape, Size, Style},
};

use super::{read, samples::sample, seeded, shortest, written};

/// Mazes of every style, from the smallest and narrowest, with and without each extra.
pub(super) fn mazes(shapes: &'static [Shape]) -> impl Strategy<Value = Maze> {
    let end = || option::weighted(0.2, (0..5_u32, 0..5_u32).prop_map(|(x, y)| Position::new(x, y)));
    let kind = (select(crate::MAZE_STYLES), prop::bool::weighted(0.2), select(shapes));
    let carving = (option::weighted(0.3, select(Outline::ALL)), select(&[0, 0, 40, 100]));
    let rules = (select(&[0, 0, 1, 8]), any::<bool>(), end(), end());
    let tiles = option::weighted(0.3, 0..12_u32);
    (any::<u16>(), (1..14_u32, 1..14_u32), kind, carving, rules, tiles).prop_filter_map(
        "the settings must be possible",
        |(seed, (width, height), kind, (outline, loops), (crumbs, fog, from, to), tiles)| {
            let mut settings = Settings::default();
            (settings.style, settings.classic, _) = kind;
            match kind {
                (Style::Corridors, false, shape) => {
                    settings.shape = shape;
                    settings.mask = outline.map(Into::into);
                    settings.loops = Bounded::clamped(loops);
                }
                (Style::Field, ..) => settings.obstacles = tiles,
                (Style::Cave, ..) => settings.open = tiles,
                _ => {}
            }
            let is_round = settings.shape == Shape::Circle || kind.0 == Style::Field && kind.1;
            settings.size = Some(Size::new(width, if is_round { width } else { height }));
            settings.seed = seed.to_string();
            settings.crumbs = Bounded::clamped(crumbs);
            (settings.fog, settings.from, settings.to) = (fog, from, to);
            settings.generate().ok()
        },
    )
}

/// Everything that a drawing shows: it has no code or fog, and does not order the crumbs.
fn drawn(maze: &Maze) -> impl PartialEq + std::fmt::Debug + use<> {
    let cells =
        maze.grid().cells().map(|cell| (maze.is_solid(cell), maze.neighbours(cell).collect()));
    let mut crumbs = maze.crumbs().to_vec();
    crumbs.sort();
    (maze.grid(), maze.start(), maze.goals().to_vec(), crumbs, cells.collect::<Vec<(_, Vec<_>)>>())
}

fn text_of(maze: &Maze, format: Format, solution: bool) -> String {
    String::from_utf8(written(maze, format, |options| options.solution = solution)).unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn json_keeps_everything(maze in mazes(Shape::ALL), solution: bool) {
        let import = read(text_of(&maze, Format::Json, solution)).unwrap();
        prop_assert_eq!(import.notes, []);
        prop_assert_eq!(import.maze, maze);
    }

    #[test]
    fn text_keeps_walls_and_marks(maze in mazes(&[Shape::Square]), solution: bool) {
        let text = text_of(&maze, Format::Text, solution);
        let import = read(&text).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        prop_assert_eq!(import.notes, [], "\n{}", text);
        prop_assert!(drawn(&import.maze) == drawn(&maze), "\n{}", text);
        prop_assert_eq!(text_of(&import.maze, Format::Text, false), text_of(&maze, Format::Text, false));
    }

    #[test]
    fn classic_printouts_read_back_unless_they_warn(maze in mazes(&[Shape::Square])) {
        let mut options = scurry::formats::ExportOptions::default();
        options.format = Format::Classic;
        let mut bytes = Vec::new();
        if scurry::formats::write(&maze, &options, &mut bytes).unwrap().is_empty() {
            let text = String::from_utf8(bytes).unwrap();
            let import = read(&text).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
            prop_assert_eq!(shortest(&import.maze), shortest(&maze), "\n{}", text);
        }
    }

    #[test]
    fn pictures_keep_the_route(maze in mazes(&[Shape::Square]), cell in 2..20_u32, wall in 1..8_u32, solution: bool) {
        let picture = written(&maze, Format::Png, |options| {
            options.solution = solution;
            options.cell_size = CellSize::clamped(cell);
            options.wall_width = Some(WallWidth::clamped(wall));
        });
        let text = text_of(&maze, Format::Text, false);
        let import = read(picture).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        prop_assert_eq!(shortest(&import.maze), shortest(&maze), "\n{}", text);
        prop_assert!(drawn(&import.maze) == drawn(&maze), "\n{}", text);
    }
}

#[test]
fn classic_printouts_are_reproduced_exactly() {
    for name in ["classic-corridors.txt", "classic-field.txt", "classic-cave.txt"] {
        let original = String::from_utf8(sample(name)).unwrap();
        assert_eq!(text_of(&read(&original).unwrap().maze, Format::Classic, false), original);
    }
}

#[test]
fn tiles_that_could_pass_for_another_form_still_read_back() {
    // Walls that all come in pairs, no walls at all, rows with no wall, and rows of marks alone.
    let drawings = [
        "####S E ####\n####....####",
        "S...\n...E",
        "###\nS#E\n...",
        "...\n#S#\n#E#",
        "E,S\n.,#",
        ".E",
    ];
    for drawing in drawings {
        let maze = read(drawing).unwrap().maze;
        assert_eq!(maze.grid().height() as usize, drawing.lines().count(), "\n{drawing}");
        assert_eq!(read(text_of(&maze, Format::Text, false)).unwrap().maze, maze, "\n{drawing}");
    }
}

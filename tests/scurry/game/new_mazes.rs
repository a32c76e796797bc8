//! Startup, reseeding, undo, codes, files and work off the main thread.

use std::sync::Arc;

use bevy::{
    prelude::{KeyCode::*, *},
    window::{FileDragAndDrop, WindowEvent},
};
use scurry::{
    formats::{self, ExportOptions, Format},
    harness::{
        Export, ExportRequest, Floor, LevelInfo, MazeLoader, MazeRequest, MazeSpec, ModeRequest,
        Player, Source, Tweak, Wall,
    },
    maze::{Algorithm, Bounded, Maze, Outline, Shape, Size, Style},
};

use super::{
    FORKS, Game,
    harness::{size_of_maze, square},
};

fn started(side: u32) -> Game {
    let mut game = Game::with(square(side));
    let route = game.get::<LevelInfo>().route.clone();
    game.walk(&route[..4]);
    game
}

#[test]
fn the_startup_system_makes_the_same_maze_as_the_library() {
    let mut game = Game::unstarted(
        Some(MazeSpec::free(Source::Settings, square(20))),
        Arc::new(tempfile::tempdir().unwrap()),
    );
    game.app.world_mut().run_schedule(Startup);
    assert_eq!(game.maze(), &square(20).generate().unwrap());
}

#[test]
fn reseeding_leaves_nothing_behind() {
    let mut game = Game::with(square(20));
    let (first, census) = (game.maze().clone(), game.census());
    assert_eq!((game.count::<Wall>(), game.count::<Floor>()), (9, 9));
    for _ in 0..20 {
        game.go("RDRD").tap([KeyN]);
    }
    assert_ne!(game.maze(), &first);
    assert_eq!((game.census(), game.count::<Player>(), game.run().steps()), (census, 1, 0));
    assert_eq!(
        game.transcript().lines.last().unwrap(),
        &format!("started code={}", game.maze().code().unwrap())
    );
}

#[test]
fn keys_either_side_of_a_retry_in_one_frame_go_to_their_own_run() {
    let mut game = Game::drawn(FORKS);
    assert_eq!(game.tap([ArrowDown, KeyR, ArrowRight]).frame().at(), (1, 0, 1));
    assert_eq!(game.tap_with(ControlLeft, KeyZ).at(), (0, 1, 1));
}

#[test]
fn undo_brings_a_run_back_after_a_new_maze_a_dragged_slider_or_a_file() {
    let mut game = started(9);
    std::fs::write(game.file("maze.txt"), FORKS).unwrap();
    let slider = (5..15).map(|width| MazeRequest::Tweak(Tweak::Width(width))).collect();
    let (maze, at) = (game.maze().clone(), game.at());
    for requests in
        [vec![MazeRequest::New], slider, vec![MazeRequest::OpenFile(game.file("maze.txt"))]]
    {
        requests.into_iter().for_each(|request| _ = game.ask(request));
        assert_ne!(game.maze(), &maze);
        game.tap_with(ControlLeft, KeyZ);
        assert_eq!(
            (game.maze(), game.at(), &game.get::<LevelInfo>().settings),
            (&maze, at, &square(9))
        );
    }
}

#[test]
fn no_number_of_reseeds_pushes_a_run_out_and_undo_loses_none() {
    let mut game = started(5);
    let first = game.maze().clone();
    (0..60).for_each(|_| _ = game.tap([KeyN]));
    let second = game.go("RD").maze().clone();
    for wanted in [&first, &second] {
        assert!((0..7).any(|_| game.ask(ModeRequest::Back).maze() == wanted));
        assert!(game.run().steps() > 0);
    }
}

#[test]
fn settings_that_no_longer_combine_give_way() {
    let mut game = Game::with(square(9));
    for tweak in [
        Tweak::Algorithm(Some(Algorithm::Eller)),
        Tweak::Shape(Shape::Hex),
        Tweak::Mask(Some(Outline::Star.into())),
    ] {
        game.ask(MazeRequest::Tweak(tweak));
    }
    assert_eq!(
        (game.maze().grid().shape(), game.get::<LevelInfo>().settings.algorithm),
        (Shape::Hex, None)
    );
    game.ask(MazeRequest::Tweak(Tweak::Style(Style::Cave)))
        .ask(MazeRequest::Tweak(Tweak::Classic(true)));
    assert_eq!((game.maze().style(), size_of_maze(game.maze())), (Style::Cave, Size::new(15, 15)));
    assert!(game.told().is_empty());
}

#[test]
fn bad_codes_and_files_are_explained_and_the_run_goes_on() {
    let mut game = started(9);
    let (code, at) = (game.maze().code().unwrap().to_string(), game.at());
    std::fs::write(game.file("shut.txt"), "#####\n#S#E#\n#####\n").unwrap();
    game.ask(MazeRequest::OpenCode(code[1..].into()))
        .ask(MazeRequest::OpenCode(code.replacen('1', "2", 1)));
    for name in ["shut.txt", "missing.txt"] {
        game.ask(MazeRequest::OpenFile(game.file(name)));
    }
    assert_eq!(game.told(), ["code-length", "code-typo", "read-mend", "read-failed"]);
    assert_eq!(game.at(), at);
}

#[test]
fn a_code_or_a_dropped_file_opens_its_maze() {
    let mut game = started(9);
    let other = with!(square(6), shape = Shape::Triangle, fog = true).generate().unwrap();
    assert_eq!(
        game.ask(MazeRequest::OpenCode(other.code().unwrap().to_string().to_lowercase())).maze(),
        &other
    );

    std::fs::write(game.file("maze.txt"), FORKS).unwrap();
    let dropped = FileDragAndDrop::DroppedFile {
        window: Entity::PLACEHOLDER,
        path_buf: game.file("maze.txt"),
    };
    assert_eq!(
        game.send(WindowEvent::FileDragAndDrop(dropped))
            .frame()
            .finish_work()
            .get::<LevelInfo>()
            .par,
        6
    );
}

#[test]
fn an_export_writes_the_maze_on_screen_or_a_numbered_set() {
    let mut game = started(9);
    let options = with!(ExportOptions::default(), format = Format::Png);
    for count in [1, 3] {
        game.ask(ExportRequest::Start(Export {
            path: game.file("maze.png"),
            options: options.clone(),
            count,
        }));
    }
    let read = formats::read_file(&game.file("maze.png"), None, None).unwrap().maze;
    assert!(read.grid().cells().all(|cell| read.neighbours(cell).eq(game.maze().neighbours(cell))));
    let pictures = std::fs::read_dir(game.home.path())
        .unwrap()
        .filter(|file| file.as_ref().unwrap().path().extension() == Some("png".as_ref()));
    assert_eq!((pictures.count(), game.told()), (4, vec!["exported"; 2]));
}

#[test]
fn a_large_maze_is_made_off_the_main_thread_and_the_newest_request_wins() {
    let mut game = started(9);
    let (maze, at) = (game.maze().clone(), game.at());
    let ask_for_large = |game: &mut Game| {
        _ = game
            .send(MazeRequest::Tweak(Tweak::Width(4000)))
            .send(MazeRequest::Tweak(Tweak::Height(4000)))
            .frame()
    };
    ask_for_large(&mut game);
    assert!(game.get::<MazeLoader>().progress().is_some());
    game.ask(MazeRequest::Cancel);
    assert_eq!((game.maze(), game.at()), (&maze, at));

    ask_for_large(&mut game);
    game.ask(MazeRequest::Tweak(Tweak::Height(20)));
    assert_eq!(
        (size_of_maze(game.maze()), game.transcript().lines.len()),
        (Size::new(4000, 20), 2)
    );
}

#[test]
fn cancelling_a_large_first_maze_gives_a_small_one() {
    let mut game = Game::unstarted(
        Some(MazeSpec::free(Source::Settings, square(4000))),
        Arc::new(tempfile::tempdir().unwrap()),
    );
    assert!(!game.frame().go("R").app.world().contains_resource::<Maze>());
    assert_eq!(size_of_maze(game.ask(MazeRequest::Cancel).maze()), Size::new(7, 5));
}

#[test]
fn a_full_history_keeps_the_run_that_undo_left() {
    let mut game = started(4);
    (0..110).for_each(|_| _ = game.tap([KeyN]).take_steps(1));
    let left = game.maze().clone();
    game.ask(ModeRequest::Back).ask(MazeRequest::New);
    assert!((0..110).any(|_| game.ask(ModeRequest::Back).maze() == &left));
}

#[test]
fn a_random_walk_along_a_narrow_maze_leaves_the_main_thread() {
    let mut game = Game::with(square(2));
    game.ask(MazeRequest::Tweak(Tweak::Algorithm(Some(Algorithm::AldousBroder))));
    assert!(
        game.send(MazeRequest::Tweak(Tweak::Width(4000)))
            .frame()
            .get::<MazeLoader>()
            .progress()
            .is_some()
    );
}

#[test]
fn exporting_the_solution_assists_the_run() {
    let mut game = started(9);
    for solution in [false, true] {
        let options = with!(ExportOptions::default(), solution = solution);
        game.ask(ExportRequest::Start(Export { path: game.file("maze.txt"), options, count: 1 }));
        assert_eq!(game.run().help.assisted, solution);
    }
}

#[test]
fn closing_the_game_during_an_export_leaves_no_part_of_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let files = || folder.path().read_dir().unwrap().count();
    let mut game = Game::with(square(20));
    // Far more than can be written before the game is closed, on any machine.
    let (path, count) = (folder.path().join("many.txt"), 1_000_000_000);
    game.send(ExportRequest::Start(Export { path, options: default(), count }));
    game.until(|_| files() > 0);

    game.quit();
    drop(game);

    assert_eq!(files(), 0);
}

#[test]
fn an_export_that_fails_does_not_assist_the_run_and_names_its_file() {
    let mut game = started(9);
    let options = with!(ExportOptions::default(), solution = true);
    game.ask(ExportRequest::Start(Export { path: game.file("no/maze.txt"), options, count: 1 }));
    assert_eq!((game.told(), game.run().help.assisted), (vec!["export-file-failed"], false));
}

#[test]
fn a_code_typed_as_a_seed_opens_its_maze_and_a_mistyped_one_stays_a_seed() {
    let (mut game, other) = (started(9), square(5).generate().unwrap());
    let code = other.code().unwrap().to_string();
    game.ask(MazeRequest::Tweak(Tweak::Seed(code[1..].into())));
    assert_eq!(game.told(), ["seed-is-no-code", "code-length"]);
    assert_eq!(game.get::<LevelInfo>().settings.seed, code[1..]);
    assert_eq!(game.ask(MazeRequest::Tweak(Tweak::Seed(format!("1. {code}")))).maze(), &other);
}

#[test]
fn fog_and_crumbs_change_an_opened_file_or_code_and_do_not_replace_it() {
    let walls = |maze: &Maze| -> Vec<Vec<_>> {
        maze.grid().cells().map(|cell| maze.neighbours(cell).collect()).collect()
    };
    let mut game = started(9);
    std::fs::write(game.file("maze.txt"), FORKS).unwrap();
    let code = square(5).generate().unwrap().code().unwrap().to_string();
    for open in [MazeRequest::OpenFile(game.file("maze.txt")), MazeRequest::OpenCode(code)] {
        let opened = game.ask(open).maze().clone();
        assert!(!game.get::<LevelInfo>().settings.fog);
        game.ask(MazeRequest::Tweak(Tweak::Fog(true)));
        let maze = game.ask(MazeRequest::Tweak(Tweak::Crumbs(Bounded::clamped(2)))).maze();
        assert_eq!((walls(maze), maze.has_fog(), maze.crumbs().len()), (walls(&opened), true, 2));
        assert_eq!(maze.code().is_some(), opened.code().is_some());
    }
}

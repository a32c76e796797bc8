//! Watching the moves of a pupil's program.

use std::sync::Arc;

use scurry::{
    formats,
    harness::{
        Effect, MazeRequest, MazeSpec, MovesToWatch, Records, RetryRequest, Source, parse_moves,
    },
    maze::Settings,
};

use super::Game;

const MAZE: &str = "\
+--+--+--+
|S    |E |
+--+  +  +
|        |
+--+--+--+
";

fn watching(drawing: &str, letters: &str) -> Game {
    let maze = formats::read(drawing.as_bytes(), None, None).unwrap().maze;
    let moves = MovesToWatch::new(Some(parse_moves(letters, &maze).unwrap()));
    let spec = MazeSpec::free(Source::Maze(maze), Settings::default());
    let mut game = Game::unstarted(Some(spec), Arc::new(tempfile::tempdir().unwrap()));
    game.app.insert_resource(moves);
    game.start()
}

#[test]
fn mistakes_are_shown_and_a_win_sets_no_record() {
    let mut game = watching(MAZE, "RRDRU");
    assert!(game.wait(4.0).run().is_won() && matches!(game.effects()[1], Effect::Bumped(_)));
    assert!(game.transcript().lines[1].contains("steps=4"));
    assert_eq!(*game.restart().get::<Records>(), Records::default());
}

#[test]
fn moves_that_stop_short_are_shown_again_by_retry_and_cannot_be_finished_for_a_record() {
    let mut game = watching(MAZE, "RD");
    assert_eq!(game.wait(3.0).at(), (1, 1, 2));
    assert_eq!(game.ask(RetryRequest).wait(3.0).at(), (1, 1, 2));
    assert_eq!(game.go("RU").frame().get::<Records>().totals.wins, 0);
    assert_eq!(game.ask(MazeRequest::New).wait(3.0).win().get::<Records>().totals.wins, 1);
    let mut game = watching(MAZE, "RD");
    game.wait(3.0);
    assert_eq!(game.restart().run().steps(), 0);
}

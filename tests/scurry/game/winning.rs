//! The goal, the score, medals, the replay, records and the ghost.

use bevy::prelude::{KeyCode::*, Sprite};
use scurry::{
    harness::{
        Ghost, Glide, LevelInfo, Medal, Playback, Records, Replay, Results, Score, Victory,
        route_from, route_past_crumbs,
    },
    maze::{Bounded, Level, Style},
};

use super::{FORKS, Game, harness::square};
use bevy::prelude::{Visibility, With};

fn score(game: &Game) -> Score {
    game.player::<Victory>().unwrap().score
}

#[test]
fn winning_prints_the_promised_lines_and_stops_everything() {
    let mut game = Game::drawn(FORKS);
    game.go("DU").wait(2.38).go("RRDDRR");
    assert_eq!(
        game.transcript().lines,
        [
            "started code=2C51-G0H2-N6G1-E000-00ZJ",
            "finished code=2C51-G0H2-N6G1-E000-00ZJ steps=8 best=6 score=75 seconds=2.4"
        ]
    );
    assert_eq!(game.go("L").wait(1.0).at(), (4, 2, 8));
    assert_eq!(game.clock().millis(), 2400);
    assert_eq!(game.transcript().lines.len(), 2);
}

#[test]
fn the_score_is_rounded_and_medals_follow_the_steps() {
    let mut game = Game::drawn(FORKS);
    for (detours, points, medal) in [
        (0, 100, Some(Medal::Gold)),
        (1, 75, Some(Medal::Gold)),
        (2, 60, Some(Medal::Silver)),
        (4, 43, Some(Medal::Bronze)),
        (5, 38, None),
    ] {
        game.tap([KeyR]).go(&"DU".repeat(detours)).go("RRDDRR");
        assert_eq!((score(&game).points(), score(&game).medal()), (points, medal));
    }
}

#[test]
fn a_classic_field_has_its_own_score_which_stops_at_zero() {
    let level = Level::clamped(9);
    let mut game = Game::with(with!(
        square(6),
        style = Style::Field,
        classic = true,
        difficulty = Some(level)
    ));
    let won = score(game.win());
    let results = Results::of(game.player().unwrap(), game.maze(), game.get(), game.get());
    assert_eq!(results.scores[1].1, (100 - 9 * won.steps).to_string());
    assert_eq!(Score { steps: 12, ..won }.classic_points(level), 0);
}

#[test]
fn the_cheese_counts_only_after_every_crumb() {
    let mut game = Game::with(with!(square(8), crumbs = Bounded::clamped(3)));
    let maze = game.maze().clone();
    let straight = route_past_crumbs(&maze).unwrap();
    assert!(!game.walk(&straight).run().is_won());
    assert_eq!(game.told(), ["crumbs-first"]);
    let rest = route_from(&maze, game.run()).unwrap();
    assert!(game.walk(&rest).run().is_won());
}

#[test]
fn the_replay_plays_once_and_obeys_its_controls() {
    let mut game = Game::drawn(FORKS);
    let shown = |game: &mut Game| game.player::<Glide>().unwrap().at;
    assert_eq!(shown(game.go("DDUURRDDRR").wait(1.0)), 10.0);
    assert!((1.0..5.0).contains(&shown(game.wait(1.5))));
    let paused_at = shown(game.tap([Space]));
    assert_eq!(shown(game.wait(1.0)), paused_at);
    assert_eq!(shown(game.ask(Playback::Seek(1.0))), 1.0);
    assert_eq!(shown(game.ask(Playback::SingleStep)), 2.0);
    game.send(Playback::Speed(4.0)).tap([Space]);
    assert_eq!(shown(game.wait(0.3)), 10.0);
    assert!(!game.player::<Replay>().unwrap().playhead.is_playing);
}

#[test]
fn the_replay_marks_the_costliest_wrong_turn() {
    let mut game = Game::drawn(FORKS);
    let turn = game.go("DURRRRDULLDDRR").frame().player::<Replay>().unwrap().worst_turn.unwrap();
    assert_eq!((turn.junction, turn.step, turn.cost), (game.cell(2, 0), 4, 6));
}

#[test]
fn a_detour_for_a_crumb_is_no_wrong_turn() {
    let mut game = Game::with(with!(square(8), crumbs = Bounded::clamped(4)));
    assert_eq!(game.win().player::<Replay>().unwrap().worst_turn, None);
}

#[test]
fn next_is_a_little_harder_and_waits_only_for_the_win() {
    let mut game = Game::with(square(6));
    let first = game.maze().clone();
    assert_eq!(game.tap([Enter]).maze(), &first);
    assert_ne!(game.win().tap([Enter]).maze(), &first);
    assert_eq!(game.get::<LevelInfo>().settings.difficulty, Some(Level::clamped(5)));
}

#[test]
fn records_keep_the_best_run_the_totals_and_the_first_attempt() {
    let mut game = Game::drawn(FORKS);
    let best =
        |game: &Game| game.get::<Records>().best(&game.get::<LevelInfo>().name).unwrap().score;
    assert!(best(game.go("DURRDDRR")).is_first_attempt);
    assert_eq!(best(game.tap([KeyR]).go("DUDURRDDRR")).steps, 8);
    assert!(game.tap([KeyR]).win().player::<Victory>().unwrap().is_new_best);
    assert_eq!((best(&game).steps, best(&game).is_first_attempt), (6, false));
    let totals = game.get::<Records>().totals;
    assert_eq!((totals.wins, totals.steps), (3, 24));
}

#[test]
fn a_retry_after_giving_up_is_no_first_attempt() {
    let mut game = Game::drawn(FORKS);
    assert!(!score(game.go("D").tap([KeyR]).win()).is_first_attempt);
}

#[test]
fn a_retry_races_the_ghost_of_the_best_run() {
    let mut game = Game::drawn(FORKS);
    assert!(game.player::<Ghost>().is_none());
    "RRDDRR".chars().for_each(|arrow| _ = game.go(&arrow.to_string()).wait(0.98));
    let shown = |game: &mut Game| {
        let world = game.app.world_mut();
        let mut sprites = world.query_filtered::<&Visibility, With<Sprite>>();
        sprites.iter(world).filter(|&&visibility| visibility != Visibility::Hidden).count()
    };
    let sprites = shown(game.tap([KeyR]).frame());
    game.go("D").wait(2.5);
    let ghost = game.player::<Ghost>().unwrap();
    assert_eq!(ghost.path()[ghost.steps_at(game.clock().millis()) as usize], game.cell(2, 1));
    assert_eq!(shown(&mut game), sprites + 1);
    assert_eq!(shown(game.set(|options| options.show_ghost = false)), sprites);
}

//! Random play. `SCURRY_MONKEY_ACTIONS=1000000 cargo test monkey` plays for longer.

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
};

use super::{
    Game,
    stagehand::{DIRECTION_KEYS, Transcript, square},
};
use crate::{
    game::{
        course::Course,
        player::Player,
        replay::Playback,
        request::Request,
        tweak::Tweak,
        walls_and_floors::{Floor, Wall},
        watch::Subject,
    },
    maze::{Algorithm, Bounded, Dice, Outline, Shape, Solver, Style},
};

const USUAL_ACTIONS: u32 = 6_000;
const OTHER_KEYS: [KeyCode; 12] =
    [KeyB, KeyH, KeyP, Space, Escape, Enter, Equal, Minus, Digit0, F1, ShiftLeft, KeyM];

fn any<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.index(choices.len())].clone()
}

fn any_request(dice: &mut Dice) -> Request {
    let tweaks = [
        Tweak::Style(any(dice, Style::ALL)),
        Tweak::Classic(dice.chance(20)),
        Tweak::Width(dice.below(14)),
        Tweak::Height(dice.below(14)),
        Tweak::Difficulty(Bounded::clamped(dice.below(11))),
        Tweak::Seed(dice.word().to_string()),
        Tweak::Shape(any(dice, Shape::ALL)),
        Tweak::Algorithm(Some(any(dice, Algorithm::ALL))),
        Tweak::Loops(Bounded::clamped(dice.below(101))),
        Tweak::Mask(dice.chance(20).then(|| any(dice, Outline::ALL).into())),
        Tweak::Crumbs(Bounded::clamped(dice.below(9))),
        Tweak::Fog(dice.coin()),
    ];
    let others = [
        Request::NewMaze,
        Request::Retry,
        Request::Undo,
        Request::FreePlay,
        Request::Journey(dice.index(45).try_into().ok()),
        Request::Daily,
        Request::HeatMap(dice.coin()),
        Request::Watch(Some(Subject::Carving(any(dice, Algorithm::ALL)))),
        Request::Watch(Some(Subject::Solving(any(dice, Solver::ALL)))),
        Request::Playback(Playback::Seek(dice.below(300) as f32)),
    ];
    if dice.coin() { Request::Tweak(any(dice, &tweaks)) } else { any(dice, &others) }
}

fn act(mut game: Game, dice: &mut Dice) -> Game {
    let state = any(dice, &[ButtonState::Pressed, ButtonState::Released, ButtonState::Released]);
    match dice.below(1000) {
        0 => {
            game.quit();
            let (maze, run) = (game.maze().clone(), game.run().clone());
            game = Game::launch(None, game.home);
            assert!(run.is_won() || (game.maze(), game.run().path()) == (&maze, run.path()));
        }
        1..5 => _ = game.lose_focus(),
        5..15 => {
            let (maze, run) = (game.maze(), game.run());
            let rest =
                Solver::BreadthFirst.solve_from(maze, run.cell(), &run.crumbs_left(maze), &mut ());
            game.walk(&rest.route().unwrap());
        }
        15..45 => _ = game.ask(any_request(dice)),
        45..150 => _ = game.key(any(dice, &OTHER_KEYS), state),
        150..300 => {
            _ = game.move_pointer(Vec2::new(dice.below(1400) as f32, dice.below(800) as f32))
        }
        300..350 => _ = game.button(state),
        350..500 => _ = game.key(any(dice, &DIRECTION_KEYS), state),
        _ => [any(dice, &DIRECTION_KEYS)]
            .into_iter()
            .for_each(|key| _ = game.press(key).release(key)),
    }
    game.frame().finish_work();
    game
}

fn check(game: &mut Game) {
    let (maze, run) = (game.maze(), game.run());
    assert!(!maze.is_solid(run.cell()));
    assert_eq!(run.moves().cells(maze).as_deref(), Some(run.path()));
    assert_eq!((run.steps() + 1, run.path().last()), (run.path().len(), Some(&run.cell())));
    assert!(!run.is_won() || run.steps() >= game.get::<Course>().fewest_steps());

    // The camera, backing, markers, confetti, far view, mouse and tail; a shadow and a trail for each block.
    let (treats, blocks) = (maze.goals().len() + maze.crumbs().len(), game.count::<Wall>());
    assert_eq!((game.count::<Player>(), game.count::<Floor>()), (1, blocks));
    let ghosts = game.count::<Transform>() - (7 + treats + 4 * blocks);
    assert!(ghosts <= 1 && blocks <= 400);
    // Meshes and pictures are freed a frame after their last use.
    assert!(
        game.get::<Assets<Mesh>>().len() <= 2 * (3 * 400 + 2)
            && game.get::<Assets<Image>>().len() == 6
    );
    game.app.insert_resource(Transcript::default());
}

#[test]
fn a_monkey_breaks_no_rule_and_leaks_nothing() {
    let actions = std::env::var("SCURRY_MONKEY_ACTIONS")
        .map_or(USUAL_ACTIONS, |count| count.parse().unwrap());
    let (mut game, mut dice) = (Game::with(square(6)), Dice::new(1));
    for _ in 0..actions {
        game = act(game, &mut dice);
        check(&mut game);
    }
    let meshes = game.ask(Request::Retry).wait(2.0).census().1;
    assert!(meshes <= game.count::<Mesh2d>());
}

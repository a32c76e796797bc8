//! Random play. `SCURRY_MONKEY_ACTIONS=1000000 cargo test monkey` plays for longer.

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
};
use chrono::NaiveDate;
use scurry::{
    harness::{
        Dice, Draft, DraftRequest, Drawing, Editor, EditorRequest, Floor, HeadStart,
        HeatMapRequest, JourneyLevel, LevelInfo, LibraryRequest, MazeRequest, Mode, ModeRequest,
        PenRequest, Playback, Player, Race, RaceRequest, RetryRequest, Run, Screen, Seat, Subject,
        Tool, Tweak, View, Wall, Watch, WatchRequest, play_moves, route_from,
    },
    maze::{Algorithm, Bounded, Code, Maze, Outline, Shape, Size, Solver, Style},
};

use super::{
    Game,
    harness::{DIRECTION_KEYS, Transcript, square},
};
use scurry::harness::piece_count;

const USUAL_ACTIONS: u32 = 6_000;
const OTHER_KEYS: [KeyCode; 28] = [
    KeyB, KeyH, KeyP, Space, Escape, Enter, Equal, Minus, Digit0, F1, ShiftLeft, KeyM, KeyU, KeyU,
    Period, KeyV, KeyF, PageDown, KeyT, KeyW, KeyA, KeyS, KeyD, ShiftRight, KeyY, KeyK, KeyJ, KeyL,
];

pub fn any<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.index(choices.len())].clone()
}

fn ask_anything(game: &mut Game, dice: &mut Dice) {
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
        Tweak::Fog(dice.index(2) == 1),
        Tweak::Cats(Bounded::clamped(dice.below(3))),
        Tweak::Bridges(Bounded::clamped(dice.below(101))),
        Tweak::Floors(Bounded::clamped(dice.below(5))),
        Tweak::Ice(dice.index(2) == 1),
        Tweak::Holes(Bounded::clamped(dice.below(4))),
        Tweak::Flaps(Bounded::clamped(dice.below(5))),
        Tweak::Switches(Bounded::clamped(dice.below(3))),
        Tweak::Crates(Bounded::clamped(dice.below(3))),
        Tweak::Keys(Bounded::clamped(dice.below(5))),
    ];
    let modes = [
        ModeRequest::Back,
        ModeRequest::Forward,
        ModeRequest::FreePlay,
        ModeRequest::Journey(JourneyLevel::all().nth(dice.index(170))),
        ModeRequest::Daily,
        ModeRequest::Ladder,
        ModeRequest::Day(Mode::DailyPuzzle(
            NaiveDate::from_yo_opt(2026, 1 + dice.below(365)).unwrap(),
        )),
    ];
    let subjects =
        [Subject::Carving(any(dice, Algorithm::ALL)), Subject::Solving(any(dice, Solver::ALL))];
    let head_start =
        HeadStart { seat: any(dice, &Seat::BOTH), seconds: Bounded::clamped(dice.below(3)) };
    let races = [RaceRequest::Switch(dice.chance(70)), RaceRequest::HeadStart(head_start)];
    match dice.below(24) {
        20..23 => game.ask(any(dice, &races)),
        23 => game.ask(any(dice, &[EditorRequest::Open, EditorRequest::OpenThisMaze])),
        0..10 => game.ask(MazeRequest::Tweak(any(dice, &tweaks))),
        10 => game.ask(MazeRequest::New),
        11 => game.ask(RetryRequest),
        12..16 => game.ask(any(dice, &modes)),
        16..18 => game.ask(WatchRequest::Start(any(dice, &subjects))),
        18 => game.ask(HeatMapRequest(dice.index(2) == 1)),
        _ => game.ask(Playback::Seek(dice.below(300) as f32)),
    };
}

fn ask_editor(game: &mut Game, dice: &mut Dice) {
    let size = Size::new(dice.below(12), dice.below(12));
    let drafts = [
        DraftRequest::Undo,
        DraftRequest::Redo,
        DraftRequest::Finish,
        DraftRequest::Resize(size),
        DraftRequest::Name("a".into()),
    ];
    let name = any(dice, &["", "a", "a 2"]).to_owned();
    let requests = [
        LibraryRequest::Keep,
        LibraryRequest::Rename { old: name.clone(), new: "a".into() },
        LibraryRequest::Open(name.clone()),
        LibraryRequest::Delete(name),
        LibraryRequest::Restore(dice.index(3)),
    ];
    match dice.below(20) {
        0..14 => game.ask(PenRequest::Choose(any(dice, &Tool::all()))),
        14..16 => game.ask(any(dice, &drafts)),
        16 => {
            game.ask(EditorRequest::Blank(any(dice, &[Shape::ALL, &[Shape::Square; 3]].concat())))
        }
        17..19 => game.ask(any(dice, &requests)),
        _ => game.ask(EditorRequest::Play),
    };
}

fn act(mut game: Game, dice: &mut Dice) -> Game {
    let state = any(dice, &[ButtonState::Pressed, ButtonState::Released, ButtonState::Released]);
    match dice.below(1000) {
        0 => {
            game.quit();
            let (maze, run) = (game.maze().clone(), game.run().clone());
            let (draft, is_race) =
                (game.get::<Editor>().draft().without_recipe(), game.get::<Race>().is_on);
            game = Game::launch(None, game.home);
            assert_eq!(game.get::<Editor>().draft().without_recipe(), draft);
            assert!(
                run.is_won() || is_race || (game.maze(), game.run().path()) == (&maze, run.path())
            );
        }
        1..3 => _ = game.lose_focus(),
        3..5 => _ = game.gain_focus(),
        5..15 => match route_from(game.maze(), game.run()) {
            Some(rest) => _ = game.set(|options| options.view = View::Above).walk(&rest),
            None => assert!(game.maze().is_puzzle()),
        },
        15..45 => ask_anything(&mut game, dice),
        45..150 => _ = game.key(any(dice, &OTHER_KEYS), state),
        150..300 => {
            _ = game.move_pointer(Vec2::new(dice.below(1400) as f32, dice.below(800) as f32))
        }
        300..350 => _ = game.button(state),
        350..500 => _ = game.key(any(dice, &DIRECTION_KEYS), state),
        500..600 if game.screen() == Screen::Editing => ask_editor(&mut game, dice),
        600..800 if game.screen() == Screen::Editing => {
            let at = Vec2::new(400.0 + dice.below(800) as f32, dice.below(720) as f32);
            game.move_pointer(at).button(any(dice, &[ButtonState::Pressed, ButtonState::Released]));
        }
        _ => [any(dice, &DIRECTION_KEYS)]
            .into_iter()
            .for_each(|key| _ = game.press(key).release(key)),
    }
    game.frame().finish_work();
    game
}

pub fn check(game: &mut Game) {
    let world = game.app.world_mut();
    let runs: Vec<Run> = world.query::<&Run>().iter(world).cloned().collect();
    assert_eq!(runs.len(), 1 + usize::from(game.get::<Race>().is_on));
    runs.iter().for_each(|run| check_run(game, run));
    let is_watching = game.app.world().contains_resource::<Watch>();
    assert_eq!(game.screen() == Screen::Watching, is_watching);
    if game.screen() == Screen::Editing {
        check_draft(game.get::<Editor>().draft());
    } else {
        assert_eq!(
            game.screen() == Screen::Reviewing,
            runs.iter().all(Run::is_won) && !is_watching
        );
    }
    check_entities(game);
    game.app.insert_resource(Transcript::default());
}

fn check_draft(draft: &Draft) {
    if let Some(code) = draft.maze().code() {
        let copy = code.to_string().parse::<Code>().unwrap().build().unwrap();
        assert_eq!(
            Draft::of(&copy).unwrap().without_recipe().maze(),
            draft.without_recipe().maze()
        );
    }
}

fn check_run(game: &Game, run: &Run) {
    let maze = game.maze();
    assert!(!maze.is_solid(run.cell()));
    let turns = play_moves(maze, run.moves().list()).unwrap();
    assert!(turns.iter().map(|turn| turn.state.cell()).eq(run.path()[1..].iter().copied()));
    assert_eq!((run.steps() + 1, run.path().last()), (run.path().len(), Some(&run.cell())));
    assert!(!run.is_won() || run.steps() >= game.get::<LevelInfo>().fewest_steps());
}

fn check_entities(game: &mut Game) {
    // No piece has more than a flap's six entities.
    let treats = |maze: &Maze| maze.goals().len() + maze.crumbs().len() + 6 * piece_count(maze);
    let (drawn, treats) = (1 + treats(game.draft()), treats(game.maze()));
    let (mice, blocks) = (game.count::<Player>(), game.count::<Wall>());
    assert_eq!(game.count::<Floor>(), blocks);
    // The camera and its four children, the sheets of shapes, the ghost and the phantoms; each mouse
    // with its sprite; and a wall and a floor for each block, with five layers between them. In first
    // person each treat has a second sprite.
    let most = 30 + 2 * mice + 7 * blocks + 2 * treats + drawn;
    assert!(game.count::<Transform>() <= most && blocks <= 400);
    // Meshes and pictures are freed a frame after their last use.
    assert!(
        game.get::<Assets<Mesh>>().len() <= 2 * (7 * 400 + 15)
            && game.get::<Assets<Image>>().len() == Drawing::all().count() + 3
    );
}

#[test]
fn a_monkey_breaks_no_rule_and_leaks_nothing() {
    let actions = std::env::var("SCURRY_MONKEY_ACTIONS")
        .map_or(USUAL_ACTIONS, |count| count.parse().unwrap());
    let (mut game, mut dice) = (Game::with(square(6)), Dice::new(1));
    let (mut editing, mut racing) = (0, 0);
    for action in 0..actions {
        if action % 1_500 == 1_000 {
            game.ask(MazeRequest::Tweak(Tweak::Style(Style::Puzzle)));
        }
        game = act(game, &mut dice);
        check(&mut game);
        editing += u32::from(game.screen() == Screen::Editing);
        racing += u32::from(game.get::<Race>().is_on);
    }
    assert!(editing.min(racing) > actions / 50, "{editing} in the editor, {racing} in races");
    let meshes = game.ask(RetryRequest).wait(2.0).census().1;
    assert!(meshes <= game.count::<Mesh2d>());
}

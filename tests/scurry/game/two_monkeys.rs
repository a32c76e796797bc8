//! Random play in two copies over one home, with changes of focus, reloads and progress files.
//! No run, record or drawing may ever go backward.

use std::collections::BTreeMap;

use bevy::prelude::KeyCode::*;
use scurry::{
    harness::{
        CurrentRun, Dice, Draft, Editor, EditorRequest, History, LevelInfo, Library,
        LibraryRequest, MazeName, MazeRequest, ModeRequest, Records, SavedRun, Score, Screen,
        TransferRequest, Tweak, route_from,
    },
    maze::{Shape, Style},
};

use super::{
    Game,
    harness::{DIRECTION_KEYS, square},
    monkey::{any, check},
};

/// Few enough that the history and the deleted drawings stay within their stated limits.
const ACTIONS_A_HOME: u32 = 400;
const USUAL_ACTIONS: u32 = 2_400;

/// The farthest that everything has been seen to get, in either copy.
#[derive(Default)]
struct Ledger {
    runs: Vec<SavedRun>,
    /// An idle copy may still show an earlier state of one of these, which need not be kept.
    won_runs: Vec<SavedRun>,
    bests: BTreeMap<MazeName, Score>,
    tries: BTreeMap<MazeName, u32>,
    wins: u64,
    drawings: Vec<Draft>,
}

fn current_run(game: &mut Game) -> SavedRun {
    let saved = |current: CurrentRun| current.saved();
    game.app.world_mut().run_system_cached(saved).unwrap().unwrap()
}

fn drawing(game: &Game) -> Draft {
    game.get::<Editor>().draft().without_recipe()
}

impl Ledger {
    fn note(&mut self, game: &mut Game) {
        let run = current_run(game);
        self.runs.retain(|earlier| !run.continues(earlier));
        if run.is_won {
            self.won_runs.push(run);
        } else if run.is_started() && !self.won_runs.iter().any(|won| won.is_ahead_of(&run)) {
            self.runs.push(run);
        }
        let (name, records) = (&game.get::<LevelInfo>().name, game.get::<Records>());
        self.bests.extend(records.best(name).map(|best| (name.clone(), best.score)));
        self.tries.insert(name.clone(), records.story(name).tries);
        self.wins = self.wins.max(records.totals.wins);
    }

    /// `game` has just caught up. `other` is the other copy, which may have a drawing open.
    fn check(&self, game: &mut Game, other: Option<&Game>) {
        let current = current_run(game);
        let (history, records) = (game.get::<History>(), game.get::<Records>());
        for run in &self.runs {
            let mut kept = history.runs().chain([&current]);
            let is_kept = kept.any(|kept| kept.is_level_with(run) || kept.is_ahead_of(run));
            assert!(is_kept, "this run was lost: {run:?}");
        }
        assert!(records.totals.wins >= self.wins);
        assert!(
            self.bests.iter().all(|(name, best)| !best.beats(records.best(name).unwrap().score))
        );
        assert!(self.tries.iter().all(|(name, &tries)| records.story(name).tries >= tries));
        for draft in &self.drawings {
            let is_open = [&*game].into_iter().chain(other).any(|copy| drawing(copy) == *draft);
            assert!(is_open || game.get::<Library>().has(draft), "a drawing was lost");
        }
    }
}

fn play(game: &mut Game, dice: &mut Dice) {
    let modes = [
        ModeRequest::Back,
        ModeRequest::Forward,
        ModeRequest::FreePlay,
        ModeRequest::Journey(None),
    ];
    let tweaks = [
        Tweak::Style(Style::Puzzle),
        Tweak::Style(Style::Corridors),
        Tweak::Seed(dice.word().to_string()),
    ];
    match dice.below(20) {
        0 => game.ask(MazeRequest::Tweak(any(dice, &tweaks))),
        1..4 => game.ask(any(dice, &modes)),
        4 => game.ask(EditorRequest::Open).wait(1.0),
        5 => game.tap([any(dice, &[KeyR, KeyH, KeyU])]),
        6 => game.tap_with(ControlLeft, any(dice, &[KeyZ, KeyY])),
        7 => match route_from(game.maze(), game.run()) {
            Some(rest) => game.walk(&rest),
            None => game.tap([KeyU]),
        },
        _ => game.tap([0; 2].map(|_| DIRECTION_KEYS[2 * dice.index(4)])),
    };
}

fn draw(game: &mut Game, dice: &mut Dice, ledger: &mut Ledger) {
    let name = any(dice, &["a", "b", "c"]);
    match dice.below(12) {
        0..3 => _ = game.ask(EditorRequest::Close),
        3 => _ = game.ask(EditorRequest::Blank(Shape::Square)),
        4 => _ = game.ask(LibraryRequest::Open(name.into())),
        5 => _ = game.keep_as(name),
        _ => {
            let before = drawing(game);
            game.wait(0.5).stroke(&[(1.0 + dice.below(6) as f32, 0.5 + dice.below(6) as f32)]);
            if drawing(game) != before {
                // A kept maze must stay too. Any other state gives way to the next.
                let is_kept = game.get::<Library>().has(&before);
                ledger.drawings.retain(|draft| *draft != before || is_kept);
                ledger.drawings.push(drawing(game));
            }
        }
    }
}

fn share_a_home(dice: &mut Dice) -> Ledger {
    let (mut game, mut ledger) = (Game::with(square(6)), Ledger::default());
    let mut other = game.second_copy();
    let progress_file = game.file("progress.json");
    other.switch_to(&mut game).ask(TransferRequest::Save(progress_file.clone()));
    for _ in 0..ACTIONS_A_HOME {
        let action = dice.below(100);
        match action {
            0..10 => {
                game.switch_to(&mut other);
                std::mem::swap(&mut game, &mut other);
            }
            10 => game = game.reload(),
            11 => game = game.restart(),
            12 => _ = game.ask(TransferRequest::Save(progress_file.clone())),
            13 | 14 => _ = game.ask(TransferRequest::Load(progress_file.clone())),
            _ if game.screen() == Screen::Editing => draw(&mut game, dice, &mut ledger),
            _ => play(&mut game, dice),
        }
        other.frame();
        check(game.frame().finish_work());
        if action < 15 {
            ledger.check(&mut game, Some(&other));
        }
        ledger.note(&mut game);
    }
    // The idle copy ends last.
    drop(game);
    ledger.check(&mut other.restart(), None);
    ledger
}

#[test]
fn two_monkeys_in_one_home_lose_nothing() {
    let actions = std::env::var("SCURRY_MONKEY_ACTIONS")
        .map_or(USUAL_ACTIONS, |count| count.parse().unwrap());
    let homes = 0..u64::from(actions.div_ceil(ACTIONS_A_HOME));
    let ledgers: Vec<_> = homes.map(|seed| share_a_home(&mut Dice::new(seed))).collect();
    let has_it_all =
        |ledger: &Ledger| ledger.wins > 2 && ledger.runs.len() > 2 && ledger.drawings.len() > 2;
    assert!(ledgers.iter().any(has_it_all));
}

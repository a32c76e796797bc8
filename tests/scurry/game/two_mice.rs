//! Nothing in the game assumes that there is only one mouse.

use bevy::prelude::{KeyCode::*, *};
use scurry::harness::{
    Clock, Direction, Effect, HintRequest, Intent, Intents, Player, Records, Replay, Run, Screen,
    TurnEvent, Victory,
};

use super::{FORKS, Game};

struct Mouse(Entity);

impl Mouse {
    fn join(game: &mut Game) -> Self {
        let run = Run::new(game.maze());
        let mouse = Self(game.app.world_mut().spawn((Player, run)).id());
        game.frame();
        mouse
    }

    fn intend(&self, game: &mut Game, intents: impl IntoIterator<Item = Intent>) {
        game.app.world_mut().get_mut::<Intents>(self.0).unwrap().extend(intents);
    }

    fn step(&self, game: &mut Game, directions: &[Direction]) {
        self.intend(game, directions.iter().map(|&direction| Intent::toward(direction, false)));
    }

    fn get<'a, C: Component>(&self, game: &'a Game) -> &'a C {
        game.app.world().get(self.0).unwrap()
    }
}

#[test]
fn each_mouse_has_its_own_run_clock_and_outcomes() {
    let mut game = Game::drawn(FORKS);
    let other = Mouse::join(&mut game);
    game.go("R").wait(1.0);
    other.step(&mut game, &[Direction::Down, Direction::Left]);
    game.go("R").wait(0.5);

    assert_eq!(game.at(), (2, 0, 2));
    assert_eq!(other.get::<Run>(&game).path(), [game.cell(0, 0), game.cell(0, 1)]);
    assert_eq!((game.clock().millis(), other.get::<Clock>(&game).millis()), (1520, 500));
    let outcomes = game.transcript().outcomes.iter().filter(|outcome| outcome.player == other.0);
    assert_eq!(
        outcomes.map(|outcome| outcome.effect).collect::<Vec<_>>(),
        [Effect::Moved(TurnEvent::Stepped), Effect::Bumped(Direction::Left)]
    );
    let drawn_at = |transform: &Transform| transform.translation.truncate();
    assert_eq!(drawn_at(game.player().unwrap()), Vec2::new(2.5, -0.5));
    assert_eq!(drawn_at(other.get(&game)), Vec2::new(0.5, -1.5));
}

#[test]
fn each_mouse_has_its_own_autopilot_and_hints() {
    let mut game = Game::drawn(FORKS);
    let other = Mouse::join(&mut game);
    other.intend(&mut game, [Intent::toward(Direction::Down, true)]);
    game.tap_with(ShiftLeft, ArrowRight).wait(1.0).ask(HintRequest(other.0)).tap([KeyH]);

    assert_eq!((game.at(), other.get::<Run>(&game).cell()), ((2, 0, 2), game.cell(1, 1)));
    assert_eq!(game.told(), ["hint-wrong-branch", "hint-right-track"]);
    assert_eq!(other.get::<Run>(&game).help.points, 2);
}

#[test]
fn play_goes_on_until_both_have_won_and_a_new_maze_leaves_one_mouse() {
    use Direction::{Down, Right};
    let mut game = Game::drawn(FORKS);
    let other = Mouse::join(&mut game);
    other.step(&mut game, &[Right, Right, Down, Down, Right, Right]);
    assert_eq!(game.frame().screen(), Screen::Playing);
    assert_eq!(other.get::<Victory>(&game).score.steps, 6);

    assert_eq!(game.go("DU").win().screen(), Screen::Reviewing);
    let totals = game.get::<Records>().totals;
    assert_eq!((totals.wins, totals.steps, game.count::<Replay>()), (1, 8, 2));
    assert_eq!(game.tap([KeyN]).count::<Player>(), 1);
}

#[test]
fn with_two_mice_the_first_ones_run_is_still_saved() {
    let mut game = Game::drawn(FORKS);
    Mouse::join(&mut game).step(&mut game, &[Direction::Down]);
    game.go("RR");
    assert_eq!(game.restart().at(), (2, 0, 2));
}

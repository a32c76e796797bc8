//! Fingers on the maze.

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};
use scurry::harness::{
    Device, Editor, EditorRequest, MazeView, Point, RaceRequest, Run, Seat, UsesTouch, centre,
};

use super::{FORKS, Game, harness::square};

/// On the maze's part of the window, and far from any mouse.
const ASIDE: Vec2 = Vec2::new(700.0, 660.0);

impl Game {
    fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let window = Entity::PLACEHOLDER;
        self.send(WindowEvent::TouchInput(TouchInput { phase, position, window, force: None, id }))
    }

    /// One finger lands on the first place, and lifts from the last.
    fn trace(&mut self, places: &[Vec2]) -> &mut Self {
        self.finger(0, TouchPhase::Started, places[0]);
        places.iter().for_each(|&place| _ = self.finger(0, TouchPhase::Moved, place));
        self.finger(0, TouchPhase::Ended, places[places.len() - 1]).wait(2.0)
    }

    fn place_of(&self, x: u32, y: u32) -> Vec2 {
        self.get::<MazeView>().to_window(centre(self.maze().grid(), self.cell(x, y)))
    }

    fn pinch_out(&mut self, middle: Vec2) -> &mut Self {
        for (phase, reach) in
            [(TouchPhase::Started, 40.0), (TouchPhase::Moved, 80.0), (TouchPhase::Ended, 80.0)]
        {
            self.finger(0, phase, middle - Vec2::X * reach).finger(
                1,
                phase,
                middle + Vec2::X * reach,
            );
        }
        self.wait(2.0)
    }
}

#[test]
fn a_tap_walks_there_and_makes_the_controls_large() {
    let mut game = Game::drawn(FORKS);
    let place = game.place_of(2, 0);
    assert_eq!(game.trace(&[place, place + 5.0]).at(), (2, 0, 2));
    assert_eq!((*game.get::<Device>(), game.get::<UsesTouch>().0), (Device::Touch, true));
    assert!(!game.click(1, 0).get::<UsesTouch>().0);
}

#[test]
fn a_swipe_runs_to_the_next_fork_and_a_swerve_runs_on() {
    let (right, down) = (Vec2::X * 50.0, Vec2::Y * 50.0);
    let mut game = Game::drawn(FORKS);
    assert_eq!(game.trace(&[ASIDE, ASIDE + right, ASIDE + 3.0 * right]).at(), (2, 0, 2));
    let mut game = Game::drawn(FORKS);
    assert!(game.trace(&[ASIDE, ASIDE + right, ASIDE + right + down]).run().is_won());
}

#[test]
fn in_a_puzzle_a_swipe_is_one_turn_however_it_bends() {
    let mut game = Game::puzzle("cat");
    let route = game.maze().shortest_route().unwrap();
    let way =
        vector(centre(game.maze().grid(), route[1]) - centre(game.maze().grid(), route[0])) * 40.0;
    game.trace(&[ASIDE, ASIDE + way, ASIDE + way + way.perp()]);
    assert_eq!((game.run().cell(), game.run().steps()), (route[1], 1));
}

#[test]
fn a_finger_on_the_mouse_leads_it() {
    let mut game = Game::drawn(FORKS);
    let places = [(0, 0), (1, 0), (2, 0), (3, 0)].map(|(x, y)| game.place_of(x, y));
    assert_eq!(game.trace(&places).at(), (3, 0, 3));
}

#[test]
fn a_pinch_zooms_and_moves_no_mouse() {
    let mut game = Game::with(square(20));
    let before = game.get::<MazeView>().scale;
    assert_eq!(game.pinch_out(ASIDE).get::<MazeView>().scale, 2.0 * before);
    assert_eq!(game.run().steps(), 0);
}

#[test]
fn in_the_editor_one_finger_draws_and_two_do_not() {
    let mut game = Game::drawn(FORKS);
    game.ask(EditorRequest::Open).wait(1.0);
    let line = [2.0, 5.0].map(|x| game.get::<MazeView>().to_window(Point::new(x, 3.0)));
    assert!(!game.pinch_out(line[0]).get::<Editor>().can_undo());
    let line = [2.0, 4.0].map(|x| game.get::<MazeView>().to_window(Point::new(x, 3.0)));
    let maze = game.trace(&line).get::<Editor>().draft().maze();
    let walled = maze.grid().cells().filter(|&cell| {
        let at = maze.grid().position(cell);
        at.y == 2 && maze.neighbours(cell).all(|next| maze.grid().position(next).y != 3)
    });
    assert_eq!(walled.map(|cell| maze.grid().position(cell).x).collect::<Vec<_>>(), [2, 3]);
}

#[test]
fn racers_swipe_in_their_own_halves() {
    let mut game = Game::drawn(FORKS);
    game.ask(RaceRequest::Switch(true));
    let right_half = ASIDE + Vec2::X * 400.0;
    game.trace(&[right_half, right_half + Vec2::X * 50.0]);
    let world = game.app.world_mut();
    let mut steps: Vec<_> = world
        .query::<(&Seat, &Run)>()
        .iter(world)
        .map(|(&seat, run)| (seat, run.steps()))
        .collect();
    steps.sort_unstable();
    assert_eq!(steps, [(Seat::One, 0), (Seat::Two, 2)]);
}

#[test]
fn in_a_puzzle_a_swipe_from_the_mouse_itself_is_one_turn_too() {
    let mut game = Game::puzzle("cat");
    let route = game.maze().shortest_route().unwrap();
    let [from, next] = [route[0], route[1]]
        .map(|cell| game.get::<MazeView>().to_window(centre(game.maze().grid(), cell)));
    let way = next - from;
    game.trace(&[from, next, next + way, next + way + way.perp()]);
    assert_eq!((game.run().cell(), game.run().steps()), (route[1], 1));
}

#[test]
fn two_fingers_look_round_a_large_maze_until_the_mouse_moves() {
    let mut game = Game::with(square(100));
    let before = game.wait(1.0).place_of(0, 0);
    for (phase, gone) in
        [(TouchPhase::Started, 0.0), (TouchPhase::Moved, 500.0), (TouchPhase::Ended, 500.0)]
    {
        let at = ASIDE + Vec2::X * (300.0 - gone);
        game.finger(0, phase, at).finger(1, phase, at - Vec2::Y * 300.0);
    }
    assert!(game.wait(2.0).place_of(0, 0).x < before.x - 300.0 && game.run().steps() == 0);
    assert!(game.take_steps(1).wait(2.0).place_of(0, 0).x > 250.0);
}

fn vector(point: Point) -> Vec2 {
    Vec2::new(point.x, point.y)
}

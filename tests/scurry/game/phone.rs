//! The interface on a phone, upright and sideways.

use bevy::prelude::Messages;
use bevy_egui::egui::{accesskit::Role, pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use scurry::{
    harness::{
        BackPressed, CopyRequest, Device, EditorRequest, Keeping, Language, MazeArea, MazeRequest,
        MazeSpec, Mode, ModeRequest, Pasted, RaceRequest, Records, ScreenShape, UsesTouch,
        WatchRequest,
    },
    maze::{Bounded, Size, Solver},
};

use super::{
    Game,
    harness::{level, size_of_maze, square},
    window::Window,
};

const UPRIGHT: [f32; 2] = [360.0, 740.0];
const SIDEWAYS: [f32; 2] = [740.0, 360.0];

impl Window {
    fn phone(mut game: Game, size: [f32; 2]) -> Self {
        game.app.insert_resource(UsesTouch(true));
        Self::sized(game, size)
    }

    /// Every control is large enough for a finger, and none is off the side of the screen.
    fn check_targets(&mut self, scene: &str) -> &mut Self {
        use Role::*;
        let width = self.settle().game().get::<MazeArea>().window.x;
        let roles = [Button, CheckBox, ComboBox, Slider, SpinButton, TextInput];
        let controls = self.0.query_all_by(|node| roles.contains(&node.role()));
        let places: Vec<_> =
            controls.map(|node| (node.accesskit_node().label(), node.rect())).collect();
        assert!(places.len() > 3, "{scene}");
        for (name, place) in places {
            let fits = place.left() >= 0.0 && place.right() <= width;
            assert!(place.size().min_elem() >= 43.9 && fits, "{scene}: {name:?} at {place:?}");
        }
        self
    }
}

#[test]
fn every_screen_has_targets_for_a_finger() {
    for (size, language) in [(UPRIGHT, Language::English), (SIDEWAYS, Language::Chinese)] {
        for (scene, game) in [
            ("welcome", Game::on(MazeSpec::welcome(ScreenShape::Tall))),
            ("puzzle", Game::puzzle("everything")),
            ("floors", Game::with(with!(square(6), floors = Bounded::clamped(3)))),
        ] {
            let mut window = Window::phone(game, size);
            window.game().set(|options| options.language = Some(language));
            window.check_targets(scene).game().set(|options| {
                options
                    .rules_seen
                    .extend(scurry::harness::Rule::all().map(|rule| rule.name().to_owned()));
            });
            window.check_targets(scene).game().win().wait(3.0);
            window.check_targets(scene).game().ask(EditorRequest::Open);
            window.check_targets("editor");
        }
        let mut window = Window::phone(Game::with(square(6)), size);
        window.game().ask(WatchRequest::Race([Solver::AStar, Solver::DepthFirst]));
        window
            .check_targets("watching")
            .game()
            .ask(WatchRequest::Stop)
            .ask(RaceRequest::Switch(true));
        window.check_targets("race").game().ask(ModeRequest::Daily);
        window.click("Menu").check_targets("daily").game().ask(ModeRequest::Journey(None));
        window.settle().click("Map").check_targets("map");
    }
}

#[test]
fn every_page_of_the_sheet_has_targets_for_a_finger() {
    let mut window = Window::phone(Game::with(square(6)), UPRIGHT);
    window.click("Menu").check_targets("free play");
    for page in ["Shape and rules", "Share", "Watch it happen", "Records", "Options"] {
        window.0.get_by_role_and_label(Role::Button, page).click_accesskit();
        assert!(window.check_targets(page).shows("Back"), "{page}");
    }
    for button in ["Share", "Make a booklet…"] {
        window.settle().0.get_by_role_and_label(Role::Button, button).click_accesskit();
    }
    assert!(window.check_targets("booklet").shows("Save as PDF"));
}

#[test]
fn the_maze_has_the_screen_until_the_sheet_is_opened() {
    let mut window = Window::phone(Game::with(square(6)), UPRIGHT);
    let area = window.game().get::<MazeArea>().clear.size();
    assert!(area.x > 320.0 && area.y > 450.0 && !window.shows("Difficulty"), "{area}");
    assert!(window.click("Menu").click("Cave").shows("Difficulty"));
    assert!(!window.click("Journey").shows("Free play"));
    assert_eq!(window.game().mode(), Mode::Journey(level(1)));
}

#[test]
fn a_new_maze_stands_as_the_screen_does_unless_its_size_was_chosen() {
    let mut window = Window::phone(Game::with(square(6)), UPRIGHT);
    let size = |window: &mut Window| size_of_maze(window.game().maze());
    assert_eq!(size(window.click("New maze")), Size::new(6, 6));
    assert_eq!(size(window.click("Menu").click("Cave")), Size::new(17, 25));
    window.click("Close").0.set_size(SIDEWAYS.into());
    assert_eq!(size(window.settle().click("New maze")), Size::new(25, 17));
}

#[test]
fn scrolling_from_a_slider_changes_nothing_and_sliding_does() {
    let mut window = Window::phone(Game::with(square(6)), UPRIGHT);
    let before = window.click("Menu").settings();
    for (way, is_changed) in [([2.0, -60.0], false), ([60.0, 2.0], true)] {
        let rail = window.0.get_by_role_and_label(Role::Slider, "Difficulty").rect().center();
        let end = pos2(rail.x + way[0], rail.y + way[1]);
        window.0.hover_at(rail);
        window.0.drag_at(rail);
        window.0.hover_at(end);
        window.0.drop_at(end);
        assert_eq!(window.settle().settings() != before, is_changed);
    }
}

#[test]
fn back_closes_a_page_and_then_the_sheet_behind_which_the_clock_stands() {
    let mut window = Window::phone(Game::with(square(6)), UPRIGHT);
    window.game().take_steps(1).app.insert_resource(Device::Touch);
    assert!(window.click("Menu").click("Options").shows("Language"));
    assert!(!window.game().clock().is_running());
    window.game().send(BackPressed);
    assert!(!window.shows("Language") && window.shows("Difficulty"));
    window.game().send(BackPressed);
    assert!(!window.shows("Difficulty"));
}

#[test]
fn progress_that_is_at_risk_is_offered_once_and_pastes_into_another_copy() {
    let mut game = Game::with(square(3));
    game.app.insert_resource(Keeping::AtRisk);
    let mut window = Window::phone(game, UPRIGHT);
    for _ in 0..3 {
        assert!(!window.shows("may forget"));
        window.game().win().wait(1.0).ask(MazeRequest::New);
    }
    assert!(window.shows("may forget"));
    let mut copies = window.game().get::<Messages<CopyRequest>>().get_cursor();
    window.0.get_by_label("Copy my progress").click();
    let copied = (0..5).find_map(|_| {
        window.0.step();
        copies.read(window.game().get()).next().map(|copy| copy.0.clone())
    });
    assert!(!window.shows("may forget"));

    let mut other = Game::with(square(4));
    other.send(Pasted(copied.unwrap())).frame().frame().finish_work();
    assert_eq!(other.get::<Records>().totals.wins, 3);
}

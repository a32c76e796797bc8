//! What the interface says is true, and goes when it no longer is.

use chrono::NaiveDate;
use scurry::{
    formats::{ExportOptions, Format, Paper},
    harness::{
        EditorRequest, Export, ExportRequest, MazeRequest, Mode, ModeRequest, Region, Tweak,
    },
    maze::Shape,
};

use super::{
    FORKS, Game,
    harness::{fixture, square},
    window::Window,
};

#[test]
fn a_refusal_goes_at_the_next_step() {
    let mut window = Window::on(Game::drawn(FORKS));
    window.game().wait(1.0).click(4, 2);
    assert!(window.shows("in the way"));
    window.game().go("R");
    assert!(!window.shows("in the way"));
}

#[test]
fn the_count_of_crumbs_goes_when_one_is_found() {
    let mut window = Window::on(Game::drawn("+--+--+--+--+\n|S  E     C |\n+--+--+--+--+\n"));
    window.game().go("RR");
    assert!(window.shows("more crumb"));
    window.game().go("R");
    assert!(!window.shows("more crumb"));
}

#[test]
fn an_error_goes_when_a_maze_does_open() {
    let mut window = Window::on(Game::drawn(FORKS));
    window.game().ask(MazeRequest::OpenFile("nowhere.txt".into()));
    assert!(window.shows("cannot be read"));
    window.game().ask(MazeRequest::OpenFile(fixture("json-v2/cat.json")));
    assert!(!window.shows("cannot be read"));
}

#[test]
fn a_catch_is_told_only_once_the_cat_has_got_there() {
    let mut window = Window::on(Game::drawn(
        r#"{"scurry":2,"shape":"square","width":4,"height":2,"start":0,"goals":[4],
        "passages":[[0,1],[1,2],[2,3],[0,4]],"cats":[{"cell":3,"steps":2,"first":"horizontal"}]}"#,
    ));
    assert!(window.game().go("R").run().is_caught());
    assert!(!window.shows("Caught!"));
    window.game().wait(1.0);
    assert!(window.shows("Caught!"));
}

#[test]
fn of_several_codes_the_first_is_played_and_that_is_said() {
    let [first, second] = [5, 6].map(|side| square(side).generate().unwrap());
    let list = format!("{}, {}", first.code().unwrap(), second.code().unwrap());
    let mut game = Game::drawn(FORKS);
    game.ask(MazeRequest::OpenCode(list));
    assert_eq!((game.maze(), game.told()), (&first, vec!["first-of-several-codes"]));
}

#[test]
fn copying_a_drawing_that_cannot_be_won_says_so() {
    let mut game = Game::editing(Shape::Square, 6, 5);
    game.stroke(&[(3.0, 0.0), (3.0, 5.0)]);
    let mut window = Window::on(game);
    assert!(window.click("Share").shows("a friend could not play it"));
    assert!(window.click("Copy").shows("Copied, but"));
}

#[test]
fn save_says_why_a_format_cannot_hold_the_maze() {
    let mut window = Window::on(Game::with(square(5)));
    window.click("Share").choose("Save as", "Text");
    window.game().ask(MazeRequest::Tweak(Tweak::Shape(Shape::Hex)));
    assert!(window.shows("Only square mazes"));
}

#[test]
fn the_paper_starts_from_the_locale_and_is_remembered() {
    let papers = ["en-US", "en_CA.UTF-8", "en-GB", "zh-Hans-CN", "es"]
        .map(|locale| Region::of(locale).unwrap_or_default().paper());
    assert_eq!(papers, [Paper::Letter, Paper::Letter, Paper::A4, Paper::A4, Paper::A4]);

    let mut window = Window::on(Game::with(square(5)));
    window.game().set(|options| options.paper = Some(Paper::A4));
    window.click("Share").click("Letter");
    assert_eq!(window.game().second_copy().options().paper(), Paper::Letter);
}

#[test]
fn a_second_batch_of_pictures_replaces_none_of_the_first() {
    let mut game = Game::with(square(5));
    let (path, options) =
        (game.file("maze.svg"), with!(ExportOptions::default(), format = Format::Svg));
    std::fs::write(game.file("maze-2.svg"), "mine").unwrap();
    game.ask(ExportRequest::Start(Export { path, options, count: 3 }));
    assert_eq!(std::fs::read_to_string(game.file("maze-2.svg")).unwrap(), "mine");
    assert!((1..=3).all(|number| game.file(format!("maze (2)-{number}.svg")).exists()));
}

#[test]
fn the_daily_tab_leads_from_yesterdays_unfinished_maze_to_todays() {
    let [yesterday, today] = [14, 15].map(|day| NaiveDate::from_ymd_opt(2027, 3, day).unwrap());
    let mut window = Window::on(Game::drawn(FORKS));
    window.game().on_day(yesterday).ask(ModeRequest::Daily).take_steps(2).on_day(today);
    assert_eq!(window.unfold().click("Daily").game().finish_work().mode(), Mode::Daily(today));
}

#[test]
fn a_hint_is_not_repeated_in_the_editor_after_a_restart() {
    let mut game = Game::drawn(FORKS);
    game.tap([bevy::prelude::KeyCode::KeyH]).frame().ask(EditorRequest::OpenThisMaze).wait(1.0);
    let mut window = Window::on(game.restart());
    assert!(window.shows("Drag along the lines") && !window.shows("right track"));
}

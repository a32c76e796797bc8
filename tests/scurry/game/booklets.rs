//! The booklet's dialog, and the settings that came with it.

use std::fs;

use bevy_egui::egui::{Key, Shape};
use scurry::{
    harness::{
        Booklet, Contents, ExportRequest, Language, LevelInfo, MazeRequest, ModeRequest,
        OpenClassList, PagePreview,
    },
    maze::{Ends, Outline, Position, Style},
};

use super::{
    Game,
    harness::{fixture, home_with, square},
    window::Window,
};

/// The size and the pixels of the page, once it is painted.
fn page(window: &mut Window) -> ([usize; 2], Vec<u8>) {
    let preview =
        window.game().until(|game| !game.get::<PagePreview>().is_busy()).get::<PagePreview>();
    let picture = preview.page.as_ref().unwrap().as_ref().unwrap();
    (picture.size, picture.pixels.clone())
}

#[test]
fn the_preview_follows_the_dialog() {
    let mut window = Window::on(Game::with(square(5)));
    let first =
        page(window.click("Share").click("Make a booklet…").click("4–5").click("Later page"));
    assert!(window.shows("2 / 14") && first.0[0] < first.0[1]);
    assert_ne!(page(window.click("Later page")), first);
    assert_eq!(page(window.click("Earlier page")), first);
    assert_ne!(page(window.click("Other mazes")), first);
    assert!(!window.press(Key::Escape).shows("Other mazes"));
}

#[test]
fn a_booklet_is_saved_from_any_free_play_and_gives_nothing_away() {
    for settings in
        [with!(square(5), fog = true), with!(square(5), classic = true, style = Style::Cave)]
    {
        let mut game = Game::with(settings);
        let (path, mut booklet) = (game.file("mazes.pdf"), Booklet::default());
        (booklet.contents, booklet.count) = (Contents::FreePlay, 2);
        game.ask(ExportRequest::Booklet(path.clone(), booklet)).finish_work();
        assert_eq!((game.told(), game.run().help.assisted), (vec!["exported"], false));
        let pdf = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
        assert_eq!(pdf.matches("/MediaBox").count(), 3);
    }
}

#[test]
fn the_panel_chooses_the_ends_and_spells_a_name() {
    let mut window = Window::on(Game::with(square(9)));
    let game =
        window.click("Shape and rules").choose("Start and cheese", "Cheese in the middle").game();
    assert_eq!(game.maze().grid().position(game.maze().goals()[0]), Position::new(4, 4));

    window
        .choose("Start and cheese", "In their usual places")
        .choose("Outline", "A name or a word");
    window.game().finish_work();
    window.settle().type_into("Letters", "Mia").press(Key::Enter).game().finish_work();
    assert_eq!(window.settings().mask.unwrap().text(), Some("Mia"));
    assert!(
        window.settle().type_into("Letters", "🐭").press(Key::Enter).shows("cannot be drawn: 🐭")
    );
    assert_eq!(window.settings().mask.unwrap().text(), Some("Mia"));
}

#[test]
fn no_chinese_line_on_screen_begins_with_punctuation() {
    let mut wrapped = 0;
    for width in (300..420).step_by(9) {
        let mut game = Game::with(square(5));
        game.set(|options| options.language = Some(Language::Chinese));
        let mut window = Window::sized(game, [width as f32, 740.0]);
        window.game().ask(MazeRequest::OpenFile(fixture("packs/link-1.txt"))).finish_work();
        for page in ["这个迷宫集里的迷宫", "发送", "全班成绩"] {
            for shape in &window.settle().click(page).0.output().shapes {
                let Shape::Text(text) = &shape.shape else { continue };
                for row in text.galley.rows.iter().skip(1) {
                    assert!(
                        !row.text().starts_with(['，', '。', '”', '：', '）']),
                        "{}",
                        text.galley.text()
                    );
                    wrapped += 1;
                }
            }
        }
    }
    assert!(wrapped > 40, "{wrapped}");
}

#[test]
fn chosen_ends_and_outlines_are_saved() {
    for settings in [
        with!(square(6), ends = Some(Ends::Corners)),
        with!(square(20), mask = Some(Outline::Ring.into())),
    ] {
        let game = Game::with(settings.clone()).restart();
        assert_eq!(game.get::<LevelInfo>().settings, settings);
    }
}

#[test]
fn files_of_version_3_open_whole() {
    let mut game = Game::launch(None, home_with("saves-v3"));
    let settings = |game: &Game| game.get::<LevelInfo>().settings.clone();
    assert_eq!((game.told(), game.run().steps()), (vec![], 3));
    assert_eq!(settings(&game).mask.unwrap().text(), Some("Jo"));
    game.ask(ModeRequest::Back).finish_work();
    assert_eq!((settings(&game).ends, game.run().steps()), (Some(Ends::Sides), 2));
    assert_eq!(settings(&game).mask.unwrap().outline(), Some(Outline::Ring));
}

#[test]
fn a_class_list_is_opened_in_the_dialog_and_gives_a_page_for_each_name() {
    let mut window = Window::on(Game::with(square(5)));
    assert!(
        window
            .click("Share")
            .click("Make a booklet…")
            .click("Names")
            .shows("Type or paste some names")
    );
    let file = window.game().file("class.csv");
    fs::write(&file, "Name\r\nMia\r\n\"Li, Jo\"\r\n梓涵\r\n").unwrap();
    window.game().send(OpenClassList(file));
    assert!(window.shows("1 / 3"));
    assert_ne!(page(&mut window), page(window.click("Later page")));
}

//! The places: which maze is set where, their light, and the art.

use bevy::prelude::KeyCode::Equal;
use scurry::{
    harness::{
        Art, Drawing, LevelInfo, Lighting, MazeRequest, MazeView, NextFrame, Palette, Place, Sound,
        Theme, Tweak,
    },
    maze::Style,
};

use super::{FORKS, Game, harness::square};

#[test]
fn a_maze_is_set_where_its_rules_belong_and_a_slider_does_not_move_it() {
    let place = |game: &Game| game.get::<LevelInfo>().place;
    let styled = |style| Game::with(with!(square(8), style = style));
    let games =
        [styled(Style::Field), styled(Style::Cave), Game::puzzle("cat"), Game::puzzle("ice")];
    assert_eq!(
        games.each_ref().map(place),
        [Place::Meadow, Place::Cave, Place::Parlour, Place::Larder]
    );

    let mut game = Game::with(square(8));
    let first = place(&game);
    assert!((3..12).all(|width| place(game.ask(MazeRequest::Tweak(Tweak::Width(width)))) == first));
}

#[test]
fn fog_is_lit_by_a_lantern_until_the_win() {
    let mut game = Game::with(with!(square(5), fog = true));
    assert_eq!(game.get::<Palette>().lighting, Lighting::Lantern);
    assert_eq!(game.win().get::<Palette>().lighting, Lighting::Day);
}

#[test]
fn every_place_has_its_own_colours_and_sounds() {
    for (index, &place) in Place::ALL.iter().enumerate() {
        for &other in &Place::ALL[..index] {
            let wall = |place| Palette::of(Theme::Light, place, false).wall;
            assert_ne!(wall(place), wall(other));
            assert!(
                [Sound::Step, Sound::Win]
                    .iter()
                    .all(|sound| sound.samples(place) != sound.samples(other))
            );
        }
    }
}

#[test]
fn the_mouse_sniffs_at_a_fork_and_then_lets_the_game_sleep() {
    let wants_frame = |game: &mut Game| {
        game.get::<NextFrame>().take();
        game.frame().get::<NextFrame>().take() == Some(std::time::Duration::ZERO)
    };
    let mut game = Game::drawn(FORKS);
    assert!(!wants_frame(game.wait(1.0).go("R").wait(0.5)));
    assert!(wants_frame(game.go("R").wait(0.5)));
    assert!(!wants_frame(game.wait(1.0)));
}

#[test]
fn the_art_has_a_pixel_for_each_on_screen_at_any_zoom() {
    let mut game = Game::with(square(20));
    for _ in 0..3 {
        let pixels = 0.88 * game.tap([Equal; 4]).wait(1.5).get::<MazeView>().scale;
        assert!(game.get::<Art>().side(Drawing::MOUSE) as f32 >= pixels);
    }
}

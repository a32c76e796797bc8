//! Contrast and sound.

use bevy::color::Luminance;
use bevy_egui::egui::Color32;
use scurry::{
    harness::{Drawing, Outcome, Palette, Place, SAMPLE_RATE, Sound, Theme, linear},
    maze::Percent,
};

use super::{FORKS, Game};

fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b].map(|colour| linear(colour).luminance() + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn every_theme_has_enough_contrast() {
    let looks = Theme::ALL.iter().flat_map(|&theme| {
        Place::ALL.iter().flat_map(move |&place| [(theme, place, false), (theme, place, true)])
    });
    for (theme, place, is_in_fog) in looks {
        let palette = Palette::of(theme, place, is_in_fog);
        let Palette {
            card,
            well,
            text,
            quiet_text,
            inverse_text,
            chosen,
            action,
            floor,
            fog,
            backdrop,
            ..
        } = palette;
        let Palette { wall, trail, old_trail, guide, warm, .. } = palette;
        let for_text = [
            (text, card),
            (text, well),
            (quiet_text, card),
            (quiet_text, well),
            (inverse_text, chosen),
            (inverse_text, action),
        ];
        let for_things = [
            (wall, floor),
            (wall, fog),
            (wall, backdrop),
            (trail, floor),
            (old_trail, floor),
            (guide, floor),
            (palette.wall_tops[0], floor),
            (palette.wall_tops[1], floor),
            (palette.wall_tops[2], floor),
        ];
        for (least, pairs) in [(4.5, &for_text[..]), (3.0, &for_things)] {
            pairs.iter().for_each(|&(a, b)| {
                assert!(contrast(a, b) >= least, "{theme} {place}: {a:?} on {b:?}")
            });
        }

        // A drawing stands out by its dark outline on a light ground, and by its body on a dark one.
        for (drawing, ground) in [
            (Drawing::MOUSE, floor),
            (Drawing::Cheese, floor),
            (Drawing::Cheese, warm),
            (Drawing::Crumb, floor),
        ] {
            let pixels = drawing.pixels(96);
            let opaque = pixels.as_chunks::<4>().0.iter().filter(|[.., alpha]| *alpha == 255);
            let contrasts: Vec<_> = opaque
                .map(|&[red, green, blue, _]| contrast(Color32::from_rgb(red, green, blue), ground))
                .collect();
            assert!(
                contrasts.iter().filter(|&&contrast| contrast >= 3.0).count() * 5
                    >= contrasts.len(),
                "{theme} {place} {drawing:?}"
            );
        }
    }
}

#[test]
fn sounds_are_short_soft_and_free_of_clicks() {
    for (sound, &place) in
        Sound::ALL.into_iter().flat_map(|sound| Place::ALL.iter().map(move |place| (sound, place)))
    {
        let samples = sound.samples(place);
        let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!(
            samples.len() < SAMPLE_RATE as usize && (0.05..0.8).contains(&peak),
            "{sound:?} in {place}"
        );
        let padded = [&[0.0], &samples[..], &[0.0]].concat();
        assert!(
            padded.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.1),
            "{sound:?} in {place}"
        );
    }
}

#[test]
fn a_frame_plays_its_most_important_sound_unless_muted() {
    let mut game = Game::drawn(FORKS);
    let mut heard = |arrows, keys: &[_]| {
        let before = game
            .tap(keys.iter().copied())
            .set(|options| options.volume = Percent::clamped(50))
            .transcript()
            .outcomes
            .len();
        let outcomes: Vec<Outcome> = game.go(arrows).transcript().outcomes[before..].to_vec();
        Sound::for_frame(outcomes.into_iter(), game.options())
    };
    assert_eq!(heard("R", &[]), Some((Sound::Step, 0.25)));
    assert_eq!(heard("RU", &[]), Some((Sound::Bump, 0.25)));
    assert_eq!(heard("D", &[bevy::prelude::KeyCode::KeyM]), None);
    assert_eq!(heard("DRR", &[bevy::prelude::KeyCode::KeyM]), Some((Sound::Win, 0.25)));
}

//! Languages, fonts, contrast and sound.

use std::{collections::BTreeMap, fs, path::Path};

use bevy::color::Luminance;
use bevy_egui::egui::Color32;
use scurry::{
    harness::{
        BINDINGS, Drawing, JourneyLevel, Language, Options, Outcome,
        Palette, Phrase, Place, Rule, SAMPLE_RATE, Sound, TEXT_FONT, Text, Theme, Tool,
        best_language, fonts_in_order, linear, messages_of, own_name_of,
    },
    maze::{Algorithm, Ends, Outline, Percent, Shape, Solver, Style},
};

use super::{FORKS, Game};

/// Each message's key, and the values that it mentions.
fn messages(language: Language) -> BTreeMap<&'static str, Vec<&'static str>> {
    let mut messages = BTreeMap::<_, Vec<_>>::new();
    let mut key = "";
    for line in
        messages_of(language).lines().filter(|line| !line.starts_with('#') && !line.is_empty())
    {
        if line.starts_with(char::is_alphabetic) {
            key = line.split(" =").next().unwrap();
            assert!(!messages.contains_key(key), "{key} is there twice");
        }
        // A value that only chooses a plural form is not needed in every language.
        let values =
            line.split('$').skip(1).filter_map(|rest| rest.split_once(" }")).map(|(name, _)| name);
        let mentioned = messages.entry(key).or_default();
        mentioned.extend(values);
        mentioned.sort_unstable();
        mentioned.dedup();
    }
    messages
}

fn sources(folder: &Path) -> String {
    let read =
        |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_values() {
    for &language in Language::ALL {
        assert_eq!(messages(language), messages(Language::English));
        assert!(
            fluent_bundle::FluentResource::try_new(messages_of(language).to_owned()).is_ok(),
            "{language}"
        );
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let known = messages(Language::English);
    let code: String = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
        .lines()
        .filter(|line| !line.contains("//"))
        .collect();
    let code: String = code.split_whitespace().collect();
    let calls =
        ["phrase!(", ".say(", "say!(text,", "say!(model.text,"].map(|call| format!("{call}\""));
    let named: Vec<_> = calls
        .iter()
        .flat_map(|call| code.split(call).skip(1))
        .filter_map(|rest| rest.split('"').next())
        .collect();
    assert!(named.len() > 200);
    for key in named.into_iter().filter(|key| key.starts_with(char::is_alphabetic)) {
        assert!(known.contains_key(key), "{key}");
    }

    let families = [
        Algorithm::ALL
            .iter()
            .flat_map(|name| [format!("algorithm-{name}"), format!("about-{name}")])
            .collect::<Vec<_>>(),
        Solver::ALL
            .iter()
            .flat_map(|name| [format!("solver-{name}"), format!("about-{name}")])
            .collect(),
        Ends::ALL.iter().map(|name| format!("ends-{name}")).collect(),
        Shape::ALL.iter().map(|name| format!("shape-{name}")).collect(),
        Style::ALL.iter().map(|name| format!("style-{name}")).collect(),
        Outline::ALL.iter().map(|name| format!("outline-{name}")).collect(),
        Tool::all()
            .into_iter()
            .map(Tool::name)
            .flat_map(|name| [format!("tool-{name}"), format!("tool-tip-{name}")])
            .collect(),
        Rule::all()
            .map(Rule::name)
            .flat_map(|name| [format!("rule-{name}"), format!("rule-tip-{name}")])
            .collect(),
        Place::ALL.iter().map(|name| format!("place-{name}")).collect(),
        (1..=12).map(|month| format!("month-{month}")).collect(),
        JourneyLevel::all()
            .filter_map(JourneyLevel::prompt)
            .map(|(family, name)| format!("{family}-{name}"))
            .collect(),
        JourneyLevel::all()
            .filter_map(JourneyLevel::title)
            .map(|name| format!("title-{name}"))
            .collect(),
        Theme::ALL.iter().map(|name| format!("theme-{name}")).collect(),
        BINDINGS.iter().map(|binding| format!("action-{}", binding.name)).collect(),
        (1..=10).map(|level| format!("level-{level}")).collect(),
    ];
    families.concat().iter().for_each(|key| assert!(known.contains_key(key.as_str()), "{key}"));
}

#[test]
fn each_language_has_every_glyph_in_its_own_fonts() {
    let caps: String = BINDINGS.iter().flat_map(|binding| binding.key_caps(&Options::default())).collect();
    for (&language, is_bold) in Language::ALL.iter().flat_map(|language| [(language, false), (language, true)]) {
        let fonts = fonts_in_order(&language.to_string(), is_bold);
        let faces: Vec<_> = fonts.iter().map(|(_, font)| ttf_parser::Face::parse(font, 0).unwrap()).collect();
        let lacking = |text: &str, faces: &[ttf_parser::Face]| -> String {
            let is_lacking = |&letter: &char| faces.iter().all(|face| face.glyph_index(letter).is_none());
            text.replace('\n', "").chars().filter(is_lacking).collect()
        };
        // The browser game starts with no more than these.
        let own = if fonts[1].0.starts_with(&language.to_string()) { 2 } else { 1 };
        let text = format!("{}{caps}«»≤×·%•←↑→↓", messages_of(language));
        assert_eq!(lacking(&text, &faces[..own]), "", "{language}: run assets/fonts/make-subsets");
        assert_eq!(lacking(&String::from_iter(Language::ALL.iter().copied().map(own_name_of)), &faces), "");
    }
}

#[test]
fn the_language_follows_the_system_until_it_is_switched() {
    let best = |locales: &[&str]| best_language(locales.iter().map(|&locale| locale.to_owned()));
    assert_eq!([best(&["zh-TW"]), best(&["fr-FR", "zh-Hans"])], [Language::Chinese; 2]);
    assert_eq!([best(&["en-GB", "zh"]), best(&["C"]), best(&[])], [Language::English; 3]);
    let mut game = Game::drawn(FORKS);
    game.set(|options| options.language = Some(Language::Chinese));
    let level = Phrase { key: "first-level-number", values: vec![("number", "3".into())] };
    assert!(game.get::<Text>().say(&level).ends_with("第 3 关"));
}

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

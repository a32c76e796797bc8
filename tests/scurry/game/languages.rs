//! The messages of every language, their fonts, and the customs of a player's country.

use std::{collections::BTreeMap, fs, path::Path};

use chrono::{NaiveDate, Weekday};
use scurry::{
    harness::{
        BINDINGS, JourneyLevel, Language, Options, Phrase, Place, Region, Rule, Text, Theme, Tool,
        best_language, fonts_in_order, messages_of, own_name_of,
    },
    maze::{Algorithm, Ends, Outline, Shape, Solver, Style},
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
        let (own, english) = (messages(language), messages(Language::English));
        let keys = english.keys().chain(own.keys());
        let wrong: Vec<_> = keys.filter(|&key| own.get(key) != english.get(key)).collect();
        assert!(wrong.is_empty(), "{language} lacks these, or has other values in them: {wrong:?}");
        assert_eq!(
            Text::new(language)
                .say(&Phrase { key: "weekdays", values: Vec::new() })
                .split(' ')
                .count(),
            7
        );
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
        Rule::all()
            .map(Rule::name)
            .filter(|name| !["bridge", "stairs"].contains(name))
            .map(|name| format!("thing-{name}"))
            .collect(),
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
    let caps: String =
        BINDINGS.iter().flat_map(|binding| binding.key_caps(&Options::default())).collect();
    for (&language, is_bold) in
        Language::ALL.iter().flat_map(|language| [(language, false), (language, true)])
    {
        let fonts = fonts_in_order(&language.to_string(), is_bold);
        let faces: Vec<_> =
            fonts.iter().map(|(_, font)| ttf_parser::Face::parse(font, 0).unwrap()).collect();
        let lacking = |text: &str, faces: &[ttf_parser::Face]| -> String {
            let is_lacking =
                |&letter: &char| faces.iter().all(|face| face.glyph_index(letter).is_none());
            text.replace('\n', "").chars().filter(is_lacking).collect()
        };
        // The browser game starts with no more than these.
        let own = if fonts[2].0.starts_with(&language.to_string()) { 3 } else { 2 };
        let text = format!("{}{caps}«»≤×·%•←↑→↓", messages_of(language));
        assert_eq!(lacking(&text, &faces[..own]), "", "{language}: run assets/fonts/make-subsets");
        assert_eq!(
            lacking(&String::from_iter(Language::ALL.iter().copied().map(own_name_of)), &faces),
            ""
        );
    }
}

#[test]
fn the_language_follows_the_system_until_it_is_switched() {
    let best = |locales: &[&str]| best_language(locales.iter().map(|&locale| locale.to_owned()));
    for (locales, tag) in [
        (&["zh-TW"][..], "zh-TW"),
        (&["zh-HK"], "zh-TW"),
        (&["zh-Hant"], "zh-TW"),
        (&["zh-Hans-HK"], "zh-CN"),
        (&["zh"], "zh-CN"),
        (&["pt-PT"], "pt-BR"),
        (&["es-419"], "es"),
        (&["de_AT.UTF-8"], "de"),
        (&["it-IT", "fr-CA"], "fr"),
        (&["en-GB", "zh"], "en"),
        (&["C"], "en"),
        (&[], "en"),
    ] {
        assert_eq!(best(locales).name(), tag, "{locales:?}");
    }
    let mut game = Game::drawn(FORKS);
    game.set(|options| options.language = Some(Language::Chinese));
    let level = Phrase { key: "first-level-number", values: vec![("number", "3".into())] };
    assert!(game.get::<Text>().say(&level).ends_with("第 3 关"));
}

#[test]
fn dates_and_weeks_follow_the_language_and_the_country() {
    let day = NaiveDate::from_ymd_opt(2027, 3, 4).unwrap();
    for (language, locale, date, first_weekday) in [
        (Language::English, "en-GB", "4 Mar 2027", Weekday::Mon),
        (Language::English, "en-US", "Mar 4, 2027", Weekday::Sun),
        (Language::Japanese, "ja-JP", "2027年3月4日", Weekday::Sun),
        (Language::Chinese, "zh-Hans-CN", "2027年3月4日", Weekday::Mon),
    ] {
        let mut text = Text::new(language);
        text.region = Region::of(locale).unwrap();
        assert_eq!((text.date(day).as_str(), text.region.first_weekday()), (date, first_weekday));
    }
}

#[test]
fn russian_has_its_three_plural_forms() {
    let steps = |count: u32| {
        Text::new(Language::Russian)
            .say(&Phrase { key: "steps", values: vec![("count", count.to_string())] })
    };
    assert_eq!([1, 2, 5, 11, 21].map(steps), ["шаг", "шага", "шагов", "шагов", "шаг"]);
}

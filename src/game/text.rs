//! The game's words, in each language.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{Phase, options::Options, phrase::Phrase};
use crate::maze::named_enum;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Text::new(Language::English));
    app.add_systems(
        Update,
        follow_language.in_set(Phase::Options).run_if(resource_changed::<Options>),
    );
}

named_enum! {
    pub enum Language {
        English = "en",
        Chinese = "zh-CN",
    }
}

impl Language {
    pub fn messages(self) -> &'static str {
        match self {
            Self::English => include_str!("../../assets/messages/en.ftl"),
            Self::Chinese => include_str!("../../assets/messages/zh-CN.ftl"),
        }
    }

    /// What its speakers call it.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "简体中文",
        }
    }

    /// The first of the preferred locales, such as `zh_CN.UTF-8`, that the game speaks.
    pub fn best_for(locales: impl IntoIterator<Item = String>) -> Self {
        let primary = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_ascii_lowercase);
        let spoken = |locale: String| {
            Self::ALL.iter().copied().find(|language| primary(language.name()) == primary(&locale))
        };
        locales.into_iter().find_map(spoken).unwrap_or(Self::English)
    }
}

/// The messages of one language.
#[derive(Resource)]
pub struct Text {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

/// `say!(text, "crumbs-left", count = 3)`
macro_rules! say {
    ($text:expr, $($phrase:tt)+) => { $text.say(&$crate::game::phrase::phrase!($($phrase)+)) };
}
pub(crate) use say;

impl Text {
    pub fn new(language: Language) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(language.name().parse().into_iter().collect());
        // Both languages run left to right, and the fonts have no glyphs for isolation marks.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(language.messages().to_owned());
        bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
        Self { language, bundle }
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        // Counts go in as numbers, which choose the plural form.
        let value = |text: &String| match text.parse::<u32>() {
            Ok(count) if count.to_string() == *text => FluentValue::from(count),
            _ => FluentValue::from(text.clone()),
        };
        self.format(
            phrase.key,
            &phrase.values.iter().map(|(name, text)| (*name, value(text))).collect(),
        )
    }

    /// The message for one of a family of names, such as `shape-hex`.
    pub fn name(&self, family: &str, name: impl std::fmt::Display) -> String {
        self.format(&format!("{family}-{name}"), &FluentArgs::new())
    }

    fn format(&self, key: &str, values: &FluentArgs) -> String {
        let mut faults = Vec::new();
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(values), &mut faults));
        #[cfg(test)]
        assert!(
            text.is_some() && faults.is_empty(),
            "message {key} in {}: {faults:?}",
            self.language
        );
        text.map_or_else(|| key.to_owned(), String::from)
    }
}

fn follow_language(options: Res<Options>, mut text: ResMut<Text>) {
    let language =
        options.language.unwrap_or_else(|| Language::best_for(sys_locale::get_locales()));
    if language != text.language {
        *text = Text::new(language);
    }
}

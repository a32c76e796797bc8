//! The languages that Scurry speaks, and the translated messages of each.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentError, FluentResource, concurrent::FluentBundle};

use crate::{late_files::late_file, maze::named_enum};

type Bundle = FluentBundle<FluentResource>;

/// Declares each language by its tag, which also names its message file, and by its own name for itself.
macro_rules! languages {
    ($($(#[$meta:meta])* $variant:ident = $tag:literal, $own_name:literal;)+) => {
        named_enum! {
            /// The language of the words on a page, and of the game.
            #[derive(Default)]
            pub enum Language {
                $($(#[$meta])* #[doc = $own_name] $variant = $tag,)+
            }
        }

        impl Language {
            /// Its message file, in Fluent's syntax. In a browser it is empty until it has arrived.
            pub(crate) fn messages(self) -> &'static [u8] {
                match self {
                    $(Self::$variant => late_file!("messages", concat!($tag, ".ftl")),)+
                }
            }

            /// The language's name in that language.
            pub(crate) fn own_name(self) -> &'static str {
                match self {
                    $(Self::$variant => $own_name,)+
                }
            }
        }
    };
}

languages! {
    #[default]
    English = "en", "English";
    German = "de", "Deutsch";
    Spanish = "es", "Español";
    French = "fr", "Français";
    BrazilianPortuguese = "pt-BR", "Português (Brasil)";
    Russian = "ru", "Русский";
    Japanese = "ja", "日本語";
    Chinese = "zh-CN", "简体中文";
    TraditionalChinese = "zh-TW", "繁體中文";
}

impl Language {
    /// Its messages, which are parsed the first time that they are needed and at hand.
    fn bundle(self) -> Option<&'static Bundle> {
        static BUNDLES: [OnceLock<Bundle>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        let messages = self.messages();
        let parse = || bundle_of(self.name(), &String::from_utf8_lossy(messages));
        (!messages.is_empty()).then(|| BUNDLES[self as usize].get_or_init(parse))
    }

    /// The message with this key and these values, in English if the language lacks it. A value that the
    /// message needs and is not given is added to `faults`.
    pub(crate) fn format(
        self,
        key: &str,
        values: &FluentArgs,
        faults: &mut Vec<FluentError>,
    ) -> Option<String> {
        format_first(
            [self, Self::English].into_iter().filter_map(Self::bundle),
            key,
            values,
            faults,
        )
    }

    /// The message with this key, or the key itself if there is none.
    pub(super) fn say(self, key: &str) -> String {
        self.say_counting(key, 0)
    }

    /// The message with this key, in which `$count` is the only value that there may be.
    pub(super) fn say_counting(self, key: &str, count: usize) -> String {
        let values = FluentArgs::from_iter([("count", count)]);
        self.format(key, &values, &mut Vec::new()).unwrap_or_else(|| key.to_owned())
    }
}

fn bundle_of(tag: &str, messages: &str) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // Every language here runs left to right, and the fonts have no glyphs for isolation marks.
    bundle.set_use_isolating(false);
    let messages = FluentResource::try_new(messages.to_owned());
    bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
    bundle
}

/// Formats the message from the first bundle that has it.
fn format_first<'a>(
    bundles: impl IntoIterator<Item = &'a Bundle>,
    key: &str,
    values: &FluentArgs,
    faults: &mut Vec<FluentError>,
) -> Option<String> {
    bundles.into_iter().find_map(|bundle| {
        let pattern = bundle.get_message(key)?.value()?;
        Some(bundle.format_pattern(pattern, Some(values), faults).into_owned())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_or_broken_message_is_said_in_english() {
        let unfinished = bundle_of("it", "retry = Riprova\nclose = Chiudi {\n");
        let say = |key| {
            format_first(
                [&unfinished, Language::English.bundle().unwrap()],
                key,
                &FluentArgs::new(),
                &mut Vec::new(),
            )
        };
        assert_eq!(
            ["retry", "close", "cancel"].map(say).map(Option::unwrap),
            ["Riprova", "Close", "Cancel"]
        );
    }
}

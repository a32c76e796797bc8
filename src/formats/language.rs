//! The languages that Scurry speaks, and the translated messages of each.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::maze::named_enum;

named_enum! {
    /// The language of the words on a page, and of the game.
    #[derive(Default)]
    pub enum Language {
        /// English.
        #[default]
        English = "en",
        /// Simplified Chinese.
        Chinese = "zh-CN",
    }
}

impl Language {
    /// The text of its message file, in Fluent's syntax.
    pub(crate) fn messages(self) -> &'static str {
        match self {
            Self::English => include_str!("../../assets/messages/en.ftl"),
            Self::Chinese => include_str!("../../assets/messages/zh-CN.ftl"),
        }
    }

    /// The language's name in that language.
    pub(crate) fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "简体中文",
        }
    }

    /// Its messages, which are parsed the first time that they are needed.
    pub(crate) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.name().parse().into_iter().collect());
            // Both languages run left to right, and the fonts have no glyphs for isolation marks.
            bundle.set_use_isolating(false);
            let messages = FluentResource::try_new(self.messages().to_owned());
            bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }

    /// The message with this key, or the key itself if there is none.
    pub(super) fn say(self, key: &str) -> String {
        self.say_counting(key, 0)
    }

    /// The message with this key, in which `$count` is the only value that there may be.
    pub(super) fn say_counting(self, key: &str, count: usize) -> String {
        let (bundle, values) = (self.bundle(), FluentArgs::from_iter([("count", count)]));
        match bundle.get_message(key).and_then(|message| message.value()) {
            Some(pattern) => {
                bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
            }
            None => key.to_owned(),
        }
    }
}

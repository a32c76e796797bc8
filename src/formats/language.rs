//! The languages that Scurry speaks.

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
    /// In Fluent's syntax.
    pub(crate) fn messages(self) -> &'static str {
        match self {
            Self::English => include_str!("../../assets/messages/en.ftl"),
            Self::Chinese => include_str!("../../assets/messages/zh-CN.ftl"),
        }
    }

    /// What its speakers call it.
    pub(crate) fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "简体中文",
        }
    }

    /// A message of one line that mentions no values, as all on a page are.
    pub(super) fn say(self, key: &str) -> &'static str {
        let mut lines = self.messages().lines();
        lines.find_map(|line| line.strip_prefix(key)?.strip_prefix(" = ")).unwrap_or_default()
    }
}

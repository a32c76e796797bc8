//! The languages that the game speaks.

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};

use crate::maze::named_enum;

named_enum! {
    pub enum Language {
        English = "en",
        Chinese = "zh-CN",
    }
}

impl Language {
    pub fn messages(self) -> &'static str {
        match self {
            Self::English => include_str!("../../../assets/messages/en.ftl"),
            Self::Chinese => include_str!("../../../assets/messages/zh-CN.ftl"),
        }
    }

    /// What its speakers call it.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "简体中文",
        }
    }

    /// The one that best suits these locales, such as `zh-Hans`, which have the favourite first.
    pub fn best_for(locales: impl IntoIterator<Item = String>) -> Self {
        let wanted = convert_vec_str_to_langids_lossy(locales);
        // With no region, so that any Chinese is a match for ours.
        let tags = Self::ALL.iter().filter_map(|language| language.name().split('-').next());
        let spoken = convert_vec_str_to_langids_lossy(tags);
        let best = negotiate_languages(&wanted, &spoken, None, NegotiationStrategy::Filtering);
        let place = spoken.iter().position(|tag| best.first() == Some(&tag));
        place.map_or(Self::English, |place| Self::ALL[place])
    }
}

//! What follows from the player's locale, such as `pt-PT`: a language, and the customs of a country.

use chrono::Weekday;

use crate::{
    formats::{Language, Paper},
    platform::preferred_locales,
};

/// The parts of a locale, however the system joins them: `zh-Hant-HK` or `en_CA.UTF-8`.
fn parts(locale: &str) -> impl Iterator<Item = &str> {
    locale.split(['-', '_', '.', '@'])
}

/// The language that best suits these locales. The favourite locale comes first.
pub fn best_language(locales: impl IntoIterator<Item = String>) -> Language {
    locales.into_iter().find_map(|locale| language_of(&locale)).unwrap_or_default()
}

/// Any region gets the language's one variant, except that Chinese has two scripts.
fn language_of(locale: &str) -> Option<Language> {
    let wanted = parts(locale).next()?;
    if wanted == "zh" {
        // The script comes before the region, and settles the matter.
        let script = parts(locale).find(|part| ["Hans", "Hant", "TW", "HK", "MO"].contains(part));
        let is_traditional = script.is_some_and(|script| script != "Hans");
        return Some(if is_traditional { Language::TraditionalChinese } else { Language::Chinese });
    }
    Language::ALL.iter().copied().find(|language| parts(language.name()).next() == Some(wanted))
}

/// A country by its two letters, or none.
#[derive(Clone, Debug, Default)]
pub struct Region(String);

impl Region {
    /// The region that a locale names.
    pub fn of(locale: &str) -> Option<Self> {
        let is_region =
            |part: &&str| part.len() == 2 && part.chars().all(|letter| letter.is_ascii_uppercase());
        parts(locale).skip(1).find(is_region).map(|code| Self(code.into()))
    }

    /// The region of the player's favourite locale, or else the home of their language.
    pub fn of_player(language: Language) -> Self {
        let home = if language == Language::Japanese { "ja-JP" } else { language.name() };
        let own = preferred_locales().next().and_then(|locale| Self::of(&locale));
        own.or_else(|| Self::of(home)).unwrap_or_default()
    }

    fn is_among(&self, regions: &str) -> bool {
        regions.split(' ').any(|region| region == self.0)
    }

    pub fn paper(&self) -> Paper {
        if self.is_among("US CA MX PH PR BZ CL CO CR GT NI PA SV VE") {
            Paper::Letter
        } else {
            Paper::A4
        }
    }

    /// The day on which its calendars begin a week.
    pub fn first_weekday(&self) -> Weekday {
        const SUNDAY: &str = "US CA MX BR JP TW HK MO KR PH IN IL SA ZA PT SG TH ID PK KE \
                              CO VE PE PY GT HN NI PA SV DO PR BZ JM";
        if self.is_among(SUNDAY) {
            Weekday::Sun
        } else if self.is_among("EG DZ IQ IR JO KW LY OM QA BH SD SY") {
            Weekday::Sat
        } else {
            Weekday::Mon
        }
    }

    /// Whether an English date has its month before its day there.
    pub fn puts_month_first(&self) -> bool {
        self.is_among("US CA PH PR")
    }
}

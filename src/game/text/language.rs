//! Choosing a language for the player's locale.

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};

use crate::formats::Language;

/// The language that best suits these locales, such as `zh-Hans`. The favourite locale comes first.
pub fn best_language(locales: impl IntoIterator<Item = String>) -> Language {
    let wanted = convert_vec_str_to_langids_lossy(locales);
    // The game's languages are listed without a region, so that any Chinese locale matches.
    let tags = Language::ALL.iter().filter_map(|language| language.name().split('-').next());
    let spoken = convert_vec_str_to_langids_lossy(tags);
    let best = negotiate_languages(&wanted, &spoken, None, NegotiationStrategy::Filtering);
    let place = spoken.iter().position(|tag| best.first() == Some(&tag));
    place.map_or(Language::English, |place| Language::ALL[place])
}

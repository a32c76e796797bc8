//! Key caps: what is printed on each key. Keys are bound by their position, and no system says what
//! a position holds until it is pressed, so this guesses from the locale and learns from presses.

use crate::game::options::Options;

/// Pairs of a key's W3C code and what is printed on that key.
type Caps = &'static [(&'static str, &'static str)];

// The bound keys that differ between the common Latin layouts.
const QWERTY: Caps =
    &[("KeyQ", "Q"), ("KeyW", "W"), ("KeyA", "A"), ("KeyZ", "Z"), ("KeyY", "Y"), ("KeyM", "M")];
const AZERTY: Caps =
    &[("KeyQ", "A"), ("KeyW", "Z"), ("KeyA", "Q"), ("KeyZ", "W"), ("KeyY", "Y"), ("KeyM", ",")];
const QWERTZ: Caps =
    &[("KeyQ", "Q"), ("KeyW", "W"), ("KeyA", "A"), ("KeyZ", "Y"), ("KeyY", "Z"), ("KeyM", "M")];

/// The label to show for the key with this W3C code.
pub fn key_cap(key: &str, options: &Options) -> String {
    match key {
        "ArrowUp" => "↑".into(),
        "ArrowDown" => "↓".into(),
        "ArrowLeft" => "←".into(),
        "ArrowRight" => "→".into(),
        "NumpadAdd" => "Num +".into(),
        "NumpadSubtract" => "Num −".into(),
        "Equal" => "+".into(),
        "Minus" => "−".into(),
        // A bare full stop would be lost among the dots that separate keys in a list.
        "Period" => "[ . ]".into(),
        _ if let Some(cap) = options.key_caps.get(key) => cap.clone(),
        "BracketLeft" => "[".into(),
        "BracketRight" => "]".into(),
        _ => key.trim_start_matches("Key").trim_start_matches("Digit").replace("Numpad", "Num "),
    }
}

/// Guesses the keyboard's layout from the locale, unless some key caps are already known.
pub fn guess_layout(options: &mut Options, locale: &str) {
    let caps = match locale.split_once('-').unwrap_or((locale, "")) {
        _ if !options.key_caps.is_empty() => return,
        ("fr", "" | "FR" | "BE") | ("nl", "BE") => AZERTY,
        ("de" | "cs" | "sk" | "hu" | "sl" | "hr", _) | (_, "CH") => QWERTZ,
        _ => return,
    };
    adopt(options, caps);
}

/// Learns from `key` having typed `text`, with no modifier held. Returns updated options if the
/// key's cap was thought to be something else.
pub fn learn_key_cap(options: &Options, key: &str, text: &str) -> Option<Options> {
    // Other alphabets are printed beside the US letters, and digits stay where they are.
    let is_telling = text.is_ascii()
        && !["Digit", "Numpad", "Equal", "Minus", "Period"]
            .iter()
            .any(|kind| key.starts_with(kind));
    let cap = text.to_ascii_uppercase();
    if !is_telling || key_cap(key, options) == cap {
        return None;
    }
    let mut options = options.clone();
    // One key of a known layout tells the rest of that layout.
    if let Some(caps) =
        [QWERTY, AZERTY, QWERTZ].into_iter().find(|caps| caps.contains(&(key, &cap)))
    {
        adopt(&mut options, caps);
    }
    options.key_caps.insert(key.into(), cap);
    Some(options)
}

fn adopt(options: &mut Options, caps: Caps) {
    options.key_caps = caps.iter().map(|&(key, cap)| (key.into(), cap.into())).collect();
}

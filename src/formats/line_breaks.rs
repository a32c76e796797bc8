//! Breaking text into lines by Unicode's rules, so that no Chinese line begins with punctuation. Paper
//! and the window both use this, each with its own fonts.

use unicode_linebreak::{BreakOpportunity, linebreaks};

/// Breaks the text into lines for which `width_of` is at most `room`. A word that is wider than that
/// has a line to itself.
pub(crate) fn break_lines(
    text: &str,
    room: f32,
    mut width_of: impl FnMut(&str) -> f32,
) -> Vec<String> {
    let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
    for (next, opportunity) in linebreaks(text) {
        if end > start && width_of(text[start..next].trim_end()) > room {
            lines.push(text[start..end].trim_end().to_owned());
            start = end;
        }
        end = next;
        if opportunity == BreakOpportunity::Mandatory {
            lines.push(text[start..end].trim_end().to_owned());
            start = end;
        }
    }
    lines
}

#[test]
fn no_line_begins_with_punctuation_or_ends_with_an_opening_bracket() {
    let text = "猫先横着走，走不了（有墙）就竖着走！都走不了呢？就“不动”；对：不动。";
    for room in 4..20_u8 {
        let lines = break_lines(text, room.into(), |line| line.chars().count() as f32);
        assert_eq!(lines.concat(), text);
        for line in lines {
            assert!(line.chars().count() <= room.into(), "{line}");
            assert!(!line.starts_with(['，', '）', '！', '？', '”', '；', '：', '。']), "{line}");
            assert!(!line.ends_with(['（', '“']), "{line}");
        }
    }
}

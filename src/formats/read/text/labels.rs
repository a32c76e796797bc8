//! Reading labels beside a maze in text, such as `start ->`, which point at gaps in its outer wall.

use std::borrow::Cow;

use crate::formats::mark::Mark;

/// The longest text that is searched for labels, in bytes. Nobody labels a larger file by hand.
pub(super) const LONGEST_LABELLED: usize = 1_000_000;

pub(super) const START_WORDS: [&str; 8] =
    ["start", "begin", "entrance", "entry", "enter", "source", "起点", "入口"];
pub(super) const GOAL_WORDS: [&str; 8] =
    ["end", "goal", "exit", "finish", "target", "destination", "终点", "出口"];

/// The text with its labels removed. A label that names an end leaves `S` or `E` in the gap beside
/// it.
pub(super) fn as_marks(text: &str) -> Cow<'_, str> {
    if text.len() > LONGEST_LABELLED {
        return text.into();
    }
    let lines: Vec<_> = text.lines().collect();
    let spans: Vec<_> = lines.iter().map(|line| span(line)).collect();
    let mut tidy = String::new();
    for (number, line) in lines.iter().enumerate() {
        let mut row: Vec<_> = line.chars().collect();
        // The rows above and below show where the outer wall is.
        let [above, below] = [number.wrapping_sub(1), number + 1].map(|other| *spans.get(other)?);
        if let Some((first, last)) = above.filter(|_| above == below && spans[number] != above) {
            let mut padded = row.clone();
            padded.resize(row.len().max(last + 1), ' ');
            for (outside, gap) in [(0..first, first), (last + 1..padded.len(), last)] {
                let label = String::from_iter(&padded[outside.clone()]).to_lowercase();
                let names = |words: [&str; 8]| words.iter().any(|word| begins_a_word(&label, word));
                let mark = names(START_WORDS)
                    .then_some(Mark::Start)
                    .or(names(GOAL_WORDS).then_some(Mark::Goal));
                if mark.is_some() || label.contains(['<', '>', '←', '→']) {
                    padded[outside].fill(' ');
                    padded[gap] = mark
                        .filter(|_| padded[gap] == ' ')
                        .map_or(padded[gap], |mark| mark.letter().into());
                    row.clone_from(&padded);
                }
            }
        }
        tidy.extend(row.into_iter().chain(['\n']));
    }
    tidy.into()
}

/// Whether `word` begins a word of `label`, and is not buried in another such as "legend".
fn begins_a_word(label: &str, word: &str) -> bool {
    let is_letter = |found: char| found.is_ascii_alphabetic();
    label.match_indices(word).any(|(at, _)| !label[..at].ends_with(is_letter))
}

/// The columns of the first and the last character that is not blank.
fn span(line: &str) -> Option<(usize, usize)> {
    let first = line.chars().position(|found| !found.is_whitespace())?;
    Some((first, line.trim_end().chars().count() - 1))
}

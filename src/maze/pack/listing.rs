//! Reading the lines of a pack's text, as people type them or a spreadsheet saves them.

use super::PackError;
use crate::maze::{Code, Shared};

/// What may stand between a code and its name, besides spaces.
const SEPARATORS: &str = ",;，；|";

/// One maze of a pack.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct PackEntry {
    pub code: Code,
    /// It is empty if the maze has no name.
    pub name: String,
}

/// A pack's text, split into its title and its other lines. Those are read only when they are asked
/// for, so the first maze of any list is quick to find.
pub struct Listing<'a> {
    pub title: String,
    pub lines: Box<dyn Iterator<Item = Line> + 'a>,
}

/// A line that is not blank.
pub struct Line {
    /// Its number in the text, counted from 1.
    pub number: usize,
    pub text: String,
}

impl<'a> Listing<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut lines = lines_of(text).peekable();
        let title = lines
            .next_if(|first| !first.has_code() && !first.has_mistyped_code())
            .map(|line| line.text);
        Self { title: title.unwrap_or_default(), lines: Box::new(lines) }
    }

    /// Whether the text is a list of codes, and not something else that mentions one, such as a
    /// drawn maze with a caption.
    pub fn is_meant(text: &str) -> bool {
        let lines: Vec<_> = Listing::of(text).lines.take(3).collect();
        let is_list = match Vec::from_iter(lines.iter().map(Line::has_code))[..] {
            [true] | [true, true, ..] | [true, false, true] => true,
            // A note under the title is a mistake in a pack, since two lines are too few for a maze.
            [false, true] | [false, true, true] => true,
            [false, true, ..] => lines[0].has_mistyped_code(),
            _ => false,
        };
        is_list && !text.trim_start().starts_with('{')
    }
}

/// The lines that hold anything. A long code may be broken after a hyphen, as on a worksheet, and is
/// joined up again.
fn lines_of(text: &str) -> impl Iterator<Item = Line> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| words(line).next().is_some());
    std::iter::from_fn(move || {
        let (number, first) = lines.next()?;
        let mut text = first.trim().to_owned();
        while text.len() <= Code::LONGEST_TEXT
            && text.ends_with('-')
            && is_meant_as_code(text.rsplit(' ').next().unwrap_or_default())
            && let Some((_, more)) = lines.next()
        {
            text.push_str(more.trim());
        }
        Some(Line { number, text })
    })
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || SEPARATORS.contains(letter)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether a word is a code, or a mistyped one. That must be an error, and not pass for a title.
fn is_meant_as_code(word: &str) -> bool {
    let is_like_code = word.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
        && word.matches(char::is_alphanumeric).count() >= 18
        && word.matches(char::is_numeric).count() >= 4
        && !word.contains(char::is_lowercase);
    is_like_code || Code::if_meant(word).is_some()
}

impl Line {
    fn has_code(&self) -> bool {
        let is_code = |text| Code::if_meant(text).is_some();
        self.text.len() <= Code::LONGEST_TEXT
            && (words(&self.text).any(is_code) || is_code(&self.text))
    }

    /// A row of a maze that is drawn in digits looks like this too, so it never makes a text a pack.
    fn has_mistyped_code(&self) -> bool {
        self.text.len() <= Code::LONGEST_TEXT && words(&self.text).any(is_meant_as_code)
    }

    pub(super) fn entry(&self) -> Result<PackEntry, PackError> {
        let (line, text) = (self.number, self.text.as_str());
        let mut codes = words(text).filter(|word| is_meant_as_code(word));
        let Some(word) = codes.next() else {
            // A code may be typed with spaces for its hyphens.
            let code = text.parse().or(Err(PackError::NoCode { line }))?;
            return Ok(PackEntry { code, name: String::new() });
        };
        if codes.next().is_some() {
            return Err(PackError::TwoCodes { line });
        }
        let Shared { code, .. } =
            word.parse().map_err(|error| PackError::BadCode { line, error })?;
        let (before, after) = text.split_once(word).unwrap_or_default();
        // Words in front of the code are its name too, unless they only number the line.
        let is_named_in_front =
            plain_name(after).is_empty() && before.contains(char::is_alphabetic);
        Ok(PackEntry { code, name: if is_named_in_front { before } else { after }.to_owned() })
    }
}

/// A title or a name as one line, which reads back from a pack's text as it is. So it loses any
/// word that would be taken for a code, and the marks that a table or a heading puts round it.
pub(super) fn plain_name(typed: &str) -> String {
    let mut name = typed.to_owned();
    loop {
        let mut plainer = name.clone();
        for code in words(&name).filter(|word| is_meant_as_code(word)) {
            plainer = plainer.replace(code, "");
        }
        let spaced = plainer.split(|letter: char| {
            letter.is_whitespace() || letter.is_control() || letter == char::REPLACEMENT_CHARACTER
        });
        let plainer = spaced.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let inner = plainer.trim_matches(|letter| is_separator(letter) || "-–:：".contains(letter));
        let quoted = inner.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let inner = quoted.or(inner.strip_prefix("# ")).unwrap_or(inner);
        if inner == name {
            return if Code::if_meant(&name).is_some() { String::new() } else { name };
        }
        name = inner.to_owned();
    }
}

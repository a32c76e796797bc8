//! Reading a file that holds a code or a challenge, or a list of them.
//!
//! A code is a short text that rebuilds a maze. A challenge is a code with a run to beat.

use super::{Import, Note, ReadError};
use crate::maze::{ChallengeError, Code, Shared};

/// Builds the maze of the first code. `None` if the text is not meant as a code or a list of them.
pub(super) fn read(text: &str) -> Result<Option<Import>, ReadError> {
    if text.trim_start().starts_with('{') {
        return Ok(None);
    }
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let Some((first_line, first)) = next_entry(&mut lines).filter(|entry| is_code(&entry.1)) else {
        return Ok(None);
    };
    let second_line = match next_entry(&mut lines) {
        Some((line, second)) if is_code(&second) => Some(line),
        Some(_) => return Ok(None),
        None => None,
    };
    let shared: Shared = first.parse().map_err(read_error)?;
    let mut import = Import::of(shared.build().map_err(read_error)?);
    if let Some(line) = if shared.is_first_of_several { Some(first_line) } else { second_line } {
        import.notes.push(Note::MoreMazes { line });
    }
    Ok(Some(import))
}

/// The next line, and its number. A long code may be broken after a hyphen, as on a worksheet, so
/// such a line is joined to the one after it.
fn next_entry<'a>(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Option<(usize, String)> {
    let (number, first) = lines.next()?;
    let mut entry = first.trim().to_owned();
    while entry.strip_suffix('-').is_some_and(|rest| rest.ends_with(char::is_alphanumeric))
        && let Some((_, more)) = lines.next()
    {
        entry.push_str(more.trim());
    }
    Some((number, entry))
}

fn is_code(entry: &str) -> bool {
    entry.len() <= Code::LONGEST_TEXT && Code::if_meant(entry).is_some()
}

fn read_error(error: ChallengeError) -> ReadError {
    match error {
        ChallengeError::Code(error) => ReadError::Code(error),
        other => ReadError::Challenge(other),
    }
}

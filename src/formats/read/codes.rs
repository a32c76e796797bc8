//! Reading a file that holds a code or a challenge, or a pack of them.
//!
//! A code is a short text that rebuilds a maze. A challenge is a code with a run to beat.

use super::{Import, Note, ReadError, decode::text_of};
use crate::maze::{
    ChallengeError, CodeError, Pack, PackError, Shared,
    pack::{Listing, limits::LONGEST_TEXT},
};

/// Builds the maze of the first code. `None` if the text is not meant as a code or a pack.
pub(super) fn read(text: &str) -> Result<Option<Import>, ReadError> {
    if let Some(pack) = Pack::in_token(text) {
        let pack = pack?;
        let mut import = Import::of(
            pack.entries()[0].code.build().map_err(CodeError::from).map_err(ReadError::Code)?,
        );
        import.notes.extend((pack.entries().len() > 1).then_some(Note::FirstOfPack));
        return Ok(Some(import));
    }
    let mut lines = Listing::of(text).lines;
    let Some(first) = lines.next().filter(|_| Listing::is_meant(text)) else { return Ok(None) };
    let shared: Shared = first.text.parse().map_err(read_error)?;
    let mut import = Import::of(shared.build().map_err(read_error)?);
    if shared.is_first_of_several {
        import.notes.push(Note::MoreMazes { line: first.number });
    } else if lines.next().is_some() {
        import.notes.push(Note::FirstOfPack);
    }
    Ok(Some(import))
}

/// The pack in a file, or `None` if the file is not meant as one.
pub(crate) fn pack_in(bytes: &[u8]) -> Option<Result<Pack, PackError>> {
    // The start is enough to tell, and a pack that goes on past it is too long anyway.
    Pack::if_meant(&text_of(&bytes[..bytes.len().min(4 * LONGEST_TEXT)]).ok()?)
}

fn read_error(error: ChallengeError) -> ReadError {
    match error {
        ChallengeError::Code(error) => ReadError::Code(error),
        other => ReadError::Challenge(other),
    }
}

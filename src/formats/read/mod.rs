//! Reading a maze: telling its format from the content, and calling that format's reader.

mod codes;
mod decode;
mod ends;
mod evidence;
mod import;
mod json;
mod options;
mod parsed;
mod picture;
mod pictured_ends;
mod plane;
mod report;
mod text;
mod verdict;

use std::{fs::File, io::Read, path::Path};

pub(crate) use self::picture::{
    PictureFormat, Placement, Question, STRAIGHTENED_MARGIN, own_jpeg_pixels, straightened,
    with_route,
};
pub(crate) use self::{codes::pack_in, decode::text_of};
pub use self::{
    import::Import,
    options::ReadOptions,
    report::{Doubt, Note, ReadError},
};
use crate::maze::{Mask, Position};

/// The largest file that is read. It has room for the text of the largest generated maze.
const MOST_BYTES: u64 = 1_000_000_000;

/// Reads a maze drawn in text, a Moving AI map, a picture or photograph, Scurry's JSON or a code.
pub fn read_with(source: impl Read, options: &ReadOptions) -> Result<Import, ReadError> {
    parse(&load(source, 0)?, options)
}

/// Reads a file, as [`read_with`] does.
pub fn read_file_with(path: &Path, options: &ReadOptions) -> Result<Import, ReadError> {
    parse(&load_file(path)?, options)
}

/// [`read_with`], with no options but the start and the goal.
pub fn read(
    source: impl Read,
    from: Option<Position>,
    to: Option<Position>,
) -> Result<Import, ReadError> {
    read_with(source, &ReadOptions { from, to, ..ReadOptions::default() })
}

/// Reads a file, as [`read`] does.
pub fn read_file(
    path: &Path,
    from: Option<Position>,
    to: Option<Position>,
) -> Result<Import, ReadError> {
    read_file_with(path, &ReadOptions { from, to, ..ReadOptions::default() })
}

/// Reads a picture as a mask. The maze fills its dark part, and transparency counts as light.
pub fn read_mask(path: &Path) -> Result<Mask, ReadError> {
    parse_mask(&load_file(path)?)
}

pub(crate) fn parse_mask(bytes: &[u8]) -> Result<Mask, ReadError> {
    picture::read_mask(bytes)
}

/// Reads a maze from a whole file's bytes. It tries a picture, a code, JSON and then drawn text.
pub(crate) fn parse(bytes: &[u8], options: &ReadOptions) -> Result<Import, ReadError> {
    let (from, to) = (options.from, options.to);
    if let Some(picture) = picture::Picture::open(bytes)? {
        return picture.read(options)?.into_import(options);
    } else if bytes.starts_with(b"%PDF-") {
        return Err(ReadError::Pdf);
    } else if options.from_pixel.or(options.to_pixel).is_some() {
        return Err(ReadError::NoPixels);
    }
    let text = decode::text_of(bytes)?;
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    if let Some(import) = codes::read(&text)? {
        return Ok(Import { maze: import.maze.with_ends(from, to)?, ..import });
    }
    let own_json = text::fenced(&text).into_iter().find(|inside| inside.contains("\"scurry\""));
    let opening = own_json.as_deref().unwrap_or(&text).trim_start();
    let is_object =
        opening.strip_prefix('{').is_some_and(|rest| !rest.trim_start().starts_with('{'));
    if is_object && ["\"scurry\"", "\"passages\""].iter().any(|field| text.contains(field)) {
        let import = json::read(own_json.as_deref().unwrap_or(&text))?;
        return Ok(Import { maze: import.maze.with_ends(from, to)?, ..import });
    }
    // Another program's JSON or XML may hold rows of a maze, so it is refused only if none are
    // found.
    let parsed = text::read(&text, options).map_err(|error| match error {
        ReadError::WallsUnclear { .. } | ReadError::TooLarge { .. } => error,
        _ if is_object => match json::read(&text) {
            Err(broken @ ReadError::JsonSyntax { .. }) => broken,
            _ => ReadError::OtherLayout { kind: "JSON" },
        },
        _ if opening.starts_with("<?xml") => ReadError::OtherLayout { kind: "XML" },
        _ => error,
    });
    let mut parsed = parsed?;
    parsed.evidence.is_exact = true;
    parsed.into_import(options)
}

pub(crate) fn load_file(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    load(&file, file.metadata()?.len())
}

/// Reads all of `source`, unless it is too large. `expected` is its length, or 0 if unknown.
pub(crate) fn load(source: impl Read, expected: u64) -> Result<Vec<u8>, ReadError> {
    let allow = |length| match length {
        ..=MOST_BYTES => Ok(()),
        _ => Err(ReadError::TooManyBytes { most: MOST_BYTES }),
    };
    allow(expected)?;
    let mut bytes = Vec::with_capacity(expected as usize);
    allow(source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}

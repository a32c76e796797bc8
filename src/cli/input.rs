//! Reading the maze that a command is given: a file, standard input or a code.

use std::{
    fmt::Display,
    io,
    path::{Path, PathBuf},
    str::FromStr,
};

use clap::builder::NonEmptyStringValueParser;

use super::{Failure, console};
use crate::{
    formats::{self, Import, ReadError, ReadOptions},
    maze::{ChallengeError, Code, Maze, Pack, Position, Shared},
};

#[derive(clap::Args)]
pub(super) struct Input {
    /// A maze in text, a Moving AI map, a picture or photograph, Scurry's JSON, a code or a pack; - reads standard input
    file: PathBuf,
    #[command(flatten)]
    ends: EndFlags,
    #[command(flatten)]
    walls: Walls,
}

impl Input {
    pub fn read(&self) -> Result<Opened, Failure> {
        read(&self.file, self.ends, &self.walls, UnclearEnds::Refuse)
            .map_err(|unread| unread.failure)
    }
}

/// A maze that was read, with the bytes of its file if that is a picture.
pub(super) struct Opened {
    pub import: Import,
    pub picture: Option<Vec<u8>>,
}

impl From<Maze> for Opened {
    fn from(maze: Maze) -> Self {
        Self { import: Import::of(maze), picture: None }
    }
}

/// Why a file gave no maze, with its bytes if it is a picture whose ends the player could point at.
pub(super) struct Unread {
    pub failure: Failure,
    pub picture: Option<Vec<u8>>,
}

impl From<Failure> for Unread {
    fn from(failure: Failure) -> Self {
        Self { failure, picture: None }
    }
}

/// What to do with a picture that does not show where its maze starts and ends.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum UnclearEnds {
    Refuse,
    /// Guess the ends, so that the player can move them in the editor.
    Guess,
}

#[derive(clap::Args)]
pub(super) struct Walls {
    /// The characters that are walls, where a text file leaves that open
    #[arg(long, value_name = "CHARS", requires = "file", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    walls: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, clap::Args)]
pub(super) struct EndFlags {
    /// The start's column and row on a square grid, counted from 0 at the top left; in a picture, X,Ypx is a pixel
    #[arg(long, value_name = "X,Y")]
    from: Option<GivenEnd>,
    /// The goal's column and row, or its pixel
    #[arg(long, value_name = "X,Y")]
    to: Option<GivenEnd>,
}

/// The value of `--from` or `--to`.
#[derive(Clone, Copy, PartialEq)]
struct GivenEnd {
    at: Position,
    is_pixel: bool,
}

impl FromStr for GivenEnd {
    type Err = <Position as FromStr>::Err;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase();
        Ok(Self { at: text.replace("px", "").parse()?, is_pixel: text.contains("px") })
    }
}

impl EndFlags {
    /// The start and the goal as cells, for a maze that is in no picture.
    pub fn cells(self) -> Result<[Option<Position>; 2], Failure> {
        match self.of_kind(true) {
            [None, None] => Ok(self.of_kind(false)),
            _ => Err(Failure::new(ReadError::NoPixels)),
        }
    }

    /// Those of the start and the goal that were given in pixels, or those that were not.
    pub fn of_kind(self, is_pixel: bool) -> [Option<Position>; 2] {
        [self.from, self.to].map(|end| Some(end.filter(|end| end.is_pixel == is_pixel)?.at))
    }
}

/// Whether the path stands for standard input or output.
pub(super) fn is_dash(path: &Path) -> bool {
    path == "-"
}

/// The code that was given in place of a file's name, if one was. A file of that name wins.
pub(super) fn code_in(file: &Path) -> Result<Option<Shared>, Failure> {
    let text = file.to_str().filter(|_| !file.exists());
    // With a folder or an extension it names a file, even one that is named after a code.
    let is_path = |text: &&str| {
        text.contains(std::path::is_separator)
            || file.extension().is_some_and(|ending| (1..=4).contains(&ending.len()))
    };
    text.filter(|text| !is_path(text) && Code::if_meant(text).is_some())
        .map(parse_code)
        .transpose()
        .map_err(Failure::new)
}

/// Parses an argument that is a maze's code, or a challenge, which is a code with a run to beat.
pub(super) fn parse_code(text: &str) -> Result<Shared, ChallengeError> {
    let shared: Shared = text.parse()?;
    if shared.is_first_of_several {
        console::say("note", "there are several codes, and only the first was read");
    }
    Ok(shared)
}

/// Reads a maze, and prints a note for each thing that had to be assumed.
pub(super) fn read(
    file: &Path,
    ends: EndFlags,
    walls: &Walls,
    unclear: UnclearEnds,
) -> Result<Opened, Unread> {
    if let Some(shared) = code_in(file)? {
        let [from, to] = ends.cells()?;
        let maze =
            shared.build().map_err(Failure::new)?.with_ends(from, to).map_err(Failure::new)?;
        return Ok(maze.into());
    }
    read_loaded(load(file)?, ends, walls, unclear)
}

/// The contents of a file, with the name to call it by in messages.
pub(super) struct Loaded {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Loaded {
    pub fn failure(&self, cause: impl Display) -> Failure {
        Failure::new(format_args!("{}: {cause}", self.name))
    }

    /// The pack that it holds, if it is meant as one.
    pub fn pack(&self) -> Result<Option<Pack>, Failure> {
        formats::pack_in(&self.bytes).transpose().map_err(|error| self.failure(error))
    }
}

/// Whether a pack's link was given in place of a file's name.
fn is_pack_link(file: &Path) -> bool {
    !file.exists() && Pack::in_token(&file.to_string_lossy()).is_some()
}

/// Reads a file or standard input. A pack's link stands for a file that holds it.
pub(super) fn load(file: &Path) -> Result<Loaded, Failure> {
    let (name, bytes) = if is_dash(file) {
        ("standard input".into(), formats::load(io::stdin().lock(), 0))
    } else if is_pack_link(file) {
        ("the link".into(), Ok(file.as_os_str().as_encoded_bytes().to_vec()))
    } else {
        (file.to_string_lossy(), formats::load_file(file))
    };
    let bytes = bytes.map_err(|error| Failure::new(format_args!("{name}: {error}")))?;
    Ok(Loaded { name: name.into(), bytes })
}

/// Does what [`read`] does, with a file that is loaded already.
pub(super) fn read_loaded(
    Loaded { name, bytes }: Loaded,
    ends: EndFlags,
    walls: &Walls,
    unclear: UnclearEnds,
) -> Result<Opened, Unread> {
    let failure = |error: &ReadError| Failure::new(format_args!("{name}: {error}"));
    let ([from, to], [from_pixel, to_pixel]) = (ends.of_kind(false), ends.of_kind(true));
    let walls = walls.walls.clone();
    let options = ReadOptions { from, to, from_pixel, to_pixel, walls, guesses_ends: false };
    let guessed = || {
        let options = ReadOptions { guesses_ends: true, ..options.clone() };
        let import = (unclear == UnclearEnds::Guess).then(|| formats::parse(&bytes, &options).ok());
        import.flatten().filter(|import| import.placement.is_some())
    };
    let import = match formats::parse(&bytes, &options).or_else(|error| guessed().ok_or(error)) {
        Ok(import) => import,
        Err(error) => {
            let is_question = error.may_be_settled_by_pointing();
            return Err(Unread { failure: failure(&error), picture: is_question.then_some(bytes) });
        }
    };
    for note in import.notes.iter() {
        console::say("note", note);
    }
    Ok(Opened { picture: import.placement.map(|_| bytes), import })
}

//! Reading the maze that a command is given: a file, standard input or a code.

use std::{
    io,
    path::{Path, PathBuf},
    str::FromStr,
};

use clap::builder::NonEmptyStringValueParser;

use super::{Failure, console};
use crate::{
    formats::{self, Import, ReadError, ReadOptions},
    maze::{ChallengeError, Code, Maze, Position, Shared},
};

#[derive(clap::Args)]
pub(super) struct Input {
    /// A maze in text, a Moving AI map, a picture or photograph, Scurry's JSON or a code; - reads standard input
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
    let (name, bytes) = if is_dash(file) {
        ("standard input".into(), formats::load(io::stdin().lock(), 0))
    } else {
        (file.to_string_lossy(), formats::load_file(file))
    };
    let failure = |error: &ReadError| Failure::new(format_args!("{name}: {error}"));
    let bytes = bytes.map_err(|error| failure(&error))?;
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

//! Reading the maze that a command is given: a file, standard input or a code.

use std::{
    io,
    path::{Path, PathBuf},
};

use clap::builder::NonEmptyStringValueParser;

use super::{Failure, console};
use crate::{
    formats::{self, Import, ReadOptions},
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
    /// The start's column and row on a square grid, counted from 0 at the top left
    #[arg(long, value_name = "X,Y")]
    pub from: Option<Position>,
    /// The goal's column and row
    #[arg(long, value_name = "X,Y")]
    pub to: Option<Position>,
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
    EndFlags { from, to }: EndFlags,
    walls: &Walls,
    unclear: UnclearEnds,
) -> Result<Opened, Failure> {
    if let Some(shared) = code_in(file)? {
        let maze =
            shared.build().map_err(Failure::new)?.with_ends(from, to).map_err(Failure::new)?;
        return Ok(maze.into());
    }
    let (name, bytes) = if is_dash(file) {
        ("standard input".into(), formats::load(io::stdin().lock(), 0))
    } else {
        (file.to_string_lossy(), formats::load_file(file))
    };
    let options = ReadOptions { from, to, walls: walls.walls.clone(), ..ReadOptions::default() };
    let guessed = |bytes: &[u8]| {
        let options = ReadOptions { guesses_ends: true, ..options.clone() };
        let import = (unclear == UnclearEnds::Guess).then(|| formats::parse(bytes, &options).ok());
        import.flatten().filter(|import| import.placement.is_some())
    };
    let read = bytes.and_then(|bytes| {
        let import = formats::parse(&bytes, &options).or_else(|error| guessed(&bytes).ok_or(error));
        Ok((import?, bytes))
    });
    let (import, bytes) = read.map_err(|error| Failure::new(format_args!("{name}: {error}")))?;
    for note in import.notes.iter() {
        console::say("note", note);
    }
    Ok(Opened { picture: import.placement.map(|_| bytes), import })
}

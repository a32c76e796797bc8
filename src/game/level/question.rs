//! Asking where a pictured maze starts and ends. People see that at a glance, so when the reader is
//! in doubt the player is shown the picture, and points at the two spots.

use base64::{Engine, prelude::BASE64_STANDARD};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    formats::{self, Doubt, Import, Note, Question, ReadError, ReadOptions},
    game::text::{Explain, Phrase, phrase},
    maze::Position,
};

/// A pixel of a picture, as its column and row.
pub type Pixel = [u32; 2];

/// A picture's file, and the start and the goal in it, as far as they have been pointed at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PointedPicture {
    /// The file in base 64, which is how it travels to a browser's worker.
    file: String,
    pub ends: [Option<Pixel>; 2],
}

/// What the player is shown, in order to point at the ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PictureQuestion {
    /// The picture, with the likely ends already placed.
    pub picture: PointedPicture,
    /// The picture's width and height, in pixels.
    pub size: Pixel,
    /// A copy with the walls that were read drawn over it, as a JPEG in base 64.
    shown: String,
    /// Whether any walls were found to draw.
    pub has_walls: bool,
    /// Why the player is being asked, and then what was assumed in reading the walls.
    pub remarks: Vec<Phrase>,
}

/// The question that is waiting for an answer, if there is one.
#[derive(Resource, Default)]
pub struct OpenQuestion(pub Option<PictureQuestion>);

/// Why a load gave no maze.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Unopened {
    /// The file holds a pack or its results, and not one maze.
    Delivery(super::Delivery),
    Problem(Phrase),
    Question(Box<PictureQuestion>),
}

impl From<Phrase> for Unopened {
    fn from(problem: Phrase) -> Self {
        Self::Problem(problem)
    }
}

impl PointedPicture {
    pub fn new(file: &[u8], ends: [Option<Pixel>; 2]) -> Self {
        Self { file: BASE64_STANDARD.encode(file), ends }
    }

    pub(super) fn file(&self) -> Vec<u8> {
        BASE64_STANDARD.decode(&self.file).unwrap_or_default()
    }
}

impl PictureQuestion {
    pub fn shown_pixels(&self) -> Option<image::RgbaImage> {
        formats::own_jpeg_pixels(&BASE64_STANDARD.decode(&self.shown).ok()?)
    }
}

/// Reads the maze in a file. A picture that leaves its ends in doubt becomes a question. Any other
/// file gets ends that are only guessed, which the player moves in the editor.
pub(super) fn read_or_ask(file: &[u8], ends: [Option<Pixel>; 2]) -> Result<Import, Unopened> {
    let [from_pixel, to_pixel] = ends.map(|end| end.map(|[x, y]| Position::new(x, y)));
    let options = ReadOptions { from_pixel, to_pixel, ..ReadOptions::default() };
    let error = match formats::parse(file, &options) {
        Ok(import) => return Ok(import),
        Err(error) => error,
    };
    let for_editor =
        || formats::parse(file, &ReadOptions { guesses_ends: true, ..options.clone() });
    let is_pointed = ends.iter().all(Option::is_some);
    // With its ends known, a square maze that has no route has a wall too many, to be rubbed out.
    if is_pointed
        && matches!(error, ReadError::Unsure(Doubt::NoRoute))
        && !matches!(
            formats::parse(file, &ReadOptions::default()),
            Err(ReadError::Unsure(Doubt::SeveralMazes))
        )
        && let Some(import) = for_editor().ok().filter(|import| !import.is_traced())
    {
        return Ok(import);
    }
    match error.may_be_settled_by_pointing().then(|| Question::about(file, &options)).flatten() {
        Some(question) => Err(Unopened::Question(asked(file, ends, question, &error).into())),
        None if error.may_be_settled_by_pointing()
            || matches!(
                error,
                ReadError::Gaps { .. } | ReadError::TwoStarts { .. } | ReadError::Unsure(_)
            ) =>
        {
            Ok(for_editor().map_err(|_| error.explain())?)
        }
        None => Err(error.explain().into()),
    }
}

fn asked(
    file: &[u8],
    pointed: [Option<Pixel>; 2],
    question: Question,
    error: &ReadError,
) -> PictureQuestion {
    let Question { jpeg, size, has_walls, likely_ends, notes } = question;
    let likely = |end: usize| likely_ends.get(end).map(|at| [at.x, at.y]);
    let ends = if pointed == [None, None] { [likely(0), likely(1)] } else { pointed };
    let reason = match error {
        ReadError::NoGrid if pointed == [None, None] => phrase!("doubt-ends"),
        error => error.explain(),
    };
    let note = |note: &Note| match note {
        Note::Traced { .. } => phrase!("question-traced"),
        note => note.explain(),
    };
    PictureQuestion {
        picture: PointedPicture::new(file, ends),
        size: [size.width, size.height],
        has_walls,
        shown: BASE64_STANDARD.encode(jpeg),
        remarks: std::iter::once(reason).chain(notes.iter().map(note)).collect(),
    }
}

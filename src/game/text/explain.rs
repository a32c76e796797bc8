//! Errors and notes from `maze` and `formats`, as phrases that can be translated. Their own
//! `Display` text is in English, and may name command-line flags.

use super::{Phrase, phrase};
use crate::{
    formats::{BadMaskText, Doubt, ExportError, Note, ReadError, Warning},
    maze::{
        ChallengeError, CodeError, PieceError, PlaceError, Setting, SettingsError,
        draft::{Finding, Refusal},
    },
};

/// Something that can be put to the player as a translatable phrase.
pub trait Explain {
    fn explain(&self) -> Phrase;
}

impl Explain for SettingsError {
    fn explain(&self) -> Phrase {
        match self {
            Self::TooManyCells { most, .. } => phrase!("too-many-cells", most = most),
            Self::Count { setting: Setting::Crumbs, most, .. } => {
                phrase!("too-many-crumbs", most = most)
            }
            Self::Count { setting: Setting::Keys, most, .. } => {
                phrase!("too-many-keys", most = most)
            }
            Self::NoPuzzle => phrase!("no-puzzle"),
            Self::Place(error @ PlaceError::Pieces(_)) => error.explain(),
            Self::SmallLetters { least } => {
                phrase!("letters-too-small", width = least.width, height = least.height)
            }
            Self::EmptyMask => phrase!("empty-mask"),
            Self::Cancelled => phrase!("cancelled"),
            // The panel offers no other settings that can fail.
            other => phrase!("cannot-make", cause = other),
        }
    }
}

impl Explain for BadMaskText {
    fn explain(&self) -> Phrase {
        match self {
            Self::Length { most } => phrase!("letters-length", most = most),
            Self::MissingCharacters { characters } => {
                phrase!("letters-missing", characters = characters)
            }
        }
    }
}

impl Explain for CodeError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Character(found) => phrase!("code-character", found = found),
            Self::Length(count) => phrase!("code-length", count = count),
            Self::Typo => phrase!("code-typo"),
            Self::Newer(_) => phrase!("code-newer"),
            Self::Impossible(error) => error.explain(),
        }
    }
}

impl Explain for ChallengeError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Code(error) => error.explain(),
            Self::Damaged => phrase!("challenge-damaged"),
            Self::Newer => phrase!("code-newer"),
            Self::Impossible => phrase!("challenge-impossible"),
        }
    }
}

impl Explain for Refusal {
    fn explain(&self) -> Phrase {
        match self {
            Self::TooLarge => phrase!("edit-too-large"),
            Self::NotFlat => phrase!("edit-not-flat"),
            Self::Occupied => phrase!("edit-occupied"),
            Self::TooManyCrumbs => phrase!("read-crumbs"),
            Self::TooManyPieces => phrase!("pieces-too-many"),
            Self::NotSquare => phrase!("edit-not-square"),
            Self::HasTiles => phrase!("edit-has-tiles"),
            Self::NoGate => phrase!("edit-no-gate"),
        }
    }
}

impl Explain for Finding {
    fn explain(&self) -> Phrase {
        match self {
            Self::Winnable { .. } => phrase!("draft-winnable"),
            Self::CheeseCutOff => phrase!("draft-cheese-cut-off"),
            Self::CrumbCutOff => phrase!("draft-crumb-cut-off"),
            Self::Caught => phrase!("draft-caught"),
            Self::NoWayBack => phrase!("draft-no-way-back"),
            Self::SlidesPast => phrase!("draft-slides-past"),
            Self::TooManyStates => phrase!("draft-too-many-states"),
        }
    }
}

impl Explain for PlaceError {
    fn explain(&self) -> Phrase {
        match self {
            Self::StartIsGoal(_) | Self::NoGoal => phrase!("read-no-goal"),
            Self::Crumbs => phrase!("read-crumbs"),
            Self::Pieces(error) => error.explain(),
            Self::NotSquare | Self::Outside { .. } | Self::Solid { .. } => {
                phrase!("read-end-in-wall")
            }
        }
    }
}

impl Explain for PieceError {
    fn explain(&self) -> Phrase {
        match *self {
            Self::NotSquare => phrase!("pieces-not-square"),
            Self::TooMany { .. } => phrase!("pieces-too-many"),
            Self::NoSuchCell { cell, .. } | Self::OnStart { cell, .. } => {
                phrase!("pieces-cell", cell = cell)
            }
            Self::Crowded { cell, .. } => phrase!("pieces-crowded", cell = cell),
            Self::NoSuchPassage { between: [a, b], .. } => {
                phrase!("pieces-passage", first = a, second = b)
            }
            Self::TooManyStates { most } => phrase!("pieces-too-many-states", most = most),
        }
    }
}

impl Explain for Note {
    fn explain(&self) -> Phrase {
        match self {
            Self::StartAssumed { .. } => phrase!("read-start-assumed"),
            Self::GoalAssumed { .. } => phrase!("read-goal-assumed"),
            Self::LineSkipped { line } => phrase!("read-line-skipped", line = line),
            Self::MoreMazes { line } => phrase!("read-more-mazes", line = line),
            Self::FirstOfPack => phrase!("first-of-several-codes"),
            Self::CodeDropped => phrase!("read-code-dropped"),
            Self::Symbols { wall, .. } => phrase!("read-symbols", wall = wall),
            Self::StartMark { symbol } => phrase!("read-start-mark", symbol = symbol),
            Self::GoalMark { symbol } => phrase!("read-goal-mark", symbol = symbol),
            Self::EndsStated => phrase!("read-ends-stated"),
            Self::EndsPictured => phrase!("read-ends-pictured"),

            Self::EndsUnclear => phrase!("read-place-mouse"),
            Self::Straightened { .. } => phrase!("read-straightened"),
            Self::Traced { .. } => phrase!("read-traced"),
            Self::GoalInMiddle => phrase!("read-goal-in-middle"),
        }
    }
}

impl Explain for Doubt {
    fn explain(&self) -> Phrase {
        match self {
            Self::Marks | Self::Gaps { .. } | Self::OpenSide | Self::Stub => phrase!("doubt-ends"),
            Self::SeveralMazes => phrase!("doubt-several-mazes"),
            Self::FaintLines => phrase!("doubt-faint-lines"),
            Self::SameSpot => phrase!("doubt-same-spot"),
            Self::NoRoute => phrase!("doubt-no-route"),
            Self::StatedEnds => phrase!("read-ends-unclear"),
        }
    }
}

impl Explain for ReadError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Io(cause) => phrase!("read-failed", cause = cause),
            Self::Unrecognised | Self::Binary => phrase!("read-unrecognised"),
            Self::Empty => phrase!("read-empty"),
            Self::Pdf => phrase!("read-pdf"),
            Self::OtherLayout { .. } | Self::ManySymbols { .. } => phrase!("read-other-layout"),
            Self::WallsUnclear { first, second } => {
                phrase!("read-walls-unclear", first = first, second = second)
            }
            Self::Unsure(doubt) => doubt.explain(),
            Self::NoPixels | Self::OffPicture { .. } => phrase!("read-end-in-wall"),
            Self::NotUtf8 => phrase!("read-not-utf8"),
            Self::OtherPicture { .. } => phrase!("read-other-picture"),
            Self::ProgressFile => phrase!("read-progress-file"),
            Self::Sokoban => phrase!("read-sokoban"),
            Self::ComplexSvg { .. } => phrase!("read-complex-svg"),
            Self::TooManyBytes { .. } | Self::TooLarge { .. } => phrase!("read-too-large"),
            Self::Character { line, column, found }
            | Self::RareCharacter { line, column, found } => {
                phrase!("read-character", line = line, column = column, found = found)
            }
            Self::Misaligned { line, column } => {
                phrase!("read-misaligned", line = line, column = column)
            }
            Self::RowLength { line, found, expected } => {
                phrase!("read-row-length", line = line, found = found, expected = expected)
            }
            Self::MapHeader { line } => phrase!("read-map-header", line = line),
            Self::TwoStarts { first_line, first_column, line, column } => {
                phrase!(
                    "read-two-starts",
                    first_line = first_line,
                    first_column = first_column,
                    line = line,
                    column = column
                )
            }
            Self::Gaps { count } => phrase!("read-gaps", count = count),
            Self::JsonSyntax { line, column } => {
                phrase!("read-json-syntax", line = line, column = column)
            }
            Self::JsonMissing { field } => phrase!("read-json-missing", field = field),
            Self::JsonValue { field, value } => {
                phrase!("read-json-value", field = field, value = value)
            }
            Self::Newer { .. } => phrase!("read-newer"),
            Self::BadPicture { .. } => phrase!("read-bad-picture"),
            Self::NotPicture => phrase!("read-not-picture"),
            Self::NoWalls => phrase!("read-no-walls"),
            Self::NoGrid => phrase!("read-no-grid"),
            Self::PicturedExtras => phrase!("read-pictured-extras"),
            Self::Place(error) => error.explain(),
            Self::Code(error) => error.explain(),
            Self::Challenge(error) => error.explain(),
            Self::Pack(error) => error.explain(),
        }
    }
}

impl Explain for Warning {
    fn explain(&self) -> Phrase {
        match self {
            Self::SmallCells { millimetres } => {
                phrase!("export-small-cells", millimetres = format!("{millimetres:.1}"))
            }
            Self::MissingCharacters { characters } => {
                phrase!("export-missing-characters", characters = characters)
            }
            Self::SmallForCoins { millimetres } => {
                phrase!("export-small-for-coins", millimetres = millimetres)
            }
            Self::NoRoute => phrase!("no-route"),
            Self::MarksLeftOut => phrase!("export-marks-left-out"),
            Self::CrumbsLeftOut => phrase!("export-crumbs-left-out"),
            Self::NoQrCode => phrase!("export-no-qr-code"),
        }
    }
}

impl Explain for ExportError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Settings(error) => error.explain(),
            Self::NotSquare { .. } => phrase!("export-not-square"),
            Self::TooManyCells { most, .. } => phrase!("export-too-many-cells", most = most),
            Self::Extras { .. } => phrase!("export-extras"),
            Self::Pack(error) => error.explain(),
            Self::Name(error) => error.explain(),
            Self::NoCode { .. } => phrase!("no-code"),
            Self::CellSize { most } => phrase!("export-cell-size", most = most),
            Self::Cancelled => phrase!("cancelled"),
            Self::Io(_) | Self::NeedsFiles { .. } => phrase!("export-failed", cause = self),
        }
    }
}

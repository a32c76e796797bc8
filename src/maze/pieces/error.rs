//! Why a maze's pieces (its cats, ice, gates and so on) are refused, and helpers that read their
//! fields from JSON.

use serde::de::DeserializeOwned;
use serde_json::Value;

/// Pieces that a maze cannot have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages document the variants")]
pub enum PieceError {
    #[error("these pieces need a square grid with one floor and no bridges")]
    NotSquare,
    #[error("a maze has at most {most} {pieces}")]
    TooMany { pieces: &'static str, most: usize },
    #[error("{pieces}: cell {cell} is solid, or outside the maze")]
    NoSuchCell { pieces: &'static str, cell: usize },
    #[error("{pieces}: cell {cell} is the start, where only the mouse may be")]
    OnStart { pieces: &'static str, cell: usize },
    #[error(
        "{pieces}: cell {cell} has the cheese, a cat, a key, a crumb, a switch or a crate already"
    )]
    Crowded { pieces: &'static str, cell: usize },
    #[error("{pieces}: {between:?} is not a passage, or has one already")]
    NoSuchPassage { pieces: &'static str, between: [usize; 2] },
    #[error("the puzzle has too many states to solve: the limit is {most}")]
    TooManyStates { most: usize },
}

/// A piece in a file that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FieldError {
    #[error("\"{field}\" is missing")]
    Missing { field: &'static str },
    #[error("\"{field}\" cannot be {value}")]
    Misfit { field: &'static str, value: String },
}

/// Reads a value, and blames `field` if it has the wrong form.
pub(super) fn parse<T: DeserializeOwned>(
    field: &'static str,
    value: &Value,
) -> Result<T, FieldError> {
    T::deserialize(value).map_err(|_| misfit(field, value))
}

/// Reads a field that an object must have.
pub(super) fn required<T: DeserializeOwned>(
    field: &'static str,
    object: &Value,
) -> Result<T, FieldError> {
    match &object[field] {
        Value::Null => Err(FieldError::Missing { field }),
        value => parse(field, value),
    }
}

/// The error for a field whose value has the wrong form.
pub(super) fn misfit(field: &'static str, value: &Value) -> FieldError {
    // A file may hold a value of any length, and a message should stay one line.
    FieldError::Misfit { field, value: value.to_string().chars().take(60).collect() }
}

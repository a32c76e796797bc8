//! What a build without the game says when it is asked to play or to edit.

use super::{Failure, Manner, PlayTarget, input::Opened};
use crate::maze::draft::Draft;

const NO_GAME: &str =
    "this copy was built without the game feature: build it with the default features to play";

pub(super) fn run(_: PlayTarget, _: Manner) -> Result<(), Failure> {
    Err(Failure::new(NO_GAME))
}

pub(super) fn edit(_: Option<Draft>, _: Option<&Opened>) -> Result<(), Failure> {
    Err(Failure::new(NO_GAME))
}

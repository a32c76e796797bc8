//! What a build without the game says when it is asked to play.

use super::{Failure, PlayTarget, ViewFlag};

pub(super) fn run(_: PlayTarget, _: Option<ViewFlag>, _in_terminal: bool) -> Result<(), Failure> {
    Err(Failure::new(
        "this copy was built without the game feature: build it with the default features to play",
    ))
}

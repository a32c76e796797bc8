//! What a build without the game says when it is asked to play.

use super::{Failure, PlayTarget};

pub(super) fn run(_: PlayTarget, _in_terminal: bool) -> Result<(), Failure> {
    Err(Failure::new(
        "this copy was built without the game feature: build it with the default features to play",
    ))
}

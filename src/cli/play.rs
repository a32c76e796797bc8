//! Starting the game.

use super::{Failure, Request};

pub(super) fn run(_request: Request, _in_terminal: bool) -> Result<(), Failure> {
    Err(Failure::new(
        "this copy was built without the game feature: build it with the default features to play",
    ))
}

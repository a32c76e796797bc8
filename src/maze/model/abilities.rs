//! What a maze allows, one question at a time.
//!
//! Most of these have the same answer as [`Maze::is_puzzle`]. Asking the question that is meant
//! says why the code cares, and lets the answers differ when a new kind of maze needs them to.

use super::Maze;

impl Maze {
    /// Whether it is no puzzle, and has one floor, no bridges and no pieces. Text, tiles and
    /// version 1 of JSON can hold such a maze.
    pub(crate) fn is_plain(&self) -> bool {
        self.pieces().is_empty() && !self.is_puzzle() && self.layout().is_flat()
    }

    /// Whether solving it means searching every state of play, such as where the cats are, and not
    /// only its cells.
    pub(crate) fn needs_state_search(&self) -> bool {
        self.is_puzzle()
    }

    /// Whether turns can be undone. In a maze that is no puzzle, the mouse simply walks back.
    pub(crate) fn allows_take_backs(&self) -> bool {
        self.is_puzzle()
    }

    /// Whether the mouse's way is shown as a line. One that crosses itself again and again, as a
    /// puzzle's does, tells nothing.
    pub(crate) fn lays_trail(&self) -> bool {
        !self.is_puzzle()
    }

    /// Whether each turn needs a press of its own, since one turn too many can lose the run. A held
    /// key then does not repeat, and a click does not send the mouse on a walk.
    pub(crate) fn moves_turn_by_turn(&self) -> bool {
        self.is_puzzle()
    }

    /// Whether it can be played in fog or in first person. A puzzle cannot be thought out unseen.
    pub(crate) fn can_be_hidden(&self) -> bool {
        !self.is_puzzle()
    }

    /// Whether it is drawn as a board whose squares can be counted.
    pub(crate) fn is_drawn_as_board(&self) -> bool {
        self.is_puzzle()
    }

    /// Whether a run is judged by its steps alone, so that thinking costs nothing.
    pub(crate) fn is_judged_by_steps(&self) -> bool {
        self.is_puzzle()
    }
}

//! The maze editor on screen: its page of the panel, the cards that float over it, the list of kept
//! mazes ("My mazes"), and the draft, which is the maze that is being drawn.

mod draft;
pub mod draft_cards;
pub mod library;
pub mod page;

pub(super) use self::draft::plugin;

//! The editor on screen: its page, its cards, "My mazes", and the draft itself.

mod draft;
pub mod draft_cards;
pub mod library;
pub mod page;

pub(super) use self::draft::plugin;

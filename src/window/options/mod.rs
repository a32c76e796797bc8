//! The options, and the list of keys.

pub mod key_list;
pub mod page;

//! Sharing and printing mazes: as codes, which are short texts that rebuild a maze, as files, and
//! as printable booklets.

pub mod booklet;
pub mod page;
mod print;
mod typed_code;

pub(super) use self::typed_code::plugin;

//! Sharing and printing: codes, files and booklets.

pub mod booklet;
pub mod page;
mod print;
mod typed_code;

pub(super) use self::typed_code::plugin;

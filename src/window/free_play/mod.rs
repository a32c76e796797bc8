//! The parts of free play that are not on the panel's first page.

pub mod history;
pub mod shape_page;

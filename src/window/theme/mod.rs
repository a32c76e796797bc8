//! The colours of each theme, and the look and sound of each place.

pub mod palette;
pub mod places;

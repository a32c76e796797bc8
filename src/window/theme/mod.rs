//! The colours of each theme (light, dark or high contrast), and the look and sound of each place,
//! such as the pantry or the garden, that a maze can be set in.

pub mod materials;
pub mod palette;
pub mod places;

//! The window itself: opening it, its size and focus, sleeping between frames, and quitting.

pub mod engine;
pub mod focus;
pub mod quit;
pub mod size;
pub mod sleep;

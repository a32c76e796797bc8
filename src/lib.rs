//! Scurry is a maze game, and the library behind it.
//!
//! [`maze`] makes, solves and measures mazes, and [`formats`] reads and writes them. Each has an
//! example. Neither needs Bevy, so depend on this crate with `default-features = false`.
//!
//! Everything documented here keeps working in every later release.

#![cfg_attr(
    not(feature = "game"),
    allow(dead_code, reason = "parts of the core serve only the game")
)]

#[doc(hidden)]
mod art;
mod cli;
#[doc(hidden)]
mod fonts;
pub mod formats;
#[cfg(feature = "game")]
#[doc(hidden)]
mod game;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod harness;
pub mod maze;
#[cfg(feature = "game")]
#[doc(hidden)]
mod platform;
mod printable;
mod signals;
#[cfg(feature = "game")]
#[doc(hidden)]
mod terminal;
#[cfg(feature = "game")]
#[doc(hidden)]
mod window;

#[doc(hidden)]
pub use cli::main;
#[cfg(all(fuzzing, feature = "game"))]
#[doc(hidden)]
pub use game::save::fuzzing::read_every_way as fuzz_saves;

//! Scurry is a maze game, and the library behind it.
//!
//! [`maze`] makes, solves and measures mazes, and [`formats`] reads and writes them. Each has an
//! example. Neither needs Bevy, so depend on this crate with `default-features = false`.
//!
//! Everything documented here keeps working in every later release.

// The commands and the game each use only a part of `art`, `formats` and `maze`. The usual desktop
// build has both, so that is the build which finds dead code in those three.
#[cfg_attr(any(not(feature = "game"), target_family = "wasm"), allow(dead_code, unused_imports))]
#[doc(hidden)]
mod art;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[doc(hidden)]
mod fonts;
#[cfg_attr(any(not(feature = "game"), target_family = "wasm"), allow(dead_code, unused_imports))]
pub mod formats;
#[cfg(feature = "game")]
#[doc(hidden)]
mod game;
#[cfg(all(feature = "game", not(target_family = "wasm")))]
#[doc(hidden)]
pub mod harness;
mod late_files;
#[cfg_attr(any(not(feature = "game"), target_family = "wasm"), allow(dead_code, unused_imports))]
pub mod maze;
#[cfg(feature = "game")]
#[doc(hidden)]
mod platform;
mod printable;
#[cfg(not(target_family = "wasm"))]
mod signals;
#[cfg(all(feature = "game", not(target_family = "wasm")))]
#[doc(hidden)]
mod terminal;
#[cfg(all(feature = "game", target_family = "wasm"))]
#[doc(hidden)]
pub mod web;
#[cfg(feature = "game")]
#[doc(hidden)]
mod window;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::main;
#[cfg(all(fuzzing, feature = "game"))]
#[doc(hidden)]
pub use game::save::fuzzing::read_every_way as fuzz_saves;

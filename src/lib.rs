//! Scurry is a maze game, and the library behind it.

#![cfg_attr(
    not(feature = "game"),
    allow(dead_code, reason = "parts of the core serve only the game")
)]

pub mod maze;

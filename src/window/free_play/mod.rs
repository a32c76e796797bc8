//! Free play is the mode in which the player chooses the maze's settings. Its first page is in
//! `interface/panel.rs`, and this folder has the rest: a puzzle's pieces, more settings, and
//! going back to a maze.

pub mod history;
pub mod pieces;
pub mod shape_page;

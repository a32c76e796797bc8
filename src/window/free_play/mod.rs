//! Free play is the mode in which the player chooses the maze's settings. Its first page is in
//! `interface/panel.rs`, and this folder has the rest: more settings, and going back to a maze.

pub mod history;
pub mod shape_page;

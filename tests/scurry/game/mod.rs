//! The game's real systems, driven headless from key, pointer and gamepad messages.

mod accessibility;
mod acting;
mod board_first;
mod booklets;
mod by_ear;
mod challenges;
mod controls;
mod daily;
mod editor;
mod first_minute;
mod first_person;
mod harness;
mod help;
mod history;
mod journey;
mod keyboards;
mod ladder;
mod languages;
mod layouts;
mod links;
mod monkey;
mod moving;
mod my_mazes;
mod new_mazes;
mod notices;
mod originals;
mod packs;
mod panel;
mod phone;
mod places;
mod players;
mod puzzles;
mod races;
mod saving;
mod stories;
mod tasks;
mod terminal;
mod thinking;
mod touch;
mod transfer;
mod two_copies;
mod two_mice;
mod two_monkeys;
mod undo;
mod view;
mod walls;
mod watched_moves;
mod watching;
mod window;
mod winning;
mod woven;

use self::harness::Game;

/// The route is 6 steps: right, right, down, down, right, right. Down from the start is a dead
/// end 4 steps long, and the route forks once more at 2,0.
const FORKS: &str = "\
+--+--+--+--+--+
|S             |
+  +--+  +--+  +
|  |  |  |     |
+  +  +  +--+--+
|     |      E |
+--+--+--+--+--+
";

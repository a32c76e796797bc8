//! The game's real systems, driven headless from key, pointer and gamepad messages.

mod controls;
mod everyone;
mod help;
mod modes;
mod monkey;
mod moving;
mod new_mazes;
mod panel;
mod saving;
mod stagehand;
mod view;
mod winning;

use self::stagehand::Game;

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

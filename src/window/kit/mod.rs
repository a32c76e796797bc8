//! The egui parts that every page is built from: widgets, cards that float over the maze, and the
//! two values that a page is handed. It reads a `Model` and writes to a `Form`.

pub mod arrangement;
pub mod buttons;
pub mod cards;
pub mod dialog;
pub mod focus;
pub mod form;
pub mod legend;
pub mod medals;
pub mod model;
pub mod navigation;
pub mod overlay;
pub mod painted;
pub mod pictures;
pub mod prose;
pub mod settings;
pub mod style;
pub mod widgets;

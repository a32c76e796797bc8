//! What every page is built from: widgets, cards, and the two things that it is handed.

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
pub mod pictures;
pub mod settings;
pub mod style;
pub mod widgets;

//! Sharing and printing mazes: as codes, which are short texts that rebuild a maze, as files, and
//! as printable booklets.

pub mod booklet;
mod booklet_choices;
pub mod class_list;
pub mod page;
mod print;
mod typed_code;

use bevy::prelude::App;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((class_list::plugin, typed_code::plugin));
}

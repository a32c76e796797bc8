//! What the game needs from the machine that it runs on: storage, background work, time, files
//! and signals.
//!
//! Another platform, such as a browser, replaces this folder. No other asks which it is on.

mod alarm;
mod files;
mod job;
pub mod signals;
mod storage;
mod time;
mod worker;

use bevy::prelude::*;

pub use self::{
    alarm::Alarm,
    files::{open_mask, open_maze, save_mazes},
    job::Job,
    storage::{Lock, Storage},
    time::{Calendar, NextFrame, motion_step},
    worker::Worker,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<NextFrame>().init_resource::<Calendar>();
}

/// The user's locales, such as `zh-CN`, with the favourite first.
pub fn preferred_locales() -> impl Iterator<Item = String> {
    sys_locale::get_locales()
}

//! What the game needs from the place where it runs: storage, background work, time, files, the
//! clipboard and sound.
//!
//! `desktop` and `browser` each give the same names, so their users need not ask which is in use.

#[cfg_attr(target_family = "wasm", path = "browser/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
mod host;
mod job;
mod messages;
mod outline;
mod time;

use bevy::prelude::*;

pub use self::{
    host::*,
    job::{Job, Task},
    messages::{
        BackPressed, Choice, CopyRequest, Keeping, LinkLeft, LinkOpened, PasteRequest, Pasted,
        PlaySound, SAMPLE_RATE, Signal, Wanted,
    },
    outline::{Control, ControlRequest, Listening, Outline, SpokenLine},
    time::{Calendar, NextFrame, motion_step},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<NextFrame>().init_resource::<Calendar>().init_resource::<Keeping>();
    app.init_resource::<Listening>().init_resource::<Outline>().add_message::<ControlRequest>();
    app.add_message::<LinkOpened>().add_message::<PasteRequest>().add_message::<Pasted>();
    app.add_message::<LinkLeft>().add_message::<BackPressed>().add_message::<CopyRequest>();
}

/// The user's locales, such as `zh-CN`, with the favourite first.
pub fn preferred_locales() -> impl Iterator<Item = String> {
    sys_locale::get_locales()
}

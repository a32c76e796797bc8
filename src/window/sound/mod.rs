//! Sound, in the builds that have an audio backend.

#[cfg(any(feature = "media", not(target_os = "linux")))]
mod speaker;
pub mod synth;

use bevy::prelude::*;

/// Whether this build has sound and gamepads. On Linux they need the `media` feature.
pub const HAS_MEDIA: bool = cfg!(any(feature = "media", not(target_os = "linux")));

pub(super) fn plugin(
    #[allow(unused_variables, reason = "unused in a silent build")] app: &mut App,
) {
    #[cfg(any(feature = "media", not(target_os = "linux")))]
    app.add_plugins(speaker::plugin);
}

//! The inputs for drawing one first-person frame. `ground.rs`, `walls.rs` and `things.rs` each add
//! their drawing methods to [`Scene`].

use super::{eye::Eye, sight::Sight};
use crate::{
    game::progress::PlayerStatusItem,
    window::{motion::glide::Glide, paint::appearance::Appearance},
};

/// All that one frame is drawn from.
pub struct Scene<'a> {
    pub eye: Eye,
    pub sight: Sight,
    pub appearance: &'a Appearance<'a>,
    pub player: PlayerStatusItem<'a, 'a>,
    /// How far along its path the mouse is shown, which lags behind the real run.
    pub glide: &'a Glide,
}

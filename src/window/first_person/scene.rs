//! What the ground, the walls and the things of one frame are all drawn from.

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
    pub glide: &'a Glide,
}

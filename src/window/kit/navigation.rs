//! Which page, overlay and dialog the player has open. None of it is part of the game.

use bevy::prelude::*;

use super::dialog::Dialog;
use crate::game::level::JourneyLevel;

#[derive(Resource, Default)]
pub struct Navigation {
    pub page: Page,
    /// Whether the panel is shown on a phone.
    pub is_sheet_open: bool,
    pub overlay: Option<Overlay>,
    pub dialog: Option<Dialog>,
}

/// What the panel shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    /// The first controls of free play, the journey, the daily or the editor.
    #[default]
    Mode,
    /// The rest of free play's settings.
    Shape,
    Share,
    Watch,
    Records,
    Options,
}

/// What covers the whole window.
#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    Map,
    FirstJourney,
    Ending,
    Library,
    Booklet,
}

impl Overlay {
    pub fn map_of(level: JourneyLevel) -> Self {
        if level.chapter().is_some() { Self::Map } else { Self::FirstJourney }
    }
}

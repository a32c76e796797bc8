//! Which page of the panel, which overlay and which file dialog the player has open. This is the
//! interface's own state, and the game's rules know nothing of it.

use bevy::prelude::*;

use super::dialog::Dialog;
use crate::game::level::{JourneyLevel, PackId, Place, Series};

#[derive(Resource, Default)]
pub struct Navigation {
    pub page: Page,
    /// Whether the panel has been opened where it stays away by itself: on a phone, where it is a sheet
    /// that covers part of the screen, and in every mode but free play.
    pub is_sheet_open: bool,
    pub overlay: Option<Overlay>,
    /// The file dialog, while one is open.
    pub dialog: Option<Dialog>,
}

/// The pages that the panel can show, one at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    /// The first page, whose controls depend on the mode: free play, the journey, the daily maze or
    /// the editor.
    #[default]
    Mode,
    /// The rest of free play's settings.
    Shape,
    Share,
    Watch,
    Records,
    Options,
}

/// A modal box that lies over the whole window until it is closed.
#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    /// The map of the journey, which is the game's fixed series of levels.
    Map,
    /// The hard puzzles behind a place's mouse hole.
    MouseHole(Place),
    /// The levels of the older, shorter journey, which has no map.
    FirstJourney,
    /// The picture and the words that follow the journey's last level.
    Ending,
    /// "My mazes", the mazes that the player has drawn and kept.
    Library,
    /// The choices for a printable booklet: of this pack, or else of new mazes.
    Booklet(Option<PackId>),
    /// The people who play here.
    Players,
    /// The player's packs, which are sets of mazes to share.
    Packs,
    NewPack,
    Pack(PackId, PackView),
}

/// The three sides of a pack's overlay.
#[derive(Clone, Copy, PartialEq)]
pub enum PackView {
    Mazes,
    Share,
    /// The table of the results that pupils have handed in.
    Class,
}

impl Overlay {
    /// Returns the overlay that shows the journey which `level` belongs to.
    pub fn map_of(level: JourneyLevel) -> Self {
        if level.series() == Series::FirstJourney { Self::FirstJourney } else { Self::Map }
    }
}

impl Navigation {
    /// Opens the panel or the sheet at the mode's own page, whichever was open last.
    pub fn open_first_page(&mut self) {
        (self.is_sheet_open, self.page) = (true, Page::Mode);
    }
}

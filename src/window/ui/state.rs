//! What the interface itself remembers, and what it hands back.

use std::time::Duration;

use bevy::{ecs::world::CommandQueue, prelude::*};
use chrono::NaiveDate;

use super::{booklet::BookletForm, files::Dialog, library::Thumbnails};
use crate::{
    formats::{ExportOptions, Format},
    game::{
        level::{JourneyLevel, MazeRequest, Tweak},
        options::Options,
        text::Notice,
    },
    maze::{Algorithm, Solver},
    window::input::KeyList,
};

/// The most characters that a text field takes, unless it is for a code.
pub const LONGEST_TEXT: usize = 400;

/// What the panel shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    /// The first controls of free play, the journey, the daily or the editor.
    Mode,
    Rules,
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

/// Half-typed text, open dialogs and the like. None of it is part of the game.
#[derive(Resource)]
pub struct UiState {
    pub page: Page,
    /// Whether the panel is shown on a phone.
    pub is_sheet_open: bool,
    pub overlay: Option<Overlay>,
    /// The first day of the calendar's month, once it has been turned.
    pub month: Option<NaiveDate>,
    /// The seed being typed, until it is sent.
    pub seed: Option<String>,
    /// Whether the click in progress is the one that ended typing a seed.
    pub is_leaving_seed: bool,
    /// The interface size being dragged to. Applied at once, it would move the slider under the pointer.
    pub scale: Option<u32>,
    /// The place of the kept maze that is being renamed, and what has been typed.
    pub renaming: Option<(usize, String)>,
    /// The letters of an outline, while they are typed.
    pub letters: Option<String>,
    pub thumbnails: Thumbnails,
    pub code: String,
    pub export: ExportOptions,
    pub export_count: u32,
    pub algorithm: Option<Algorithm>,
    pub solver: Solver,
    pub rival: Option<Solver>,
    pub booklet: BookletForm,
    pub dialog: Option<Dialog>,
    pub passing: Vec<Notice>,
    pub passing_since: Option<Duration>,
    pub problems: Vec<Notice>,
}

impl Default for UiState {
    fn default() -> Self {
        Self {
            page: Page::Mode,
            is_sheet_open: false,
            overlay: None,
            month: None,
            seed: None,
            is_leaving_seed: false,
            scale: None,
            renaming: None,
            letters: None,
            thumbnails: default(),
            code: String::new(),
            export: ExportOptions { format: Format::Pdf, ..default() },
            export_count: 1,
            algorithm: None,
            solver: Solver::default(),
            rival: None,
            booklet: default(),
            dialog: None,
            passing: Vec::new(),
            passing_since: None,
            problems: Vec::new(),
        }
    }
}

/// All that a widget may change in one frame.
pub struct Form<'a> {
    pub state: &'a mut UiState,
    pub key_list: &'a mut KeyList,
    pub options: Options,
    pub requests: CommandQueue,
}

impl Form<'_> {
    pub fn ask(&mut self, request: Option<impl Message>) {
        if let Some(request) = request {
            self.requests.push(|world: &mut World| _ = world.write_message(request));
        }
    }

    pub fn ask_if(&mut self, condition: bool, request: impl Message) {
        self.ask(condition.then_some(request));
    }

    pub fn tweak(&mut self, tweak: Option<Tweak>) {
        self.ask(tweak.map(MazeRequest::Tweak));
    }
}

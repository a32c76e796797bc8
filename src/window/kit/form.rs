//! What a page hands back: requests for the game, changed options, and where the player went.

use bevy::{ecs::world::CommandQueue, prelude::*};

use super::{model::Model, navigation::Navigation};
use crate::{
    game::{
        level::{MazeRequest, Tweak},
        options::Options,
        text::{Notice, Phrase},
    },
    window::input::KeyList,
};

/// All that a widget may change in one frame. Anything else it has to ask the game for.
pub struct Form<'a> {
    pub navigation: &'a mut Navigation,
    pub key_list: &'a mut KeyList,
    pub options: Options,
    pub requests: CommandQueue,
}

impl Form<'_> {
    /// Sends a request, if there is one. Widgets return an `Option`, which is `Some` once they are used.
    pub fn ask(&mut self, request: Option<impl Message>) {
        if let Some(request) = request {
            self.requests.push(|world: &mut World| _ = world.write_message(request));
        }
    }

    pub fn ask_if(&mut self, condition: bool, request: impl Message) {
        self.ask(condition.then_some(request));
    }

    /// Asks for the maze with one setting changed.
    pub fn tweak(&mut self, tweak: Option<Tweak>) {
        self.ask(tweak.map(MazeRequest::Tweak));
    }

    /// Whether the panel is open, beside the maze or as a phone's sheet.
    pub fn has_panel(&self, model: &Model) -> bool {
        if model.arrangement.is_phone() {
            self.navigation.is_sheet_open
        } else {
            self.options.show_panel
        }
    }

    /// Whether the panel is open on a phone, where it takes the place of the toolbar and the cards.
    pub fn has_sheet(&self, model: &Model) -> bool {
        model.arrangement.is_phone() && self.navigation.is_sheet_open
    }

    /// Shows a few words for a moment.
    pub fn mention(&mut self, phrase: Phrase) {
        self.ask(Some(Notice::Passing(phrase)));
    }
}

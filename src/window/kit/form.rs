//! The `Form`, in which a page of the interface hands back what the player did: requests for the
//! game, changed options, and which page or overlay to open.

use bevy::{ecs::world::CommandQueue, prelude::*};

use super::{model::Model, navigation::Navigation};
use crate::{
    game::{
        level::{MazeRequest, Mode, Tweak},
        options::Options,
        schedule::Screen,
        text::{Notice, Phrase},
    },
    window::input::KeyList,
};

/// Everything that a widget may change in one frame. For any other change it sends a request, which
/// is a Bevy message that the game's own systems act on.
pub struct Form<'a> {
    pub navigation: &'a mut Navigation,
    pub key_list: &'a mut KeyList,
    /// A copy of the options. It is written back only if it differs, so that Bevy's change
    /// detection does not fire in every frame.
    pub options: Options,
    /// The messages to send once the whole interface has been shown.
    pub requests: CommandQueue,
}

impl Form<'_> {
    /// Sends a request, if there is one. It takes an `Option` because many widgets return one,
    /// which is `Some` in the frame when they are used.
    pub fn ask(&mut self, request: Option<impl Message>) {
        if let Some(request) = request {
            self.requests.push(|world: &mut World| _ = world.write_message(request));
        }
    }

    pub fn ask_if(&mut self, condition: bool, request: impl Message) {
        self.ask(condition.then_some(request));
    }

    /// Asks for the maze to be made again with one setting changed, if `tweak` holds a change.
    pub fn tweak(&mut self, tweak: Option<Tweak>) {
        self.ask(tweak.map(MazeRequest::Tweak));
    }

    /// Whether the panel is open, either beside the maze or as the sheet that covers part of a
    /// phone's screen.
    pub fn has_panel(&self, model: &Model) -> bool {
        if model.arrangement.is_phone() || folds_panel(model.mode(), model.screen) {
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

/// Whether the panel folds away by itself, to leave the screen to the board.
pub fn folds_panel(mode: Mode, screen: Screen) -> bool {
    mode != Mode::Free && screen != Screen::Editing
}

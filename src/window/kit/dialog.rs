//! The file dialog: the player chooses a file, and a request with its path is sent to the game.

use std::path::PathBuf;

use bevy::{ecs::world::CommandQueue, prelude::*};
use bevy_egui::egui::Context;

use super::model::Model;
use crate::platform::{Choice, Chooser, Wanted};

/// Queues the request for a path that was picked. The closure hides the message's type, so that one
/// `Dialog` type serves every kind of request.
type OnPick = Box<dyn Fn(PathBuf, &mut CommandQueue) + Send + Sync>;

/// An open file dialog, and what to do with the file that is picked in it.
pub struct Dialog {
    chooser: Chooser,
    on_pick: OnPick,
    /// Whether the overlay that asked for the file comes back once it has been picked.
    pub keeps_overlay: bool,
}

impl Dialog {
    /// Opens the dialog. `request` makes the message to send once a file has been picked.
    pub fn open<M: Message>(
        wanted: Wanted,
        model: &Model,
        request: impl Fn(PathBuf) -> M + Send + Sync + 'static,
    ) -> Self {
        let on_pick = move |path, requests: &mut CommandQueue| {
            let message = request(path);
            requests.push(|world: &mut World| _ = world.write_message(message));
        };
        Self {
            chooser: Chooser::open(wanted, |key| model.say(key)),
            on_pick: Box::new(on_pick),
            keeps_overlay: false,
        }
    }

    pub fn keeping_overlay(self) -> Self {
        Self { keeps_overlay: true, ..self }
    }

    /// Shows the dialog for one frame, and returns what the player has chosen so far.
    pub fn show(
        &mut self,
        context: &Context,
        folder: &mut String,
        requests: &mut CommandQueue,
    ) -> Choice {
        let choice = self.chooser.show(context, folder);
        if let Choice::Picked(path) = &choice {
            (self.on_pick)(path.clone(), requests);
        }
        choice
    }
}

/// Some words as the name of a file. Only their letters and digits are kept, so it can name no folder.
pub fn file_stem(words: &str) -> String {
    let parts =
        words.split(|letter: char| !letter.is_alphanumeric()).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("-").chars().take(48).collect()
}

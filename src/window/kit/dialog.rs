//! Choosing a file, and sending the request that was waiting for it.

use std::path::PathBuf;

use bevy::{ecs::world::CommandQueue, prelude::*};
use bevy_egui::egui::Context;

use super::model::Model;
use crate::platform::{Choice, Chooser, Wanted};

type OnPick = Box<dyn Fn(PathBuf, &mut CommandQueue) + Send + Sync>;

pub struct Dialog {
    chooser: Chooser,
    on_pick: OnPick,
}

impl Dialog {
    /// `request` makes the message to send once a file has been picked.
    pub fn open<M: Message>(
        wanted: Wanted,
        model: &Model,
        request: impl Fn(PathBuf) -> M + Send + Sync + 'static,
    ) -> Self {
        let on_pick = move |path, requests: &mut CommandQueue| {
            let message = request(path);
            requests.push(|world: &mut World| _ = world.write_message(message));
        };
        Self { chooser: Chooser::open(wanted, |key| model.say(key)), on_pick: Box::new(on_pick) }
    }

    /// Shows it for one frame, and returns what the player has made of it so far.
    pub fn show(&mut self, context: &Context, requests: &mut CommandQueue) -> Choice {
        let choice = self.chooser.show(context);
        if let Choice::Picked(path) = &choice {
            (self.on_pick)(path.clone(), requests);
        }
        choice
    }
}

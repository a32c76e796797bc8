//! The buttons that go back to the last maze, and forward again.

use bevy::{ecs::system::SystemParam, prelude::Res};
use bevy_egui::egui::{Ui, vec2};

use crate::{
    art::Drawing,
    game::{
        controls::Action,
        progress::{History, ModeRequest, WayForward},
    },
    window::kit::{buttons::PictureButton, form::Form, model::Model, prose::Tip, widgets},
};

/// The buttons, with the mazes that there are to go back and forward to.
#[derive(SystemParam)]
pub struct HistoryButtons<'w> {
    history: Res<'w, History>,
    way_forward: Res<'w, WayForward>,
}

impl HistoryButtons<'_> {
    /// Shows the button that goes back. Once it has been used, one that goes forward stands beside
    /// it.
    pub fn show(&self, ui: &mut Ui, model: &Model, form: &mut Form) {
        let back = PictureButton::new(Drawing::BackIcon, model.say("undo"));
        if self.way_forward.next().is_none() {
            let key = Action::LastMaze.key_cap(&form.options);
            let back =
                back.show_wide(ui, model).tip(widgets::with_key(model.say("undo-tip"), &key));
            return form.ask_if(back.clicked(), ModeRequest::Back);
        }
        let forward = PictureButton::new(Drawing::NextIcon, model.say("action-forward-maze"));
        ui.columns_const(|[left, right]| {
            let size = vec2(left.available_width(), 36.0);
            let back = back.for_action(Action::LastMaze, model, &form.options).only_picture(size);
            form.ask_if(
                back.show_if(self.history.newest().is_some(), left, model).clicked(),
                ModeRequest::Back,
            );
            let forward =
                forward.for_action(Action::ForwardMaze, model, &form.options).only_picture(size);
            form.ask_if(forward.show(right, model).clicked(), ModeRequest::Forward);
        });
    }

    /// Whether there is a maze to go back or forward to. The buttons are shown only if there is.
    pub fn is_wanted(&self) -> bool {
        self.history.newest().is_some() || self.way_forward.next().is_some()
    }
}

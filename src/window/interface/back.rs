//! The browser's Back button, which closes what lies over the maze before it leaves the page.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::level::OpenQuestion,
    platform::{self, BackPressed},
    window::kit::{form::Form, model::Model, navigation::Page},
};

/// Something that Back closes.
#[derive(Clone, Copy)]
enum Layer {
    Sheet,
    /// A page of the sheet other than its first.
    Page,
    KeyList,
    Overlay,
    Question,
}

#[derive(SystemParam)]
pub struct BackButton<'w, 's> {
    presses: MessageReader<'w, 's, BackPressed>,
    question: Res<'w, OpenQuestion>,
}

impl BackButton<'_, '_> {
    /// Closes the top layer for each press, and tells the platform how many are left.
    pub fn follow(&mut self, model: &Model, form: &mut Form) {
        let mut layers = self.open_layers(model, form);
        for _ in self.presses.read() {
            match layers.pop() {
                Some(Layer::Sheet) => form.navigation.is_sheet_open = false,
                Some(Layer::Page) => form.navigation.page = Page::Mode,
                Some(Layer::KeyList) => {
                    (form.key_list.is_open, form.key_list.rebinding) = (false, None)
                }
                Some(Layer::Overlay) => form.navigation.overlay = None,
                Some(Layer::Question) => form
                    .requests
                    .push(|world: &mut World| world.insert_resource(OpenQuestion(None))),
                None => {}
            }
        }
        platform::show_layers(layers.len());
    }

    /// What is open, from the bottom up.
    fn open_layers(&self, model: &Model, form: &Form) -> Vec<Layer> {
        let layers = [
            (Layer::Sheet, form.has_sheet(model)),
            (Layer::Page, form.has_sheet(model) && form.navigation.page != Page::Mode),
            (Layer::KeyList, form.key_list.is_open),
            (Layer::Overlay, form.navigation.overlay.is_some()),
            (Layer::Question, self.question.0.is_some()),
        ];
        layers.into_iter().filter(|&(_, is_open)| is_open).map(|(layer, _)| layer).collect()
    }
}

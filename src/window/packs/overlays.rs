//! The three overlays about packs, and opening the right one when something has happened to a pack.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Ui};

use super::{class, list, maker::NewPackForm, mazes, parts::title, share};
use crate::{
    game::{
        editor::Library,
        level::PackId,
        progress::{PackMaker, PackNews, Records},
        text::say,
    },
    window::kit::{
        form::Form,
        model::Model,
        navigation::{Navigation, Overlay, PackView},
        overlay,
        settings::ShownSettings,
        widgets,
    },
};

/// The widths of the overlays, where the window has room, in points.
const NARROW: f32 = 560.0;
const WIDE: f32 = 760.0;
/// The height of the row that chooses what to show of a pack.
const VIEWS_HEIGHT: f32 = 56.0;

pub fn plugin(app: &mut App) {
    app.add_observer(show_news);
}

fn show_news(news: On<PackNews>, mut navigation: ResMut<Navigation>) {
    navigation.overlay = Some(match *news {
        PackNews::Made(id) => Overlay::Pack(id, PackView::Share),
        PackNews::Ended(id) => Overlay::Pack(id, PackView::Mazes),
        PackNews::Results(id) => Overlay::Pack(id, PackView::Class),
    });
}

#[derive(SystemParam)]
pub struct PackOverlays<'w, 's> {
    records: Res<'w, Records>,
    library: Res<'w, Library>,
    maker: Res<'w, PackMaker>,
    settings: ShownSettings<'w>,
    new_pack: Local<'s, NewPackForm>,
    /// The name that a player who has none is typing for their result.
    typed_name: Local<'s, String>,
}

impl PackOverlays<'_, '_> {
    pub fn list(&mut self, ui: &mut Ui, room: egui::Vec2, model: &Model, form: &mut Form) {
        ui.set_width(room.x.min(NARROW));
        overlay::heading(ui, &model.say("packs"), None, model, form);
        list::show(ui, room.y - overlay::HEADING, &self.records, model, form);
    }

    pub fn maker(&mut self, ui: &mut Ui, room: egui::Vec2, model: &Model, form: &mut Form) {
        ui.set_width(room.x.min(NARROW));
        overlay::heading(ui, &model.say("pack-new"), Some(Overlay::Packs), model, form);
        let sources = (&*self.library, &self.settings.get());
        self.new_pack.show(
            ui,
            room.y - overlay::HEADING,
            sources,
            self.maker.progress(),
            model,
            form,
        );
    }

    pub fn pack(
        &mut self,
        ui: &mut Ui,
        (id, view): (PackId, PackView),
        room: egui::Vec2,
        model: &Model,
        form: &mut Form,
    ) {
        let Some(kept) = self.records.packs.get(id).filter(|kept| !kept.is_removed()) else {
            return form.navigation.overlay = Some(Overlay::Packs);
        };
        ui.set_width(room.x.min(WIDE));
        overlay::heading(ui, &title(kept, model.text), Some(Overlay::Packs), model, form);
        let name = |view| match view {
            PackView::Mazes => model.say("pack-view-mazes"),
            PackView::Share => model.say("pack-view-share"),
            PackView::Class => say!(model.text, "pack-view-class", count = kept.class.len()),
        };
        if let Some(view) = widgets::segments(
            ui,
            model.palette,
            view,
            &[PackView::Mazes, PackView::Share, PackView::Class],
            name,
        ) {
            form.navigation.overlay = Some(Overlay::Pack(id, view));
        }
        // The three views have one height, so that the row which chooses them stays under the pointer.
        let height = (room.y - overlay::HEADING - VIEWS_HEIGHT).clamp(60.0, 460.0);
        ui.vertical(|ui| {
            ui.set_height(height);
            match view {
                PackView::Mazes => {
                    mazes::show(ui, height, (id, kept), &mut self.typed_name, model, form)
                }
                PackView::Share => share::show(ui, height, (id, kept), model, form),
                PackView::Class => class::show(ui, height, kept, model, form),
            }
        });
    }
}

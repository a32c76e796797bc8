//! Telling a player that their browser may forget their progress, and offering to move it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, Context, Rect};

use super::kit::{buttons::PictureButton, cards, form::Form, model::Model, prose::Prose};
use crate::{
    art::Drawing,
    game::{editor::Library, progress::Records, save::TransferRequest, schedule::Screen},
    platform::{self, Keeping, PasteRequest},
};

/// With fewer wins than this, and no drawings, there is too little to worry a player about.
const WINS_WORTH_KEEPING: u64 = 3;
const WIDEST: f32 = 520.0;

/// Keeps the `Keeping` resource up to date. Tests leave this out, and set it themselves.
pub fn platform_plugin(app: &mut App) {
    app.add_systems(
        First,
        |mut keeping: ResMut<Keeping>, records: Res<Records>, library: Res<Library>| {
            keeping.set_if_neq(platform::keeping(has_progress(&records, &library)));
        },
    );
}

fn has_progress(records: &Records, library: &Library) -> bool {
    records.totals.wins >= WINS_WORTH_KEEPING || library.mazes().len() > 0
}

#[derive(SystemParam)]
pub struct KeepingCard<'w> {
    keeping: Res<'w, Keeping>,
    records: Res<'w, Records>,
    library: Res<'w, Library>,
}

impl KeepingCard<'_> {
    /// Shows the card in `room` until it is answered. It never interrupts a run.
    pub fn show(&self, context: &Context, room: Rect, model: &Model, form: &mut Form) {
        let is_between_runs = model.screen == Screen::Playing
            && model.play.as_ref().is_some_and(|play| play.player.run.steps() == 0);
        let is_at_risk = match *self.keeping {
            _ if form.options.knows_keeping || !is_between_runs || form.has_sheet(model) => return,
            Keeping::AtRisk if has_progress(&self.records, &self.library) => true,
            Keeping::Separate if self.records.totals.wins == 0 => false,
            _ => return,
        };
        let (words, action) = match is_at_risk {
            true => ("progress-at-risk", "progress-copy"),
            false => ("progress-elsewhere", "progress-paste"),
        };
        let room = room.shrink2([(room.width() - WIDEST).max(0.0) / 2.0, 0.0].into());
        cards::card(context, "keeping", room, Align2::CENTER_CENTER, model.palette, |ui| {
            ui.prose(model.say(words));
            cards::row(ui, 44.0, |ui| {
                let button = PictureButton::new(Drawing::CopyIcon, model.say(action)).primary(true);
                let is_accepted = button.show(ui, model).clicked();
                form.ask_if(is_accepted && is_at_risk, TransferRequest::Copy);
                form.ask_if(is_accepted && !is_at_risk, PasteRequest);
                let close = PictureButton::new(Drawing::CloseIcon, model.say("close"));
                form.options.knows_keeping = close.show(ui, model).clicked() || is_accepted;
            });
        });
    }
}

//! The frame round whatever covers the whole window, and the file dialog over that.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::{Context, Id, Modal, Vec2};

use crate::{
    game::assist::Replay,
    platform::{Choice, Chooser},
    window::{
        editor::library::LibraryOverlay,
        journey::overlays::JourneyOverlays,
        kit::{cards, form::Form, model::Model, navigation::Overlay},
        sharing::booklet::BookletOverlay,
    },
};

const MARGIN: i8 = 14;

#[derive(SystemParam)]
pub struct Overlays<'w, 's> {
    journey: JourneyOverlays<'w>,
    library: LibraryOverlay<'s>,
    booklet: BookletOverlay<'w, 's>,
}

impl Overlays<'_, '_> {
    /// Says whether anything covers the window.
    pub fn show(&mut self, context: &Context, model: &Model, form: &mut Form) -> bool {
        let has_overlay = self.show_overlay(context, model, form);
        show_dialog(context, form) || has_overlay
    }

    fn show_overlay(&mut self, context: &Context, model: &Model, form: &mut Form) -> bool {
        let Some(overlay) = form.navigation.overlay else { return false };
        // Before the ending, the mouse gets to the cheese and celebrates.
        let is_celebrating = model.play.as_ref().is_some_and(|play| {
            play.player.run.is_won() && !play.player.replay.is_some_and(Replay::has_begun)
        });
        if form.navigation.dialog.is_some() || (overlay == Overlay::Ending && is_celebrating) {
            return false;
        }

        let room = (context.viewport_rect().size() - Vec2::splat(4.0 * f32::from(MARGIN)))
            .max(Vec2::splat(60.0));
        let modal = Modal::new(Id::new(("overlay", overlay as u8)))
            .frame(cards::card_frame(model.palette).inner_margin(MARGIN));
        let shown = modal.show(context, |ui| match (overlay, &model.editing) {
            (Overlay::Map, _) => self.journey.map(ui, room, model, form),
            (Overlay::FirstJourney, _) => self.journey.first_journey(ui, room, model, form),
            (Overlay::Ending, _) => self.journey.ending(ui, room, model, form),
            (Overlay::Booklet, _) => self.booklet.show(ui, room, model, form),
            (Overlay::Library, Some(editing)) => self.library.show(ui, room, editing, model, form),
            (Overlay::Library, None) => form.navigation.overlay = None,
        });
        if shown.should_close() {
            form.navigation.overlay = None;
        }
        true
    }
}

/// Says whether a file dialog covers the window.
fn show_dialog(context: &Context, form: &mut Form) -> bool {
    let Some(dialog) = &mut form.navigation.dialog else { return false };
    match dialog.show(context, &mut form.requests) {
        Choice::Waiting => {}
        // An overlay that asked for a file has done its work.
        Choice::Picked(_) => (form.navigation.dialog, form.navigation.overlay) = (None, None),
        _ => form.navigation.dialog = None,
    }
    Chooser::IS_MODAL
}

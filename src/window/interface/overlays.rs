//! Showing the open overlay, a modal box such as the journey's map, and the file dialog. The
//! contents of each overlay come from its own feature.

use bevy::{ecs::system::SystemParam, prelude::Local};
use bevy_egui::egui::{Context, Id, Modal, Vec2};

use crate::{
    game::{assist::Replay, player::ClockRequest},
    platform::{Choice, Chooser},
    window::{
        editor::library::LibraryOverlay,
        input::Device,
        journey::{overlays::JourneyOverlays, stage::SceneCard},
        kit::{cards, form::Form, model::Model, navigation::Overlay},
        packs::PackOverlays,
        picture_question::QuestionOverlay,
        players::PlayersOverlay,
        sharing::booklet::BookletOverlay,
    },
};

const MARGIN: i8 = 14;

/// What lies over the maze.
pub struct Covering {
    /// Something modal, which takes every key.
    pub has_dialog: bool,
    pub has_scene: bool,
}

#[derive(SystemParam)]
pub struct Overlays<'w, 's> {
    journey: JourneyOverlays<'w, 's>,
    scenes: SceneCard<'w>,
    /// Whether any of these hid the board in the last frame.
    was_hidden: Local<'s, bool>,
    library: LibraryOverlay<'s>,
    booklet: BookletOverlay<'w, 's>,
    question: QuestionOverlay<'w, 's>,
    players: PlayersOverlay<'w, 's>,
    packs: PackOverlays<'w, 's>,
}

impl Overlays<'_, '_> {
    /// Shows the scene, the overlay or the file dialog.
    pub fn show(&mut self, context: &Context, model: &Model, form: &mut Form) -> Covering {
        self.players.open_for_question(model, form);
        self.journey.follow(form.navigation.overlay);
        let has_room = form.navigation.overlay.is_none() && !form.has_sheet(model);
        let has_scene = has_room && self.scenes.show(context, model, &form.options);
        let has_overlay =
            self.question.show(context, model, form) || self.show_overlay(context, model, form);
        // Time in which the board cannot be seen is not the player's.
        // A player with keys or a gamepad can go on beside the sheet, so their clock does too.
        let is_behind_sheet =
            form.has_sheet(model) && !matches!(model.device, Device::Keyboard | Device::Gamepad);
        let is_hidden = has_scene || has_overlay || is_behind_sheet;
        let is_timed = model.play.as_ref().is_some_and(|play| play.player.clock.is_running());
        form.ask_if(is_hidden && is_timed, ClockRequest::Stop);
        form.ask_if(
            std::mem::replace(&mut *self.was_hidden, is_hidden) && !is_hidden,
            ClockRequest::Return,
        );
        self.players.answer_if_closed(model, form);
        Covering { has_dialog: show_dialog(context, form) || has_overlay, has_scene }
    }

    /// Shows the open overlay, and returns whether one was shown. It hides while a file dialog is
    /// open.
    fn show_overlay(&mut self, context: &Context, model: &Model, form: &mut Form) -> bool {
        let Some(overlay) = form.navigation.overlay else { return false };
        // The journey's ending waits until the mouse has reached the cheese and celebrated.
        let is_celebrating = model.play.as_ref().is_some_and(|play| {
            play.player.run.is_won() && !play.player.replay.is_some_and(Replay::has_begun)
        });
        if form.navigation.dialog.is_some() || (overlay == Overlay::Ending && is_celebrating) {
            return false;
        }

        let room = (context.viewport_rect().size() - Vec2::splat(4.0 * f32::from(MARGIN)))
            .max(Vec2::splat(60.0));
        let modal = Modal::new(Id::new(("overlay", std::mem::discriminant(&overlay))))
            .frame(cards::card_frame(model.palette).inner_margin(MARGIN));
        let shown = modal.show(context, |ui| match (overlay, &model.editing) {
            (Overlay::Map, _) => self.journey.map(ui, room, model, form),
            (Overlay::MouseHole(place), _) => self.journey.mouse_hole(ui, place, room, model, form),
            (Overlay::FirstJourney, _) => self.journey.first_journey(ui, room, model, form),
            (Overlay::Ending, _) => self.journey.ending(ui, room, model, form),
            (Overlay::Booklet(pack), _) => self.booklet.show(ui, pack, room, model, form),
            (Overlay::Players, _) => self.players.show(ui, room, model, form),
            (Overlay::Packs, _) => self.packs.list(ui, room, model, form),
            (Overlay::NewPack, _) => self.packs.maker(ui, room, model, form),
            (Overlay::Pack(id, view), _) => self.packs.pack(ui, (id, view), room, model, form),
            (Overlay::Library, Some(editing)) => self.library.show(ui, room, editing, model, form),
            (Overlay::Library, None) => form.navigation.overlay = None,
        });
        if shown.should_close() {
            form.navigation.overlay = None;
        }
        true
    }
}

/// Shows the file dialog if one is open, and returns whether it covers the window. In a browser it
/// does not, since the browser shows its own.
fn show_dialog(context: &Context, form: &mut Form) -> bool {
    let Some(dialog) = &mut form.navigation.dialog else { return false };
    match dialog.show(context, &mut form.options.folder, &mut form.requests) {
        Choice::Waiting => {}
        Choice::Picked(_) if dialog.keeps_overlay => form.navigation.dialog = None,
        // An overlay that asked for the file has done its work, so it closes too.
        Choice::Picked(_) => (form.navigation.dialog, form.navigation.overlay) = (None, None),
        _ => form.navigation.dialog = None,
    }
    Chooser::IS_MODAL
}

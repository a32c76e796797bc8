//! The controls that add or change one player: their name, the colour of their mouse, and removing them.

use bevy_egui::egui::{Key, Ui, Vec2};

use crate::{
    art::{Drawing, actors::MouseCoat},
    game::{
        profiles::{LONGEST_NAME, Profile, ProfileRequest, checked_name},
        text::{Cause, Notice, phrase},
    },
    window::kit::{
        buttons::PictureButton,
        cards,
        form::Form,
        model::Model,
        overlay,
        prose::{Prose, Tip},
        widgets::{self, note, quiet},
    },
};

const WIDTH: f32 = 440.0;
const SWATCH: f32 = 62.0;

/// Shows the controls for `profile`, and returns whether the player is done with them.
pub(super) fn show(
    ui: &mut Ui,
    room: Vec2,
    profile: &mut Profile,
    model: &Model,
    form: &mut Form,
) -> bool {
    let roster = &model.profiles.roster;
    let is_new = roster.all().iter().all(|known| known.id != profile.id);
    ui.set_width(room.x.min(WIDTH));
    overlay::heading(
        ui,
        &model.say(if is_new { "player-new" } else { "player-title" }),
        None,
        model,
        form,
    );

    let mut is_done = false;
    cards::scrolled(ui, room.y - overlay::HEADING, |ui| {
        let field = widgets::limited_field(
            ui,
            model.say("player-name"),
            &mut profile.name,
            String::new(),
            LONGEST_NAME,
        );
        // A finger would bring up a keyboard over the mice, which a small child wants first.
        if is_new
            && !model.is_for_fingers
            && ui.memory(|memory| memory.focused().is_none())
            && profile.name.is_empty()
        {
            field.request_focus();
        }
        let name = checked_name(&profile.name).unwrap_or_default();
        let is_taken = roster.named(&name).is_some_and(|other| other.id != profile.id);
        if is_taken {
            note(ui, model.say("player-name-taken"));
        }
        ui.prose(quiet(model.say("player-mouse")));
        coats(ui, profile, model);

        ui.add_space(6.0);
        let done = PictureButton::new(Drawing::TickIcon, model.say("player-done")).primary(true);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if done.at_least(ui.available_width(), 44.0).show_if(!is_taken, ui, model).clicked()
            || (is_entered && !is_taken)
        {
            form.ask(Some(ProfileRequest::Put(Profile { name, ..profile.clone() })));
            is_done = true;
        }
        ui.columns_const(|[left, right]| {
            is_done |= PictureButton::new(Drawing::BackIcon, model.say("cancel"))
                .show_wide(left, model)
                .clicked();
            let stored = roster
                .present()
                .find(|known| known.id == profile.id)
                .filter(|_| model.profiles.is_shared());
            if let Some(stored) = stored
                && PictureButton::new(Drawing::BinIcon, model.say("player-remove"))
                    .show_wide(right, model)
                    .clicked()
            {
                form.ask(Some(ProfileRequest::Put(Profile { is_removed: true, ..stored.clone() })));
                form.ask(Some(Notice::Problem(Cause::Transfer, phrase!("player-removed"))));
                is_done = true;
            }
        });
    });
    is_done
}

/// Shows a mouse in each coat. Another player's coat cannot be picked while a rarer one is left.
fn coats(ui: &mut Ui, profile: &mut Profile, model: &Model) {
    let (id, roster) = (profile.id, &model.profiles.roster);
    let fewest = MouseCoat::ALL.iter().map(|&coat| roster.others_wearing(coat, id)).min();
    let (columns, width) = overlay::columns_of(ui, SWATCH);
    overlay::in_rows(ui, MouseCoat::ALL.len(), columns, |ui, index| {
        let coat = MouseCoat::ALL[index];
        if coat != profile.coat && Some(roster.others_wearing(coat, id)) != fewest {
            ui.disable();
        }
        let name = model.text.name("coat", coat);
        let swatch = overlay::tile(ui, Vec2::splat(width), &name, coat == profile.coat, model);
        model.pictures.paint(Drawing::Portrait(coat), ui.painter(), swatch.rect.shrink(5.0));
        if swatch.tip(name).disabled_tip(model.say("coat-taken")).clicked() {
            profile.coat = coat;
        }
    });
}

//! The overlay of players: choosing who plays by their mouse, adding and removing players, and saying whose
//! progress a file is to join.

mod editing;

use bevy::{
    ecs::system::SystemParam,
    prelude::{Local, Res},
};
use bevy_egui::egui::{Align2, Rect, Response, Ui, Vec2, vec2};

use super::kit::{
    buttons::PictureButton,
    cards,
    form::Form,
    model::Model,
    navigation::Overlay,
    overlay::{self, paint_line},
    prose::Prose,
    widgets::{note, quiet},
};
use crate::{
    art::Drawing,
    game::{
        profiles::{Profile, ProfileRequest, checked_name},
        save::{ForeignProgress, TransferRequest},
        text::say,
    },
    window::kit::widgets::bold_within,
};

// These lengths are in points.
const TILE: f32 = 130.0;
const NAME_HEIGHT: f32 = 30.0;
const MOST_COLUMNS: f32 = 5.0;

/// Shows the current player's mouse, as the button that opens the overlay.
pub fn button(ui: &mut Ui, width: f32, model: &Model, form: &mut Form) {
    let button =
        PictureButton::new(Drawing::Portrait(model.profiles.current().coat), model.say("players"));
    if button.only_picture(vec2(width, 36.0)).filling().show(ui, model).clicked() {
        form.navigation.overlay = Some(Overlay::Players);
    }
}

/// A player's name, or their number if they have none.
pub fn name_of(profile: &Profile, model: &Model) -> String {
    let place =
        model.profiles.roster.all().iter().take_while(|other| other.id != profile.id).count();
    if profile.name.is_empty() {
        say!(model.text, "player", number = place + 1)
    } else {
        profile.name.clone()
    }
}

#[derive(SystemParam)]
pub struct PlayersOverlay<'w, 's> {
    foreign: Res<'w, ForeignProgress>,
    /// The profile that is being added or changed, as it stands in the controls.
    edited: Local<'s, Option<Profile>>,
    /// Whether a question that the game asks has been answered, and the game has yet to hear that.
    has_answered: Local<'s, bool>,
}

impl PlayersOverlay<'_, '_> {
    fn has_question(&self, model: &Model) -> bool {
        model.profiles.is_asking || self.foreign.owner().is_some()
    }

    /// Opens the overlay if the game is asking who plays, or whose progress a file is.
    pub fn open_for_question(&mut self, model: &Model, form: &mut Form) {
        *self.has_answered &= self.has_question(model);
        if self.has_question(model) && !*self.has_answered {
            form.navigation.overlay = Some(Overlay::Players);
        }
    }

    /// Closing the overlay answers its question too: the same player goes on, and no file is loaded.
    pub fn answer_if_closed(&mut self, model: &Model, form: &mut Form) {
        if form.navigation.overlay == Some(Overlay::Players) {
            return;
        }
        *self.edited = None;
        if self.has_question(model) && !std::mem::replace(&mut *self.has_answered, true) {
            form.ask_if(
                model.profiles.is_asking,
                ProfileRequest::Choose(model.profiles.current_id),
            );
            form.ask(Some(TransferRequest::GiveTo(None)));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, room: Vec2, model: &Model, form: &mut Form) {
        if let Some(profile) = &mut *self.edited {
            if editing::show(ui, room, profile, model, form) {
                *self.edited = None;
            }
            return;
        }
        let present: Vec<_> = model.profiles.roster.present().collect();
        let wanted = (present.len() as f32 + 1.0).clamp(3.0, MOST_COLUMNS) * (TILE + 8.0);
        ui.set_width(room.x.min(wanted));
        let owner =
            self.foreign.owner().map(|(name, coat)| (checked_name(name).unwrap_or_default(), coat));
        let title = if owner.is_some() { "progress-whose" } else { "who-is-playing" };
        overlay::heading(ui, &model.say(title), None, model, form);

        cards::scrolled(ui, room.y - overlay::HEADING, |ui| {
            if let Some((name, _)) = &owner {
                ui.prose(if name.is_empty() {
                    model.say("progress-of-nobody")
                } else {
                    say!(model.text, "progress-of", name = name)
                });
            }
            let (columns, width) = overlay::columns_of(ui, TILE.min(room.x / 3.0 - 8.0).max(96.0));
            overlay::in_rows(ui, present.len() + 1, columns, |ui, index| {
                match (present.get(index), &owner) {
                    (Some(profile), _) => self.player(ui, profile, width, model, form),
                    (None, Some((name, coat))) => {
                        let name = Some(name.clone())
                            .filter(|name| model.profiles.roster.named(name).is_none());
                        let newcomer =
                            model.profiles.roster.newcomer(name.unwrap_or_default(), *coat);
                        if tile(
                            ui,
                            Drawing::PlusIcon,
                            &model.say("player-new"),
                            width,
                            false,
                            model,
                        )
                        .clicked()
                        {
                            form.ask(Some(ProfileRequest::Put(newcomer.clone())));
                            self.choose(&newcomer, form);
                        }
                    }
                    (None, None) => {
                        if tile(
                            ui,
                            Drawing::PlusIcon,
                            &model.say("player-new"),
                            width,
                            false,
                            model,
                        )
                        .clicked()
                        {
                            *self.edited = Some(
                                model.profiles.roster.newcomer(String::new(), Default::default()),
                            );
                        }
                    }
                }
            });
            if owner.is_none() {
                removed_players(ui, model, form);
            }
        });
    }

    /// Shows a player's mouse, which chooses them, and under it a button that changes them.
    fn player(
        &mut self,
        ui: &mut Ui,
        profile: &Profile,
        width: f32,
        model: &Model,
        form: &mut Form,
    ) {
        let (name, is_current) = (name_of(profile, model), profile.id == model.profiles.current_id);
        let is_marked = is_current && !self.has_question(model);
        if tile(ui, Drawing::Portrait(profile.coat), &name, width, is_marked, model).clicked() {
            self.choose(profile, form);
        }
        if self.foreign.owner().is_none() {
            let change = PictureButton::new(
                Drawing::PencilIcon,
                say!(model.text, "player-change", name = name),
            );
            if change.only_picture(vec2(width, 28.0)).show(ui, model).clicked() {
                *self.edited = Some(profile.clone());
            }
        }
    }

    fn choose(&mut self, profile: &Profile, form: &mut Form) {
        if self.foreign.owner().is_some() {
            form.ask(Some(TransferRequest::GiveTo(Some(profile.id))));
        } else {
            form.ask(Some(ProfileRequest::Choose(profile.id)));
        }
        (form.navigation.overlay, form.navigation.is_sheet_open) = (None, false);
        *self.has_answered = true;
    }
}

/// Shows a large picture over a name, as one button.
fn tile(
    ui: &mut Ui,
    picture: Drawing,
    name: &str,
    width: f32,
    is_chosen: bool,
    model: &Model,
) -> Response {
    let response =
        overlay::tile(ui, vec2(width, width + NAME_HEIGHT - 12.0), name, is_chosen, model);
    let (above, below) =
        response.rect.shrink(6.0).split_top_bottom_at_y(response.rect.bottom() - NAME_HEIGHT);
    if picture.is_icon() {
        let place = Rect::from_center_size(above.center(), Vec2::splat(0.4 * width));
        model.pictures.paint_tinted(picture, ui.painter(), place, model.palette.quiet_text);
    } else {
        model.pictures.paint(
            picture,
            ui.painter(),
            Rect::from_center_size(above.center(), Vec2::splat(above.height())),
        );
    }
    paint_line(ui, below, Align2::CENTER_CENTER, bold_within(ui, name, 16.0, below.width()));
    response
}

/// Lists the players who were removed, each as a button that brings them back.
fn removed_players(ui: &mut Ui, model: &Model, form: &mut Form) {
    let removed: Vec<_> =
        model.profiles.roster.all().iter().filter(|profile| profile.is_removed).collect();
    if removed.is_empty() {
        return note(ui, model.say("players-about"));
    }
    ui.separator();
    ui.prose(quiet(model.say("players-removed")));
    for profile in removed {
        let words = say!(model.text, "player-restore", name = name_of(profile, model));
        if PictureButton::new(Drawing::Portrait(profile.coat), words).show_wide(ui, model).clicked()
        {
            // Someone else may have taken their colour meanwhile.
            let coat = model.profiles.roster.newcomer(String::new(), profile.coat).coat;
            form.ask(Some(ProfileRequest::Put(Profile {
                is_removed: false,
                coat,
                ..profile.clone()
            })));
        }
    }
}

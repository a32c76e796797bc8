//! A pack's mazes, with a tick or a medal on each that is won, and copying the result to hand in.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, Vec2, vec2};

use super::parts::{maze_name, thumbnail, title};
use crate::{
    art::{
        Drawing,
        actors::{MousePose, Wearer},
    },
    game::{
        level::{Mode, PackId, PackLevel},
        profiles::{LONGEST_NAME, Profile, ProfileRequest, checked_name},
        progress::{KeptPack, ModeRequest},
        text::{Explain, phrase, say},
    },
    maze::pack::limits::LONGEST_LINK,
    window::kit::{
        buttons::PictureButton,
        cards,
        form::Form,
        medals::paint_medal,
        model::Model,
        overlay::{self, paint_line},
        prose::{Prose, Tip},
        style::bold,
        widgets::{self, note},
    },
};

// These lengths are in points.
const TILE: f32 = 132.0;
const NAME_HEIGHT: f32 = 26.0;

pub(super) fn show(
    ui: &mut Ui,
    height: f32,
    (id, kept): (PackId, &KeptPack),
    typed_name: &mut String,
    model: &Model,
    form: &mut Form,
) {
    cards::scrolled(ui, height, |ui| {
        if kept.due().is_some() {
            let words = model.say(if kept.finished() == 0 { "pack-play" } else { "pack-go-on" });
            if PictureButton::new(Drawing::PlayIcon, words)
                .primary(true)
                .at_least(0.0, 44.0)
                .show_wide(ui, model)
                .clicked()
            {
                play(Some(ModeRequest::Pack(id, None)), form);
            }
        } else {
            ui.horizontal(|ui| {
                ui.add(
                    model.pictures.widget(Drawing::Mouse(Wearer::Player, MousePose::Cheer), 52.0),
                );
                ui.prose(bold(model.say("pack-done")).size(22.0));
            });
            hand_in(ui, kept, typed_name, model, form);
        }
        let (columns, width) = overlay::columns_of(ui, TILE.min(ui.available_width() / 3.0 - 6.0));
        overlay::in_rows(ui, kept.count(), columns, |ui, index| {
            tile(ui, PackLevel { pack: id, index }, kept, width, model, form)
        });
        if kept.due().is_some() && kept.finished() > 0 {
            hand_in(ui, kept, typed_name, model, form);
        }
    });
}

/// Sends the request, and closes whatever covers the maze.
fn play(request: Option<ModeRequest>, form: &mut Form) {
    form.ask(request);
    (form.navigation.overlay, form.navigation.is_sheet_open) = (None, false);
}

/// Shows one maze as a button that starts it.
fn tile(
    ui: &mut Ui,
    level: PackLevel,
    kept: &KeptPack,
    width: f32,
    model: &Model,
    form: &mut Form,
) {
    let (name, is_current) =
        (maze_name(kept, level.index, model), model.mode() == Mode::Pack(level));
    let button =
        overlay::tile(ui, vec2(width, width + NAME_HEIGHT - 6.0), &name, is_current, model);
    let (picture, words) =
        button.rect.shrink(6.0).split_top_bottom_at_y(button.rect.top() + width - 6.0);
    thumbnail(ui, &kept.pack.entries()[level.index].code, picture, model);
    paint_line(ui, words, Align2::CENTER_BOTTOM, bold(&name).size(14.0));
    if kept.is_won(level.index) {
        let corner = picture.right_top() + vec2(-11.0, 11.0);
        ui.painter().circle(
            corner,
            14.0,
            model.palette.chosen,
            Stroke::new(2.0, model.palette.card),
        );
        let tick = Rect::from_center_size(corner, Vec2::splat(18.0));
        model.pictures.paint_tinted(
            Drawing::TickIcon,
            ui.painter(),
            tick,
            model.palette.inverse_text,
        );
    }
    if let Some(medal) = kept.medal(level.index) {
        paint_medal(ui.painter(), picture.right_top() + vec2(-11.0, 41.0), 13.0, medal);
    }
    if button.tip(name).clicked() {
        // The maze in play is only returned to, unless it is won. Asking for it again would be a retry.
        let is_under_way =
            is_current && model.play.as_ref().is_some_and(|play| !play.player.run.is_won());
        play(
            Some(ModeRequest::Pack(level.pack, Some(level.index))).filter(|_| !is_under_way),
            form,
        );
    }
}

/// Shows the button that copies the result. A player who has no name is asked for one first.
fn hand_in(ui: &mut Ui, kept: &KeptPack, typed_name: &mut String, model: &Model, form: &mut Form) {
    let profile = model.profiles.current();
    if profile.name.is_empty() {
        widgets::limited_field(
            ui,
            model.say("result-name"),
            typed_name,
            String::new(),
            LONGEST_NAME,
        );
    }
    let name = checked_name(if profile.name.is_empty() { typed_name } else { &profile.name }).ok();
    let copy = PictureButton::new(Drawing::CopyIcon, model.say("result-copy"))
        .primary(kept.due().is_none());
    let copy = copy.at_least(ui.available_width(), 40.0).show_if(name.is_some(), ui, model);
    note(
        ui,
        match &name {
            Some(name) => say!(model.text, "result-about", name = name),
            None => model.say("result-needs-name"),
        },
    );
    let Some(name) = name.filter(|_| copy.clicked()) else { return };
    match kept.result(name.clone()).token() {
        Ok(token) => {
            let summary = say!(
                model.text,
                "result-summary",
                name = name,
                title = title(kept, model.text),
                done = kept.finished(),
                count = kept.count()
            );
            let link = Some(form.options.shared(&token)).filter(|link| link.len() <= LONGEST_LINK);
            ui.ctx().copy_text(format!("{summary}\n{}", link.unwrap_or(token)));
            form.mention(phrase!("result-copied"));
        }
        Err(error) => form.mention(error.explain()),
    }
    if profile.name.is_empty() && model.profiles.roster.named(&name).is_none() {
        form.ask(Some(ProfileRequest::Put(Profile { name, ..profile })));
        typed_name.clear();
    }
}

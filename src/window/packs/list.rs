//! The list of the player's packs, under the buttons that make one and open one.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::parts::{thumbnail, title};
use crate::{
    art::Drawing,
    game::{
        level::{MazeRequest, PackId},
        progress::{KeptPack, PackRequest, Records},
        text::say,
    },
    platform::{PasteRequest, Wanted},
    window::kit::{
        buttons::PictureButton,
        cards,
        dialog::Dialog,
        form::Form,
        medals::paint_medal,
        model::Model,
        navigation::{Overlay, PackView},
        overlay::{self, paint_line},
        prose::Prose,
        style::bold,
        widgets::{clicked_afresh, note, quiet},
    },
};

const ROW: f32 = 68.0;
const BIN_WIDTH: f32 = 44.0;
/// How many removed packs are offered to be brought back. Any other comes back when it is opened again.
const MOST_REMOVED: usize = 10;

pub(super) fn show(ui: &mut Ui, height: f32, records: &Records, model: &Model, form: &mut Form) {
    let (removed, present): (Vec<_>, Vec<_>) =
        records.packs.all().into_iter().partition(|(_, kept)| kept.is_removed());
    cards::scrolled(ui, height, |ui| {
        buttons(ui, present.is_empty(), model, form);
        if present.is_empty() {
            note(ui, model.say("packs-about"));
        }
        for (id, kept) in present {
            ui.horizontal(|ui| row(ui, id, kept, model, form));
        }
        if !removed.is_empty() {
            ui.separator();
            ui.prose(quiet(model.say("packs-removed")));
        }
        for (id, kept) in removed.into_iter().take(MOST_REMOVED) {
            let words = say!(model.text, "restore-maze", name = title(kept, model.text));
            let button =
                overlay::tile(ui, vec2(ui.available_width(), BIN_WIDTH), &words, false, model);
            paint_line(ui, button.rect.shrink2(vec2(12.0, 0.0)), Align2::LEFT_CENTER, quiet(words));
            form.ask_if(clicked_afresh(&button), PackRequest::Restore(id));
        }
    });
}

fn buttons(ui: &mut Ui, is_empty: bool, model: &Model, form: &mut Form) {
    let new = PictureButton::new(Drawing::PlusIcon, model.say("pack-new")).primary(is_empty);
    if new.at_least(0.0, 40.0).show_wide(ui, model).clicked() {
        form.navigation.overlay = Some(Overlay::NewPack);
    }
    open_buttons(ui, "pack-paste", model, form);
}

/// Shows the buttons that take a pack or results from the clipboard and from a file.
pub(super) fn open_buttons(ui: &mut Ui, paste: &'static str, model: &Model, form: &mut Form) {
    ui.columns_const(|[left, right]| {
        let is_clicked = PictureButton::new(Drawing::CopyIcon, model.say(paste))
            .show_wide(left, model)
            .clicked();
        form.ask_if(is_clicked, PasteRequest);
        if PictureButton::new(Drawing::FolderIcon, model.say("pack-open"))
            .show_wide(right, model)
            .clicked()
        {
            form.navigation.dialog = Some(
                Dialog::open(Wanted::FileToOpen, model, MazeRequest::OpenFile).keeping_overlay(),
            );
        }
    });
}

/// Shows one pack as a button, with its first maze, its title and how far the player has come.
fn row(ui: &mut Ui, id: PackId, kept: &KeptPack, model: &Model, form: &mut Form) {
    let title = title(kept, model.text);
    let width = ui.available_width() - BIN_WIDTH - ui.spacing().item_spacing.x;
    let button = overlay::tile(ui, vec2(width, ROW), &title, false, model);
    let (picture, words) =
        button.rect.shrink(6.0).split_left_right_at_x(button.rect.left() + ROW - 6.0);
    thumbnail(ui, &kept.pack.entries()[0].code, picture, model);
    let (above, below) = words.shrink2(vec2(10.0, 2.0)).split_top_bottom_at_fraction(0.5);
    paint_line(ui, above, Align2::LEFT_CENTER, bold(&title).size(18.0));
    let progress = say!(model.text, "pack-progress", done = kept.finished(), count = kept.count());
    paint_line(ui, below, Align2::LEFT_CENTER, quiet(progress).small());
    if kept.due().is_none() {
        // A finished pack has the least of its medals, or a tick if some maze has none.
        let place =
            Rect::from_center_size(below.right_center() - vec2(10.0, 0.0), Vec2::splat(22.0));
        match (0..kept.count()).map(|index| kept.medal(index)).min().flatten() {
            Some(medal) => paint_medal(ui.painter(), place.center(), 11.0, medal),
            None => model.pictures.paint_tinted(
                Drawing::TickIcon,
                ui.painter(),
                place,
                model.palette.chosen,
            ),
        }
    }
    if button.clicked() {
        form.navigation.overlay = Some(Overlay::Pack(id, PackView::Mazes));
    }
    let remove =
        PictureButton::new(Drawing::BinIcon, say!(model.text, "pack-remove", name = title));
    form.ask_if(
        clicked_afresh(&remove.only_picture(vec2(BIN_WIDTH, ROW)).show(ui, model)),
        PackRequest::Remove(id),
    );
}

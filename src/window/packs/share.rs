//! Sending a pack: as a link, as a QR code, as a file, or on paper.

use bevy_egui::egui::{
    Color32, Id, Mesh, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, emath::GuiRounding, vec2,
};
use std::sync::Arc;

use super::parts::title;
use crate::{
    art::Drawing,
    formats::QrSquares,
    game::{
        level::PackId,
        progress::{KeptPack, PackRequest},
        text::phrase,
    },
    maze::pack::limits::LONGEST_LINK,
    platform::Wanted,
    window::kit::{
        buttons::PictureButton,
        cards,
        dialog::{Dialog, file_stem},
        form::Form,
        model::Model,
        navigation::Overlay,
        widgets::note,
    },
};

/// With less width than this, in points, the QR code goes under the buttons.
const SIDE_BY_SIDE: f32 = 560.0;
/// The blank squares that a scanner needs round a QR code.
const QUIET_ZONE: usize = 4;

/// What sends a pack. Both take a while to work out, so they are kept in egui's memory.
struct Link {
    text: String,
    qr: Option<QrSquares>,
}

pub(super) fn show(
    ui: &mut Ui,
    height: f32,
    (id, kept): (PackId, &KeptPack),
    model: &Model,
    form: &mut Form,
) {
    let site = form.options.site();
    let make = || {
        let text = form.options.shared(kept.pack.token());
        Arc::new(Link { qr: site.as_ref().and_then(|_| QrSquares::of(&text)), text })
    };
    let key = Id::new((id, site.as_ref().map(ToString::to_string)));
    let link = ui.data_mut(|data| data.get_temp_mut_or_insert_with(key, make).clone());

    cards::scrolled(ui, height, |ui| match &link.qr {
        Some(qr) if ui.available_width() >= SIDE_BY_SIDE => ui.columns_const(|[left, right]| {
            buttons(left, &link, (id, kept), model, form);
            qr_code(right, qr, height, model);
        }),
        qr => {
            buttons(ui, &link, (id, kept), model, form);
            if let Some(qr) = qr {
                qr_code(ui, qr, height, model);
            }
        }
    });
}

fn buttons(
    ui: &mut Ui,
    link: &Link,
    (id, kept): (PackId, &KeptPack),
    model: &Model,
    form: &mut Form,
) {
    let (has_site, fits) = (form.options.site().is_some(), link.text.len() <= LONGEST_LINK);
    let button = |ui: &Ui, icon, words| {
        PictureButton::new(icon, model.say(words)).at_least(ui.available_width(), 44.0)
    };
    let copy = button(ui, Drawing::CopyIcon, if has_site { "copy-link" } else { "pack-copy" });
    if copy.primary(true).show_if(fits, ui, model).clicked() {
        ui.ctx().copy_text(link.text.clone());
        form.mention(phrase!("copied"));
    }
    if button(ui, Drawing::FolderIcon, "pack-save").show(ui, model).clicked() {
        let name = format!("{}.txt", file_stem(&format!("pack {}", title(kept, model.text))));
        let dialog =
            Dialog::open(Wanted::FileToSave(name), model, move |path| PackRequest::Save(id, path));
        form.navigation.dialog = Some(dialog.keeping_overlay());
    }
    if button(ui, Drawing::PrinterIcon, "pack-print").show(ui, model).clicked() {
        form.navigation.overlay = Some(Overlay::Booklet(Some(id)));
    }
    let about = match (has_site, &link.qr) {
        _ if !fits => "pack-long-link",
        (false, _) => "pack-no-site",
        (true, None) => "pack-long-qr",
        (true, Some(_)) => "pack-share-about",
    };
    note(ui, model.say(about));
}

/// Shows a QR code, black on white in every theme, with each square a whole number of pixels.
fn qr_code(ui: &mut Ui, qr: &QrSquares, most: f32, model: &Model) {
    let (squares, density) = ((qr.side + 2 * QUIET_ZONE) as f32, ui.pixels_per_point());
    let square =
        (ui.available_width().min(most - 8.0) * density / squares).floor().max(1.0) / density;
    let (room, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), square * squares), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, model.say("pack-qr")));
    let corner = (room.center() - Vec2::splat(square * squares / 2.0)).round_to_pixels(density);
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(
        Rect::from_min_size(corner, Vec2::splat(square * squares)),
        Color32::WHITE,
    );
    for (index, _) in qr.dark.iter().enumerate().filter(|(_, is_dark)| **is_dark) {
        let place =
            vec2((index % qr.side + QUIET_ZONE) as f32, (index / qr.side + QUIET_ZONE) as f32);
        mesh.add_colored_rect(
            Rect::from_min_size(corner + place * square, Vec2::splat(square)),
            Color32::BLACK,
        );
    }
    ui.painter().add(mesh);
}

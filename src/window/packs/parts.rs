//! The words and pictures that stand for a pack and its mazes, wherever they are shown.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use crate::{
    art::Drawing,
    formats,
    game::{
        level::Mode,
        progress::KeptPack,
        text::{Text, say},
    },
    maze::Code,
    window::kit::{
        buttons::PictureButton,
        form::Form,
        model::Model,
        navigation::{Overlay, PackView},
        painted,
    },
};

/// A larger maze gets no small picture, which would be only a blur and slow to make.
const MOST_PICTURED_CELLS: usize = 2_500;

pub fn title(kept: &KeptPack, text: &Text) -> String {
    match kept.pack.label() {
        "" => say!(text, "pack-untitled", count = kept.count()),
        label => label.to_owned(),
    }
}

/// A maze's own name, or else its number.
pub(super) fn maze_name(kept: &KeptPack, index: usize, model: &Model) -> String {
    match kept.pack.entries().get(index).map_or("", |entry| &entry.name) {
        "" => say!(model.text, "pack-maze-number", number = index + 1),
        name => name.to_owned(),
    }
}

/// What is being played: a maze's place in its pack, and its name.
pub fn maze_title(kept: &KeptPack, index: usize, text: &Text) -> String {
    let name = match kept.pack.entries().get(index).map_or("", |entry| &entry.name) {
        "" => title(kept, text),
        name => name.to_owned(),
    };
    if kept.count() == 1 { name } else { format!("{}/{} · {name}", index + 1, kept.count()) }
}

/// While a pack is played, shows the button that lists its mazes.
pub fn button(ui: &mut Ui, width: f32, model: &Model, form: &mut Form) {
    let Mode::Pack(level) = model.mode() else { return };
    let button = PictureButton::new(Drawing::PackIcon, model.say("pack-mazes"));
    if button.only_picture(vec2(width, width.min(40.0))).show(ui, model).clicked() {
        form.navigation.overlay = Some(Overlay::Pack(level.pack, PackView::Mazes));
    }
}

/// Paints a small picture of a maze in a square. One that is played in fog must not be seen from above, so
/// it gets only a sign.
pub(super) fn thumbnail(ui: &Ui, code: &Code, place: Rect, model: &Model) {
    let recipe = code.recipe();
    if recipe.fog || recipe.grid.cell_count() > MOST_PICTURED_CELLS {
        let sign = Rect::from_center_size(place.center(), Vec2::splat(0.5 * place.width()));
        model.pictures.paint_tinted(
            Drawing::MazeIcon,
            ui.painter(),
            sign,
            model.palette.quiet_text,
        );
    } else if ui.is_rect_visible(place) {
        let square =
            Rect::from_center_size(place.center(), Vec2::splat(place.size().min_elem().floor()));
        painted::picture(ui, (code.to_string(), square.width() as u32), square, 8.0, |size| {
            let picture = code.build().ok().and_then(|maze| formats::thumbnail(&maze, size.x));
            // A code that builds nothing gets a blank, or it would be tried again in every frame.
            let blank = || vec![u8::MAX; 4 * size.element_product() as usize];
            Some(picture.filter(|_| size.x == size.y).map_or_else(blank, |picture| picture.take()))
        });
    }
}

//! Large pictures for egui, such as rooms, which are painted when they are first shown at a size and
//! then kept.

use std::{fmt::Debug, hash::Hash};

use bevy::math::UVec2;
use bevy_egui::egui::{
    Color32, ColorImage, Id, Rect, TextureHandle, TextureOptions, Ui, epaint::RectShape,
};

use super::pictures::WHOLE;
use crate::window::{
    paint::room::{self, Stage},
    theme::palette::Palette,
};

/// Shows the room that `look` is the palette of, with no maze in it. High contrast has only its
/// floor's colour. `purpose` tells apart pictures of one room that have different sizes.
pub fn room(ui: &Ui, purpose: &str, look: &Palette, place: Rect, rounding: f32) {
    if look.has_room() {
        picture(ui, (purpose, look.place, look.has_dark_floor()), place, rounding, |size| {
            room::paint(look, Stage::empty(size))
        });
    } else {
        ui.painter().rect_filled(place, rounding, look.floor);
    }
}

/// Shows an opaque picture. `paint` gives its pixels for a size, and is called again only when the
/// picture with this `name` is shown at another.
pub fn picture(
    ui: &Ui,
    name: impl Hash + Debug,
    place: Rect,
    rounding: f32,
    paint: impl FnOnce(UVec2) -> Option<Vec<u8>>,
) {
    if !ui.is_rect_visible(place) {
        return;
    }
    let (id, pixels) = (Id::new(name), (place.size() * ui.pixels_per_point()).round());
    let size = [pixels.x as usize, pixels.y as usize];
    let kept = ui.data(|data| data.get_temp::<TextureHandle>(id));
    let texture = kept.filter(|texture| texture.size() == size).or_else(|| {
        let image = ColorImage::from_rgba_premultiplied(
            size,
            &paint(UVec2::new(size[0] as u32, size[1] as u32))?,
        );
        let texture = ui.ctx().load_texture("painted", image, TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        Some(texture)
    });
    if let Some(texture) = texture {
        ui.painter().add(
            RectShape::filled(place, rounding, Color32::WHITE).with_texture(texture.id(), WHOLE),
        );
    }
}

//! Showing the game's drawings and its minimap, which are Bevy images, inside egui.

use bevy::{
    platform::collections::HashMap,
    prelude::{self, Handle, Res, ResMut, Resource},
};
use bevy_egui::{
    EguiTextureHandle, EguiUserTextures,
    egui::{
        Color32, Image, Mesh, Painter, Rect, TextureId, Vec2,
        emath::{RectTransform, Rot2},
        pos2,
    },
};

use crate::{
    art::Drawing,
    window::{board::overview::Minimap, paint::textures::Art},
};

/// The UV rectangle of a whole picture. It runs from 2 to 3 instead of from 0 to 1, which is how
/// `assets/shaders/egui.wgsl` tells a picture from a glyph.
pub const WHOLE: Rect = Rect { min: pos2(2.0, 2.0), max: pos2(3.0, 3.0) };

/// The ids by which egui knows the game's images.
#[derive(Resource, Default)]
pub struct Textures {
    drawings: HashMap<Drawing, TextureId>,
    minimap: TextureId,
}

/// Registers the game's images with egui at startup, and keeps the ids that they are given.
pub fn lend_to_egui(
    mut lent: ResMut<EguiUserTextures>,
    mut textures: ResMut<Textures>,
    art: Res<Art>,
    minimap: Res<Minimap>,
) {
    let mut lend =
        |image: &Handle<prelude::Image>| lent.add_image(EguiTextureHandle::Weak(image.id()));
    textures.drawings = Drawing::all().map(|drawing| (drawing, lend(art.image(drawing)))).collect();
    textures.minimap = lend(&minimap.0.image);
}

/// Paints the game's images with an egui painter, or makes widgets of them.
#[derive(Clone, Copy)]
pub struct Pictures<'a> {
    pub textures: &'a Textures,
    pub art: &'a Art,
    /// How many of the screen's pixels there are to one egui point.
    pub pixels_a_point: f32,
}

impl Pictures<'_> {
    /// Returns a drawing's texture, and asks for it to be rasterised finely enough to be shown
    /// `size` points wide.
    fn texture(self, drawing: Drawing, size: f32) -> TextureId {
        self.art.ask_for(drawing, size * self.pixels_a_point);
        self.textures.drawings.get(&drawing).copied().unwrap_or_default()
    }

    pub fn widget(self, drawing: Drawing, size: f32) -> Image<'static> {
        Image::new((self.texture(drawing, size), Vec2::splat(size))).uv(WHOLE)
    }

    pub fn paint(self, drawing: Drawing, painter: &Painter, place: Rect) {
        self.paint_tinted(drawing, painter, place, Color32::WHITE);
    }

    pub fn paint_tinted(self, drawing: Drawing, painter: &Painter, place: Rect, tint: Color32) {
        painter.image(self.texture(drawing, place.width()), place, WHOLE, tint);
    }

    /// Paints a drawing, or its mirror image.
    pub fn paint_facing(self, drawing: Drawing, painter: &Painter, place: Rect, is_mirrored: bool) {
        let mirrored = Rect { min: WHOLE.right_top(), max: WHOLE.left_bottom() };
        let uv = if is_mirrored { mirrored } else { WHOLE };
        painter.image(self.texture(drawing, place.width()), place, uv, Color32::WHITE);
    }

    /// Paints a drawing turned clockwise about its centre by `angle`, in radians.
    pub fn paint_turned(self, drawing: Drawing, painter: &Painter, place: Rect, angle: f32) {
        let mut mesh = Mesh::with_texture(self.texture(drawing, place.width()));
        mesh.add_rect_with_uv(place, WHOLE, Color32::WHITE);
        mesh.rotate(Rot2::from_angle(angle), place.center());
        painter.add(mesh);
    }

    pub fn paint_minimap(self, painter: &Painter, place: Rect) {
        painter.image(self.textures.minimap, place, WHOLE, Color32::WHITE);
    }

    /// Paints a part of the minimap into `place`. `part` is in fractions of the whole picture, and
    /// whatever of it lies outside the picture is left out.
    pub fn paint_part_of_minimap(self, painter: &Painter, place: Rect, part: Rect) {
        let inside = part.intersect(Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)));
        let place = RectTransform::from_to(part, place).transform_rect(inside);
        painter.image(
            self.textures.minimap,
            place,
            inside.translate(WHOLE.min.to_vec2()),
            Color32::WHITE,
        );
    }
}

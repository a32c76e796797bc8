//! The game's own pictures, as egui shows them.

use bevy::prelude::{self, Handle, Res, ResMut, Resource};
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

/// The whole of a texture, moved by 2, by which `assets/shaders/egui.wgsl` tells it from a glyph.
pub const WHOLE: Rect = Rect { min: pos2(2.0, 2.0), max: pos2(3.0, 3.0) };

/// What egui knows each image by.
#[derive(Resource, Default)]
pub struct Textures {
    /// In the order of [`Drawing::ALL`].
    drawings: Vec<TextureId>,
    minimap: TextureId,
}

pub fn lend_to_egui(
    mut lent: ResMut<EguiUserTextures>,
    mut textures: ResMut<Textures>,
    art: Res<Art>,
    minimap: Res<Minimap>,
) {
    let mut lend =
        |image: &Handle<prelude::Image>| lent.add_image(EguiTextureHandle::Weak(image.id()));
    textures.drawings = Drawing::ALL.iter().map(|&drawing| lend(art.image(drawing))).collect();
    textures.minimap = lend(&minimap.0.image);
}

#[derive(Clone, Copy)]
pub struct Pictures<'a> {
    pub textures: &'a Textures,
    pub art: &'a Art,
    pub pixels_a_point: f32,
}

impl Pictures<'_> {
    fn texture(self, drawing: Drawing, size: f32) -> TextureId {
        self.art.ask_for(drawing, size * self.pixels_a_point);
        self.textures.drawings.get(drawing as usize).copied().unwrap_or_default()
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

    /// `angle` is clockwise, in radians.
    pub fn paint_turned(self, drawing: Drawing, painter: &Painter, place: Rect, angle: f32) {
        let mut mesh = Mesh::with_texture(self.texture(drawing, place.width()));
        mesh.add_rect_with_uv(place, WHOLE, Color32::WHITE);
        mesh.rotate(Rot2::from_angle(angle), place.center());
        painter.add(mesh);
    }

    pub fn paint_minimap(self, painter: &Painter, place: Rect) {
        painter.image(self.textures.minimap, place, WHOLE, Color32::WHITE);
    }

    /// `part` is in shares of the whole. What lies outside the picture is left out.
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

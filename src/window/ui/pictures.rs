//! The game's own pictures, as egui shows them.

use bevy::prelude::{self, Handle, Res, ResMut, Resource};
use bevy_egui::{
    EguiTextureHandle, EguiUserTextures,
    egui::{Color32, Image, Painter, Rect, TextureId, Vec2, emath::RectTransform, pos2},
};

use crate::window::scene::{art::Art, overview::Minimap};

/// The whole of a texture, moved by 2, by which `assets/shaders/egui.wgsl` tells it from a glyph.
const WHOLE: Rect = Rect { min: pos2(2.0, 2.0), max: pos2(3.0, 3.0) };

#[derive(Clone, Copy, Default)]
pub struct UiPicture(TextureId);

impl UiPicture {
    pub fn widget(self, size: f32) -> Image<'static> {
        Image::new((self.0, Vec2::splat(size))).uv(WHOLE)
    }

    /// `part` is in shares of the whole. What lies outside the picture is left out.
    pub fn paint_part(self, painter: &Painter, place: Rect, part: Rect) {
        let inside = part.intersect(Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)));
        let place = RectTransform::from_to(part, place).transform_rect(inside);
        painter.image(self.0, place, inside.translate(WHOLE.min.to_vec2()), Color32::WHITE);
    }

    pub fn paint(self, painter: &Painter, place: Rect) {
        painter.image(self.0, place, WHOLE, Color32::WHITE);
    }
}

#[derive(Resource, Clone, Copy, Default)]
pub struct Pictures {
    pub cheese: UiPicture,
    pub crumb: UiPicture,
    pub minimap: UiPicture,
    pub mouse: UiPicture,
    pub cats: [UiPicture; 4],
    pub keys: [UiPicture; 4],
    pub locks: [UiPicture; 4],
}

pub fn lend_to_egui(
    mut textures: ResMut<EguiUserTextures>,
    mut pictures: ResMut<Pictures>,
    art: Res<Art>,
    minimap: Res<Minimap>,
) {
    let mut lend = |image: &Handle<prelude::Image>| {
        UiPicture(textures.add_image(EguiTextureHandle::Weak(image.id())))
    };
    let [cheese, crumb, mouse, minimap] =
        [&art.cheese.0, &art.crumb.0, &art.mouse.0, &minimap.0.image].map(&mut lend);
    let [cats, keys, locks] = [&art.cats, &art.keys, &art.locks]
        .map(|set| set.each_ref().map(|drawing| lend(&drawing.0)));
    *pictures = Pictures { cheese, crumb, minimap, mouse, cats, keys, locks };
}

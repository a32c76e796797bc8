//! The drawings in `assets/art`, embedded in the program.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

/// Every drawing is a square of this many pixels.
pub const SIDE: u32 = 256;

pub const MOUSE: &[u8] = include_bytes!("../../../assets/art/mouse.png");
pub const CHEESE: &[u8] = include_bytes!("../../../assets/art/cheese.png");
pub const CRUMB: &[u8] = include_bytes!("../../../assets/art/crumb.png");
pub const ICON: &[u8] = include_bytes!("../../../assets/art/icon.png");
const TAIL: &[u8] = include_bytes!("../../../assets/art/tail.png");

pub struct Drawing(pub Handle<Image>);

impl Drawing {
    /// `size` is in cells.
    pub(super) fn sprite(&self, size: f32) -> Sprite {
        Sprite { image: self.0.clone(), custom_size: Some(Vec2::splat(size)), ..default() }
    }
}

#[derive(Resource)]
pub struct Art {
    pub mouse: Drawing,
    pub tail: Drawing,
    pub cheese: Drawing,
    pub crumb: Drawing,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        let [mouse, tail, cheese, crumb] = [MOUSE, TAIL, CHEESE, CRUMB].map(|png| {
            Drawing(images.add(decode(png).map_or_else(|_| Image::default(), with_mipmaps)))
        });
        Self { mouse, tail, cheese, crumb }
    }
}

/// A drawing's pixels, as RGBA.
pub fn decode(png: &[u8]) -> Result<Vec<u8>, png::DecodingError> {
    let mut pixels = vec![0; (SIDE * SIDE * 4) as usize];
    png::Decoder::new(std::io::Cursor::new(png)).read_info()?.next_frame(&mut pixels)?;
    Ok(pixels)
}

/// Bevy makes no mipmaps, and a drawing shown at a tenth of its size is jagged without them.
fn with_mipmaps(mut pixels: Vec<u8>) -> Image {
    let mut level_start = 0;
    for side in (1..=SIDE.ilog2()).rev().map(|power| 1_usize << power) {
        let level = pixels[level_start..].as_chunks::<4>().0.to_vec();
        level_start = pixels.len();
        for corner in
            (0..side).step_by(2).flat_map(|y| (0..side).step_by(2).map(move |x| y * side + x))
        {
            let four = [corner, corner + 1, corner + side, corner + side + 1]
                .map(|index| level[index].map(u32::from));
            let alpha: u32 = four.iter().map(|pixel| pixel[3]).sum();
            // Weighted by alpha, so that the colour of transparent pixels does not bleed in.
            let channel = |channel: usize| {
                four.iter().map(|pixel| pixel[channel] * pixel[3]).sum::<u32>() / alpha.max(1)
            };
            pixels.extend([channel(0), channel(1), channel(2), alpha / 4].map(|value| value as u8));
        }
    }
    let size = Extent3d { width: SIDE, height: SIDE, ..default() };
    let mut image = Image::new_uninit(
        size,
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    image.texture_descriptor.mip_level_count = SIDE.ilog2() + 1;
    image.data = Some(pixels);
    image
}

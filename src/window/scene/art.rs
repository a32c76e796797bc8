//! The drawings in `assets/art`, embedded in the program.

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, ImageSampler, ImageType, TextureError},
    prelude::*,
};

pub const MOUSE: &[u8] = include_bytes!("../../../assets/art/mouse.png");
pub const CHEESE: &[u8] = include_bytes!("../../../assets/art/cheese.png");
pub const CRUMB: &[u8] = include_bytes!("../../../assets/art/crumb.png");
pub const ICON: &[u8] = include_bytes!("../../../assets/art/icon.png");
const TAIL: &[u8] = include_bytes!("../../../assets/art/tail.png");

macro_rules! pngs {
    ($($name:literal),+) => { [$(include_bytes!(concat!("../../../assets/art/", $name, ".png"))),+] };
}

/// By kind.
const CATS: [&[u8]; 4] = pngs!["cat", "cat-vertical", "cat-slow", "cat-slow-vertical"];
/// Goes over any cat's face.
const GLARE: &[u8] = include_bytes!("../../../assets/art/glare.png");
const KEYS: [&[u8]; 4] = pngs!["key-circle", "key-square", "key-triangle", "key-diamond"];
const LOCKS: [&[u8]; 4] = pngs!["lock-circle", "lock-square", "lock-triangle", "lock-diamond"];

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
    pub cats: [Drawing; 4],
    pub glare: Drawing,
    pub keys: [Drawing; 4],
    pub locks: [Drawing; 4],
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        let mut add =
            |png| Drawing(images.add(load(png).map_or_else(|_| Image::default(), with_mipmaps)));
        let [mouse, tail, cheese, crumb, glare] = [MOUSE, TAIL, CHEESE, CRUMB, GLARE].map(&mut add);
        let [cats, keys, locks] = [CATS, KEYS, LOCKS].map(|pngs| pngs.map(&mut add));
        Self { mouse, tail, cheese, crumb, cats, glare, keys, locks }
    }
}

/// From the program's own bytes, and not through the asset server, so that the first frame has it.
pub fn load(png: &[u8]) -> Result<Image, TextureError> {
    Image::from_buffer(
        png,
        ImageType::Format(ImageFormat::Png),
        CompressedImageFormats::NONE,
        true,
        ImageSampler::Default,
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// Bevy makes no mipmaps, and a drawing shown at a tenth of its size is jagged without them.
/// Every drawing is a square whose side is a power of two.
fn with_mipmaps(mut image: Image) -> Image {
    let (halvings, pixels) = (image.width().ilog2(), image.data.get_or_insert_default());
    let mut level_start = 0;
    for side in (1..=halvings).rev().map(|power| 1_usize << power) {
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
    image.texture_descriptor.mip_level_count = halvings + 1;
    image
}

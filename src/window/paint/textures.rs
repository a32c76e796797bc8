//! Turns the game's vector drawings into textures for sprites. Each is painted when it is first
//! shown, and again whenever it is shown larger, so it is sharp at any zoom.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{
    art::Drawing,
    game::level::MazeStarted,
    platform::NextFrame,
    window::{motion::view::MazeArea, shell::sleep},
};

/// The smallest and largest side of a texture, in pixels.
const SIDES: (u32, u32) = (8, 1024);
/// A texture's side is rounded up to one of this many sizes for each doubling, so that zooming does
/// not repaint it in every frame.
const STEPS: f32 = 4.0;
/// The most mipmap levels that a texture has, counting the full size.
const MIPMAPS: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Art>().add_observer(forget_sizes);
    app.add_systems(PreUpdate, paint);
    app.add_systems(Last, measure.before(sleep::schedule_next_frame));
}

struct Texture {
    image: Handle<Image>,
    /// The side that the image was last painted with, in pixels.
    side: u32,
    /// The largest side asked for since the maze started, or 0. It is atomic so that systems can
    /// ask through a shared `Res<Art>`, and need no ordering between them.
    wanted_side: AtomicU32,
}

impl Texture {
    /// The side to paint this texture with, or `None` if it needs no painting.
    fn side_to_paint(&self) -> Option<u32> {
        Some(self.wanted_side.load(Relaxed)).filter(|&side| side > 0 && side != self.side)
    }
}

/// The texture of every drawing, in the order of [`Drawing::ALL`].
#[derive(Resource)]
pub struct Art(Vec<Texture>);

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let blank = |_| Texture {
            image: world.add_asset(Image::transparent()),
            side: 1,
            wanted_side: default(),
        };
        Self(Drawing::ALL.iter().map(blank).collect())
    }
}

impl Art {
    /// A square sprite of a drawing. `size` is in the units of its transform, which in the maze are
    /// cells.
    pub fn sprite(&self, drawing: Drawing, size: f32) -> Sprite {
        Sprite {
            image: self.image(drawing).clone(),
            custom_size: Some(Vec2::splat(size)),
            ..default()
        }
    }

    pub fn image(&self, drawing: Drawing) -> &Handle<Image> {
        &self.0[drawing as usize].image
    }

    /// The current side of the drawing's texture, in pixels.
    pub fn side(&self, drawing: Drawing) -> u32 {
        self.0[drawing as usize].side
    }

    /// Notes that the drawing is being shown this many pixels wide, so that the next frame can
    /// paint it large enough.
    pub fn ask_for(&self, drawing: Drawing, pixels: f32) {
        let side =
            (((pixels.log2() * STEPS).ceil() / STEPS).exp2().ceil() as u32).clamp(SIDES.0, SIDES.1);
        self.0[drawing as usize].wanted_side.fetch_max(side, Relaxed);
    }
}

/// Paints each texture that is wanted at a new size. Its handle stays the same, so sprites need no
/// change.
fn paint(mut art: ResMut<Art>, mut images: ResMut<Assets<Image>>) {
    for (&drawing, texture) in Drawing::ALL.iter().zip(&mut art.0) {
        if let Some(side) = texture.side_to_paint() {
            _ = images.insert(&texture.image, with_mipmaps(drawing, side));
            texture.side = side;
        }
    }
}

/// A texture that is larger than it is shown looks soft, so each maze measures them afresh.
fn forget_sizes(_: On<MazeStarted>, mut art: ResMut<Art>) {
    for texture in art.0.iter_mut() {
        *texture.wanted_side.get_mut() = 0;
    }
}

/// Measures how large each sprite is on screen, and asks for another frame if a texture needs
/// painting. It runs in `Last`, once the sprites and the interface are all in place.
fn measure(
    sprites: Query<(&Sprite, &GlobalTransform)>,
    projection: Single<&Projection>,
    (art, area): (Res<Art>, Res<MazeArea>),
    next_frame: Res<NextFrame>,
) {
    let Projection::Orthographic(projection) = *projection else { return };
    for (sprite, place) in &sprites {
        let drawing = Drawing::ALL.iter().find(|&&drawing| *art.image(drawing) == sprite.image);
        if let Some((&drawing, size)) = drawing.zip(sprite.custom_size) {
            art.ask_for(drawing, size.y * place.scale().y.abs() * area.density / projection.scale);
        }
    }
    if art.0.iter().any(|texture| texture.side_to_paint().is_some()) {
        next_frame.at_once();
    }
}

/// Paints a drawing and its mipmaps. Bevy makes none itself, and without them a drawing shown at a
/// tenth of its size is jagged.
fn with_mipmaps(drawing: Drawing, side: u32) -> Image {
    let size = Extent3d { width: side, height: side, ..default() };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, usage);
    let sides: Vec<_> =
        (0..MIPMAPS).map(|level| side >> level).take_while(|&side| side >= SIDES.0).collect();
    image.data = Some(sides.iter().flat_map(|&side| drawing.pixels(side)).collect());
    image.texture_descriptor.mip_level_count = sides.len() as u32;
    // The texture is painted at about the size that it is shown, so mixing two mipmap levels would
    // only blur it.
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        mipmap_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    });
    image
}

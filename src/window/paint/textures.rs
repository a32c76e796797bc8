//! The drawings as textures. Each is painted when it is first shown, and again whenever it is shown
//! larger, so it is sharp at any zoom.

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

/// In pixels.
const SIDES: (u32, u32) = (8, 1024);
/// Sides go up in this many steps to each doubling, so that a zoom does not paint in every frame.
const STEPS: f32 = 4.0;
const MIPMAPS: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Art>().add_observer(forget_sizes);
    app.add_systems(PreUpdate, paint);
    app.add_systems(Last, measure.before(sleep::schedule_next_frame));
}

struct Texture {
    image: Handle<Image>,
    side: u32,
    /// Atomic, so that whatever shows it can ask without being ordered.
    wanted_side: AtomicU32,
}

impl Texture {
    fn side_to_paint(&self) -> Option<u32> {
        Some(self.wanted_side.load(Relaxed)).filter(|&side| side > 0 && side != self.side)
    }
}

/// In the order of [`Drawing::ALL`].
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
    /// `size` is in the units of its place.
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

    /// In pixels.
    pub fn side(&self, drawing: Drawing) -> u32 {
        self.0[drawing as usize].side
    }

    /// Says that the drawing is being shown this many pixels wide.
    pub fn ask_for(&self, drawing: Drawing, pixels: f32) {
        let side =
            (((pixels.log2() * STEPS).ceil() / STEPS).exp2().ceil() as u32).clamp(SIDES.0, SIDES.1);
        self.0[drawing as usize].wanted_side.fetch_max(side, Relaxed);
    }
}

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

/// Runs once all is in place, the interface included, and asks for a frame to paint in if need be.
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

/// Bevy makes no mipmaps, and a drawing shown at a tenth of its size is jagged without them.
fn with_mipmaps(drawing: Drawing, side: u32) -> Image {
    let size = Extent3d { width: side, height: side, ..default() };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, usage);
    let sides: Vec<_> =
        (0..MIPMAPS).map(|level| side >> level).take_while(|&side| side >= SIDES.0).collect();
    image.data = Some(sides.iter().flat_map(|&side| drawing.pixels(side)).collect());
    image.texture_descriptor.mip_level_count = sides.len() as u32;
    // It is painted at about the size that it is shown, so mixing two levels would only blur it.
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        mipmap_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    });
    image
}

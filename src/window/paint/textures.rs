//! Turns the game's vector drawings into textures for sprites. Each is painted when it is first
//! shown, and again whenever it is shown larger, so it is sharp at any zoom.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use bevy::{
    asset::{AssetEventSystems, RenderAssetUsages},
    image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor},
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::EguiPostUpdateSet;

use crate::{
    art::{Drawing, actors::MouseCoat},
    game::{level::MazeStarted, profiles::Profiles},
    platform::NextFrame,
    window::motion::view::MazeArea,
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
    // Between these sets every sprite and picture is in place, and a new texture still reaches the GPU
    // in this frame. So a pose that is shown for the first time does not blink.
    app.add_systems(
        PostUpdate,
        (measure, paint)
            .chain()
            .after(TransformSystems::Propagate)
            .after(EguiPostUpdateSet::EndPass)
            .before(AssetEventSystems),
    );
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

/// The texture of every drawing.
#[derive(Resource)]
pub struct Art {
    textures: HashMap<Drawing, Texture>,
    drawing_of: HashMap<AssetId<Image>, Drawing>,
    /// The coat that the mouse is painted in.
    pub coat: MouseCoat,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let mut blank = || Texture {
            image: world.add_asset(Image::transparent()),
            side: 1,
            wanted_side: default(),
        };
        let textures: HashMap<_, _> = Drawing::all().map(|drawing| (drawing, blank())).collect();
        let drawing_of =
            textures.iter().map(|(&drawing, texture)| (texture.image.id(), drawing)).collect();
        Self { textures, drawing_of, coat: default() }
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
        &self.textures[&drawing].image
    }

    /// The drawing that a sprite shows, if it shows one.
    pub fn drawing_in(&self, sprite: &Sprite) -> Option<Drawing> {
        self.drawing_of.get(&sprite.image.id()).copied()
    }

    /// The current side of the drawing's texture, in pixels.
    pub fn side(&self, drawing: Drawing) -> u32 {
        self.textures[&drawing].side
    }

    /// Notes that the drawing is being shown this many pixels wide, so that it is painted large
    /// enough.
    pub fn ask_for(&self, drawing: Drawing, pixels: f32) {
        let side =
            (((pixels.log2() * STEPS).ceil() / STEPS).exp2().ceil() as u32).clamp(SIDES.0, SIDES.1);
        self.textures[&drawing].wanted_side.fetch_max(side, Relaxed);
    }
}

/// Paints each texture that is wanted at a new size, or whose mouse has another player's coat. Its handle stays the same, so sprites need no
/// change.
fn paint(
    mut art: ResMut<Art>,
    mut images: ResMut<Assets<Image>>,
    profiles: Res<Profiles>,
    next_frame: Res<NextFrame>,
) {
    let coat = profiles.current().coat;
    let has_new_coat = std::mem::replace(&mut art.coat, coat) != coat;
    for (&drawing, texture) in &mut art.textures {
        if has_new_coat && matches!(drawing, Drawing::Mouse(..)) {
            texture.side = 1;
        }
        if let Some(side) = texture.side_to_paint() {
            _ = images.insert(&texture.image, with_mipmaps(drawing, coat, side));
            texture.side = side;
            // A cropped sprite was measured in the old pixels, and needs a frame to catch up.
            next_frame.at_once();
        }
    }
}

/// A texture that is larger than it is shown looks soft, so each maze measures them afresh.
fn forget_sizes(_: On<MazeStarted>, mut art: ResMut<Art>) {
    for texture in art.textures.values_mut() {
        *texture.wanted_side.get_mut() = 0;
    }
}

/// Measures how large each sprite is on screen.
fn measure(
    sprites: Query<(&Sprite, &GlobalTransform)>,
    projection: Single<&Projection>,
    (art, area): (Res<Art>, Res<MazeArea>),
) {
    let Projection::Orthographic(projection) = *projection else { return };
    for (sprite, place) in &sprites {
        if let Some((drawing, size)) = art.drawing_in(sprite).zip(sprite.custom_size) {
            art.ask_for(drawing, size.y * place.scale().y.abs() * area.density / projection.scale);
        }
    }
}

/// Paints a drawing and its mipmaps. Bevy makes none itself, and without them a drawing shown at a
/// tenth of its size is jagged.
fn with_mipmaps(drawing: Drawing, coat: MouseCoat, side: u32) -> Image {
    let size = Extent3d { width: side, height: side, ..default() };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, usage);
    let sides: Vec<_> =
        (0..MIPMAPS).map(|level| side >> level).take_while(|&side| side >= SIDES.0).collect();
    image.data = Some(sides.iter().flat_map(|&side| drawing.pixels_in_coat(side, coat)).collect());
    image.texture_descriptor.mip_level_count = sides.len() as u32;
    // The texture is painted at about the size that it is shown, so mixing two mipmap levels would
    // only blur it.
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        mipmap_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    });
    image
}

//! Shows the "original", the picture that an imported maze was read from, as a sprite between the
//! maze's floor and its walls.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{
    formats::STRAIGHTENED_MARGIN,
    game::level::Original,
    window::{
        motion::view::{MazeView, vector},
        paint::{
            appearance::Appearance,
            layer::Layer,
            order::Painting,
            shown_original::{OriginalOfMaze, ShownOriginal},
            views::from_above,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(Update, draw.in_set(Painting::Board));
}

#[derive(Component)]
pub struct OriginalSprite;

fn spawn(mut commands: Commands) {
    commands.spawn((OriginalSprite, Sprite::default(), Visibility::Hidden, from_above()));
}

/// Loads the picture when it changes, and lines it up with the maze.
fn draw(
    sprite: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<OriginalSprite>>,
    (original, view): (Res<OriginalOfMaze>, Res<MazeView>),
    appearance: Appearance,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut sprite, mut transform, mut visibility) = sprite.into_inner();
    if original.is_changed() {
        sprite.image = images.add(original.0.as_ref().and_then(image_of).unwrap_or_default());
    }
    // The stored picture has a margin round the maze. `margin` is how much of it to show, in cells.
    let (alpha, margin) = match *appearance.original_mode {
        // In the editor the picture is paler, so that what is drawn on it shows.
        ShownOriginal::AsWalls if appearance.maze.is_preview() => (0.7, STRAIGHTENED_MARGIN),
        ShownOriginal::AsWalls => (1.0, STRAIGHTENED_MARGIN),
        ShownOriginal::UnderWalls if !appearance.maze.style().has_tiles() => {
            (1.0, STRAIGHTENED_MARGIN)
        }
        // Under tiles it only tints the floor. On a dark floor, white paper would glare.
        ShownOriginal::UnderWalls if appearance.palette.has_dark_floor() => (0.12, 0.0),
        ShownOriginal::UnderWalls => (0.55, 0.0),
        ShownOriginal::Hidden => (0.0, 0.0),
    };
    let is_shown =
        alpha > 0.0 && (!view.is_far || *appearance.original_mode == ShownOriginal::AsWalls);
    visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    if is_shown {
        let extent = appearance.maze.grid().extent();
        let whole = vector(extent) + 2.0 * STRAIGHTENED_MARGIN;
        let pixels = images.get(&sprite.image).map_or(Vec2::ONE, Image::size_f32);
        let cut = (STRAIGHTENED_MARGIN - margin) * pixels / whole;
        sprite.rect = Some(Rect::from_corners(cut, pixels - cut));
        sprite.custom_size = Some(vector(extent) + 2.0 * margin);
        sprite.color = Color::WHITE.with_alpha(alpha);
        *transform = Layer::Original.at(extent * 0.5);
    }
}

fn image_of(original: &Original) -> Option<Image> {
    let pixels = original.pixels()?;
    Some(Image::new(
        Extent3d { width: pixels.width(), height: pixels.height(), ..default() },
        TextureDimension::D2,
        pixels.into_raw(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::all(),
    ))
}

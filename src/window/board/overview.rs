//! The minimap, and the far view that replaces the meshes when a large maze is zoomed right out.
//! Each shows a picture of the whole maze, which `whole_picture.rs` paints.

use bevy::prelude::*;

use super::whole_picture::{Painter, Picture};
use crate::{
    game::level::ShownMaze,
    window::{
        motion::view::{MazeView, vector},
        paint::{layer::Layer, order::Painting, shown_original::ShownOriginal, views::from_above},
    },
};

/// The longer side of the minimap of a maze with one floor, in pixels.
const MINIMAP_PIXELS: f32 = 200.0;
/// With several floors, the most pixels that the longer side of each floor's map may take.
const FLOOR_PIXELS: f32 = 110.0;
/// The most pixels that the maps of all the floors may take together.
const STACK_PIXELS: f32 = 520.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Minimap>();
    app.add_systems(Startup, spawn);
    app.add_systems(Update, (draw_far_view, draw_minimap).chain().in_set(Painting::Overview));
}

/// The sprite that shows the whole maze when the view is zoomed right out.
#[derive(Component)]
pub struct FarView(Picture);

/// The picture that the interface shows as the minimap.
#[derive(Resource)]
pub struct Minimap(pub Picture);

impl FromWorld for Minimap {
    fn from_world(world: &mut World) -> Self {
        Self(Picture::new(world.add_asset(Image::transparent())))
    }
}

fn spawn(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    let image = images.add(Image::transparent());
    commands.spawn((
        Sprite::from_image(image.clone()),
        FarView(Picture::new(image)),
        Visibility::Hidden,
        from_above(),
    ));
}

fn draw_far_view(
    far: Single<(&mut FarView, &mut Sprite, &mut Transform, &mut Visibility)>,
    (view, original): (Res<MazeView>, Res<ShownOriginal>),
    mut painter: Painter,
) {
    let (mut far, mut sprite, mut transform, mut visibility) = far.into_inner();
    far.0.is_overlay = *original == ShownOriginal::AsWalls;
    painter.update(&mut far.0, (view.is_far && !view.is_first_person).then_some(view.scale));
    visibility.set_if_neq(if view.is_far { Visibility::Inherited } else { Visibility::Hidden });
    if view.is_far {
        let (middle, size) = far.0.place();
        let layer = if far.0.is_overlay { Layer::Trail } else { Layer::Floor };
        (sprite.custom_size, *transform) = (Some(size), layer.at(middle));
    }
}

fn draw_minimap(
    mut minimap: ResMut<Minimap>,
    view: Res<MazeView>,
    maze: ShownMaze,
    mut painter: Painter,
) {
    // A minimap is needed if part of the maze is off screen, as any other floor always is.
    let is_needed = (!view.shows_everything || maze.grid().floors() > 1)
        && !view.is_first_person
        && !maze.is_preview();
    // It is painted at about the size that it is shown, since shrinking a picture loses its thin
    // walls.
    let pixels = match maze.grid().floors() {
        1 => MINIMAP_PIXELS,
        floors => FLOOR_PIXELS.min(STACK_PIXELS / floors as f32),
    };
    let scale = pixels / vector(maze.grid().floor_extent()).max_element();
    painter.update(&mut minimap.0, is_needed.then_some(scale));
}

//! Draws what stays put in the window while the maze scrolls: the room round the maze, and the side
//! panel's background. The room is painted once into a texture, and each frame only copies it.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::RenderLayers,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::mat;
use crate::{
    game::{
        level::{Place, ShownMaze},
        schedule::Screen,
    },
    maze::{Maze, Point},
    window::{
        motion::view::{MazeArea, MazeView, vector},
        paint::{
            layer::Layer,
            material::{Materials, MeshWriter, ShapeMaterial},
            order::Painting,
            room::{self, Stage},
            shapes::Shapes,
            views::{EDITOR_LAYER, FIRST_PERSON_LAYER, PAUSED_LAYER},
        },
        theme::palette::{Lighting, Palette},
    },
};

/// How far the cover over another floor reaches past that floor's edge, in cells.
const COVER_MARGIN: f32 = 0.9;
/// The most pixels that a room is painted with. A larger window stretches them.
const MOST_PIXELS: f32 = 3_700_000.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_camera, draw).chain().in_set(Painting::Backdrop));
}

/// Adds the painting of the room. It is a separate plugin because it takes a while, and the tests
/// would not see it.
pub fn render_plugin(app: &mut App) {
    app.add_systems(Update, paint_room.in_set(Painting::Backdrop).before(draw));
}

/// A child of the camera, whose own children are placed in logical pixels from the window's top
/// left.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct WindowSpace;

/// One of three meshes: the backdrop, the covers that hide other floors, or the panel's background.
#[derive(Component)]
pub struct BackdropLayer {
    layer: Layer,
    /// The rectangles that it last filled, kept so that an unchanged mesh is not built again.
    rects: Vec<Rect>,
}

/// Spawns the backdrop's entities as descendants of the camera.
pub fn spawn(camera: &mut ChildSpawnerCommands) {
    let part = |layer: Layer, views: &[usize]| {
        (
            BackdropLayer { layer, rects: Vec::new() },
            layer.origin(),
            RenderLayers::from_layers(views),
        )
    };
    camera.spawn(WindowSpace).with_children(|space| {
        space.spawn(part(Layer::Backdrop, &[0, PAUSED_LAYER, EDITOR_LAYER]));
        space.spawn(part(Layer::Cover, &[0]));
        // The panel's background is drawn here, since a plain polygon costs a software renderer a
        // fraction of what egui's would.
        space.spawn(part(Layer::Panel, &[0, PAUSED_LAYER, EDITOR_LAYER, FIRST_PERSON_LAYER]));
    });
}

/// Cancels the camera's zoom, and keeps the origin of [`WindowSpace`] at the window's top left.
fn follow_camera(
    mut space: Single<&mut Transform, With<WindowSpace>>,
    projection: Single<&Projection>,
    area: Res<MazeArea>,
) {
    if let Projection::Orthographic(projection) = *projection {
        let corner = point(area.window * (-0.5 * projection.scale));
        **space = Layer::Floor.at(corner).with_scale(Vec2::splat(projection.scale).extend(1.0));
    }
}

fn point(vector: Vec2) -> Point {
    Point::new(vector.x, vector.y)
}

/// Converts a rectangle from cells of the maze to logical pixels of the window.
fn in_window(view: &MazeView, cells: Rect) -> Rect {
    Rect::from_corners(view.to_window(point(cells.min)), view.to_window(point(cells.max)))
}

/// Paints the room again whenever the place, the light, the window or the maze's place in it changes.
fn paint_room(
    mut painted: Local<Option<(Place, Lighting, Stage)>>,
    (view, area, palette): (Res<MazeView>, Res<MazeArea>, Res<Palette>),
    (materials, mut assets): (Res<Materials>, ResMut<Assets<ShapeMaterial>>),
    mut images: ResMut<Assets<Image>>,
) {
    let window = area.window * area.density;
    let fineness = (MOST_PIXELS / window.element_product()).sqrt().min(1.0);
    let in_pixels = |rect: Rect| {
        Rect::from_corners(rect.min * area.density * fineness, rect.max * area.density * fineness)
    };
    let mat = Rect::from_center_size(
        area.clear.center(),
        (mat::extent(view.region).size() * view.usual_scale).min(area.whole.size()),
    );
    let stage =
        Stage::round(in_pixels(mat), in_pixels(area.whole), (window * fineness).round().as_uvec2());
    let wanted = Some((palette.place, palette.lighting, stage));
    if !palette.has_room()
        || area.whole.is_empty()
        || std::mem::replace(&mut *painted, wanted) == wanted
    {
        return;
    }
    let Some(pixels) = room::paint(&palette, stage) else { return };
    let size = Extent3d { width: stage.size.x, height: stage.size.y, ..default() };
    let mut image = Image::new(
        size,
        TextureDimension::D2,
        pixels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    // Taking the nearest pixel costs a software renderer a quarter as much as mixing four.
    image.sampler = if fineness == 1.0 { ImageSampler::nearest() } else { ImageSampler::linear() };
    materials.set_room(images.add(image), window, &mut assets);
}

/// Rebuilds each backdrop mesh whose rectangles or colours have changed.
fn draw(
    mut layers: Query<(Entity, &mut BackdropLayer)>,
    (view, area): (Res<MazeView>, Res<MazeArea>),
    (maze, screen): (Option<ShownMaze>, Res<State<Screen>>),
    palette: Res<Palette>,
    mut writer: MeshWriter,
) {
    let maze = maze.as_deref().filter(|_| *screen != Screen::Paused);
    let covers = maze.map_or(Vec::new(), |maze| other_floors(maze, &view));
    // A software renderer pays for every pixel, even one that is then hidden, so holes are cut in
    // the backdrop where the mat or a cover will lie.
    let holes = covers
        .iter()
        .copied()
        .chain(maze.map(|_| in_window(&view, mat::extent(view.region).inflate(-0.02))));
    let in_sight = holes.fold(vec![area.whole], |rects, hole| {
        rects
            .into_iter()
            .flat_map(|rect| mat::parts_round(rect, hole))
            .filter(|rect| !rect.is_empty())
            .collect()
    });
    for (entity, mut drawn) in &mut layers {
        let rects: Vec<_> = match drawn.layer {
            Layer::Panel => vec![Rect::new(0.0, 0.0, area.whole.min.x, area.window.y)],
            Layer::Cover => covers
                .iter()
                .map(|cover| cover.intersect(area.whole))
                .filter(|cover| !cover.is_empty())
                .collect(),
            _ => in_sight.clone(),
        };
        if rects == drawn.rects && !palette.is_changed() && !area.is_changed() {
            continue;
        }
        let mut shapes = Shapes::default();
        shapes.colour(if drawn.layer == Layer::Panel { palette.card } else { palette.backdrop });
        // With no room, the backdrop needs nothing, since the camera clears the window to its colour.
        for rect in rects.iter().filter(|_| palette.has_room() || drawn.layer != Layer::Backdrop) {
            shapes.rectangle(point(rect.min), point(rect.max));
        }
        if palette.has_room() && drawn.layer != Layer::Panel {
            writer.show_room(shapes, entity)
        } else {
            writer.show_opaque(shapes, entity)
        }
        drawn.rects = rects;
    }
}

/// The rectangles of the window that the maze's other floors take up. All floors lie side by side
/// in the world, so those not in use must be covered with more backdrop.
fn other_floors(maze: &Maze, view: &MazeView) -> Vec<Rect> {
    let grid = maze.grid();
    let origins = (0..grid.floors()).map(|floor| vector(grid.origin(floor)));
    let floor = |origin| {
        Rect::from_corners(origin, origin + vector(grid.floor_extent())).inflate(COVER_MARGIN)
    };
    origins
        .filter(|&origin| !view.region.contains(origin))
        .map(|origin| in_window(view, floor(origin)))
        .collect()
}

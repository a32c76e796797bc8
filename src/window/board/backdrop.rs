//! Draws what stays put in the window while the maze scrolls: the patterned backdrop, the props
//! (ornaments such as a jam jar) round the maze, and the side panel's background.

use bevy::{camera::visibility::RenderLayers, prelude::*};

use super::patterns;
use crate::{
    game::{level::ShownMaze, schedule::Screen},
    maze::{Maze, Point, Shape},
    window::{
        motion::view::{MazeArea, MazeView, vector},
        paint::{
            layer::Layer,
            material::MeshWriter,
            order::Painting,
            shapes::Shapes,
            textures::Art,
            views::{EDITOR_LAYER, FIRST_PERSON_LAYER, PAUSED_LAYER},
        },
        theme::{
            palette::{Lighting, Palette},
            places::Scenery,
        },
    },
};

/// How many squares of the backdrop's pattern fit the window's height.
const SQUARES: f32 = 18.0;
/// How many props of the largest size would fit the window's height.
const PROPS: f32 = 7.5;
/// A prop with less room than this is hidden, in logical pixels.
const SMALLEST_PROP: f32 = 40.0;
/// How far the cover over another floor reaches past that floor's edge, in cells.
const COVER_MARGIN: f32 = 0.9;
/// Where props stand, from (0, 0) at the top left of the maze's area to (1, 1) at its bottom right.
const SPOTS: [Vec2; 6] =
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::new(1.0, 0.45), Vec2::new(0.0, 0.55)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_camera, draw, place_props).chain().in_set(Painting::Backdrop));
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

/// A prop's sprite, with the index of its place in [`SPOTS`].
#[derive(Component)]
pub struct Prop(usize);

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
        for spot in 0..SPOTS.len() {
            space.spawn((
                Prop(spot),
                Sprite::default(),
                Visibility::Hidden,
                RenderLayers::from_layers(&[0, PAUSED_LAYER, EDITOR_LAYER]),
            ));
        }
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
    // the backdrop where the maze or a cover will lie.
    let holes = covers.iter().copied().chain(maze.and_then(|maze| under_maze(maze, &view)));
    let in_sight = holes.fold(vec![area.whole], |rects, hole| {
        rects
            .into_iter()
            .flat_map(|rect| parts_round(rect, hole))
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
        for &rect in &rects {
            // The plain colour goes first, so that the pattern shows over it. The backdrop itself
            // needs none, since the camera clears the window to its colour.
            match drawn.layer {
                Layer::Panel => {
                    shapes.colour(palette.card).rectangle(point(rect.min), point(rect.max))
                }
                Layer::Cover => {
                    shapes.colour(palette.backdrop).rectangle(point(rect.min), point(rect.max))
                }
                _ => {}
            }
            if drawn.layer != Layer::Panel && has_scenery(&palette) {
                add_pattern(
                    &mut shapes,
                    rect,
                    (area.window.y / SQUARES).round().max(16.0),
                    &palette,
                );
            }
        }
        writer.show_opaque(shapes, entity);
        drawn.rects = rects;
    }
}

/// Whether the pattern and props show. They do not in fog or in high contrast.
fn has_scenery(palette: &Palette) -> bool {
    matches!(palette.lighting, Lighting::Day | Lighting::Night)
}

/// A rectangle of the window that the maze is sure to cover, or `None` if it may have gaps.
fn under_maze(maze: &Maze, view: &MazeView) -> Option<Rect> {
    let is_rectangle = maze.grid().shape() != Shape::Circle
        && view.rival_shift.is_none()
        && view.region.width() <= maze.grid().floor_extent().x
        && maze
            .recipe()
            .is_some_and(|recipe| recipe.design.mask().is_none() && recipe.is_generated());
    is_rectangle.then(|| in_window(view, view.region.inflate(-1.0)))
}

/// The four parts of `whole` that lie above, below, left and right of `hole`.
fn parts_round(whole: Rect, hole: Rect) -> [Rect; 4] {
    let [min, max] = [hole.min, hole.max].map(|corner| corner.max(whole.min).min(whole.max));
    [
        Rect { max: whole.max.with_y(min.y), ..whole },
        Rect { min: whole.min.with_y(max.y), ..whole },
        Rect { min: min.with_x(whole.min.x), max: max.with_x(min.x) },
        Rect { min: min.with_x(max.x), max: max.with_x(whole.max.x) },
    ]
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

/// Fills a rectangle with the backdrop's pattern. `side` is the side of one of the pattern's
/// squares, in logical pixels.
fn add_pattern(shapes: &mut Shapes, within: Rect, side: f32, palette: &Palette) {
    let [first, last] = [within.min, within.max].map(|corner| (corner / side).floor().as_ivec2());
    for at in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y))) {
        for (patch, colour) in patterns::square(at, palette) {
            let [min, max] =
                [patch.min, patch.max].map(|corner| ((at.as_vec2() + corner) * side).round());
            let patch = Rect { min, max }.intersect(within);
            if !patch.is_empty() {
                shapes.colour(colour).rectangle(point(patch.min), point(patch.max));
            }
        }
    }
}

/// Makes each prop as large as it can be without touching the maze, the interface's cards or
/// another prop, and hides it if there is no room.
fn place_props(
    mut props: Query<(&Prop, &mut Sprite, &mut Transform, &mut Visibility)>,
    (view, area): (Res<MazeView>, Res<MazeArea>),
    (palette, art): (Res<Palette>, Res<Art>),
) {
    let room = area.whole.inflate(-10.0);
    let largest = (area.window.y / PROPS).min(room.height());
    let mut taken = area.taken.to_vec();
    taken.push(in_window(&view, view.region.inflate(0.3)));
    for (&Prop(spot), mut sprite, mut transform, mut visibility) in &mut props {
        let square = |size: f32| {
            let corner = room.min + (room.size() - size) * SPOTS[spot];
            Rect::from_corners(corner, corner + size)
        };
        let sizes = (0..12_u8)
            .map(|step| largest * (1.0 - f32::from(step) / 16.0))
            .filter(|&size| size >= SMALLEST_PROP);
        let is_clear =
            |square: &Rect| taken.iter().all(|taken| taken.intersect(*square).is_empty());
        let place = sizes.map(square).find(is_clear).filter(|_| has_scenery(&palette));
        taken.extend(place);
        visibility.set_if_neq(if place.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(place) = place {
            // Each of the three drawings has two spots, and is mirrored in the second.
            let drawing = Scenery::of(palette.place).props[[0, 1, 2, 1, 0, 2][spot]];
            let color =
                if palette.has_dark_floor() { Color::srgb(0.55, 0.55, 0.62) } else { Color::WHITE };
            *sprite = Sprite { color, flip_x: spot > 2, ..art.sprite(drawing, place.width()) };
            *transform = Layer::Props.at(point(place.center()));
        }
    }
}

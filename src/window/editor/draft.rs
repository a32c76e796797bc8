//! Drawing the draft, the maze that is being edited, apart from its walls and floors: its pieces,
//! the route drawn on it, the cells that cannot be reached, and where the chosen tool points.

use bevy::{camera::visibility::RenderLayers, prelude::*};

use crate::{
    art::look::{self, Form, Role},
    game::{
        editor::{DraftCheck, Editor, Pen, Target, Tool},
        schedule::Screen,
    },
    maze::{Cell, Edge, Point, Shape, rules::State},
    window::{
        board::{
            floors::fill,
            pieces::{add_bars, add_shutters},
            trail,
        },
        characters::{cats, figure::lift, mouse, treats},
        motion::view::MazeView,
        paint::{
            appearance::{Appearance, WALL_WIDTH},
            layer::{Layer, magnification},
            material::MeshWriter,
            order::Painting,
            shapes::Shapes,
            textures::Art,
            views::EDITOR_LAYER,
        },
    },
};

/// How much of the wall's colour a cell takes when it cannot be reached.
const SHADE: f32 = 0.24;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(Update, (place_pieces, draw).chain().in_set(Painting::Draft));
    app.add_systems(OnExit(Screen::Editing), remove_pieces);
}

/// One of the three meshes that are drawn over the draft. It holds the shapes that were last drawn,
/// so that unchanged ones are not sent to the GPU again.
#[derive(Component)]
pub struct DraftLayer {
    layer: Layer,
    shapes: Shapes,
}

/// Marks a sprite on the draft: the mouse, a cat, or a treat such as the cheese.
#[derive(Component)]
pub struct DraftSprite;

fn spawn(mut commands: Commands) {
    for layer in [Layer::Shade, Layer::Markers, Layer::Guidance] {
        let drawn = DraftLayer { layer, shapes: Shapes::default() };
        commands.spawn((drawn, layer.origin(), RenderLayers::layer(EDITOR_LAYER)));
    }
}

/// Respawns the sprites whenever the draft changes. In other frames it only rescales them, so that
/// they stay large enough to find when the view is zoomed out.
fn place_pieces(
    mut commands: Commands,
    mut pieces: Query<(Entity, &mut Transform), With<DraftSprite>>,
    (editor, art, view): (Res<Editor>, Res<Art>, Res<MazeView>),
) {
    let scale = magnification(&view);
    if !editor.is_changed() && !pieces.is_empty() {
        for (_, mut place) in &mut pieces {
            place.scale = scale;
        }
        return;
    }
    for (piece, _) in pieces.iter() {
        commands.entity(piece).despawn();
    }
    let maze = editor.draft().maze();
    let mut sprites: Vec<_> = treats::sprites(look::board(maze, State::start(maze)), maze, &art)
        .into_iter()
        .map(|(_, sprite, place)| (sprite, place))
        .collect();
    for figure in look::board(maze, State::start(maze)) {
        if let Form::Standing { cell, drawing, role: role @ (Role::Mover | Role::Mouse) } =
            figure.form
        {
            let size = if role == Role::Mouse { mouse::SIZE } else { cats::SIZE };
            sprites.push((
                art.sprite(drawing, size),
                Layer::Cats.at(maze.grid().centre(cell) - Point::new(0.0, lift(size))),
            ));
        }
    }
    for (sprite, place) in sprites {
        commands.spawn((
            DraftSprite,
            sprite,
            place.with_scale(scale),
            RenderLayers::layer(EDITOR_LAYER),
        ));
    }
}

fn remove_pieces(mut commands: Commands, pieces: Query<Entity, With<DraftSprite>>) {
    for piece in pieces.iter() {
        commands.entity(piece).despawn();
    }
}

/// Redraws the meshes. The pen's outline is rebuilt in every frame, and the others only when
/// something that they show has changed.
fn draw(
    mut layers: Query<(Entity, &mut DraftLayer)>,
    (editor, check, pen): (Res<Editor>, Res<DraftCheck>, Res<Pen>),
    (view, mut was_far): (Res<MazeView>, Local<bool>),
    appearance: Appearance,
    mut writer: MeshWriter,
) {
    let has_changed = std::mem::replace(&mut *was_far, view.is_far) != view.is_far
        || editor.is_changed()
        || check.is_changed()
        || appearance.palette.is_changed()
        || appearance.maze.is_changed();
    let unreachable =
        check.latest_for(editor.draft()).map_or(&[][..], |verdict| &verdict.unreachable);
    for (entity, mut drawn) in &mut layers {
        let shapes = match drawn.layer {
            Layer::Guidance => guide(&pen, &appearance),
            _ if !has_changed => continue,
            Layer::Shade if view.is_far => shade_from_afar(unreachable, &appearance),
            Layer::Shade => shade(unreachable, &appearance),
            _ => marks(&editor, &appearance),
        };
        if drawn.shapes.update(&shapes) {
            writer.show(shapes, entity);
        }
    }
}

/// Darkens the cells that cannot be reached, and strikes them through for those who cannot see the
/// difference in colour.
fn shade(cells: &[Cell], appearance: &Appearance) -> Shapes {
    let (grid, wall, mut shapes) =
        (appearance.maze.grid(), appearance.palette.wall, Shapes::default());
    for (cell, floor) in cells.iter().filter_map(|&cell| Some((cell, appearance.floor(cell)?))) {
        fill(shapes.colour(floor.lerp_to_gamma(wall, SHADE)), grid, cell);
        let (centre, half) = (grid.centre(cell), Point::new(0.16, -0.16));
        shapes.colour(floor.lerp_to_gamma(wall, 1.7 * SHADE)).line(
            centre - half,
            centre + half,
            0.05,
        );
    }
    shapes
}

/// Darkens those cells when the walls are in one picture with the floor, and must show through.
/// There may be thousands, so each run of them along a row of squares is one rectangle.
fn shade_from_afar(cells: &[Cell], appearance: &Appearance) -> Shapes {
    let (grid, mut shapes) = (appearance.maze.grid(), Shapes::default());
    shapes.colour(appearance.palette.wall).faint(1.7 * SHADE);
    if grid.shape() != Shape::Square {
        for &cell in cells {
            fill(&mut shapes, grid, cell);
        }
        return shapes;
    }
    let half = Point::new(0.5, 0.5);
    for run in cells.chunk_by(|&a, &b| b.0 == a.0 + 1 && grid.position(b).x > 0) {
        shapes.rectangle(grid.centre(run[0]) - half, grid.centre(run[run.len() - 1]) + half);
    }
    shapes
}

/// Draws the route that the player has drawn, the gates and the shutters.
fn marks(editor: &Editor, appearance: &Appearance) -> Shapes {
    let (grid, mut shapes) = (appearance.maze.grid(), Shapes::default());
    shapes.colour(appearance.palette.trail);
    for step in editor.draft().route() {
        trail::stroke(&mut shapes, grid, step, trail::WIDTH);
    }
    add_bars(&mut shapes, |_| 1.0, appearance);
    add_shutters(&mut shapes, &appearance.maze, 0.0);
    shapes
}

/// Outlines the cell or the side that the tool would change, and rings the key that is being
/// placed.
fn guide(pen: &Pen, appearance: &Appearance) -> Shapes {
    let (maze, grid, mut shapes) = (&appearance.maze, appearance.maze.grid(), Shapes::default());
    let (edges, width): (Vec<_>, _) = match pen.target(maze) {
        Some(Target::Cell(cell)) => (grid.edges(cell).map(|(_, edge)| edge).collect(), 0.07),
        Some(Target::Side(cell, side)) => {
            (grid.edge(cell, side).into_iter().collect(), 0.6 * WALL_WIDTH)
        }
        None => (Vec::new(), 0.0),
    };
    shapes.colour(appearance.palette.guide);
    for (from, to) in edges.into_iter().flat_map(Edge::pieces) {
        shapes.line(from, to, width);
    }
    if let Some(gate) = maze.gates().get(pen.key).filter(|_| pen.tool == Tool::Key) {
        shapes.ring(grid.centre(gate.key), 0.42, 0.06);
    }
    shapes
}

//! Builds the meshes for `Floor` entities. Each entity is one block, which is a square patch of
//! cells, and its mesh is rebuilt only when something in it changes.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    details::{self, Detail},
    storeys,
};
use crate::{
    game::{
        assist::Recording,
        level::{Block, Floor, Repaint},
    },
    maze::{Cell, Grid, Point, Shape, Style},
    window::{
        paint::{
            appearance::{Appearance, Stale, runs},
            layer::Layer,
            material::MeshWriter,
            order::Painting,
            shapes::Shapes,
            views::from_above,
        },
        theme::palette::Lighting,
        watch::rival::Rival,
    },
};

/// How far round a point to look for fog, in cells.
const PROBE: f32 = 0.08;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_layers);
    app.add_systems(Update, draw.in_set(Painting::Board));
}

/// Gives a new `Floor` its transform and two children: the first for the trail, and the second for
/// decoration. The drawing systems rely on that order.
fn add_layers(floor: On<Add, Floor>, mut commands: Commands) {
    let layers = children![
        (Layer::Trail.origin(), from_above()),
        (Detail, Layer::FloorDetails.origin(), from_above())
    ];
    commands.entity(floor.entity).insert((
        Layer::Floor.origin(),
        Visibility::default(),
        from_above(),
        layers,
    ));
}

/// Rebuilds the floor of each block that is new or out of date.
fn draw(
    floors: Query<(Entity, Ref<Block>, &Children), With<Floor>>,
    rivals: Query<(), With<Rival>>,
    mut repaints: MessageReader<Repaint>,
    appearance: Appearance,
    mut writer: MeshWriter,
) {
    let stale = Stale::after(repaints.read().copied(), appearance.maze.grid());
    for (entity, block, children) in floors.iter().filter(|(_, block, _)| stale.has(block)) {
        let is_lit = appearance.palette.lighting == Lighting::Lantern;
        // When two solvers race, a `Rival` block belongs to the second solver's copy of the maze.
        let recording = appearance.watch.as_ref().map(|watch| {
            watch.rival.as_ref().filter(|_| rivals.contains(entity)).unwrap_or(&watch.main)
        });
        let mut shapes = match appearance.maze.grid().shape() {
            _ if is_lit => seen_cells(&block, &appearance),
            Shape::Square => rows(&block, recording, &appearance),
            _ => cells(&block, recording, &appearance),
        };
        for bridge in storeys::bridges(&block, &appearance) {
            storeys::add_deck(&mut shapes, bridge, &appearance.palette);
        }
        if is_lit {
            writer.show_lit(shapes, entity)
        } else {
            writer.show_opaque(shapes, entity)
        }
        if let Some(&layer) = children.get(1) {
            writer.show(details::on_floor(&block, &appearance), layer);
        }
    }
}

/// The colour of a cell's floor. A plain floor is shaded like tiles, but a colour that means
/// something, such as fog or the heat map, is left alone.
fn colour(cell: Cell, recording: Option<&Recording>, appearance: &Appearance) -> Option<Color32> {
    let (colour, palette) = (appearance.floor_in(recording, cell)?, &appearance.palette);
    let is_bare =
        colour == palette.floor && palette.is_decorated() && !appearance.maze.is_drawn_as_board();
    let shade = details::shade_of_tile(palette.scenery().tiling, appearance.maze.grid(), cell);
    Some(colour.lerp_to_gamma(palette.wall, if is_bare { shade } else { 0.0 }))
}

/// The floor of a block of square cells, with one rectangle for each run of the same colour.
fn rows(block: &Block, recording: Option<&Recording>, appearance: &Appearance) -> Shapes {
    let (grid, mut shapes) = (appearance.maze.grid(), Shapes::default());
    // Floor would peep out from under the rounded rock at a cave's four corners.
    let is_under_corner = |cell: Cell| {
        appearance.maze.style() == Style::Cave
            && appearance.is_rock(cell)
            && grid.neighbours(cell).count() <= 2
    };
    for (first, last, colour) in runs(grid, block, |cell| {
        colour(cell, recording, appearance).filter(|_| !is_under_corner(cell))
    }) {
        let half = Point::new(0.5, 0.5);
        shapes.colour(colour).rectangle(grid.centre(first) - half, grid.centre(last) + half);
    }
    shapes
}

/// The floor of a block of cells of any shape, with one polygon for each cell.
fn cells(block: &Block, recording: Option<&Recording>, appearance: &Appearance) -> Shapes {
    let (grid, mut shapes) = (appearance.maze.grid(), Shapes::default());
    for (cell, colour) in
        block.cells.iter().filter_map(|&cell| Some((cell, colour(cell, recording, appearance)?)))
    {
        fill(shapes.colour(colour), grid, cell);
    }
    shapes
}

/// Fills one cell with the current colour of `shapes`.
pub fn fill(shapes: &mut Shapes, grid: Grid, cell: Cell) {
    let outline: Vec<_> =
        grid.edges(cell).flat_map(|(_, edge)| edge.pieces()).map(|(from, _)| from).collect();
    // The triangles fan out from the centre, since a cell of a circular maze is not convex.
    shapes.polygon([grid.centre(cell)].iter().chain(&outline).chain(outline.first()).copied());
}

/// The floor of a block in fog: only the cells that have been seen, each fading out toward its
/// unseen neighbours. How well a point is seen depends only on where it is, so cells meet without a
/// seam.
fn seen_cells(block: &Block, appearance: &Appearance) -> Shapes {
    let (grid, mut shapes) = (appearance.maze.grid(), Shapes::default());
    let is_dark = |cell| !appearance.is_visible(cell) && appearance.floor(cell).is_some();
    let seen = |point: Point| {
        let probes =
            (0..6_u8).map(|sixth| point + Point::heading((f32::from(sixth) + 0.3) / 6.0) * PROBE);
        (point, if probes.filter_map(|probe| grid.cell_at(probe)).any(is_dark) { 0.0 } else { 1.0 })
    };
    for &cell in block.cells.iter().filter(|&&cell| appearance.is_visible(cell)) {
        let Some(colour) = colour(cell, None, appearance) else { continue };
        let pieces = grid.edges(cell).flat_map(|(_, edge)| edge.pieces());
        let outline: Vec<_> =
            pieces.flat_map(|(from, to)| [from, from.lerp(to, 0.5)]).map(seen).collect();
        let centre = [(grid.centre(cell), 1.0)];
        shapes
            .colour(colour)
            .fading_polygon(centre.iter().chain(&outline).chain(outline.first()).copied());
    }
    shapes
}

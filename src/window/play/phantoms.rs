//! Showing what is not yet so in a puzzle, with see-through copies of its pieces: where everyone
//! would be if the mouse walked to the cell that is pointed at, and where a hint wants a piece.

use bevy::prelude::*;

use super::signs::cross;
use crate::{
    art::{
        Drawing,
        look::{self, Form, Life},
    },
    game::{
        assist::Hints,
        player::{PlayerOne, Run},
    },
    maze::{
        Cell, Deed, Idea, Maze, Point,
        pieces::Slot,
        rules::{State, Walk},
    },
    window::{
        input::LookAhead,
        motion::glide::Glide,
        paint::{
            appearance::Appearance, layer::Layer, material::MeshWriter, order::Painting,
            shapes::Shapes, textures::Art,
        },
    },
};

/// The size of a phantom, in cells. It is smaller than the real thing, so that neither is mistaken
/// for the other.
const SIZE: f32 = 0.66;
const OPACITY: f32 = 0.72;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(Update, draw.in_set(Painting::Marks));
}

/// What was last drawn, so that it is not made again while it stays the same. Its entity has the
/// mesh of the shapes.
#[derive(Component, Default)]
pub struct Sketch {
    shapes: Shapes,
    phantoms: Vec<(Drawing, Cell)>,
}

/// Marks a see-through sprite.
#[derive(Component)]
pub struct Phantom;

fn spawn(mut commands: Commands) {
    commands.spawn((Sketch::default(), Layer::PhantomMarks.origin()));
}

fn draw(
    mut commands: Commands,
    drawn: Single<(Entity, &mut Sketch)>,
    phantoms: Query<Entity, With<Phantom>>,
    player: Single<(&Run, &Hints, &Glide), With<PlayerOne>>,
    (look, art, appearance): (Res<LookAhead>, Res<Art>, Appearance),
    mut writer: MeshWriter,
) {
    let ((run, hints, glide), mut sketch) = (*player, Sketch::default());
    if let Some(idea) = hints.shown.idea(&appearance.maze, run) {
        // A phantom would hide whoever stands there now.
        let mut places =
            (0..appearance.maze.piece_index().movers.len()).map(|slot| run.state().place(slot));
        let is_taken = run.cell() == idea.cell || places.any(|cell| cell == idea.cell);
        sketch.idea(idea, look.walk.is_none() && !is_taken, &appearance);
    }
    if let Some(target) = look.target.filter(|_| look.has_cursor) {
        sketch.cursor(target, &appearance);
    }
    if let Some(walk) = look.walk.as_ref().filter(|_| glide.owed(run) == 0.0) {
        sketch.walk(walk, &appearance);
    }

    let (entity, mut last) = drawn.into_inner();
    if last.phantoms != sketch.phantoms {
        for phantom in phantoms.iter() {
            commands.entity(phantom).despawn();
        }
        for &(drawing, cell) in &sketch.phantoms {
            let sprite =
                Sprite { color: Color::WHITE.with_alpha(OPACITY), ..art.sprite(drawing, SIZE) };
            commands.spawn((
                Phantom,
                sprite,
                Layer::Phantoms.at(appearance.maze.grid().centre(cell)),
            ));
        }
        last.phantoms = sketch.phantoms;
    }
    if last.shapes.update(&sketch.shapes) {
        writer.show(sketch.shapes, entity);
    }
}

impl Sketch {
    /// Rings the cell where something has to happen. If `has_phantom`, the piece that must get there
    /// is shown in it.
    fn idea(&mut self, Idea { deed, cell }: Idea, has_phantom: bool, appearance: &Appearance) {
        let (maze, palette) = (&appearance.maze, &appearance.palette);
        self.shapes.colour(palette.guide).ring(maze.grid().centre(cell), 0.41, 0.08);
        let drawing = match deed {
            Deed::Lure(slot) | Deed::Push(slot) => drawing_of(maze, slot),
            Deed::Reach if !maze.is_goal(cell) => Some(Drawing::MOUSE),
            Deed::Reach | Deed::Fetch | Deed::Press => None,
        };
        self.phantoms.extend(drawing.filter(|_| has_phantom).map(|drawing| (drawing, cell)));
    }

    /// Draws the corners of a frame round the cursor's cell.
    fn cursor(&mut self, cell: Cell, appearance: &Appearance) {
        let centre = appearance.maze.grid().centre(cell);
        self.shapes.colour(appearance.palette.chosen);
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
            let corner = centre + Point::new(x, y) * 0.42;
            self.shapes.line(corner, corner - Point::new(0.2 * x, 0.0), 0.07);
            self.shapes.line(corner, corner - Point::new(0.0, 0.2 * y), 0.07);
        }
    }

    /// Marks each shutter that would be shut in this state with a cross, and each open one with a
    /// ring.
    fn mark_shutters(&mut self, state: State, appearance: &Appearance) {
        let maze = &appearance.maze;
        for figure in look::changing_pieces(maze, state) {
            let Form::Pointer(passage, drawing) = figure.form else { continue };
            let (centre, _) = look::pointer_pose(maze.grid(), passage);
            if drawing == Drawing::ShutterShut {
                cross(&mut self.shapes, centre, 0.16, appearance);
            } else {
                self.shapes.colour(appearance.palette.floor).disc(centre, 0.15);
                self.shapes.colour(appearance.palette.chosen).ring(centre, 0.15, 0.06);
            }
        }
    }

    /// Draws the mouse's way as dots, and everyone where it would leave them.
    fn walk(&mut self, walk: &Walk, appearance: &Appearance) {
        let (maze, palette) = (&appearance.maze, &appearance.palette);
        let (grid, start, end) = (maze.grid(), walk.states[0], walk.end());
        self.shapes.colour(palette.chosen);
        for turn in walk.states.windows(2) {
            let [from, to] = [turn[0], turn[1]].map(|state| grid.centre(state.cell()));
            let dots = (4.0 * from.distance(to)) as u16;
            for at in (1..=dots).map(|dot| from.lerp(to, f32::from(dot) / f32::from(dots))) {
                let is_clear = |state: State| at.distance(grid.centre(state.cell())) > 0.3;
                if is_clear(start) && is_clear(end) {
                    self.shapes.disc(at, 0.045);
                }
            }
        }
        if end.cell() != start.cell() && !end.is_caught() {
            self.phantoms.push((Drawing::MOUSE, end.cell()));
        }

        for slot in 0..maze.piece_index().movers.len() {
            let cell = end.place(slot);
            // A cat that would not have moved has only its ring.
            if slot < maze.cats().len() {
                let colour = if end.is_caught() { palette.action } else { palette.chosen };
                self.shapes.colour(colour).ring(grid.centre(cell), 0.42, 0.06);
            }
            let drawing = drawing_of(maze, slot).filter(|_| cell != start.place(slot));
            self.phantoms.extend(drawing.map(|drawing| (drawing, cell)));
        }
        if end.is_switched() != start.is_switched() {
            self.mark_shutters(end, appearance);
        }
        if end.is_caught() {
            let corner = grid.centre(end.cell()) + Point::new(0.33, -0.33);
            cross(&mut self.shapes, corner, 0.19, appearance);
        }
    }
}

/// The drawing of the moving piece with this slot.
fn drawing_of(maze: &Maze, slot: Slot) -> Option<Drawing> {
    look::changing_pieces(maze, State::start(maze)).find_map(|figure| match figure.form {
        Form::Standing { drawing, .. } if figure.life == Life::Follows(slot) => Some(drawing),
        _ => None,
    })
}

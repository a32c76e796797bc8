//! Marks on the maze's floor: the start, the cheese's glow, gates, paw prints, hints, bumps, and
//! the progress of an algorithm that is being watched.

use bevy::prelude::*;

use super::signs::{chevron, cross};
use crate::{
    art::look::MOST_CHEESES,
    game::{
        assist::Recording,
        level::{LevelInfo, Mode},
        progress::{PlayerStatus, PlayerStatusItem},
    },
    maze::{Cell, Point, rules::Move},
    window::{
        board::{
            pieces::add_bars,
            trail::{self, ShownTrail, lane, stroke},
        },
        characters::treats::share_left,
        motion::{
            acts::CatActs,
            glide::{Glide, along, between},
            view::MazeView,
        },
        paint::{
            appearance::Appearance, layer::Layer, material::MeshWriter, order::Painting,
            shapes::Shapes,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(Update, draw.in_set(Painting::Marks));
}

/// Marks the entity whose mesh shows all of these. It holds the shapes that were last drawn, so
/// that unchanged ones are not sent to the GPU again.
#[derive(Component, Default)]
pub struct Markers(Shapes);

fn spawn(mut commands: Commands) {
    commands.spawn((Markers::default(), Layer::Markers.origin()));
}

fn draw(
    markers: Single<(Entity, &mut Markers)>,
    players: Query<(PlayerStatus, &Glide, &ShownTrail)>,
    appearance: Appearance,
    (level, view): (Res<LevelInfo>, Res<MazeView>),
    mut writer: MeshWriter,
) {
    let (maze, grid, palette) = (&appearance.maze, appearance.maze.grid(), &appearance.palette);
    let runs = || players.iter().map(|(player, ..)| player.run);
    let mut shapes = Shapes::default();
    let shares_left = |cell| {
        players.iter().map(move |(player, glide, _)| share_left(maze, player.run, glide, cell))
    };
    // The cheese glows once some mouse has every crumb. A gate's bars stay until every mouse has
    // its key.
    let mark_maze = |shapes: &mut Shapes| {
        if runs().any(|run| run.crumbs_left(maze).is_empty()) {
            for &goal in maze.goals().iter().take(MOST_CHEESES) {
                shapes.colour(palette.warm).disc(grid.centre(goal), 0.42);
            }
        }
        add_bars(shapes, |key| shares_left(key).fold(0.0, f32::max), &appearance);
    };
    mark_maze(&mut shapes);
    if let Some(watch) = &appearance.watch {
        watched(&mut shapes, &watch.main, &appearance);
        // When two solvers race, the second works in a copy of the maze that is shifted aside.
        if let Some((rival, shift)) = watch.rival.as_ref().zip(view.rival_shift) {
            shapes.shifted(shift, |shapes| {
                mark_maze(shapes);
                watched(shapes, rival, &appearance);
                mark_start(shapes, &appearance);
            });
        }
    } else {
        for (player, glide, shown) in &players {
            shapes.shifted(lane(shown.seat), |shapes| {
                mark_player(shapes, &player, glide, shown, &appearance)
            });
        }
        // The first mazes show how to begin, for a child who cannot read a prompt.
        let is_first_level = matches!(level.mode, Mode::Journey(level) if level.number() == 1);
        if (is_first_level || level.is_welcome())
            && !maze.moves_turn_by_turn()
            && runs().all(|run| run.steps() == 0)
        {
            for step in level.route.windows(2).take(1 + usize::from(is_first_level)) {
                chevrons(shapes.colour(palette.guide), &appearance, step[0], step[1]);
            }
        }
    }
    // The mark would only clutter the mouse that still stands on it.
    if appearance.watch.is_some() || runs().any(|run| run.steps() > 0) {
        mark_start(&mut shapes, &appearance);
    }

    let (entity, mut last) = markers.into_inner();
    if last.0.update(&shapes) {
        writer.show(shapes, entity);
    }
}

fn mark_start(shapes: &mut Shapes, Appearance { maze, palette, .. }: &Appearance) {
    // A puzzle's start is not marked, since the mark would be mistaken for a piece.
    if !maze.is_drawn_as_board() {
        shapes.colour(palette.trail).disc(maze.grid().centre(maze.start()), 0.25);
        shapes.colour(palette.floor).disc(maze.grid().centre(maze.start()), 0.14);
    }
}

/// Draws what belongs to one mouse: the newest stretch of its trail, its hints, its worst wrong
/// turn once it has won, and sparks if it has bumped into something.
fn mark_player(
    shapes: &mut Shapes,
    player: &PlayerStatusItem,
    glide: &Glide,
    shown: &ShownTrail,
    appearance: &Appearance,
) {
    let (grid, palette, path) = (appearance.maze.grid(), &appearance.palette, player.run.path());
    let mouse = along(grid, path, glide.walked);
    if !appearance.maze.lays_trail() {
        mark_turn(shapes, player, glide, appearance);
    } else if grid.floor(shown.trail.head()) == grid.floor(glide.cell(player.run)) {
        shapes.colour(palette.trail_of(shown.seat.unwrap_or_default()));
        shapes.line(grid.centre(shown.trail.head()), mouse, trail::WIDTH);
    }
    for step in player.hints.shown.stretch.windows(2) {
        chevrons(shapes.colour(palette.guide), appearance, step[0], step[1]);
    }
    if let Some(junction) = player.hints.place_to_return_to() {
        shapes.colour(palette.guide).ring(grid.centre(junction), 0.32, 0.11);
    }
    if let Some(turn) = player.wrong_turn() {
        cross(shapes, between(grid, turn.junction, path[turn.step + 1], 0.8), 0.3, appearance);
    }
    if let Some((direction, _)) = glide.bump {
        sparks(shapes.colour(palette.trail), mouse, direction.vector());
    }
}

/// Draws what a puzzle has instead of a trail: the mouse's last slide, the cats' last paw prints,
/// the bookmark, and the next move if a hint has given it.
fn mark_turn(
    shapes: &mut Shapes,
    player: &PlayerStatusItem,
    glide: &Glide,
    appearance: &Appearance,
) {
    let (grid, palette, run) = (appearance.maze.grid(), &appearance.palette, player.run);
    let (from, mouse) =
        (run.state_after(glide.turn()).cell(), along(grid, run.path(), glide.walked));
    if grid.centre(from).distance(mouse) > 1.0 {
        shapes.colour(palette.trail.lerp_to_gamma(palette.floor, 0.45)).line(
            grid.centre(from),
            mouse,
            0.1,
        );
    }
    shapes.colour(palette.old_trail);
    for CatActs { cells, .. } in glide.acts(&appearance.maze, run).cats {
        for step in
            (0..2).filter(|&step| cells[step] != cells[step + 1] && glide.cat_steps > step as f32)
        {
            let (at, next) = (grid.centre(cells[step]), grid.centre(cells[step + 1]));
            paw_print(shapes, at, next - at);
        }
    }
    if let Some(cell) = run.bookmarked_cell().filter(|_| !run.is_won()) {
        ribbon(shapes.colour(palette.chosen), grid.centre(cell));
    }

    shapes.colour(palette.guide);
    match player.hints.moves_from(run.state()).next().filter(|_| glide.owed(run) == 0.0) {
        Some(Move::Wait) => shapes.ring(mouse, 0.42, 0.07),
        Some(step) => {
            for cells in [0.7, 0.98] {
                chevron(shapes, mouse + heading(step) * cells, heading(step));
            }
        }
        None => {}
    }
}

/// The direction of a step on screen, as a unit vector.
fn heading(step: Move) -> Point {
    let (x, y) = step.sign([(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, 0.0)]);
    Point::new(x, y)
}

/// Draws the bookmark as a ribbon that hangs from the top of its cell.
fn ribbon(shapes: &mut Shapes, centre: Point) {
    for side in [-1.0, 1.0] {
        let half = [(0.0, -0.36), (0.07 * side, -0.36), (0.07 * side, -0.02), (0.0, -0.1)];
        shapes.polygon(half.map(|(x, y)| centre + Point::new(x - 0.33, y)));
    }
}

fn paw_print(shapes: &mut Shapes, centre: Point, ahead: Point) {
    shapes.disc(centre - ahead * 0.05, 0.085);
    for (forward, sideways) in [(0.06, -0.12), (0.13, -0.045), (0.13, 0.045), (0.06, 0.12)] {
        shapes.disc(centre + ahead * forward + Point::new(-ahead.y, ahead.x) * sideways, 0.038);
    }
}

/// Draws the route that a watched algorithm has so far, and a dot on the cell that it is working
/// at.
fn watched(shapes: &mut Shapes, recording: &Recording, appearance: &Appearance) {
    let grid = appearance.maze.grid();
    let width = trail::WIDTH * if recording.is_over() { 1.0 } else { 0.5 };
    shapes.colour(appearance.palette.guide);
    for step in recording.route().windows(2) {
        stroke(shapes, grid, [step[0], step[1]], width);
    }
    if let Some(head) = recording.now.head {
        shapes.colour(appearance.palette.trail).disc(grid.centre(head), 0.28);
    }
}

/// Draws two arrowheads that point along a step, or a ring if the step takes the stairs.
fn chevrons(shapes: &mut Shapes, appearance: &Appearance, from: Cell, to: Cell) {
    let grid = appearance.maze.grid();
    if grid.floor(from) != grid.floor(to) {
        return shapes.ring(grid.centre(from), 0.44, 0.09);
    }
    // The arrowheads keep near the middle of a step, so that those of two steps do not meet at a
    // bend. A step under a bridge has one at each end instead.
    for share in if grid.side_toward(from, to).is_some() { [0.46, 0.68] } else { [0.2, 0.9] } {
        let [back, tip] = [share - 0.1, share].map(|share| between(grid, from, to, share));
        chevron(shapes, tip, (tip - back).unit());
    }
}

/// Draws short strokes beside the mouse's nose, to show a bump.
fn sparks(shapes: &mut Shapes, mouse: Point, ahead: Point) {
    for aside in [Point::new(-ahead.y, ahead.x), Point::new(ahead.y, -ahead.x)] {
        shapes.line(mouse + ahead * 0.35 + aside * 0.27, mouse + ahead * 0.35 + aside * 0.42, 0.06);
        shapes.line(mouse + ahead * 0.24 + aside * 0.3, mouse + ahead * 0.16 + aside * 0.43, 0.06);
    }
}

//! One description of a maze's picture, which SVG, PNG and PDF each paint in their own way.

mod figures;
mod footer;
mod layer;
mod pieces;
mod storeys;
mod walls;

pub(super) use self::{
    footer::Footer,
    layer::{Frame, Layer, Line, Medium, Paint},
    pieces::picture,
};
use crate::{
    art::look::{self, MOST_CHEESES},
    formats::colours,
    maze::{Bridge, Cell, Grid, Maze, Point, Position, Shape, Style, rules::State},
};

/// The layers of a maze's picture, from the bottom up.
pub(super) fn draw(maze: &Maze, route: Option<&[Cell]>, mut frame: Frame) -> Vec<Layer> {
    // A photocopy must still tell the walls from the borders of cells.
    if maze.is_drawn_as_board() && frame.medium == Medium::Paper {
        frame.wall = frame.wall.max(frame.cell / 11.0);
    }
    let grid = maze.grid();
    let (is_square, has_tiles) = (grid.shape() == Shape::Square, maze.style().has_tiles());
    let is_screen = frame.medium == Medium::Screen;
    // Shapes are given to `add` in cells, and it places them in the frame.
    let mut layers = Vec::new();
    let mut add = |colour, paint, is_crisp, mut lines: Vec<Line>| {
        for point in lines.iter_mut().flatten() {
            *point = frame.place(*point);
        }
        if !lines.is_empty() {
            layers.push(Layer { colour, paint, is_crisp, lines });
        }
    };

    if is_square && is_screen {
        add(colours::FLOOR, Paint::Fill, true, blocks(grid, &|cell| !maze.is_solid(cell)));
    }
    // An outline would be hard to make out if its holes were as white as its corridors.
    if maze.spelled_text().is_some() {
        // On paper, the mouse and the cheese are small, and stand out only on white.
        let is_end = |cell| cell == maze.start() || maze.goals().contains(&cell);
        let is_tinted = |cell| maze.is_in_letter(cell) && (is_screen || !is_end(cell));
        let tint = if is_screen { colours::PALE_LETTER } else { colours::LETTER };
        add(tint, Paint::Fill, is_square, floor(grid, &is_tinted));
    } else if !is_screen
        && maze.style() == Style::Corridors
        && grid.cells().any(|cell| maze.is_solid(cell))
    {
        add(colours::PALE_FLOOR, Paint::Fill, false, floor(grid, &|cell| !maze.is_solid(cell)));
    }
    if has_tiles {
        let rock = if is_screen { colours::ROCK } else { colours::PALE_ROCK };
        add(rock, Paint::Fill, true, blocks(grid, &|cell| maze.is_solid(cell)));
    }
    let board = look::board(maze, State::start(maze));
    for (colour, lines) in pieces::ice(&board, grid) {
        add(colour, Paint::Fill, false, lines);
    }
    if maze.is_drawn_as_board() {
        add(colours::GRID, Paint::Stroke { width: frame.cell / 48.0 }, false, cell_borders(grid));
    }
    // The clear width of a cell, in cells.
    let room = |cell| figures::width_of(grid, cell) - frame.wall / frame.cell;
    let (bridges, route) =
        (storeys::bridges(maze), route.filter(|_| maze.lays_trail()).unwrap_or_default());
    // In black and white only its width tells the route from a wall.
    let clear = room(maze.start()) * frame.cell;
    let width = if is_screen { 0.25 * clear } else { (0.55 * clear).min(3.0 + 0.12 * clear) };
    let route_paint = Paint::Stroke { width };
    let each = || bridges.iter().copied();
    add(colours::SHADE, Paint::Fill, false, storeys::lines(each().flat_map(Bridge::shade)));
    let on_one_floor =
        route.chunk_by(|&a, &b| grid.floor(a) == grid.floor(b)).filter(|cells| cells.len() > 1);
    add(
        colours::ROUTE,
        route_paint,
        false,
        on_one_floor.map(|cells| walls::straightened(trail(grid, cells))).collect(),
    );
    // The decks hide the route where it goes under them, and it is drawn again where it goes over.
    add(colours::DECK, Paint::Fill, false, storeys::lines(each().map(Bridge::deck)));
    add(
        colours::JOINT,
        Paint::Stroke { width: frame.cell / 28.0 },
        false,
        storeys::lines(each().flat_map(Bridge::joints)),
    );
    let over = route.windows(3).filter(|cells| {
        !maze.layout().arches(cells[1]).is_empty() && grid.floor(cells[0]) == grid.floor(cells[2])
    });
    add(
        colours::ROUTE,
        route_paint,
        false,
        over.map(|cells| trail(grid, cells).collect()).collect(),
    );
    add(
        colours::LINE,
        Paint::Stroke { width: frame.wall },
        false,
        storeys::lines(each().flat_map(Bridge::rails)),
    );
    for (colour, lines) in storeys::stairs(maze, room) {
        add(colour, Paint::Fill, false, lines);
    }
    // A few pixels cannot show a figure, but they can show its colour.
    let is_tiny = is_screen && room(maze.start()) * frame.cell < figures::FEWEST_PIXELS;
    let marks = [
        (colours::CRUMB, figures::crumb as fn() -> Vec<Line>, maze.crumbs()),
        (colours::CHEESE, figures::cheese, maze.goals()),
        (colours::MOUSE, figures::mouse, &[maze.start()]),
    ];
    // The picture reader knows a plain maze's marks by their flat colours.
    let has_art = !maze.is_plain() || (!is_screen && maze.goals().len() <= MOST_CHEESES);
    for (colour, figure, cells) in marks.into_iter().filter(|_| !has_art) {
        let figure = if is_tiny { figures::block() } else { figure() };
        let at = |&cell: &Cell| figures::placed(&figure, grid.centre(cell), room(cell));
        add(colour, Paint::Fill, is_tiny, cells.iter().flat_map(at).collect());
    }
    for (colour, lines) in pieces::barriers(&board, grid, room) {
        add(colour, Paint::Fill, false, lines);
    }
    if maze.spelled_text().is_some() && !is_screen {
        // The eye follows the boldest lines, so those are the letters' own outlines.
        let styles = [(colours::JOIN, 0.55), (colours::LINE, 1.5), (colours::LINE, 0.7)];
        for (letter_sides, (colour, weight)) in styles.into_iter().enumerate() {
            let is_chosen = |cell, behind: Option<Cell>| {
                let sides = [Some(cell), behind].into_iter().flatten();
                sides.filter(|&side| maze.is_in_letter(side)).count() == letter_sides
            };
            add(
                colour,
                Paint::Stroke { width: frame.wall * weight },
                is_square,
                walls::merged(maze, is_chosen),
            );
        }
    } else if frame.wall > 0.0 {
        add(
            colours::LINE,
            Paint::Stroke { width: frame.wall },
            is_square,
            walls::merged(maze, |_, _| true),
        );
    }
    if has_art {
        layers.extend(pieces::drawings(&board, grid, frame, room));
    }
    layers
}

/// The points of the line that shows a route. It goes through the middle of each doorway, since a
/// straight line between cells could clip a circular maze's walls.
fn trail(grid: Grid, route: &[Cell]) -> impl Iterator<Item = Point> {
    let doorway = move |from, to| Some(grid.edge(from, grid.side_toward(from, to)?)?.at(0.5));
    route.iter().enumerate().flat_map(move |(index, &cell)| {
        let onward = route.get(index + 1).and_then(|&next| doorway(cell, next));
        [grid.centre(cell)].into_iter().chain(onward)
    })
}

/// The lines between all the cells of a square grid. A puzzle shows them, as its steps are counted.
fn cell_borders(grid: Grid) -> Vec<Line> {
    let Point { x: right, y: bottom } = grid.extent();
    let columns = (1..grid.width()).map(|x| [(x as f32, 0.0), (x as f32, bottom)]);
    let rows = (1..grid.height()).map(|y| [(0.0, y as f32), (right, y as f32)]);
    columns.chain(rows).map(|ends| ends.map(|(x, y)| Point::new(x, y)).to_vec()).collect()
}

/// Shapes that cover the chosen cells.
fn floor(grid: Grid, is_chosen: &dyn Fn(Cell) -> bool) -> Vec<Line> {
    if grid.shape() == Shape::Square {
        return blocks(grid, is_chosen);
    }
    let corners = |cell| grid.edges(cell).flat_map(|(_, edge)| edge.pieces()).map(|(from, _)| from);
    let cells = grid.cells().filter(|&cell| is_chosen(cell));
    cells.map(|cell| corners(cell).chain(corners(cell).take(1)).collect()).collect()
}

/// A rectangle for each run of chosen cells along a row of a square grid.
fn blocks(grid: Grid, is_chosen: &dyn Fn(Cell) -> bool) -> Vec<Line> {
    if grid.floors() > 1 {
        let on_floor = |floor| {
            let is_chosen: &dyn Fn(Cell) -> bool = &|cell| is_chosen(grid.lift(cell, floor));
            let mut lines = blocks(grid.one_floor(), is_chosen);
            for point in lines.iter_mut().flatten() {
                *point = *point + grid.origin(floor);
            }
            lines
        };
        return (0..grid.floors()).flat_map(on_floor).collect();
    }
    if grid.cells().all(is_chosen) {
        return vec![figures::rectangle(Point::default(), grid.extent())];
    }
    let mut blocks = Vec::new();
    for y in 0..grid.height() {
        let mut run_start = None;
        for x in 0..=grid.width() {
            if grid.cell_in(Position::new(x, y)).is_some_and(is_chosen) {
                run_start.get_or_insert(Point::new(x as f32, y as f32));
            } else if let Some(start) = run_start.take() {
                blocks.push(figures::rectangle(start, Point::new(x as f32, (y + 1) as f32)));
            }
        }
    }
    blocks
}

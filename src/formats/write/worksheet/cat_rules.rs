//! The rules on a page of cat puzzles, which are played with coins. They are told in full, and then shown
//! in three small pictures that are worked out by the game's own rules.

use super::{
    page::{Page, Words},
    slots::Area,
};
use crate::{
    formats::{
        ExportOptions, colours,
        lettering::{LINE_HEIGHT, Lettering, Typeface},
        write::{
            drawing::{Frame, Line, Medium, Paint, draw},
            item::Item,
            notes,
        },
    },
    maze::{
        Cat, Cell, Grid, Layout, Maze, Parts, Piece, Point, Shape, Side, Size, Style,
        rules::{self, Happening, Move, State},
    },
};

// All lengths in this file are in points.
const TEXT_SIZE: f32 = 10.0;
/// Rules of more than `MOST_FULL_LINES` are set this small, which leaves the board room for coins.
const SMALL_TEXT_SIZE: f32 = 8.5;
const MOST_FULL_LINES: usize = 5;
const CAPTION_SIZE: f32 = 8.5;
const CELL: f32 = 25.0;
const GAP: f32 = 7.0;
/// The width of the rules where they stand beside the board, on a page that is on its side.
const COLUMN: f32 = 235.0;

/// The example's cells are numbered like this, and it has one wall, between 2 and 3:
///
/// ```text
/// 0 1 2|3
/// 4 5 6 7
/// ```
const BOARD: Size = Size::new(4, 2);
/// Each picture's move, and the key of its caption.
const TURNS: [(Move, &str); 3] = [
    (Move::Wait, "sheet-cat-comes"),
    (Move::Wait, "sheet-cat-stays"),
    (Move::Step(Side::SOUTH), "sheet-cat-goes-round"),
];

/// Writes the rules, if the page has a cat, and takes their room from `area`.
pub(super) fn add(page: &mut Page, area: &mut Area, items: &[Item], options: &ExportOptions) {
    let Some(&cat) = items.iter().find_map(|item| item.maze.cats().first()) else { return };
    let mut rules = notes::rule_list(items.iter().map(|item| &item.maze), options);
    rules.insert(0, options.language.say("sheet-coins"));
    let rules: Vec<_> = rules.iter().map(|rule| format!("• {rule}")).collect();
    let width = if options.landscape { COLUMN } else { area.size.x };
    let lettering = Lettering::new(Typeface::plain(page.language));
    let is_long =
        !options.landscape && lettering.wrap(&rules, width / TEXT_SIZE).len() > MOST_FULL_LINES;
    let size = if is_long { SMALL_TEXT_SIZE } else { TEXT_SIZE };
    let lines = lettering.wrap(&rules, width / size);

    let picture_height = BOARD.height as f32 * CELL;
    let (mut block, grid, height) = if options.landscape {
        let mut block = area.take_right(COLUMN);
        area.take_right(2.0 * GAP);
        block.take_top(3.0 * GAP);
        (block, (1, 3), 3.0 * picture_height + 4.0 * GAP)
    } else {
        let block =
            area.take_bottom(lines.len() as f32 * size * LINE_HEIGHT + GAP + picture_height);
        area.take_bottom(GAP);
        (block, (3, 1), picture_height)
    };
    page.write_lines(&mut block, &lines, Typeface::plain(page.language), size);
    block.take_top(GAP);

    // A slow cat starts nearer, so that it too reaches the wall in the first picture.
    let mut cat = Cat { cell: Cell(2 - cat.steps.get()), ..cat };
    for (place, (turn, caption)) in block.take_top(height).grid(grid).into_iter().zip(TURNS) {
        cat.cell =
            picture(page, place, cat, turn, &options.language.say(caption)).unwrap_or(cat.cell);
    }
}

/// Draws the example as it is before a turn, with an arrow for each step of that turn, and the caption
/// beside it. Returns the cell in which the cat ends.
fn picture(page: &mut Page, mut place: Area, cat: Cat, turn: Move, caption: &str) -> Option<Cell> {
    let grid = Grid::new(Shape::Square, BOARD)?;
    let mut layout = Layout::closed(grid).without_walls();
    layout.unlink(Cell(2), Side::EAST);
    let board = Parts::new(layout, Style::Puzzle, Cell(3), vec![Cell(4)]);
    let maze =
        Maze::assemble(Parts { pieces: [Piece::Cat(cat)].into_iter().collect(), ..board }).ok()?;

    let origin = place.take_left(BOARD.width as f32 * CELL + GAP).corner;
    page.layers.extend(draw(
        &maze,
        None,
        Frame { medium: Medium::Paper, origin, cell: CELL, wall: 1.5 },
    ));
    let at = |cell| origin + grid.centre(cell) * CELL;
    let (mut arrows, mut cat_cell) = (Vec::new(), cat.cell);
    for happening in rules::happenings(&maze, State::start(&maze), turn) {
        match happening {
            Happening::MouseEntered(to) => arrows.extend(arrow(at(maze.start()), at(to))),
            Happening::PieceEntered(_, to) => {
                arrows.extend(arrow(at(std::mem::replace(&mut cat_cell, to)), at(to)))
            }
            _ => {}
        }
    }
    page.draw(colours::WORDS, Paint::Stroke { width: 1.2 }, arrows);

    let lines = Lettering::new(Typeface::plain(page.language))
        .wrap(&[caption.to_owned()], place.size.x / CAPTION_SIZE);
    let size = CAPTION_SIZE.min((place.size.y + GAP) / LINE_HEIGHT / lines.len() as f32);
    for line in lines {
        let row = place.take_top(size * LINE_HEIGHT);
        page.write_from(
            row.at(0.0, 0.65),
            Words::new(&line, Typeface::plain(page.language), size, row.size.x),
        );
    }
    Some(cat_cell)
}

/// The shaft and the head of an arrow between the middles of two cells.
fn arrow(from: Point, to: Point) -> [Line; 2] {
    let (tail, tip) = (from.lerp(to, 0.38), from.lerp(to, 0.8));
    let back = (from - to).unit() * 3.5;
    let aside = Point::new(back.y, -back.x);
    [vec![tail, tip], vec![tip + back + aside, tip, tip + back - aside]]
}

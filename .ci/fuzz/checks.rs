//! What must hold for any input at all.

use scurry::{
    formats::{self, ExportOptions, Format, ReadOptions},
    maze::{Maze, Position, Shape},
};

/// Larger mazes find nothing new, and would slow the search.
const MOST_CELLS: usize = 5_000;

/// Reads `bytes` with and without placed ends and named walls. Whatever is read must survive being written again.
pub fn check_file(bytes: &[u8]) {
    let mut placed = ReadOptions::default();
    (placed.from, placed.to) = (Some(Position::new(1, 1)), Some(Position::new(2, 1)));
    let mut with_walls = ReadOptions::default();
    with_walls.walls = Some("X1".into());
    let mut pointed = ReadOptions::default();
    (pointed.from_pixel, pointed.to_pixel) = (Some(Position::new(1, 1)), Some(Position::new(9, 6)));
    for options in [ReadOptions::default(), placed, pointed, with_walls] {
        match formats::read_with(bytes, &options) {
            Ok(import) if import.maze.grid().cell_count() <= MOST_CELLS => check_maze(&import.maze),
            _ => {}
        }
    }
}

fn check_maze(maze: &Maze) {
    let shortest = maze.figures().shortest;
    assert_eq!(&read_back(maze, Format::Json), maze);
    if let Some(code) = maze.code() {
        let copy = read_back(maze, Format::Code);
        assert_eq!((copy.code(), copy.figures().shortest), (Some(code), shortest));
    }
    let is_plain = written(maze, Format::Json).starts_with(br#"{"scurry":1"#);
    if maze.grid().shape() == Shape::Square && is_plain {
        let copy = read_back(maze, Format::Text);
        assert_eq!((copy.grid(), copy.start()), (maze.grid(), maze.start()));
        assert_eq!(copy.shortest_route().map(|route| route.len() - 1), shortest);
    }
}

fn written(maze: &Maze, format: Format) -> Vec<u8> {
    let mut options = ExportOptions::default();
    options.format = format;
    let mut bytes = Vec::new();
    formats::write(maze, &options, &mut bytes).unwrap();
    bytes
}

fn read_back(maze: &Maze, format: Format) -> Maze {
    let bytes = written(maze, format);
    let import = formats::read(&bytes[..], None, None);
    import.unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(&bytes))).maze
}

//! Writing a maze as one line of JSON. Its long lists are streamed, and never held in memory.

use std::io::{self, Write};

use serde::{
    Serialize, Serializer,
    ser::{Error, SerializeSeq},
};

use super::ExportError;
use crate::{
    formats::json_version,
    maze::{Cell, Code, Maze, Pieces, Progress, Shape, Style},
};

/// Progress is reported after this many cells.
const STRIDE: usize = 1 << 14;

/// The fields of the JSON object, in the order that they are written.
#[derive(Serialize)]
struct Object<'a> {
    /// The version of the format.
    scurry: u64,
    code: Option<Code>,
    shape: Shape,
    width: u32,
    height: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    floors: Option<u32>,
    cells: usize,
    start: Cell,
    goals: &'a [Cell],
    crumbs: &'a [Cell],
    #[serde(serialize_with = "solid")]
    solid: &'a Maze,
    #[serde(serialize_with = "passages")]
    passages: (&'a Maze, &'a Progress),
    style: Style,
    fog: bool,
    doors: Vec<(Cell, u8)>,
    #[serde(flatten)]
    pieces: &'a Pieces,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a [Cell]>,
    /// The solution as letters. Only a puzzle has them, as its list of cells is hard to follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
}

pub(super) fn write(
    maze: &Maze,
    route: Option<&[Cell]>,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), ExportError> {
    let grid = maze.grid();
    let object = Object {
        scurry: json_version::for_maze(maze),
        code: maze.code(),
        shape: grid.shape(),
        width: grid.width(),
        height: grid.height(),
        floors: Some(grid.floors()).filter(|&floors| floors > 1),
        cells: grid.cell_count(),
        start: maze.start(),
        goals: maze.goals(),
        crumbs: maze.crumbs(),
        solid: maze,
        passages: (maze, progress),
        style: maze.style(),
        fog: maze.has_fog(),
        doors: maze.doors().iter().map(|&(cell, side)| (cell, side.number())).collect(),
        pieces: maze.pieces(),
        solution: route,
        moves: route
            .filter(|_| maze.moves_turn_by_turn())
            .and_then(|route| maze.moves_along(route)),
    };
    let written = serde_json::to_writer(&mut *out, &object);
    // Cancellation is checked first, since serde can only pass it on as an error message.
    progress.advance((grid.cell_count() % STRIDE) as u64)?;
    written.map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

fn solid<S: Serializer>(maze: &&Maze, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(maze.grid().cells().filter(|&cell| maze.is_solid(cell)))
}

fn passages<S: Serializer>(
    (maze, progress): &(&Maze, &Progress),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut list = serializer.serialize_seq(None)?;
    for cell in maze.grid().cells() {
        for later in maze.neighbours(cell).filter(|&next| next > cell) {
            list.serialize_element(&(cell, later))?;
        }
        if (cell.index() + 1).is_multiple_of(STRIDE) {
            progress.advance(STRIDE as u64).map_err(S::Error::custom)?;
        }
    }
    list.end()
}

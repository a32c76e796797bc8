//! Reading and checking Scurry's JSON.

use std::{collections::HashMap, fmt::Debug, str::FromStr};

use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Map, value::RawValue};

use super::{Import, Note, ReadError, parsed::checked_size};
use crate::{
    formats::json_version,
    maze::{
        Cell, Code, Grid, Layout, Maze, Parts, PieceKind, Pieces, Side, Style, pieces::FieldError,
    },
};

/// The fields of version 1. Every one is optional here, so that an error can name a missing one.
#[derive(Deserialize)]
struct Object {
    scurry: Option<u64>,
    code: Option<String>,
    shape: Option<String>,
    width: Option<usize>,
    height: Option<usize>,
    cells: Option<usize>,
    start: Option<u32>,
    goals: Option<Vec<u32>>,
    crumbs: Option<Vec<u32>>,
    solid: Option<Vec<u32>>,
    passages: Option<Vec<[u32; 2]>>,
    style: Option<String>,
    fog: Option<bool>,
    doors: Option<Vec<(u32, u8)>>,
}

/// The fields that were added after version 1. They are parsed apart, because a version 1 file may
/// have unknown fields of the same names that hold anything.
#[derive(Deserialize)]
struct LaterFields {
    floors: Option<u32>,
}

/// The one field that every version will share.
#[derive(Deserialize)]
struct Version {
    scurry: Option<u64>,
}

/// The shape of a save or a progress file, which has a version field of the same name.
#[derive(Deserialize)]
struct Progress {
    data: Option<IgnoredAny>,
    passages: Option<IgnoredAny>,
}

/// Reads the first maze in `text`. If another object follows it, a note says so.
pub(super) fn read(text: &str) -> Result<Import, ReadError> {
    let is_progress = |(file, _): (Progress, usize)| file.data.is_some() && file.passages.is_none();
    if text.contains("\"data\"") && first_value(text).is_ok_and(is_progress) {
        return Err(ReadError::ProgressFile);
    }
    let (object, length) = first_value::<Object>(text).or_else(|failure| {
        // A later version may have changed any other field.
        version(first_value::<Version>(text)?.0.scurry)?;
        Err(failure)
    })?;
    let version = version(object.scurry)?;
    let mut import = if version < json_version::WITH_CROSSINGS {
        object.import(version, None, Pieces::default())?
    } else {
        let floors = first_value::<LaterFields>(text)?.0.floors;
        object.import(version, floors, pieces(text, version)?)?
    };
    let rest = text[length..].trim_start();
    let before = &text[..text.len() - rest.len()];
    let line = before.matches('\n').count() + 1;
    if rest.starts_with('{') {
        import.notes.push(Note::MoreMazes { line });
    } else if !rest.is_empty() {
        let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
        return Err(ReadError::JsonSyntax { line, column });
    }
    Ok(import)
}

/// The first value in `text`, and where it ends.
fn first_value<'a, T: Deserialize<'a>>(text: &'a str) -> Result<(T, usize), ReadError> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let value = values.next().ok_or(ReadError::Unrecognised)?;
    let value = value
        .map_err(|error| ReadError::JsonSyntax { line: error.line(), column: error.column() })?;
    Ok((value, values.byte_offset()))
}

fn version(number: Option<u64>) -> Result<u64, ReadError> {
    match needed("scurry", number)? {
        0 => Err(misfit("scurry", 0)),
        version if version > json_version::newest() => Err(ReadError::Newer { version }),
        version => Ok(version),
    }
}

/// Reads the lists of pieces, such as cats and gates. Each kind has a field of its own.
fn pieces(text: &str, version: u64) -> Result<Pieces, ReadError> {
    // Only the lists of pieces are unpacked, since the list of passages may be very long.
    let (fields, _) = first_value::<HashMap<String, &RawValue>>(text)?;
    let mut lists = Map::new();
    for field in PieceKind::ALL.iter().map(|kind| kind.facts().field) {
        if let Some(list) = fields.get(field) {
            lists.insert(field.into(), first_value(list.get())?.0);
        }
    }
    Pieces::from_json(&lists, version).map_err(|error| match error {
        FieldError::Missing { field } => ReadError::JsonMissing { field },
        FieldError::Misfit { field, value } => ReadError::JsonValue { field, value },
    })
}

impl Object {
    /// Builds the maze. The object's code is kept only if it rebuilds that same maze.
    fn import(
        &self,
        version: u64,
        floors: Option<u32>,
        pieces: Pieces,
    ) -> Result<Import, ReadError> {
        let maze = self.maze(version, floors, pieces)?;
        Ok(match self.code.as_deref().map(|code| self.rebuilt(code, &maze)) {
            None => Import::of(maze),
            Some(Some(maze)) => Import::of(maze),
            Some(None) => Import { maze, notes: vec![Note::CodeDropped], placement: None },
        })
    }

    fn maze(&self, version: u64, floors: Option<u32>, pieces: Pieces) -> Result<Maze, ReadError> {
        let grid = self.grid(floors.unwrap_or(1))?;
        let start = cell(grid, "start", needed("start", self.start)?)?;
        let goals = cells(grid, "goals", needed("goals", self.goals.as_ref())?)?;
        let crumbs = cells(grid, "crumbs", self.crumbs.iter().flatten())?;
        let layout = self.layout(grid, version >= json_version::WITH_CROSSINGS)?;
        let ends = goals.iter().map(|goal| ("goals", goal)).chain([("start", &start)]);
        for (field, &end) in ends {
            if layout.is_solid(end) || (field, end) == ("goals", start) {
                return Err(misfit(field, end.0));
            }
        }
        let door = |&(number, side): &(u32, u8)| {
            let door = grid.cell(number as usize).zip(Side::from_number(side));
            door.ok_or_else(|| misfit("doors", [number, side.into()]))
        };
        let doors = self.doors.iter().flatten().map(door).collect::<Result<_, _>>()?;
        let (style, fog) = (self.style(&layout, &pieces)?, self.fog.unwrap_or(false));
        let parts = Parts { crumbs, doors, pieces, ..Parts::new(layout, style, start, goals) };
        let maze = Maze::from_parts(parts)?.with_fog(fog);
        if maze.has_fog() == fog { Ok(maze) } else { Err(misfit("fog", fog)) }
    }

    fn grid(&self, floors: u32) -> Result<Grid, ReadError> {
        let shape = named("shape", needed("shape", self.shape.as_ref())?)?;
        let (width, height) = (needed("width", self.width)?, needed("height", self.height)?);
        let size = checked_size(width, height, Grid::MOST_CELLS as usize)?;
        let grid = Grid::new(shape, size).ok_or_else(|| match height {
            0 => misfit("height", height),
            _ => misfit("width", width),
        })?;
        let grid = floors
            .try_into()
            .ok()
            .and_then(|count| grid.with_floors(count))
            .ok_or_else(|| misfit("floors", floors))?;
        match self.cells {
            Some(count) if count != grid.cell_count() => Err(misfit("cells", count)),
            _ => Ok(grid),
        }
    }

    /// The solid cells and the passages. With `may_cross`, a passage may use a bridge or stairs.
    fn layout(&self, grid: Grid, may_cross: bool) -> Result<Layout, ReadError> {
        let mut is_solid = grid.table(false);
        for solid in cells(grid, "solid", self.solid.iter().flatten())? {
            is_solid[solid] = true;
        }
        let mut layout = Layout::with_solid(grid, |cell| is_solid[cell]);
        for &pair in needed("passages", self.passages.as_ref())? {
            let [from, to] = pair.map(|number| grid.cell(number as usize));
            let joins = |(from, to)| match may_cross {
                true => layout.join(from, to),
                false => grid.side_toward(from, to).is_some_and(|side| layout.link(from, side)),
            };
            if !from.zip(to).is_some_and(joins) {
                return Err(misfit("passages", pair));
            }
        }
        Ok(layout)
    }

    /// The style that the object names. If it names none, a square maze whose only walls are solid
    /// cells is a cave, any other with a puzzle's pieces is a puzzle, and the rest are corridors.
    fn style(&self, layout: &Layout, pieces: &Pieces) -> Result<Style, ReadError> {
        let Some(name) = &self.style else {
            let has_solid = self.solid.iter().any(|solid| !solid.is_empty());
            let thin = if pieces.make_a_puzzle() { Style::Puzzle } else { Style::Corridors };
            return Ok(if has_solid && Style::Cave.suits(layout) { Style::Cave } else { thin });
        };
        let style: Style = named("style", name)?;
        // A puzzle's pieces on the wrong grid get a message of their own.
        let has_puzzle_pieces = pieces.make_a_puzzle();
        let fits = style.suits(layout) || (style == Style::Puzzle && has_puzzle_pieces);
        if fits { Ok(style) } else { Err(misfit("style", name)) }
    }

    /// The maze that `code` builds, if that is the maze which the object spells out.
    fn rebuilt(&self, code: &str, spelled: &Maze) -> Option<Maze> {
        let code: Code = code.parse().ok()?;
        // A tiny file must not start minutes of generating. A real maze lists a passage or a solid
        // cell for far more than an eighth of its cells.
        let listed = self.passages.as_ref()?.len() + self.solid.as_ref().map_or(0, Vec::len);
        let is_sparse = listed < spelled.grid().cell_count() / 8 && !spelled.can_be_spelled();
        if code.recipe().grid != spelled.grid() || is_sparse {
            return None;
        }
        let built = code.build().ok()?;
        let is_same = built.layout() == spelled.layout()
            && (built.start(), built.goals()) == (spelled.start(), spelled.goals())
            && built.crumbs() == spelled.crumbs()
            && built.pieces().are_like(spelled.pieces())
            && (self.style.is_none() || built.style() == spelled.style())
            && (self.fog.is_none() || built.has_fog() == spelled.has_fog())
            && (self.doors.is_none() || built.doors() == spelled.doors());
        is_same.then_some(built)
    }
}

fn needed<T>(field: &'static str, value: Option<T>) -> Result<T, ReadError> {
    value.ok_or(ReadError::JsonMissing { field })
}

/// The error for a field whose value does not fit the rest of the maze.
fn misfit(field: &'static str, value: impl Debug) -> ReadError {
    ReadError::JsonValue { field, value: format!("{value:?}") }
}

fn named<T: FromStr>(field: &'static str, name: &str) -> Result<T, ReadError> {
    name.parse().map_err(|_| misfit(field, name))
}

fn cell(grid: Grid, field: &'static str, number: u32) -> Result<Cell, ReadError> {
    grid.cell(number as usize).ok_or_else(|| misfit(field, number))
}

fn cells<'a>(
    grid: Grid,
    field: &'static str,
    numbers: impl IntoIterator<Item = &'a u32>,
) -> Result<Vec<Cell>, ReadError> {
    numbers.into_iter().map(|&number| cell(grid, field, number)).collect()
}

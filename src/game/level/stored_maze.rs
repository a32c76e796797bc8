//! A maze as saves hold it: the short code that rebuilds it, or its cells if it has no such code.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    game::text::{Phrase, phrase},
    maze::{
        Cell, Code, FloorCount, Grid, Layout, Maze, Parts, Pieces, Recipe, Shape, Side, Sides,
        Size, Style, stable_hash, work_to_solve,
    },
};

/// The character of a solid cell in `StoredParts::cells`.
const SOLID: u8 = b'#';
/// An open cell's character is this plus one bit for each open side.
const NO_SIDES: u8 = b'0';

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StoredMaze {
    Code(Code),
    /// The cells are behind an `Arc`, since every save clones the stored maze.
    Cells(#[serde(with = "shared")] Arc<StoredParts>),
}

/// A maze's [`Parts`] in the form that saves hold them.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredParts {
    style: Style,
    shape: Shape,
    size: Size,
    start: Cell,
    goals: Vec<Cell>,
    crumbs: Vec<Cell>,
    doors: Vec<(Cell, u8)>,
    fog: bool,
    /// One character for each cell: `SOLID`, or `NO_SIDES` plus the bits of its open sides.
    cells: String,
    #[serde(default, skip_serializing_if = "Pieces::is_empty")]
    pieces: Pieces,
    /// The number of floors, or `None` if there is only one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    floors: Option<FloorCount>,
    /// The stairs and the ways under bridges, which `cells` leaves out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    links: Vec<[Cell; 2]>,
}

impl StoredMaze {
    pub fn of(maze: &Maze) -> Self {
        maze.recipe_code().map_or_else(|| Self::Cells(StoredParts::of(maze).into()), Self::Code)
    }

    /// About how many cells restoring it touches.
    pub fn work_to_restore(&self) -> usize {
        match self {
            Self::Code(code) => code.recipe().work(),
            Self::Cells(cells) => {
                work_to_solve(cells.style, cells.cells.len(), cells.crumbs.len(), &cells.pieces)
            }
        }
    }

    /// Makes the maze again. `build` is called if it was stored as a code.
    pub fn restore(
        &self,
        build: impl FnOnce(&Recipe) -> Result<Maze, Phrase>,
    ) -> Result<Maze, Phrase> {
        match self {
            Self::Code(code) => build(code.recipe()),
            Self::Cells(cells) => cells.restore().ok_or(phrase!("run-unusable")),
        }
    }
}

impl StoredParts {
    pub fn of(maze: &Maze) -> Self {
        let grid = maze.grid();
        let character = |cell| match maze.is_solid(cell) {
            true => SOLID,
            false => maze
                .layout()
                .level_sides(cell)
                .filter(|&side| !maze.layout().leads_under(cell, side))
                .fold(NO_SIDES, |sum, side| sum + (1 << side.number())),
        };
        Self {
            style: maze.style(),
            shape: grid.shape(),
            size: grid.size(),
            start: maze.start(),
            goals: maze.goals().to_vec(),
            crumbs: maze.crumbs().to_vec(),
            doors: maze.doors().iter().map(|&(cell, side)| (cell, side.number())).collect(),
            fog: maze.has_fog(),
            cells: grid.cells().map(character).map(char::from).collect(),
            pieces: maze.pieces().clone(),
            floors: (grid.floors() > 1).then(|| FloorCount::clamped(grid.floors())),
            links: maze.layout().links().collect(),
        }
    }

    /// Makes the maze again without solving it as a check. It is for cells that this program has
    /// just made, and not for those from a file.
    pub(super) fn restore_unsolved(&self) -> Option<Maze> {
        Some(Maze::assemble(self.parts()?).ok()?.with_fog(self.fog))
    }

    fn restore(&self) -> Option<Maze> {
        Some(Maze::from_parts(self.parts()?).ok()?.with_fog(self.fog))
    }

    /// Decodes the cells, or returns `None` if they do not fit the grid.
    pub fn parts(&self) -> Option<Parts> {
        let characters = self.cells.as_bytes();
        let grid = Grid::new(self.shape, self.size)?
            .with_floors(self.floors.unwrap_or_default())
            .filter(|grid| grid.cell_count() == characters.len())?;
        let mut layout = Layout::with_solid(grid, |cell| characters[cell] == SOLID);
        for cell in grid.cells().filter(|&cell| characters[cell] != SOLID) {
            let bits = characters[cell].checked_sub(NO_SIDES)?;
            let mut open = Sides::ALL.filter(|side| bits >> side.number() & 1 == 1);
            open.all(|side| layout.link(cell, side)).then_some(())?;
        }
        let is_on_grid = |cell: Cell| cell.index() < characters.len();
        self.links.iter().all(|&[a, b]| is_on_grid(a) && layout.join(a, b)).then_some(())?;
        let doors = self
            .doors
            .iter()
            .map(|&(cell, side)| Some((grid.cell(cell.index())?, Side::from_number(side)?)));
        Some(Parts {
            layout: layout.into(),
            style: self.style,
            start: self.start,
            goals: self.goals.clone(),
            crumbs: self.crumbs.clone(),
            doors: doors.collect::<Option<_>>()?,
            pieces: self.pieces.clone(),
        })
    }

    /// The share of the cells that have the same walls in `other`.
    pub(super) fn share_alike(&self, other: &Self) -> f32 {
        if (self.shape, self.size) != (other.shape, other.size) {
            return 0.0;
        }
        let pairs = self.cells.bytes().zip(other.cells.bytes());
        pairs.filter(|(ours, theirs)| ours == theirs).count() as f32 / other.cells.len() as f32
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// A hash that also tells apart mazes which differ only in their doors or their style.
    pub fn whole_hash(&self) -> u64 {
        let doors = self.doors.iter().flat_map(|&(cell, side)| [cell.index() as u64, side.into()]);
        stable_hash(
            [self.hash(), self.style as u64].into_iter().chain(doors).flat_map(u64::to_le_bytes),
        )
    }

    /// The hash that names this maze in the saved records, so it must never change.
    pub fn hash(&self) -> u64 {
        let places = [&[self.start][..], &self.goals, &self.crumbs].concat();
        let numbers = places.into_iter().map(|cell| cell.index() as u32);
        let numbers = numbers.chain([
            self.shape as u32,
            self.size.width,
            self.goals.len() as u32,
            self.fog.into(),
        ]);
        let pieces =
            (!self.pieces.is_empty()).then(|| serde_json::to_vec(&self.pieces).unwrap_or_default());
        let numbers = numbers.chain(self.links.iter().flatten().map(|cell| cell.index() as u32));
        let bytes = self.cells.bytes().chain(numbers.flat_map(u32::to_le_bytes));
        stable_hash(bytes.chain(pieces.into_iter().flatten()))
    }
}

/// Serialises an `Arc<StoredParts>`. It stands in for serde's `rc` feature, which would change
/// every crate that uses serde.
pub(super) mod shared {
    use std::sync::Arc;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::StoredParts;

    pub fn serialize<S: Serializer>(
        cells: &Arc<StoredParts>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        StoredParts::serialize(cells, serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Arc<StoredParts>, D::Error> {
        StoredParts::deserialize(deserializer).map(Arc::new)
    }
}

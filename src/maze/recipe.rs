//! Recipes: everything needed to rebuild one maze, with no search.
//!
//! A code is a recipe written out, so what a recipe builds must never change.

use std::ops::RangeInclusive;

use super::{
    Algorithm, Cell, CrumbCount, Dice, Ends, FloorCount, Grid, Level, Mask, Maze, Observer, Parts,
    PlaceError, Position, SettingsError, Shape, Size, Style, UNREACHABLE,
    corridors::{self, Corridors},
    distances,
    ends::farthest,
    locate,
    puzzle::Board,
    tiles::{
        cave::{Cave, feasible_open},
        field::{Field, feasible_obstacles},
    },
};

const LONGEST_SIDE: u32 = 10_000;
const MOST_RINGS: u32 = 2_000;
const MOST_TILES: usize = 4_000 * 4_000;
const MOST_CELLS_WITH_EXTRAS: usize = 4_000 * 4_000;
const WITH_EXTRAS: &str = "with keys, bridges or floors, Scurry";
pub(crate) const CLASSIC_FIELD_SIDES: RangeInclusive<u32> = 4..=10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub grid: Grid,
    pub seed: u32,
    pub design: Design,
    pub from: Option<Position>,
    pub to: Option<Position>,
    /// For corridors. Any other design has its places in `from` and `to`, and this only moves them farthest.
    pub ends: Option<Ends>,
    pub crumbs: CrumbCount,
    pub fog: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Design {
    Corridors(Corridors),
    ClassicCorridors,
    Field(Field),
    Cave(Cave),
    /// Spelled out, so that the search which found it is free to change.
    Puzzle(Box<Board>),
    /// Any small maze, as drawn or read from a file.
    Spelled(Box<Parts>),
}

impl Design {
    pub fn style(&self) -> Style {
        match self {
            Self::Corridors(_) | Self::ClassicCorridors => Style::Corridors,
            Self::Field(_) => Style::Field,
            Self::Cave(_) => Style::Cave,
            Self::Puzzle(_) => Style::Puzzle,
            Self::Spelled(parts) => parts.style,
        }
    }

    pub fn is_classic(&self) -> bool {
        matches!(
            self,
            Self::ClassicCorridors
                | Self::Field(Field { classic: Some(_), .. })
                | Self::Cave(Cave { twist: None, .. })
        )
    }

    pub fn algorithm(&self) -> Option<Algorithm> {
        match self {
            Self::Corridors(corridors) => Some(corridors.algorithm),
            Self::ClassicCorridors => Some(Algorithm::Backtracker),
            Self::Field(_) | Self::Cave(_) | Self::Puzzle(_) | Self::Spelled(_) => None,
        }
    }

    pub fn mask(&self) -> Option<&Mask> {
        match self {
            Self::Corridors(corridors) => corridors.mask.as_ref(),
            _ => None,
        }
    }

    /// A classic field's difficulty.
    pub fn classic_level(&self) -> Option<Level> {
        match self {
            Self::Field(field) => field.classic,
            _ => None,
        }
    }
}

/// The grid for a generated maze, if its style allows the size.
pub(super) fn checked_grid(style: Style, shape: Shape, size: Size) -> Result<Grid, SettingsError> {
    if shape == Shape::Circle
        && (size.width != size.height || !(2..=MOST_RINGS).contains(&size.width))
    {
        return Err(SettingsError::Rings { most: MOST_RINGS });
    }
    let (least, border) = if style.has_tiles() { (3, 2) } else { (1, 0) };
    let grid = Grid::new(shape, size)
        .filter(|_| {
            [size.width, size.height].iter().all(|side| (least..=LONGEST_SIDE).contains(side))
        })
        .ok_or(SettingsError::SideLength { size, least, most: LONGEST_SIDE })?;
    if style != Style::Cave && (size.width - border) * (size.height - border) < 2 {
        Err(SettingsError::OneCell { size, least: least + 1 })
    } else if shape == Shape::Triangle && size.width < 2 {
        Err(SettingsError::TriangleColumn)
    } else {
        Ok(grid)
    }
}

pub(super) fn stacked(grid: Grid, floors: FloorCount) -> Result<Grid, SettingsError> {
    let (size, most) = (grid.size(), MOST_CELLS_WITH_EXTRAS);
    grid.with_floors(floors).ok_or(SettingsError::TooManyCells { size, maker: WITH_EXTRAS, most })
}

/// The ends that were placed, and the usual ones otherwise. An end placed on the other's usual
/// spot trades places with it.
pub(super) fn ends_or<T: Copy + PartialEq>(
    (from, to): (Option<T>, Option<T>),
    (start, goal): (T, T),
) -> (T, T) {
    (
        from.unwrap_or(if to == Some(start) { goal } else { start }),
        to.unwrap_or(if from == Some(goal) { start } else { goal }),
    )
}

impl Recipe {
    /// The ends that the recipe places itself, each with its flag.
    pub(super) fn placed_ends(&self) -> impl Iterator<Item = (&'static str, Position)> + use<> {
        [("--from", self.from), ("--to", self.to)]
            .into_iter()
            .filter_map(|(flag, at)| Some((flag, at?)))
    }

    pub(super) fn check_ends(&self) -> Result<(), PlaceError> {
        for (flag, at) in self.placed_ends() {
            locate(self.grid, flag, at)?;
        }
        self.from
            .filter(|_| self.from == self.to && self.grid.floors() == 1)
            .map_or(Ok(()), |at| Err(PlaceError::StartIsGoal(at)))
    }

    /// Refuses, before any long work, whatever can be refused without building.
    pub(super) fn check(&self) -> Result<(), SettingsError> {
        let (shape, size) = (self.grid.shape(), self.grid.size());
        if let Design::Spelled(parts) = &self.design {
            return Ok(parts.clone().assemble().map(drop)?);
        }
        checked_grid(self.design.style(), shape, size)?;
        self.check_ends()?;
        let most = self.design.algorithm().map_or(MOST_TILES, Algorithm::most_cells);
        if self.grid.cells_a_floor() as usize > most {
            let maker = self.design.algorithm().map_or(self.design.style().name(), Algorithm::name);
            return Err(SettingsError::TooManyCells { size, maker, most });
        }
        let within = |flag, count, range: RangeInclusive<u32>| {
            let (least, most) = (*range.start(), *range.end());
            if range.contains(&count) {
                Ok(())
            } else {
                Err(SettingsError::Count { flag, count, least, most })
            }
        };
        match &self.design {
            _ if self.has_extras() && self.grid.cell_count() > MOST_CELLS_WITH_EXTRAS => {
                Err(SettingsError::TooManyCells {
                    size,
                    maker: WITH_EXTRAS,
                    most: MOST_CELLS_WITH_EXTRAS,
                })
            }
            Design::Corridors(Corridors { bridges, .. })
                if bridges.get() > 0 && shape != Shape::Square =>
            {
                Err(SettingsError::OnlyFor { flag: "--bridges", only: "--shape square" })
            }
            Design::Corridors(Corridors { algorithm, mask, .. }) => {
                let is_misfit =
                    algorithm.needs_full_square() && (shape != Shape::Square || mask.is_some());
                if is_misfit { Err(SettingsError::NeedsFullSquare(*algorithm)) } else { Ok(()) }
            }
            _ if shape != Shape::Square => Err(SettingsError::OnlyFor {
                flag: "--shape",
                only: "corridors that are not classic",
            }),
            Design::ClassicCorridors | Design::Puzzle(_) | Design::Spelled(_) => Ok(()),
            Design::Field(field) => {
                if field.classic.is_some()
                    && (size.width != size.height || !CLASSIC_FIELD_SIDES.contains(&size.width))
                {
                    return Err(SettingsError::ClassicFieldSize(size));
                }
                within("--obstacles", field.obstacles, feasible_obstacles(self)?)
            }
            Design::Cave(cave) => within("--open", cave.open, feasible_open(self)?),
        }
    }

    /// Whether it has pieces, bridges or floors, or is spelled out.
    pub fn has_extras(&self) -> bool {
        match &self.design {
            Design::Corridors(corridors) => {
                corridors.keys.get() + corridors.bridges.get() > 0 || self.grid.floors() > 1
            }
            other => matches!(other, Design::Puzzle(_) | Design::Spelled(_)),
        }
    }

    /// Whether it has chosen ends, or an outline that the first two versions of codes lack.
    pub fn needs_version_3(&self) -> bool {
        self.ends.is_some() || self.design.mask().is_some_and(Mask::is_since_version_3)
    }

    /// About how many cells building and solving it touches. A random walk takes time by the square of the
    /// longer side, however narrow the maze is.
    pub fn work(&self) -> usize {
        let walks =
            matches!(self.design.algorithm(), Some(Algorithm::AldousBroder | Algorithm::Wilson));
        let longer_side = self.grid.width().max(self.grid.height()) as usize;
        let cells = self.grid.cell_count();
        match &self.design {
            Design::Spelled(parts) => parts.pieces.work_to_solve(parts.style, cells, &parts.crumbs),
            Design::Puzzle(board) => {
                board.pieces.work_to_solve(Style::Puzzle, cells, &board.crumbs)
            }
            _ => cells.max(if walks { 8 * longer_side * longer_side } else { 0 }),
        }
    }

    pub fn build(&self) -> Result<Maze, SettingsError> {
        self.build_watched(&mut ())
    }

    pub(crate) fn build_watched(
        &self,
        observer: &mut impl Observer,
    ) -> Result<Maze, SettingsError> {
        self.check()?;
        let dice = &mut Dice::new(self.seed.into());
        let maze = match &self.design {
            Design::Corridors(corridors) => corridors.build(self, dice, observer),
            Design::ClassicCorridors => corridors::build_classic(self, dice, observer),
            Design::Field(field) => field.build(self, dice, observer),
            Design::Cave(cave) => cave.build(self, dice, observer),
            Design::Puzzle(board) => return Ok(board.build()?.with_recipe(self.clone())),
            Design::Spelled(parts) => return Ok(parts.clone().build()?.with_recipe(self.clone())),
        }?;
        let maze = match (&self.design, self.ends) {
            (Design::Corridors(_), _) | (_, None) => maze,
            _ => {
                let (start, goal) = farthest(maze.layout(), (maze.start(), maze.goals()[0]))?;
                Maze::new(maze.layout().clone(), maze.style(), start, vec![goal])?
            }
        };
        let crumbs = scatter_crumbs(&maze, self.crumbs.get() as usize, dice)?;
        Ok(maze.with_crumbs(crumbs)?.with_recipe(self.clone()))
    }
}

impl Maze {
    /// The same walls with this many crumbs, for a maze that has no recipe to place them.
    pub(crate) fn with_scattered_crumbs(self, count: CrumbCount) -> Result<Self, SettingsError> {
        let crumbs = scatter_crumbs(&self, count.get() as usize, &mut Dice::new(0))?;
        Ok(self.with_crumbs(crumbs)?)
    }
}

/// Puts crumbs in dead ends, and on other reachable cells once those run out.
fn scatter_crumbs(maze: &Maze, count: usize, dice: &mut Dice) -> Result<Vec<Cell>, SettingsError> {
    let mut crumbs = Vec::new();
    if count > 0 {
        let layout = maze.layout();
        let steps = distances(layout, maze.start(), &mut ())?;
        let is_free = |&cell: &Cell| {
            let has_key = maze.gates().iter().any(|gate| gate.key == cell);
            !matches!(steps[cell], 0 | UNREACHABLE)
                && !maze.is_goal(cell)
                && !has_key
                && layout.stairs(cell).is_empty()
        };
        let mut draw_from = |mut cells: Vec<Cell>| {
            let missing = count - crumbs.len();
            crumbs.extend(std::iter::from_fn(|| dice.take(&mut cells)).take(missing));
            crumbs.len() == count
        };
        let others = layout.open_cells().filter(|&cell| layout.open_sides(cell).len() > 1);
        if !draw_from(layout.dead_ends().filter(is_free).collect())
            && !draw_from(others.filter(is_free).collect())
        {
            return Err(SettingsError::Count {
                flag: "--crumbs",
                count: count as u32,
                least: 0,
                most: crumbs.len() as u32,
            });
        }
    }
    Ok(crumbs)
}

//! The limits on what can be generated, which are checked before any long work begins.

use std::ops::RangeInclusive;

use super::{
    SettingsError,
    tiles::{feasible_obstacles, feasible_open},
};
use crate::maze::{
    Algorithm, Corridors, Design, FloorCount, Grid, PlaceError, Recipe, Setting, Shape, Size,
    Style, locate,
};

const LONGEST_SIDE: u32 = 10_000;
const MOST_RINGS: u32 = 2_000;
const MOST_TILES: usize = 4_000 * 4_000;
const MOST_CELLS_WITH_KEYS_OR_CROSSINGS: usize = 4_000 * 4_000;
/// The subject of the error message "… makes at most so many cells".
const WITH_KEYS_OR_CROSSINGS: &str = "with keys, bridges or floors, Scurry";
pub(crate) const CLASSIC_FIELD_SIDES: RangeInclusive<u32> = 4..=10;

/// The grid for a generated maze, if its style allows the size.
pub(crate) fn checked_grid(style: Style, shape: Shape, size: Size) -> Result<Grid, SettingsError> {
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

/// `grid` with this many floors, or an error if that is too many cells.
pub(crate) fn stacked(grid: Grid, floors: FloorCount) -> Result<Grid, SettingsError> {
    let (size, most) = (grid.size(), MOST_CELLS_WITH_KEYS_OR_CROSSINGS);
    grid.with_floors(floors).ok_or(SettingsError::TooManyCells {
        size,
        maker: WITH_KEYS_OR_CROSSINGS,
        most,
    })
}

impl Recipe {
    /// Checks that any start and goal given as positions are on the grid, and are not the same
    /// cell.
    pub(crate) fn check_ends(&self) -> Result<(), PlaceError> {
        for (setting, at) in self.placed_ends() {
            locate(self.grid, setting, at)?;
        }
        match self.from {
            Some(at) if self.from == self.to && self.grid.floors() == 1 => {
                Err(PlaceError::StartIsGoal(at))
            }
            _ => Ok(()),
        }
    }

    /// Refuses, before any long work, whatever can be refused without building.
    pub(crate) fn check(&self) -> Result<(), SettingsError> {
        let (shape, size) = (self.grid.shape(), self.grid.size());
        if let Design::Spelled(parts) = &self.design {
            return Ok(parts.clone().checked().map(drop)?);
        }
        checked_grid(self.design.style(), shape, size)?;
        self.check_ends()?;
        let most = self.design.algorithm().map_or(MOST_TILES, Algorithm::most_cells);
        if self.grid.cells_a_floor() as usize > most {
            let maker = self.design.algorithm().map_or(self.design.style().name(), Algorithm::name);
            return Err(SettingsError::TooManyCells { size, maker, most });
        }
        let within = |setting, count, range: RangeInclusive<u32>| {
            let (least, most) = (*range.start(), *range.end());
            if range.contains(&count) {
                Ok(())
            } else {
                Err(SettingsError::Count { setting, count, least, most })
            }
        };
        match &self.design {
            _ if self.has_keys_or_crossings()
                && self.grid.cell_count() > MOST_CELLS_WITH_KEYS_OR_CROSSINGS =>
            {
                Err(SettingsError::TooManyCells {
                    size,
                    maker: WITH_KEYS_OR_CROSSINGS,
                    most: MOST_CELLS_WITH_KEYS_OR_CROSSINGS,
                })
            }
            Design::Corridors(Corridors { bridges, .. })
                if bridges.get() > 0 && shape != Shape::Square =>
            {
                Err(SettingsError::OnlyFor { setting: Setting::Bridges, only: "`shape` square" })
            }
            Design::Corridors(Corridors { algorithm, mask, .. }) => {
                let is_misfit =
                    algorithm.needs_full_square() && (shape != Shape::Square || mask.is_some());
                if is_misfit { Err(SettingsError::NeedsFullSquare(*algorithm)) } else { Ok(()) }
            }
            _ if shape != Shape::Square => Err(SettingsError::OnlyFor {
                setting: Setting::Shape,
                only: "corridors that are not classic",
            }),
            Design::ClassicCorridors | Design::Spelled(_) => Ok(()),
            Design::Field(field) => {
                if field.classic.is_some()
                    && (size.width != size.height || !CLASSIC_FIELD_SIDES.contains(&size.width))
                {
                    return Err(SettingsError::ClassicFieldSize(size));
                }
                within(Setting::Obstacles, field.obstacles, feasible_obstacles(self)?)
            }
            Design::Cave(cave) => within(Setting::Open, cave.open, feasible_open(self)?),
        }
    }
}

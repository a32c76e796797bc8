//! What a player asks for, and how that becomes a recipe: the instructions that always build the
//! same maze.

use super::{
    SettingsError, checked_grid, difficulty,
    puzzle::{self, Mix},
    stacked,
    tiles::{Inside, feasible_obstacles, feasible_open},
};
use crate::maze::{
    Algorithm, CatCount, Corridors, CrateCount, CrumbCount, Design, Dice, Ends, FlapCount,
    FloorCount, HoleCount, KeyCount, Layout, Level, Mask, Maze, Percent, Position, Progress,
    Recipe, Setting, Shape, Size, Style, SwitchCount,
    model::{Cave, Field},
};

const DEFAULT_LEVEL: u32 = 4;
/// The default length of a masked maze's longer side. An outline cannot be made out at the usual
/// size.
const MASK_SIDE: f32 = 29.0;
/// The default number of rings in a circular maze with a mask.
const MASK_RINGS: u32 = 16;

/// What kind of maze to make. The same settings always give the same maze.
///
/// Start from [`Settings::default`] and set the fields you need.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// What the maze is made of.
    pub style: Style,
    /// Its size, or `None` for the style's default, which for a puzzle grows with its level. Fields
    /// and caves count their border.
    pub size: Option<Size>,
    /// How hard it is. `None` means 4, unless `algorithm` is set: the maze is then whatever that
    /// algorithm carves.
    pub difficulty: Option<Level>,
    /// The text that the random choices are drawn from. Any text will do.
    pub seed: String,
    /// Where the start is, on a square grid.
    pub from: Option<Position>,
    /// Where the goal is, on a square grid.
    pub to: Option<Position>,
    /// Whether to make the style's classic form, a simpler one with its own rules and default size.
    pub classic: bool,
    /// The exact count of a field's inner obstacles.
    pub obstacles: Option<u32>,
    /// The exact count of a cave's open inner tiles.
    pub open: Option<u32>,
    /// How corridors are carved, or `None` to leave that to the difficulty.
    pub algorithm: Option<Algorithm>,
    /// The shape of the cells.
    pub shape: Shape,
    /// The share of dead ends to open, which makes loops.
    pub loops: Percent,
    /// An area to fill, in place of the whole grid.
    pub mask: Option<Mask>,
    /// Whether the player sees only along corridors.
    pub fog: bool,
    /// How many crumbs must be collected.
    pub crumbs: CrumbCount,
    /// How many cats a puzzle has. `None` means one, or none on ice.
    pub cats: Option<CatCount>,
    /// Whether a puzzle has ice.
    pub ice: bool,
    /// How many mouse holes a puzzle with a cat has.
    pub holes: HoleCount,
    /// How many one-way flaps a puzzle has.
    pub flaps: FlapCount,
    /// How many switches a puzzle has. The search chooses one to four shutters for them.
    pub switches: SwitchCount,
    /// How many crates a puzzle with a cat or ice has.
    pub crates: CrateCount,
    /// How many keys a puzzle or a maze of corridors has, each with its gate.
    pub keys: KeyCount,
    /// How often square corridors cross over each other.
    pub bridges: Percent,
    /// How many floors of corridors there are. `size` is one floor's.
    pub floors: FloorCount,
    /// Where the start and the goal are. `None` leaves that to the style, or to `from` and `to`.
    pub ends: Option<Ends>,
}

impl Settings {
    /// Makes the maze.
    pub fn generate(&self) -> Result<Maze, SettingsError> {
        self.recipe()?.build()
    }

    /// The settings for maze number `index` of a batch. Number 0 is this maze itself.
    pub(crate) fn in_batch(&self, index: usize) -> Self {
        let seed =
            if index == 0 { self.seed.clone() } else { format!("{}/{}", self.seed, index + 1) };
        Self { seed, ..self.clone() }
    }

    pub(crate) fn size_or_default(&self) -> Size {
        self.size.unwrap_or_else(|| match (self.style, self.classic, &self.mask) {
            (Style::Corridors, false, Some(mask))
                if let Some(size) = mask.letter_size(self.shape) =>
            {
                size
            }
            (Style::Corridors, false, mask) if self.shape == Shape::Circle => {
                let rings = if mask.is_some() { MASK_RINGS } else { 8 };
                Size::new(rings, rings)
            }
            (Style::Corridors, false, Some(mask)) => {
                let proportions = mask.proportions();
                let sides = proportions * (MASK_SIDE / proportions.x.max(proportions.y));
                // Triangles are narrow and tall, and rows of hexagons overlap.
                let stretch = match self.shape {
                    Shape::Triangle => 1.32,
                    Shape::Hex => 0.93,
                    _ => 1.0,
                };
                Size::new(
                    ((sides.x * stretch).round() as u32).max(2),
                    ((sides.y / stretch).round() as u32).max(2),
                )
            }
            (Style::Corridors, false, None) => Size::new(16, 10),
            (Style::Field, false, _) => Size::new(14, 10),
            (Style::Cave, false, _) => Size::new(25, 17),
            (Style::Corridors, true, _) => Size::new(20, 10),
            (Style::Field, true, _) => Size::new(10, 10),
            (Style::Cave, true, _) => Size::new(15, 15),
            (Style::Puzzle, ..) => self.mix().usual_size(self.level()),
        })
    }

    pub(crate) fn level(&self) -> Level {
        self.difficulty.unwrap_or(Level::clamped(DEFAULT_LEVEL))
    }

    /// Whether a difficulty can be set. Classic corridors and classic caves have none.
    pub(crate) fn takes_difficulty(&self) -> bool {
        !self.classic || self.style == Style::Field
    }

    /// Whether shape, algorithm, loops and mask apply.
    pub(crate) fn takes_carving(&self) -> bool {
        !self.classic && self.style == Style::Corridors
    }

    pub(crate) fn takes_keys(&self) -> bool {
        self.takes_carving() || self.style == Style::Puzzle
    }

    pub(crate) fn cat_count(&self) -> CatCount {
        let usual = self.style == Style::Puzzle && !self.ice;
        self.cats.unwrap_or(CatCount::clamped(usual.into()))
    }

    /// Whether these settings make mazes that are no puzzle, and have one floor, no keys and no
    /// bridges.
    pub(crate) fn is_plain(&self) -> bool {
        self.style != Style::Puzzle
            && self.keys.get() + self.bridges.get() == 0
            && self.floors.get() == 1
    }

    /// What a puzzle with these settings has on its board.
    fn mix(&self) -> Mix {
        Mix {
            cats: self.cat_count().get() as usize,
            ice: self.ice,
            holes: self.holes.get() as usize,
            flaps: self.flaps.get() as usize,
            switches: self.switches.get() as usize,
            crates: self.crates.get() as usize,
            keys: self.keys.get() as usize,
            crumbs: self.crumbs.get() as usize,
        }
    }

    /// Finds the recipe, which may take a search.
    pub(crate) fn recipe(&self) -> Result<Recipe, SettingsError> {
        self.recipe_watched(&Progress::default())
    }

    /// Finds the recipe, and reports to `progress`. Only the search for a puzzle is long enough to
    /// report anything.
    pub(crate) fn recipe_watched(&self, progress: &Progress) -> Result<Recipe, SettingsError> {
        let recipe = self.first_candidate()?;
        if self.style == Style::Puzzle {
            let board = puzzle::search(&recipe, self.mix(), self.level(), progress)?;
            return Ok(Recipe::spelled(board.checked()?, false));
        }
        Ok(if self.is_searched() {
            difficulty::search(recipe, self.level())
        } else if self.keys.get() > 0 {
            difficulty::with_room(recipe)
        } else {
            recipe
        })
    }

    /// Whether many seeds are tried to meet a level. They are not for a classic maze, or if an
    /// algorithm is named with no difficulty.
    fn is_searched(&self) -> bool {
        !self.classic && (self.difficulty.is_some() || self.algorithm.is_none())
    }

    /// Checks the settings, and shapes a recipe to their level without searching.
    pub(crate) fn first_candidate(&self) -> Result<Recipe, SettingsError> {
        self.check_combination()?;
        if self.style == Style::Puzzle {
            puzzle::check(self.mix(), self.size_or_default())?;
        }
        let mut recipe = Recipe {
            grid: stacked(
                checked_grid(self.style, self.shape, self.size_or_default())?,
                self.floors,
            )?,
            seed: Dice::from_text(&self.seed).word(),
            // This is a stand-in. The real design is set below, since it may depend on the ends.
            design: Design::ClassicCorridors,
            from: self.from,
            to: self.to,
            ends: self.ends,
            crumbs: self.crumbs,
            fog: self.fog,
        };
        self.settle_ends(&mut recipe);
        recipe.check_ends()?;
        if let Some(least) = self.mask.as_ref().and_then(|mask| mask.least_size(recipe.grid)) {
            return Err(SettingsError::SmallLetters { least });
        }
        recipe.design = match self.style {
            Style::Corridors if self.classic => Design::ClassicCorridors,
            Style::Corridors => Design::Corridors(self.corridors()),
            Style::Field => Design::Field(self.field(&recipe)?),
            Style::Cave => Design::Cave(self.cave(&recipe)?),
            Style::Puzzle => Design::Spelled(puzzle::first_board(&recipe, self.mix()).into()),
        };
        recipe.check()?;
        Ok(recipe)
    }

    /// Replaces the recipe's `ends` with positions, or with nothing, wherever that gives the same
    /// maze. Version 1 and 2 codes can hold positions, but not `ends`.
    fn settle_ends(&self, recipe: &mut Recipe) {
        let Some(ends) = self.ends else { return };
        let grid = recipe.grid;
        if self.takes_carving() {
            let is_usual =
                ends == Ends::Corners && self.shape == Shape::Square && self.mask.is_none();
            if is_usual {
                recipe.ends = None;
            }
            return;
        }
        let (inset, last) = (u32::from(self.style.has_tiles()), grid.size());
        let is_border = |cell| {
            let Position { x, y } = grid.position(cell);
            x.min(y) < inset || x + inset >= last.width || y + inset >= last.height
        };
        let cells = ends.place(&Layout::with_solid(grid, is_border), recipe.seed);
        let [from, to] = [cells.unzip().0, cells.unzip().1].map(|end| Some(grid.position(end?)));
        (recipe.from, recipe.to) = match (self.style, ends) {
            // A cave's usual ends are gaps at its corners.
            (Style::Cave, Ends::Corners) => (None, None),
            (Style::Cave, Ends::Centre) => (None, to),
            (Style::Cave, Ends::Sides) => (
                from.map(|at| Position { x: 0, ..at }),
                to.map(|at| Position { x: at.x + 1, ..at }),
            ),
            _ => (from, to),
        };
        recipe.ends = recipe.ends.filter(|&ends| ends == Ends::Farthest);
    }

    /// Refuses any setting that does not apply beside the others.
    fn check_combination(&self) -> Result<(), SettingsError> {
        let carved = (self.takes_carving(), "corridors that are not classic");
        let is_puzzle = self.style == Style::Puzzle;
        let (puzzle, no_puzzle) =
            ((is_puzzle, "`style` puzzle"), (!is_puzzle, "styles other than puzzle"));
        // Each rule is a setting, whether it is set, and then whether it applies and what it is
        // only for.
        let rules = [
            (Setting::Classic, self.classic, no_puzzle),
            (Setting::Fog, self.fog, no_puzzle),
            (Setting::Ends, self.ends.is_some(), no_puzzle),
            (
                Setting::Ends,
                self.ends.is_some(),
                (self.from.or(self.to).is_none(), "mazes with no `from` or `to`"),
            ),
            (Setting::Cats, self.cat_count().get() > 0, puzzle),
            (Setting::Ice, self.ice, puzzle),
            (Setting::Flaps, self.flaps.get() > 0, puzzle),
            (Setting::Switches, self.switches.get() > 0, puzzle),
            (
                Setting::Crates,
                self.crates.get() > 0,
                (
                    is_puzzle && (self.cat_count().get() > 0 || self.ice),
                    "`style` puzzle with a cat or `ice`",
                ),
            ),
            (
                Setting::Holes,
                self.holes.get() > 0,
                (
                    is_puzzle && self.cat_count().get() > 0,
                    "`style` puzzle with a cat (beside `ice`, give `cats` 1)",
                ),
            ),
            (
                Setting::Keys,
                self.keys.get() > 0,
                (self.takes_keys(), "puzzles, and corridors that are not classic"),
            ),
            (Setting::Shape, self.shape != Shape::Square, carved),
            (Setting::Algorithm, self.algorithm.is_some(), carved),
            (Setting::Loops, self.loops.get() > 0, carved),
            (Setting::Bridges, self.bridges.get() > 0, carved),
            (Setting::Floors, self.floors.get() > 1, carved),
            (Setting::Mask, self.mask.is_some(), carved),
            (
                Setting::Obstacles,
                self.obstacles.is_some(),
                (self.style == Style::Field, "`style` field"),
            ),
            (Setting::Open, self.open.is_some(), (self.style == Style::Cave, "`style` cave")),
            (
                Setting::Difficulty,
                self.difficulty.is_some(),
                (
                    self.takes_difficulty(),
                    "fields and mazes that are not classic: classic corridors and caves have none",
                ),
            ),
        ];
        let misfit = rules.into_iter().find(|&(_, is_set, (applies, _))| is_set && !applies);
        match misfit {
            Some((setting, _, (_, only))) => Err(SettingsError::OnlyFor { setting, only }),
            None => Ok(()),
        }
    }

    fn corridors(&self) -> Corridors {
        let mut corridors = Corridors::plain(self.algorithm.unwrap_or(Algorithm::GrowingTree));
        if self.is_searched() {
            (corridors.root, corridors.winding) =
                difficulty::tree(corridors.algorithm, self.level());
        }
        Corridors {
            loops: self.loops,
            mask: self.mask.clone(),
            keys: self.keys,
            bridges: self.bridges,
            ..corridors
        }
    }

    fn field(&self, recipe: &Recipe) -> Result<Field, SettingsError> {
        let usual = if self.classic {
            recipe.grid.width() * self.level().get() / 10
        } else {
            difficulty::obstacles(Inside(recipe.grid).size(), self.level())
        };
        let most = *feasible_obstacles(recipe)?.end();
        Ok(Field {
            obstacles: self.obstacles.unwrap_or(usual.min(most)),
            classic: self.classic.then(|| self.level()),
        })
    }

    fn cave(&self, recipe: &Recipe) -> Result<Cave, SettingsError> {
        let inside = Inside(recipe.grid);
        let usual = if self.classic {
            // 130 of the 13×13 inner tiles, and the same share at other sizes.
            (u64::from(inside.count()) * 130 / 169) as u32
        } else {
            difficulty::open_tiles(inside.size(), self.level())
        };
        let least = *feasible_open(recipe)?.start();
        Ok(Cave {
            open: self.open.unwrap_or(usual.max(least)),
            twist: (!self.classic).then(|| self.level()),
        })
    }
}

/// A seed that is easy to say and type, such as `brie-48213`.
pub(crate) fn random_seed() -> String {
    const CHEESES: [&str; 16] = [
        "asiago", "brie", "cheddar", "colby", "comte", "edam", "feta", "fontina", "gouda",
        "gruyere", "havarti", "manchego", "paneer", "ricotta", "stilton", "swiss",
    ];
    // A system with no randomness to give still gets a maze.
    let mut dice = Dice::new(getrandom::u64().unwrap_or_default());
    format!("{}-{}", CHEESES[dice.index(CHEESES.len())], dice.below(100_000))
}

/// A number that differs from one call to the next, for telling things apart.
pub(crate) fn random_number() -> u32 {
    getrandom::u32().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::{difficulty::candidate_count, *};

    #[test]
    fn a_random_walk_along_a_narrow_maze_is_not_repeated() {
        let count = |algorithm, width, height| {
            let (algorithm, size) = (Some(algorithm), Some(Size::new(width, height)));
            let settings = Settings { algorithm, size, ..Default::default() };
            candidate_count(&settings.first_candidate().unwrap())
        };
        for walk in [Algorithm::AldousBroder, Algorithm::Wilson] {
            assert_eq!([count(walk, 10_000, 1), count(walk, 2, 5_000)], [0, 0]);
            assert_eq!(count(walk, 40, 40), count(Algorithm::Prim, 40, 40));
        }
    }
}

//! Changing one of a maze's settings, as a control on the panel does. Any other setting that cannot
//! be combined with the new value is reset.

use std::ops::RangeInclusive;

use bevy::prelude::Resource;

use super::mixes;
use crate::{
    maze::{
        Algorithm, CLASSIC_FIELD_SIDES, CatCount, CrateCount, CrumbCount, Design, Ends, FlapCount,
        FloorCount, HoleCount, KeyCount, Level, MOST_PUZZLE_CRUMBS, Mask, Maze, Percent, Recipe,
        Settings, Shape, Size, Style, SwitchCount, puzzle_sides, random_seed,
    },
    platform::LONGEST_SIDE,
};

const MOST_RINGS: u32 = LONGEST_SIDE / 2;
/// An outline cannot be made out on a smaller grid.
const LEAST_MASKED_SIDE: u32 = 20;

/// A new value for one setting.
#[derive(Clone, Debug, PartialEq)]
pub enum Tweak {
    Style(Style),
    Classic(bool),
    Width(u32),
    Height(u32),
    Difficulty(Level),
    Seed(String),
    Shape(Shape),
    Algorithm(Option<Algorithm>),
    Loops(Percent),
    Mask(Option<Mask>),
    Crumbs(CrumbCount),
    Fog(bool),
    Cats(CatCount),
    Ice(bool),
    Holes(HoleCount),
    Flaps(FlapCount),
    Switches(SwitchCount),
    Crates(CrateCount),
    /// Gives a puzzle another mix of pieces, and another seed.
    Surprise,
    Keys(KeyCount),
    Bridges(Percent),
    Floors(FloorCount),
    Ends(Option<Ends>),
}

impl Tweak {
    /// Returns the settings with this change made, and with the others adjusted to fit it.
    pub fn apply(self, settings: &Settings) -> Settings {
        let mut settings = settings.clone();
        let size = settings.size_or_default();
        // A puzzle's usual size follows its level and its pieces, and should go on doing so.
        let usual = Settings { size: None, ..settings.clone() }.size_or_default();
        if settings.style == Style::Puzzle && size == usual {
            settings.size = None;
        }
        // Exact counts and places come from the command line, and fit only the grid they came with.
        if !matches!(
            self,
            Self::Seed(_) | Self::Crumbs(_) | Self::Fog(_) | Self::Loops(_) | Self::Algorithm(_)
        ) {
            (settings.from, settings.to, settings.obstacles, settings.open) =
                (None, None, None, None);
        }
        match self {
            Self::Style(style) => {
                // What suits a long maze would crowd a small board, and the other way round.
                if (style == Style::Puzzle) != (settings.style == Style::Puzzle) {
                    (settings.crumbs, settings.keys) = Default::default();
                }
                (settings.style, settings.size) = (style, None)
            }
            Self::Classic(classic) => (settings.classic, settings.size) = (classic, None),
            Self::Width(width) if has_one_side(&settings) => {
                settings.size = Some(Size::new(width, width))
            }
            Self::Width(width) => settings.size = Some(Size { width, ..size }),
            Self::Height(height) => settings.size = Some(Size { height, ..size }),
            Self::Difficulty(level) => settings.difficulty = Some(level),
            Self::Seed(seed) => settings.seed = seed,
            Self::Shape(shape) => {
                let is_round = shape == Shape::Circle || settings.shape == Shape::Circle;
                settings.size = settings.size.filter(|_| !is_round && !has_letters(&settings.mask));
                settings.shape = shape;
            }
            Self::Algorithm(algorithm) => {
                (settings.algorithm, settings.difficulty) = (algorithm, Some(settings.level()))
            }
            Self::Loops(loops) => settings.loops = loops,
            Self::Mask(mask) => {
                let suits = |size: &Size| {
                    size.width.min(size.height) >= LEAST_MASKED_SIDE
                        && !has_letters(&mask)
                        && !has_letters(&settings.mask)
                };
                settings.size = settings.size.filter(suits);
                settings.mask = mask;
            }
            Self::Crumbs(crumbs) => settings.crumbs = crumbs,
            Self::Fog(fog) => settings.fog = fog,
            Self::Cats(cats) => settings.cats = Some(cats),
            Self::Ice(ice) => {
                // A puzzle needs some kind of piece. If the ice was its last, the count of cats is
                // unset so that it gets the usual cat, or `reconciled` would bring the ice back.
                let is_last = !ice && !has_piece_besides_ice(&settings);
                (settings.cats, settings.ice) =
                    (Some(settings.cat_count()).filter(|_| !is_last), ice)
            }
            Self::Holes(holes) => {
                settings.holes = holes;
                add_cat_if(holes.get() > 0, &mut settings);
            }
            Self::Flaps(flaps) => settings.flaps = flaps,
            Self::Switches(switches) => settings.switches = switches,
            Self::Crates(crates) => {
                settings.crates = crates;
                add_cat_if(crates.get() > 0 && !settings.ice, &mut settings);
            }
            Self::Surprise => settings = mixes::surprise(&reseeded(&settings)),
            Self::Keys(keys) => settings.keys = keys,
            Self::Bridges(bridges) => settings.bridges = bridges,
            Self::Floors(floors) => settings.floors = floors,
            Self::Ends(ends) => settings.ends = ends,
        }
        reconciled(settings)
    }
}

/// Gives a puzzle a cat, if it has none and a piece that was just asked for needs one.
fn add_cat_if(is_needed: bool, settings: &mut Settings) {
    if is_needed && settings.cat_count().get() == 0 {
        settings.cats = Some(CatCount::clamped(1));
    }
}

/// Whether a puzzle would have a piece without its ice. Holes and crates cannot stand alone.
fn has_piece_besides_ice(settings: &Settings) -> bool {
    settings.cat_count().get()
        + settings.keys.get()
        + settings.flaps.get()
        + settings.switches.get()
        > 0
}

/// Whether the mask spells out text, which needs a grid sized for that text.
fn has_letters(mask: &Option<Mask>) -> bool {
    mask.as_ref().is_some_and(|mask| mask.text().is_some())
}

/// Resets or clamps every setting that does not fit the others.
fn reconciled(mut settings: Settings) -> Settings {
    if settings.style == Style::Puzzle {
        (settings.classic, settings.fog, settings.ends) = (false, false, None);
        settings.crumbs = settings.crumbs.min(most_crumbs(&settings));
        settings.ice |= !has_piece_besides_ice(&settings);
    } else {
        (settings.cats, settings.ice, settings.flaps, settings.switches) = Default::default();
    }
    if settings.cat_count().get() == 0 {
        settings.holes = HoleCount::default();
        if !settings.ice {
            settings.crates = CrateCount::default();
        }
    }
    if !settings.takes_keys() {
        settings.keys = KeyCount::default();
    }
    if !settings.takes_carving() {
        (settings.shape, settings.algorithm, settings.loops, settings.mask) = Default::default();
        settings.floors = FloorCount::default();
    }
    if !takes_bridges(&settings) {
        settings.bridges = Percent::default();
    }
    settings.algorithm = settings.algorithm.filter(|&algorithm| allows(&settings, algorithm));
    settings.difficulty = settings.difficulty.filter(|_| settings.takes_difficulty());
    let sides = side_range(&settings);
    let fit = |side: u32| side.clamp(*sides.start(), *sides.end());
    settings.size = settings.size.map(|size| Size::new(fit(size.width), fit(size.height)));
    settings
}

/// Which way up the screen is, for mazes whose size the player has not chosen.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum ScreenShape {
    #[default]
    Wide,
    Tall,
}

impl ScreenShape {
    /// Turns a size that was meant for a wide screen on its side, if this screen is tall.
    pub fn turn(self, size: Size) -> Size {
        if self == Self::Tall { Size::new(size.height, size.width) } else { size }
    }

    /// Gives settings with no size the usual one, turned to suit.
    pub fn suit(self, settings: Settings) -> Settings {
        // Classic sizes and outlines are fixed, and triangles are tall already.
        let can_turn =
            !settings.classic && settings.mask.is_none() && settings.shape != Shape::Triangle;
        let usual = settings.size_or_default();
        let turned = Some(self.turn(usual)).filter(|&turned| can_turn && turned != usual);
        Settings { size: settings.size.or(turned), ..settings }
    }

    /// Like [`Self::suit`], but it also replaces a size that was only the usual one turned for a
    /// tall screen, since the screen may have turned since.
    pub fn suit_again(self, settings: Settings) -> Settings {
        let sizeless = Settings { size: None, ..settings.clone() };
        let was_turned = Self::Tall.suit(sizeless.clone()).size == settings.size;
        self.suit(if was_turned { sizeless } else { settings })
    }
}

pub fn most_crumbs(settings: &Settings) -> CrumbCount {
    CrumbCount::clamped(if settings.style == Style::Puzzle { MOST_PUZZLE_CRUMBS } else { u32::MAX })
}

pub fn takes_bridges(settings: &Settings) -> bool {
    settings.takes_carving() && settings.shape == Shape::Square
}

/// Whether `algorithm` can carve the grid that these settings describe.
pub fn allows(settings: &Settings, algorithm: Algorithm) -> bool {
    !algorithm.needs_full_square() || (settings.shape == Shape::Square && settings.mask.is_none())
}

/// Whether one number gives the size, as for a circle or a classic field.
pub fn has_one_side(settings: &Settings) -> bool {
    settings.shape == Shape::Circle || (settings.classic && settings.style == Style::Field)
}

/// The widths and heights that the panel offers with these settings. For a circle they count rings.
pub fn side_range(settings: &Settings) -> RangeInclusive<u32> {
    let least = if settings.style.has_tiles() { 4 } else { 2 };
    match settings.style {
        Style::Field if settings.classic => CLASSIC_FIELD_SIDES,
        Style::Puzzle => puzzle_sides(settings.cat_count().get() > 0),
        _ if settings.shape == Shape::Circle => {
            least..=(MOST_RINGS.pow(2) / settings.floors.get()).isqrt()
        }
        _ => least..=(LONGEST_SIDE.pow(2) / settings.floors.get()).isqrt(),
    }
}

pub fn reseeded(settings: &Settings) -> Settings {
    Settings { seed: random_seed(), ..settings.clone() }
}

/// Settings for a new maze that is one level harder. The maze also grows a little if it is small,
/// or if there is no level left to climb.
pub fn harder(settings: &Settings) -> Settings {
    let (mut settings, level) = (reseeded(settings), settings.level());
    let next_level = Level::clamped(level.get() + 1);
    let Size { width, height } = settings.size_or_default();
    let usual = Settings { size: None, ..settings.clone() }.size_or_default();
    if settings.takes_difficulty() && next_level > level {
        settings = Tweak::Difficulty(next_level).apply(&settings);
        if width >= usual.width || height >= usual.height {
            return settings;
        }
    }
    let grown = |side: u32| side.saturating_add(side.div_ceil(8));
    Tweak::Height(grown(height)).apply(&Tweak::Width(grown(width)).apply(&settings))
}

/// Settings for more mazes like the one that `recipe` builds. A recipe has no seed text, and most
/// have no difficulty either, so `level` stands in.
pub fn like(recipe: &Recipe, level: Level) -> Settings {
    let mut settings = Settings {
        style: recipe.design.style(),
        size: Some(recipe.grid.size()),
        difficulty: Some(recipe.design.classic_level().unwrap_or(level)),
        classic: recipe.design.is_classic(),
        shape: recipe.grid.shape(),
        mask: recipe.design.mask().cloned(),
        ends: recipe.ends,
        fog: recipe.fog,
        crumbs: recipe.crumbs,
        ..Settings::default()
    };
    if let Design::Corridors(corridors) = &recipe.design {
        settings.algorithm =
            Some(corridors.algorithm).filter(|&algorithm| algorithm != Algorithm::GrowingTree);
        (settings.loops, settings.keys) = (corridors.loops, corridors.keys);
        (settings.bridges, settings.floors) =
            (corridors.bridges, FloorCount::clamped(recipe.grid.floors()));
    }
    if let Design::Spelled(board) = &recipe.design
        && board.is_puzzle_board()
    {
        settings = mixes::with_pieces(|kind| board.pieces.count(kind), settings);
    }
    reconciled(settings)
}

/// Settings for more puzzles like one from a code or a file.
pub fn like_puzzle(maze: &Maze) -> Settings {
    let settings =
        Settings { style: Style::Puzzle, size: Some(maze.grid().size()), ..Settings::default() };
    reconciled(mixes::with_pieces(|kind| maze.pieces().count(kind), settings))
}

//! The flags that say which maze to make.

use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
    str::FromStr,
};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{
    Failure, console,
    input::{EndFlags, parse_code},
};
use crate::{
    formats::{self, ReadError},
    maze::{
        Algorithm, BadValue, CatCount, Challenge, Code, CrateCount, CrumbCount, Ends, FlapCount,
        FloorCount, HoleCount, KeyCount, Level, Levels, Mask, Outline, Percent, Settings, Shape,
        Shared, Size, Style, SwitchCount, UnknownName, random_seed,
    },
};

/// The flags that only a new maze can use.
pub(super) const GENERATION_FLAGS: [&str; 23] = [
    "ends_at",
    "mask_text",
    "style",
    "size",
    "difficulty",
    "seed",
    "classic",
    "obstacles",
    "open",
    "algorithm",
    "shape",
    "loops",
    "mask",
    "crumbs",
    "cats",
    "ice",
    "holes",
    "flaps",
    "switches",
    "crates",
    "keys",
    "bridges",
    "floors",
];

/// Parses one of `all` by name, and lists the names in the help.
pub(super) fn one_of<T>(all: &[T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = UnknownName> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|name| name.parse::<T>())
}

/// The value of `--difficulty`: one level, or a range for a set of mazes to rise through.
#[derive(Clone, Copy, PartialEq)]
enum Difficulty {
    One(Level),
    Rising(Levels),
}

impl FromStr for Difficulty {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        if text.contains(['-', '–']) {
            text.parse().map(Self::Rising)
        } else {
            text.parse().map(Self::One)
        }
    }
}

#[derive(Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Settings")]
pub(super) struct SettingsFlags {
    /// What the maze is made of [default: corridors]
    #[arg(long, ignore_case = true, value_parser = one_of(Style::ALL, Style::name))]
    style: Option<Style>,
    /// Cells across and down, or a circle's rings [default: 16x10, field 14x10, cave 25x17, circle 8, puzzle by its level]
    #[arg(long, value_name = "N|WxH")]
    size: Option<Size>,
    /// How hard the maze is for its size, from 1 to 10; generate also takes a range to rise through [default: 4]
    #[arg(long, value_name = "N|A-B")]
    difficulty: Option<Difficulty>,
    /// Any text; the same seed and settings give the same maze [default: random]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    #[command(flatten)]
    pub ends: EndFlags,
    /// Where the start and the goal are, on any shape
    #[arg(long = "ends", value_name = "WHERE", conflicts_with_all = ["from", "to"], ignore_case = true)]
    #[arg(value_parser = one_of(Ends::ALL, Ends::name))]
    ends_at: Option<Ends>,
    /// Use the style's classic rules and default size
    #[arg(long)]
    classic: bool,
    /// The exact count of a field's inner obstacles
    #[arg(long, value_name = "N")]
    obstacles: Option<u32>,
    /// The exact count of a cave's open inner tiles
    #[arg(long, value_name = "N")]
    open: Option<u32>,
    /// How corridors are carved; without --difficulty, this gives a plain sample
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    algorithm: Option<Algorithm>,
    /// The shape of the cells [default: square]
    #[arg(long, ignore_case = true, value_parser = one_of(Shape::ALL, Shape::name))]
    shape: Option<Shape>,
    /// The percentage of dead ends to open, from 0 to 100
    #[arg(long, value_name = "N")]
    loops: Option<Percent>,
    /// An outline to fill: heart, star, mouse, tree, triangle, hexagon, ring, or the dark parts of a picture
    #[arg(long, value_name = "NAME|FILE")]
    mask: Option<PathBuf>,
    /// Letters to fill, such as a name; the route crosses them all
    #[arg(long, value_name = "TEXT", conflicts_with = "mask", value_parser = formats::text_mask)]
    mask_text: Option<Mask>,
    /// Let the player see only along corridors
    #[arg(long)]
    pub fog: bool,
    /// Things to collect before the goal counts, from 0 to 8
    #[arg(long, value_name = "N")]
    crumbs: Option<CrumbCount>,
    /// A puzzle's cats, from 0 to 2 [default: 1, or 0 with --ice]
    #[arg(long, value_name = "N")]
    cats: Option<CatCount>,
    /// Give a puzzle ice, on which the mouse slides
    #[arg(long)]
    ice: bool,
    /// Mouse holes that no cat fits through, from 0 to 3, in a puzzle with a cat
    #[arg(long, value_name = "N")]
    holes: Option<HoleCount>,
    /// One-way flaps, from 0 to 4, in a puzzle
    #[arg(long, value_name = "N")]
    flaps: Option<FlapCount>,
    /// Switches that open and shut shutters, from 0 to 2, in a puzzle
    #[arg(long, value_name = "N")]
    switches: Option<SwitchCount>,
    /// Crates to push, from 0 to 2, in a puzzle with a cat or ice
    #[arg(long, value_name = "N")]
    crates: Option<CrateCount>,
    /// Keys, each with its gate, from 0 to 4, in a puzzle or in corridors
    #[arg(long, value_name = "N")]
    keys: Option<KeyCount>,
    /// How often square corridors cross over each other, from 0 to 100
    #[arg(long, value_name = "N")]
    bridges: Option<Percent>,
    /// Floors of corridors joined by stairs, from 1 to 8; --size is one floor's
    #[arg(long, value_name = "N")]
    floors: Option<FloorCount>,
    /// A maze's code or a challenge, in place of all the other settings
    #[arg(long, conflicts_with_all = GENERATION_FLAGS, conflicts_with_all = ["from", "to", "fog"], value_parser = parse_code)]
    code: Option<Shared>,
}

impl SettingsFlags {
    pub fn are_absent(&self) -> bool {
        *self == Self::default()
    }

    /// Whether any flag says what kind of maze to make. A seed does not.
    pub fn names_a_kind(&self) -> bool {
        *self != Self { seed: self.seed.clone(), ..Self::default() }
    }

    /// The shape and the size, if nothing else was given.
    pub fn only_grid(&self) -> Option<(Shape, Option<Size>)> {
        let Self { shape, size, .. } = *self;
        (*self == Self { shape, size, ..Self::default() })
            .then_some((shape.unwrap_or_default(), size))
    }

    /// The run to beat, if `--code` was given a challenge.
    pub fn challenge(&self) -> Option<Challenge> {
        self.code.clone()?.challenge
    }

    /// The code that was given, either as `--code`, or as `--seed` with no other setting.
    pub fn code(&self) -> Option<Code> {
        let Some(in_seed) = self.seed.as_deref().and_then(Code::if_meant) else {
            return self.code.clone().map(|shared| shared.code);
        };
        let is_alone = *self == Self { seed: self.seed.clone(), ..Self::default() };
        let note = match &in_seed {
            Ok(_) if is_alone => return in_seed.ok(),
            Ok(_) => "--seed is a code, and with other settings it gives another maze".into(),
            Err(error) => {
                format!("--seed is used as plain text; if it is meant as a code, {error}")
            }
        };
        console::say("note", note);
        None
    }

    /// The range that `--difficulty` gave, if it did.
    pub fn levels(&self) -> Option<Levels> {
        if let Some(Difficulty::Rising(levels)) = self.difficulty { Some(levels) } else { None }
    }

    /// The settings for a single maze, which cannot take a range of difficulty.
    pub fn settings(&self) -> Result<Settings, Failure> {
        match self.levels() {
            Some(_) => {
                Err(Failure::new("--difficulty takes a range only in generate: give one level"))
            }
            None => self.settings_of_set(),
        }
    }

    /// The settings, checked as far as they can be without making a maze. A range of difficulty is
    /// allowed, and gives its first level.
    pub fn settings_of_set(&self) -> Result<Settings, Failure> {
        let outline = self.mask.as_deref().map(mask).transpose()?;
        let [from, to] = self.ends.cells()?;
        let settings = Settings {
            style: self.style.unwrap_or_default(),
            size: self.size,
            difficulty: self.difficulty.map(|difficulty| match difficulty {
                Difficulty::One(level) => level,
                Difficulty::Rising(levels) => Level::clamped(levels.first()),
            }),
            ends: self.ends_at,
            seed: self.seed.clone().unwrap_or_else(random_seed),
            from,
            to,
            classic: self.classic,
            obstacles: self.obstacles,
            open: self.open,
            algorithm: self.algorithm,
            shape: self.shape.unwrap_or_default(),
            loops: self.loops.unwrap_or_default(),
            mask: outline.or_else(|| self.mask_text.clone()),
            fog: self.fog,
            crumbs: self.crumbs.unwrap_or_default(),
            cats: self.cats,
            ice: self.ice,
            holes: self.holes.unwrap_or_default(),
            flaps: self.flaps.unwrap_or_default(),
            switches: self.switches.unwrap_or_default(),
            crates: self.crates.unwrap_or_default(),
            keys: self.keys.unwrap_or_default(),
            bridges: self.bridges.unwrap_or_default(),
            floors: self.floors.unwrap_or_default(),
        };
        settings.first_candidate().map_err(Failure::new)?;
        Ok(settings)
    }
}

/// The shape that `--mask` names. A built-in outline's name wins over a file of the same name.
fn mask(given: &Path) -> Result<Mask, Failure> {
    let unknown = match given.to_string_lossy().parse::<Outline>() {
        Ok(outline) => return Ok(outline.into()),
        Err(unknown) => unknown,
    };
    formats::read_mask(given).map_err(|error| match error {
        ReadError::Io(error) if error.kind() == ErrorKind::NotFound => {
            Failure::new(format_args!("--mask: {unknown}, or a picture that exists"))
        }
        error => Failure::new(format_args!("--mask {}: {error}", given.display())),
    })
}

//! `scurry generate`: making mazes from settings or codes, and writing them out.

use super::{
    Failure, console,
    output::OutputFlags,
    settings::{GENERATION_FLAGS, SettingsFlags},
};
use crate::{
    formats::{Age, Batch},
    maze::{Bounded, Code, Maze},
};

/// How many mazes `--age` makes when there is no `--count`.
const MAZES_FOR_AN_AGE: u32 = 12;

/// The most mazes that one command makes.
const MOST_MAZES: u32 = 100_000;

const EXAMPLES: &str = "\
Examples:
  scurry generate --size 12x6 --seed brie --solution
  scurry generate --style cave --classic --format classic
  scurry generate --shape circle --difficulty 8 -o circle.svg
  scurry generate --mask-text EMMA --landscape -o emma.pdf
  scurry generate --age 7 --solution -o booklet.pdf
  scurry generate --difficulty 1-10 --count 20 --per-page 4 --solution --title \"Rainy day\" -o mazes.pdf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// One code or several, in place of the settings
    #[arg(value_name = "CODE", conflicts_with_all = GENERATION_FLAGS)]
    #[arg(conflicts_with_all = ["from", "to", "fog", "code", "count", "age"])]
    mazes: Vec<Code>,
    /// How many mazes to make, all from the one seed; each SVG or PNG gets a numbered file [default: 1, one for each level of a range, or 12 with --age]
    #[arg(long, value_name = "N", conflicts_with = "code")]
    count: Option<Bounded<1, MOST_MAZES>>,
    /// A rising set for a child of this age: it chooses --difficulty and --per-page
    #[arg(long, value_name = "YEARS", conflicts_with_all = ["difficulty", "code"])]
    age: Option<Bounded<3, 120>>,
    #[command(flatten)]
    settings: SettingsFlags,
    #[command(flatten)]
    output: OutputFlags,
}

impl Arguments {
    pub fn run(mut self) -> Result<(), Failure> {
        let preset = self.age.map(|years| Age::of(years.get()).preset());
        let output = self.output.checked(preset.map(|(_, per_page)| per_page))?;
        let levels = preset.map(|(levels, _)| levels).or(self.settings.levels());
        let usual = match levels {
            _ if preset.is_some() => MAZES_FOR_AN_AGE,
            Some(levels) => levels.last() - levels.first() + 1,
            None => 1,
        };
        let count = self.count.map_or(usual, Bounded::get) as usize;
        if self.mazes.is_empty() && count == 1 && levels.is_none() {
            self.mazes.extend(self.settings.code());
        }
        let mazes = match self.mazes.is_empty() {
            true => Batch::Many { settings: self.settings.settings_of_set()?, count, levels },
            false => Batch::Several(self.mazes.iter().map(build).collect::<Result<_, _>>()?),
        };
        output.write(&mazes)
    }
}

fn build(code: &Code) -> Result<Maze, Failure> {
    let built = console::with_progress_bar(|progress| {
        progress.begin(code.recipe().grid.cell_count() as u64);
        code.recipe().build_watched(&mut progress.counter())
    });
    built.map_err(Failure::new)
}

//! `scurry generate`.

use super::{
    Failure, console,
    output::OutputFlags,
    settings::{SHAPING, SettingsFlags},
};
use crate::{
    formats::Batch,
    maze::{Bounded, Code},
};

const EXAMPLES: &str = "\
Examples:
  scurry generate --size 12x6 --seed brie --solution
  scurry generate --style cave --classic --format classic
  scurry generate --shape circle --difficulty 8 -o circle.svg
  scurry generate --count 12 --per-page 4 --solution --title \"Rainy day\" -o mazes.pdf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// A maze's code, in place of the settings
    #[arg(value_name = "CODE", conflicts_with_all = SHAPING)]
    #[arg(conflicts_with_all = ["from", "to", "fog", "code", "count"])]
    maze: Option<Code>,
    /// How many mazes to make, all from the one seed; each SVG or PNG gets a numbered file
    #[arg(long, value_name = "N", default_value = "1", conflicts_with = "code")]
    count: Bounded<1, { u32::MAX }>,
    #[command(flatten)]
    settings: SettingsFlags,
    #[command(flatten)]
    output: OutputFlags,
}

impl Arguments {
    pub fn run(self) -> Result<(), Failure> {
        let output = self.output.checked()?;
        let mazes =
            match self.maze.or_else(|| (self.count.get() == 1).then(|| self.settings.code())?) {
                Some(code) => {
                    let built = console::with_progress_bar(|progress| {
                        progress.begin(code.recipe().grid.cell_count() as u64);
                        code.recipe().build_watched(&mut progress.counter())
                    });
                    Batch::One(built.map_err(Failure::new)?)
                }
                None => Batch::Many {
                    settings: self.settings.settings()?,
                    count: self.count.get() as usize,
                },
            };
        output.write(&mazes)
    }
}

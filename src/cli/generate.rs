//! `scurry generate`: making mazes from settings, codes, a pack or a class list, and writing them out.

use std::path::{Path, PathBuf};

use super::{
    Failure, console, input,
    output::OutputFlags,
    settings::{GENERATION_FLAGS, SettingsFlags},
};
use crate::{
    formats::{self, Batch, ExportOptions},
    maze::{Age, Book, Bounded, Code, Maze, Pack},
};

/// The most mazes that one command makes.
const MOST_MAZES: u32 = 100_000;

const EXAMPLES: &str = "\
Examples:
  scurry generate --size 12x6 --seed brie --solution
  scurry generate --style cave --classic --format classic
  scurry generate --shape circle --difficulty 8 -o circle.svg
  scurry generate --mask-text EMMA --landscape -o emma.pdf
  scurry generate --names class.txt -o names.pdf
  scurry generate --count 5 --title \"Week 3\" --format code -o pack.txt
  scurry generate pack.txt --solution -o week-3.pdf
  scurry generate --age 7 --solution -o booklet.pdf
  scurry generate --difficulty 1-10 --count 20 --per-page 4 --solution --title \"Rainy day\" -o mazes.pdf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// One code or several, or a pack as a file or a link, in place of the settings
    #[arg(value_name = "CODE|PACK", conflicts_with_all = GENERATION_FLAGS)]
    #[arg(conflicts_with_all = ["from", "to", "fog", "code", "count", "age", "names"])]
    mazes: Vec<PathBuf>,
    /// How many mazes to make, all from the one seed; each SVG or PNG gets a numbered file [default: 1, one for each level of a range, or 12 with --age]
    #[arg(long, value_name = "N", conflicts_with = "code")]
    count: Option<Bounded<1, MOST_MAZES>>,
    /// A book for a child of this age, with a mix of mazes unless other settings name a kind
    #[arg(long, value_name = "YEARS", conflicts_with_all = ["difficulty", "code"])]
    age: Option<Bounded<3, 120>>,
    /// A name maze for each line of this text file, or each row of a one-column table; - reads standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["mask", "mask_text", "count", "age", "code", "from", "to"])]
    names: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingsFlags,
    #[command(flatten)]
    output: OutputFlags,
}

impl Arguments {
    pub fn run(self) -> Result<(), Failure> {
        let mut output = self.output.checked()?;
        let mazes = match (&self.mazes[..], self.age, &self.names) {
            ([], Some(years), _) => self.book(Age::of(years.get()), &mut output.options)?,
            ([], _, Some(file)) => self.name_mazes(file)?,
            ([], ..) => self.set()?,
            ([file], ..) if input::code_in(file)?.is_none() && is_file_or_link(file) => {
                let pack = read_pack(file)?;
                output.options.is_book = !pack.is_bare_code();
                if output.options.title.is_empty() {
                    output.options.title = pack.title().to_owned();
                }
                Batch::Pack(pack)
            }
            (codes, ..) => Batch::Several(
                codes.iter().map(|code| build(&parse(code)?)).collect::<Result<_, _>>()?,
            ),
        };
        output.write(&mazes)
    }

    fn book(&self, age: Age, options: &mut ExportOptions) -> Result<Batch, Failure> {
        options.is_book = true;
        Ok(Batch::Book(Book {
            age,
            count: self.count.map_or(Age::USUAL_COUNT, |count| count.get() as usize),
            settings: self.settings.settings_of_set()?,
            // Text can draw only plain square mazes.
            is_mixed: !self.settings.names_a_kind() && !options.format.is_text(),
        }))
    }

    fn name_mazes(&self, file: &Path) -> Result<Batch, Failure> {
        let list = input::load(file)?;
        let text = formats::text_of(&list.bytes)
            .map_err(|_| list.failure("this is not text: save the names as UTF-8 text or CSV"))?;
        let names = formats::class_list(&text).map_err(|error| list.failure(error))?;
        Ok(Batch::Names { settings: self.settings.settings()?, names })
    }

    /// The mazes that the settings give: one, a number of them, or one for each level of a range.
    fn set(&self) -> Result<Batch, Failure> {
        let levels = self.settings.levels();
        let usual = levels.map_or(1, |levels| levels.last() - levels.first() + 1);
        let count = self.count.map_or(usual, Bounded::get) as usize;
        if count == 1
            && levels.is_none()
            && let Some(code) = self.settings.code()
        {
            return Ok(Batch::One(build(&code)?));
        }
        Ok(Batch::Many { settings: self.settings.settings_of_set()?, count, levels })
    }
}

/// Whether an argument is meant as something to read, and not as a code.
fn is_file_or_link(given: &Path) -> bool {
    given.exists() || given.to_string_lossy().parse::<Code>().is_err()
}

fn read_pack(file: &Path) -> Result<Pack, Failure> {
    let file = input::load(file)?;
    file.pack()?.ok_or_else(|| {
        file.failure(
            "this is no pack, which has a maze's code on each line: convert takes other files",
        )
    })
}

fn parse(given: &Path) -> Result<Code, Failure> {
    given
        .to_string_lossy()
        .parse()
        .map_err(|error| Failure::new(format_args!("{}: {error}", given.display())))
}

fn build(code: &Code) -> Result<Maze, Failure> {
    let built = console::with_progress_bar(|progress| {
        progress.begin(code.recipe().grid.cell_count() as u64);
        code.recipe().build_watched(&mut progress.counter())
    });
    built.map_err(Failure::new)
}

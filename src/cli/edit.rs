//! `scurry edit`: opening the editor on a file, a code, a new maze, a blank grid or the last
//! drawing.

use std::path::PathBuf;

use super::{
    Failure,
    input::{self, UnclearEnds},
    play,
    settings::{GENERATION_FLAGS, SettingsFlags},
};
use crate::maze::{
    Shape, Size,
    draft::{Draft, Refusal},
};

const EXAMPLES: &str = "\
Examples:
  scurry edit                              Go on with the last drawing
  scurry edit --shape hex --size 12x9      A blank grid, with no other settings
  scurry edit --style puzzle --seed brie   A new maze to change
  scurry edit maze.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// A maze in text, a Moving AI map, a picture or photograph, Scurry's JSON or a code; - reads standard input
    #[arg(conflicts_with_all = GENERATION_FLAGS, conflicts_with = "code")]
    file: Option<PathBuf>,
    #[command(flatten)]
    walls: input::Walls,
    #[command(flatten)]
    settings: SettingsFlags,
}

impl Arguments {
    pub fn run(self) -> Result<(), Failure> {
        let flags = &self.settings;
        if flags.fog {
            return Err(Failure::new(
                "--fog is not for the editor: turn it on when you play the maze",
            ));
        }
        let Some(file) = &self.file else { return play::edit(self.draft()?, None) };
        let opened = input::read(file, flags.ends, &self.walls, UnclearEnds::Guess)
            .map_err(|unread| unread.failure)?;
        play::edit(Some(Draft::of(&opened.import.maze).map_err(Failure::new)?), Some(&opened))
    }

    /// The drawing that the flags ask for. `None` if there are no flags, which resumes the last
    /// one.
    fn draft(&self) -> Result<Option<Draft>, Failure> {
        let flags = &self.settings;
        let maze = match flags.code() {
            Some(code) => {
                check_size(code.recipe().grid.cell_count())?;
                code.build().map_err(Failure::new)?
            }
            None if flags.are_absent() => return Ok(None),
            None if let Some((shape, size)) = flags.only_grid() => {
                return blank(shape, size).map(Some);
            }
            None => {
                let settings = flags.settings()?;
                check_size(settings.first_candidate().map_err(Failure::new)?.grid.cell_count())?;
                settings.generate().map_err(Failure::new)?
            }
        };
        Draft::of(&maze).map(Some).map_err(Failure::new)
    }
}

fn check_size(cells: usize) -> Result<(), Failure> {
    if cells <= Draft::MOST_CELLS { Ok(()) } else { Err(Failure::new(Refusal::TooLarge)) }
}

fn blank(shape: Shape, size: Option<Size>) -> Result<Draft, Failure> {
    let (size, sides) = (size.unwrap_or(Draft::usual_size(shape)), Draft::sides(shape));
    if sides.contains(&size.width) && sides.contains(&size.height) {
        Ok(Draft::blank(shape, size))
    } else {
        Err(Failure::new(format_args!(
            "the editor takes a --size from {} to {} for --shape {shape}",
            sides.start(),
            sides.end()
        )))
    }
}

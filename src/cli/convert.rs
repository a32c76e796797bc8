//! `scurry convert`: reading a maze, and writing it in another format.

use super::{Failure, input::Input, output::OutputFlags};
use crate::formats::Batch;

const EXAMPLES: &str = "\
Examples:
  scurry convert maze.png
  scurry convert maze.txt --solution -o solved.svg
  scurry convert maze.txt --from 0,0 --to 5,3 --format json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: OutputFlags,
}

impl Arguments {
    pub fn run(self) -> Result<(), Failure> {
        self.output.checked()?.write(&Batch::One(self.input.read()?.import.maze))
    }
}

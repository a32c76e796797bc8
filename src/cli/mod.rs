//! The `scurry` command: its arguments, and a file for each thing that it does.

#[cfg(feature = "game")]
mod benchmark;
mod check;
mod check_report;
mod console;
mod convert;
mod edit;
mod failure;
mod generate;
mod input;
mod interrupt;
mod moves;
mod output;
#[cfg_attr(not(feature = "game"), path = "no_game.rs")]
mod play;
mod play_arguments;
mod play_target;
mod route_picture;
mod settings;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::{
    failure::Failure,
    play_target::{Manner, PlayTarget},
};
use crate::{
    maze::{Code, Pack},
    printable::printable,
};

const EXAMPLES: &str = "\
Examples:
  scurry                                   Open the game and resume the last run
  scurry play --shape hex --difficulty 7   Play a new maze
  scurry edit --size 8                     Draw your own
  scurry generate --size 12x6 --solution   Print a maze with its route
  scurry generate --age 7 --solution -o booklet.pdf
  scurry solve maze.png                    Solve a maze from a picture or a text file
  scurry convert maze.txt -o maze.svg
  scurry check maze.txt --moves RRDDL      Mark a program's moves

Exit status: 0 for success, 1 when solve finds no route or check finds no win,
2 for bad input or a failed read or write.";

/// Run a mouse to the cheese, then share, print and solve mazes.
#[derive(Parser)]
#[command(name = "scurry", version, after_help = EXAMPLES, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the game on a new maze, a code, a pack or a file
    Play(play_arguments::Arguments),
    /// Draw a maze, on a blank grid or from a code or a file
    Edit(edit::Arguments),
    /// Make mazes, as text, JSON, pictures or a worksheet
    Generate(generate::Arguments),
    /// Write a maze file in another format
    Convert(convert::Arguments),
    /// Find the route through a maze file, and measure the maze
    Solve(solve::Arguments),
    /// Replay moves, a challenge or the results of a pack, and say what happened
    Check(check::Arguments),
    /// One case of `cargo bench --bench frames`. No part of the promised interface
    #[cfg(feature = "game")]
    #[command(hide = true)]
    FrameBenchmark { case: benchmark::Case },
}

/// Parses the process's arguments. It exits if they are wrong, or if they ask for help.
fn arguments() -> Arguments {
    let mut words: Vec<_> = std::env::args_os().collect();
    // `scurry CODE` is short for `scurry play CODE`, and so it is with a pack's link.
    if words.get(1).is_some_and(|word| {
        let word = word.to_string_lossy();
        Code::if_meant(&word).is_some() || Pack::in_token(&word).is_some()
    }) {
        words.insert(1, "play".into());
    }
    Arguments::try_parse_from(&words).unwrap_or_else(|error| {
        // clap repeats a wrong argument as it is, so it is given one that is safe to print.
        let safe = words.iter().map(|word| printable(&word.to_string_lossy()));
        Arguments::try_parse_from(safe).err().unwrap_or(error).exit()
    })
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let succeeded = |()| ExitCode::SUCCESS;
    let outcome = match arguments().command {
        None => play::run(PlayTarget::Resume, Manner::default()).map(succeeded),
        Some(Command::Play(arguments)) => arguments.run().map(succeeded),
        Some(Command::Edit(arguments)) => arguments.run().map(succeeded),
        Some(Command::Generate(arguments)) => arguments.run().map(succeeded),
        Some(Command::Convert(arguments)) => arguments.run().map(succeeded),
        Some(Command::Solve(arguments)) => arguments.run(),
        Some(Command::Check(arguments)) => arguments.run(),
        #[cfg(feature = "game")]
        Some(Command::FrameBenchmark { case }) => {
            benchmark::run(case).map(succeeded).map_err(Failure::new)
        }
    };
    outcome.unwrap_or_else(Failure::report)
}

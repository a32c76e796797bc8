//! `scurry check`: replaying moves, a challenge or the results of a pack, and saying what happened.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use super::{
    Failure,
    check_report::{MovesReport, PackReport, Report},
    input::{self, EndFlags, Loaded, UnclearEnds, Walls},
    moves::MovesFlag,
};
use crate::{
    formats,
    maze::{Challenge, Code, pack::PackResult},
};

const EXAMPLES: &str = "\
Examples:
  scurry check maze.txt --moves RRDDLD
  python3 solver.py maze.json | scurry check maze.json --moves - --json
  scurry check results.txt                 The results that pupils have copied from a pack

Exit status: 0 for a win, 1 for anything less, 2 for bad input.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// A maze for --moves; or else a challenge or a pack's results, as text or in a file; - reads standard input
    #[arg(value_name = "MAZE|TEXT")]
    file: PathBuf,
    #[command(flatten)]
    moves: MovesFlag,
    #[command(flatten)]
    ends: EndFlags,
    #[command(flatten)]
    walls: Walls,
    /// Print a JSON object: one for the moves or the challenge, or a line for each result
    #[arg(long)]
    json: bool,
}

/// A report on each thing that was given, or why that thing could not be read.
type Reports = Vec<Result<Report, Failure>>;

impl Arguments {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let (mut out, mut is_win) = (Vec::new(), true);
        // One pupil's damaged result must not keep the others from being marked.
        let mut damaged = Vec::new();
        for report in self.reports()? {
            let Ok(report) = report.map_err(|failure| damaged.push(failure)) else { continue };
            is_win &= report.is_win();
            let written = if self.json {
                serde_json::to_writer(&mut out, &report)
                    .map_err(io::Error::from)
                    .and_then(|()| writeln!(out))
            } else {
                report.write(&mut out)
            };
            written.map_err(Failure::new)?;
        }
        match io::stdout()
            .write_all(&out)
            .map_err(|error| Failure::of_write("standard output", &error))
        {
            // The status is still the answer, even if nobody reads the rest.
            Ok(()) | Err(Failure::ClosedPipe) => {
                let statuses = Vec::from_iter(damaged.into_iter().map(Failure::report));
                Ok(statuses.first().copied().unwrap_or(ExitCode::from(u8::from(!is_win))))
            }
            Err(failure) => Err(failure),
        }
    }

    fn reports(&self) -> Result<Reports, Failure> {
        self.moves.check_beside(&self.file)?;
        if self.moves.is_given() {
            let opened = input::read(&self.file, self.ends, &self.walls, UnclearEnds::Refuse);
            let maze = opened.map_err(|unread| unread.failure)?.import.maze;
            return Ok(vec![Ok(Report::Moves(MovesReport::of(&maze, &self.moves.read(&maze)?)))]);
        }
        // What was copied has words round it, so any argument that names no file may be the text itself.
        let given = self.file.to_string_lossy();
        if !self.file.exists()
            && let Some(reports) = reports_in(&given)?
        {
            return Ok(reports);
        }
        let is_maze = input::code_in(&self.file)?.is_some();
        let reports = if is_maze { None } else { reports_in_file(&input::load(&self.file)?)? };
        reports.ok_or_else(|| {
            Failure::new("this is no challenge and no pack's result: to check a maze, give --moves")
        })
    }
}

fn reports_in_file(file: &Loaded) -> Result<Option<Reports>, Failure> {
    formats::text_of(&file.bytes).map_or(Ok(None), |text| reports_in(&text))
}

/// A report for each result in the text, or else for its challenge. `None` if it has neither.
fn reports_in(text: &str) -> Result<Option<Reports>, Failure> {
    let mut reports = Vec::new();
    for (number, result) in (1..).zip(PackResult::find_all(text)) {
        let result = result.map_err(|error| Failure::new(format_args!("result {number}: {error}")));
        reports.push(result.map(|result| Report::Pack(PackReport::of(&result))));
    }
    if reports.is_empty()
        && text.len() <= Code::LONGEST_TEXT
        && let Some(challenge) = Challenge::if_meant(text)
    {
        let challenge = challenge.map_err(Failure::new)?;
        let maze = challenge.code().build().map_err(Failure::new)?;
        reports.push(Ok(Report::Moves(MovesReport::of_challenge(&maze, &challenge))));
    }
    Ok(Some(reports).filter(|reports| !reports.is_empty()))
}

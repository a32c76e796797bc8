//! What `scurry check` found, in words and as JSON.

use std::io::{self, Write};

use serde::Serialize;

use crate::{
    maze::{
        Challenge, Code, Maze, Position, Progress,
        pack::{Mark, PackResult},
        rules::{Move, Trial},
    },
    printable::printable,
};

/// What `check` found. The fields are those of `--json`, which outside programs rely on.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Report {
    Moves(MovesReport),
    Pack(PackReport),
}

impl Report {
    pub fn is_win(&self) -> bool {
        match self {
            Self::Moves(report) => report.won,
            Self::Pack(report) => report.won,
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Moves(report) => report.write(out),
            Self::Pack(report) => report.write(out),
        }
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Outcome {
    Won,
    Caught,
    Unfinished,
}

#[derive(Serialize)]
pub(super) struct MovesReport {
    won: bool,
    outcome: Outcome,
    steps: usize,
    shortest: Option<usize>,
    /// The mouse's column and row at the end.
    at: [u32; 2],
    crumbs_left: usize,
    bumps: usize,
    first_bump: Option<Bump>,
    /// How many moves came after the win or the catch.
    unused: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    code: Option<Code>,
}

#[derive(Serialize)]
struct Bump {
    /// Which move it was, counted from 1.
    #[serde(rename = "move")]
    number: usize,
    at: [u32; 2],
}

impl MovesReport {
    pub fn of(maze: &Maze, moves: &[Move]) -> Self {
        let trial = Trial::of(maze, moves);
        let place = |cell| {
            let Position { x, y } = maze.grid().position(cell);
            [x, y]
        };
        let won = trial.state.is_won(maze);
        let loss = if trial.state.is_caught() { Outcome::Caught } else { Outcome::Unfinished };
        Self {
            won,
            outcome: if won { Outcome::Won } else { loss },
            steps: trial.steps,
            shortest: maze.shortest_route().map(|route| route.len() - 1),
            at: place(trial.state.cell()),
            crumbs_left: trial.state.crumbs_left(maze).count(),
            bumps: trial.bumps,
            first_bump: trial
                .first_bump
                .map(|(number, state)| Bump { number, at: place(state.cell()) }),
            unused: moves.len() - trial.played(),
            seconds: None,
            code: maze.code(),
        }
    }

    pub fn of_challenge(maze: &Maze, challenge: &Challenge) -> Self {
        let report = Self::of(maze, challenge.moves());
        // A real run has no bumps and ends at its win, so `play` would refuse a challenge with more.
        let won = challenge.check(maze).is_ok();
        let outcome = if report.won && !won { Outcome::Unfinished } else { report.outcome };
        Self { won, outcome, seconds: Some(f64::from(challenge.time()) / 1000.0), ..report }
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let [x, y] = self.at;
        match self.outcome {
            Outcome::Won => writeln!(out, "Won: the mouse reached the cheese.")?,
            Outcome::Caught => writeln!(
                out,
                "Not won: a cat caught the mouse at {x},{y}, on move {}.",
                self.steps + self.bumps
            )?,
            Outcome::Unfinished => {
                writeln!(out, "Not won: the moves ended with the mouse at {x},{y}.")?
            }
        }
        match self.shortest {
            Some(shortest) => {
                writeln!(out, "Steps:       {}; the shortest win has {shortest}", self.steps)?
            }
            None => writeln!(out, "Steps:       {}; this maze cannot be won", self.steps)?,
        }
        if let Some(Bump { number, at: [x, y] }) = self.first_bump {
            writeln!(out, "Bumps:       {}; the first was move {number}, at {x},{y}", self.bumps)?;
        }
        if self.crumbs_left > 0 {
            writeln!(out, "Crumbs left: {}", self.crumbs_left)?;
        }
        if self.unused > 0 {
            writeln!(out, "Unused:      {} after the end", self.unused)?;
        }
        self.seconds.map_or(Ok(()), |seconds| writeln!(out, "Seconds:     {seconds:.1}"))
    }
}

#[derive(Serialize)]
pub(super) struct PackReport {
    /// Whether every maze was won.
    won: bool,
    player: String,
    title: String,
    finished: usize,
    mazes: Vec<MazeReport>,
}

#[derive(Serialize)]
struct MazeReport {
    code: Code,
    name: String,
    #[serde(flatten)]
    mark: Mark,
}

impl PackReport {
    pub fn of(result: &PackResult) -> Self {
        let marks = result.check(&Progress::default()).unwrap_or_default();
        let entries = result.pack.entries();
        let finished = marks.iter().filter(|mark| mark.is_win()).count();
        let mazes = entries.iter().zip(marks).map(|(entry, mark)| MazeReport {
            code: entry.code.clone(),
            name: entry.name.clone(),
            mark,
        });
        Self {
            won: finished == entries.len(),
            player: result.player.clone(),
            title: result.pack.label().to_owned(),
            finished,
            mazes: mazes.collect(),
        }
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let player = if self.player.is_empty() { "A player with no name" } else { &self.player };
        let title =
            if self.title.is_empty() { String::new() } else { format!(" in {}", self.title) };
        writeln!(
            out,
            "{} finished {} of {}{}.",
            printable(player),
            self.finished,
            self.mazes.len(),
            printable(&title)
        )?;
        for (number, MazeReport { code, name, mark }) in (1..).zip(&self.mazes) {
            let verdict = match *mark {
                Mark::Won { steps, shortest, had_help, .. } => {
                    format!(
                        "won in {steps} steps (shortest {shortest}){}",
                        if had_help { ", with help" } else { "" }
                    )
                }
                Mark::Unfinished => "not finished".into(),
                Mark::Wrong => "claimed, but its moves do not win".into(),
            };
            let name = if name.is_empty() { code.to_string() } else { printable(name) };
            writeln!(out, "{number:4}  {name}: {verdict}")?;
        }
        Ok(())
    }
}

//! `scurry solve`: finding a route through a maze, and reporting it with the maze's figures.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::{Failure, console, input::Input, route_picture};
use crate::{
    formats,
    maze::{Cell, Code, Figures, Level, Maze, Shape, Solution, Solver},
};

const EXAMPLES: &str = "\
Examples:
  scurry solve maze.txt
  scurry solve maze.png --solver wall-follower --json
  scurry solve photo.jpg -o solved.jpg
  scurry solve photo.jpg --from 160,70px --to 340,394px
  scurry generate --format json | scurry solve -";

const SHORT_NAMES: [(&str, Solver); 3] =
    [("bfs", Solver::BreadthFirst), ("astar", Solver::AStar), ("dfs", Solver::DepthFirst)];

/// The widest maze that is shown when the output is not a terminal, in characters.
const USUAL_COLUMNS: usize = 160;
/// The tallest maze that is shown, in cells. It is more than a terminal's height, as that scrolls.
const MOST_ROWS: u32 = 100;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// How to search; depth-first and wall-follower may find a longer route than the shortest
    #[arg(long, value_name = "NAME", default_value_t, ignore_case = true, value_parser = solver())]
    solver: Solver,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also draw the route: on the picture itself if the maze is in one, or else as convert does
    #[arg(short, long, value_name = "PICTURE")]
    output: Option<PathBuf>,
}

/// Parses `--solver`, which takes the short names too.
fn solver() -> impl TypedValueParser<Value = Solver> {
    let names = Solver::ALL.iter().map(|&solver| {
        let short_names = SHORT_NAMES.iter().filter(|short| short.1 == solver);
        PossibleValue::new(solver.name()).aliases(short_names.map(|short| short.0))
    });
    PossibleValuesParser::new(names).try_map(|name| {
        let short = SHORT_NAMES.iter().find(|short| short.0.eq_ignore_ascii_case(&name));
        short.map_or_else(|| name.parse(), |short| Ok(short.1))
    })
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let opened = self.input.read()?;
        let maze = &opened.import.maze;
        let solver = if maze.needs_state_search() { Solver::BreadthFirst } else { self.solver };
        if solver != self.solver {
            console::say(
                "note",
                format_args!("{} knows only walls, so a puzzle is solved {solver}", self.solver),
            );
        }
        let solution = solver.solve(maze);
        let gave_up = solution == Solution::WentInCircle;
        let route = solution.route();
        let figures = match solver {
            Solver::BreadthFirst => maze.figures_along(route.as_deref()),
            _ => maze.figures(),
        };
        let mut report = Report::new(maze, solver, route.as_deref(), gave_up, figures);
        if self.json && opened.picture.is_some() {
            report.route_pixels =
                Some(route.as_ref().and_then(|route| opened.import.route_pixels(route)));
        }
        if let Some(path) = &self.output {
            route_picture::write(&opened, route.as_deref(), path)?;
        }

        let out = &mut io::stdout().lock();
        let written = if self.json {
            serde_json::to_writer(&mut *out, &report)
                .map_err(io::Error::from)
                .and_then(|()| writeln!(out))
        } else {
            show(maze, route.as_deref(), out).and_then(|()| report.write(out))
        };
        match written.map_err(|error| Failure::of_write("standard output", &error)) {
            // The status is still the answer, even if nobody reads the rest.
            Ok(()) | Err(Failure::ClosedPipe) => Ok(ExitCode::from(u8::from(route.is_none()))),
            Err(failure) => Err(failure),
        }
    }
}

/// Draws the maze with its route, if it fits and text can hold it.
fn show(maze: &Maze, route: Option<&[Cell]>, out: &mut io::StdoutLock) -> io::Result<()> {
    let terminal = out.is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    let columns = terminal.map(|size| usize::from(size.0)).filter(|&columns| columns > 0);
    let grid = maze.grid();
    if grid.shape() == Shape::Square
        && maze.is_plain()
        && grid.height() <= MOST_ROWS
        && formats::text_columns(maze) <= columns.unwrap_or(USUAL_COLUMNS)
    {
        formats::write_text(maze, route, out)?;
        writeln!(out)?;
    }
    Ok(())
}

/// What `solve` found. Its fields are those of `--json`, which outside programs rely on.
#[derive(Serialize)]
struct Report<'a> {
    solvable: bool,
    steps: Option<usize>,
    gave_up: bool,
    solver: Solver,
    shortest: Option<usize>,
    dead_ends: usize,
    junctions: usize,
    difficulty: Option<Level>,
    explorer_steps: Option<u64>,
    effort: Option<u64>,
    traps: Option<usize>,
    shape: Shape,
    width: u32,
    height: u32,
    floors: u32,
    code: Option<Code>,
    route: Option<&'a [Cell]>,
    /// The route as pixels. The field is absent unless the maze is in a picture, and null with no route.
    #[serde(skip_serializing_if = "Option::is_none")]
    route_pixels: Option<Option<Vec<[u32; 2]>>>,
    /// The route as letters. The field is absent unless the grid is square, and null with no route.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Option<String>>,
    /// Whether the text report lists the moves, as it does for a maze that text cannot draw.
    #[serde(skip)]
    shows_moves: bool,
}

impl<'a> Report<'a> {
    fn new(
        maze: &Maze,
        solver: Solver,
        route: Option<&'a [Cell]>,
        gave_up: bool,
        figures: Figures,
    ) -> Self {
        Self {
            solvable: figures.shortest.is_some(),
            steps: route.map(|route| route.len() - 1),
            gave_up,
            solver,
            shortest: figures.shortest,
            dead_ends: figures.dead_ends,
            junctions: figures.junctions,
            difficulty: figures.difficulty,
            explorer_steps: figures.explorer_steps,
            effort: figures.effort,
            traps: figures.traps,
            shape: maze.grid().shape(),
            width: maze.grid().width(),
            height: maze.grid().height(),
            floors: maze.grid().floors(),
            code: maze.code(),
            route,
            route_pixels: None,
            moves: (maze.grid().shape() == Shape::Square).then(|| maze.moves_along(route?)),
            shows_moves: !maze.is_plain(),
        }
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let solver = self.solver;
        if self.gave_up {
            writeln!(out, "The {solver} gave up: it came back to where it began.")?;
        }
        match (self.steps, self.shortest) {
            (_, None) => writeln!(out, "There is no route from the start to the goal.")?,
            (None, Some(shortest)) => writeln!(out, "There is a route, of {shortest} steps.")?,
            (Some(steps), Some(shortest)) if steps > shortest => {
                writeln!(
                    out,
                    "Steps:       {steps} by {solver}; the shortest route has {shortest}"
                )?;
            }
            (Some(steps), Some(_)) => writeln!(out, "Steps:       {steps}, a shortest route")?,
        }
        if let (true, Some(Some(moves))) = (self.shows_moves, &self.moves) {
            writeln!(out, "Moves:       {moves}")?;
        }
        match self.shape {
            Shape::Circle => writeln!(out, "Size:        {} rings", self.width)?,
            shape => writeln!(out, "Size:        {}x{}, {shape}", self.width, self.height)?,
        }
        if self.floors > 1 {
            writeln!(out, "Floors:      {}", self.floors)?;
        }
        writeln!(out, "Dead ends:   {}\nJunctions:   {}", self.dead_ends, self.junctions)?;
        if let Some(effort) = self.effort {
            writeln!(out, "Effort:      {effort} moves by a simulated learner")?;
        }
        if let Some(level) = self.difficulty {
            writeln!(out, "Difficulty:  {level} of 10, estimated by simulation")?;
        }
        if let Some(code) = &self.code {
            writeln!(out, "Code:        {code}")?;
        }
        Ok(())
    }
}

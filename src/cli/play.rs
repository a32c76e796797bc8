//! Starting the game, in a window or in the terminal.

use std::io::{self, IsTerminal};

use super::{Failure, PlayTarget, ViewFlag, console};
use crate::{
    game::{
        level::{FirstMaze, MOST_CELLS, MazeSpec, Source},
        options::View,
    },
    maze::{Grid, Settings, Shape},
    terminal, window,
};

/// Settings for at most this many cells are tried out before a window opens. Only tiny mazes can
/// fail once their settings have passed the checks, for want of room.
const MOST_CELLS_TO_TRY: usize = 100 * 100;

pub(super) fn run(
    target: PlayTarget,
    view: Option<ViewFlag>,
    in_terminal: bool,
) -> Result<(), Failure> {
    let (spec, grid) = checked(target)?.unzip();
    if let Some(cells) = grid.map(Grid::cell_count).filter(|&cells| cells > MOST_CELLS) {
        return Err(Failure::new(format_args!(
            "the game plays at most {MOST_CELLS} cells, and this maze has {cells}: 4000x4000 fits"
        )));
    }
    let has_terminal = io::stdout().is_terminal() || io::stderr().is_terminal();
    let is_square = grid.is_none_or(|grid| grid.shape() == Shape::Square);
    if !in_terminal {
        let view =
            view.map(|view| if view == ViewFlag::Above { View::Above } else { View::FirstPerson });
        match window::play(FirstMaze(spec.clone()), view) {
            Ok(exit) if exit == bevy::app::AppExit::from_code(1) => {
                return Err(Failure::new("the graphics driver failed"));
            }
            Ok(_) => return Ok(()),
            Err(why) if has_terminal && is_square => {
                console::say("note", format_args!("{why}, so Scurry plays in this terminal"))
            }
            Err(why) => {
                return Err(Failure::new(format_args!(
                    "{why}: {}, or run it in a terminal",
                    why.remedy()
                )));
            }
        }
    }
    if !is_square {
        Err(Failure::new("--terminal plays only mazes with --shape square"))
    } else if !has_terminal {
        Err(Failure::new("--terminal needs a terminal, and this is not one"))
    } else {
        terminal::play(FirstMaze(spec))
            .map_err(|error| Failure::new(format_args!("cannot use the terminal: {error}")))
    }
}

/// The spec for the first maze, and its grid.
fn checked(target: PlayTarget) -> Result<Option<(MazeSpec, Grid)>, Failure> {
    let usual = Settings::default();
    Ok(Some(match target {
        PlayTarget::Resume => return Ok(None),
        PlayTarget::Settings(settings) => {
            let grid = settings.first_candidate().map_err(Failure::new)?.grid;
            if grid.cell_count() <= MOST_CELLS_TO_TRY {
                settings.generate().map_err(Failure::new)?;
            }
            (MazeSpec::free(Source::Settings, settings), grid)
        }
        PlayTarget::Code(code) => (MazeSpec::shared(code.recipe(), &usual), code.recipe().grid),
        PlayTarget::Maze(maze) => (MazeSpec::free(Source::Maze(maze.clone()), usual), maze.grid()),
    }))
}

//! Starting the game, in a window or in the terminal.

use std::io::{self, IsTerminal};

use super::{Failure, Request, console};
use crate::{
    game::{
        generation::Launch,
        order::{MOST_CELLS, Order, Source},
    },
    maze::{Grid, Settings, Shape},
    terminal, window,
};

/// Settings for at most this many cells are tried out before a window opens. Only tiny mazes can
/// fail once their settings have passed the checks, for want of room.
const MOST_CELLS_TO_TRY: usize = 100 * 100;

pub(super) fn run(request: Request, in_terminal: bool) -> Result<(), Failure> {
    let (order, grid) = checked(request)?.unzip();
    if let Some(cells) = grid.map(Grid::cell_count).filter(|&cells| cells > MOST_CELLS) {
        return Err(Failure::new(format_args!(
            "the game plays at most {MOST_CELLS} cells, and this maze has {cells}: 4000x4000 fits"
        )));
    }
    let has_terminal = io::stdout().is_terminal() || io::stderr().is_terminal();
    let is_square = grid.is_none_or(|grid| grid.shape() == Shape::Square);
    if !in_terminal {
        match window::play(Launch(order.clone())) {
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
        terminal::play(Launch(order))
            .map_err(|error| Failure::new(format_args!("cannot use the terminal: {error}")))
    }
}

/// The order for the first maze, and its grid.
fn checked(request: Request) -> Result<Option<(Order, Grid)>, Failure> {
    let usual = Settings::default();
    Ok(Some(match request {
        Request::Resume => return Ok(None),
        Request::Settings(settings) => {
            let grid = settings.first_candidate().map_err(Failure::new)?.grid;
            if grid.cell_count() <= MOST_CELLS_TO_TRY {
                settings.generate().map_err(Failure::new)?;
            }
            (Order::free(Source::Settings, settings), grid)
        }
        Request::Code(code) => (Order::shared(code.recipe(), &usual), code.recipe().grid),
        Request::Maze(maze) => (Order::free(Source::Maze(maze.clone()), usual), maze.grid()),
    }))
}

//! Starting the game, in a window or in the terminal.

use std::io::{self, IsTerminal};

use bevy::app::AppExit;

use super::{
    Failure, Manner, PlayTarget, console,
    input::Opened,
    play_target::{NO_ROUTE, ViewFlag},
};
use crate::{
    game::{
        Start,
        editor::EditorRequest,
        level::{Fault, MazeSpec, Original, PointedPicture, Source},
        options::View,
        profiles::{FirstPlayer, checked_name},
        race::Unraceable,
    },
    maze::{Grid, Settings, Shape, Style, draft::Draft},
    platform::MOST_CELLS,
    terminal,
    window::{self, Launch},
};

/// Settings for at most this many cells are tried out before a window opens. Only tiny mazes can
/// fail once their settings have passed the checks, for want of room.
const MOST_CELLS_TO_TRY: usize = 100 * 100;

/// Opens the editor on `draft`, or with `None` on the drawing that was last left there. `source` is
/// the file that the draft was read from, if any.
pub(super) fn edit(draft: Option<Draft>, source: Option<&Opened>) -> Result<(), Failure> {
    let editor = Some(match (draft, source.and_then(|opened| Fault::of(&opened.import))) {
        (Some(draft), Some(fault)) => EditorRequest::Mend(draft, fault),
        (Some(draft), None) => EditorRequest::OpenOn(draft),
        (None, _) => EditorRequest::Open,
    });
    let original = source.and_then(original_of);
    let exit = window::play(Launch { editor, original, ..Launch::default() });
    check_exit(exit.map_err(|why| Failure::new(format_args!("{why}: {}", why.remedy())))?)
}

/// The picture to show under the maze, if the maze was read from one.
fn original_of(Opened { import, picture }: &Opened) -> Option<Original> {
    Original::of(picture.as_ref()?, import)
}

fn check_exit(exit: AppExit) -> Result<(), Failure> {
    if exit == AppExit::from_code(1) {
        Err(Failure::new("the graphics driver failed"))
    } else {
        Ok(())
    }
}

/// Plays in a window, or in the terminal if that was asked for or no window can open.
pub(super) fn run(target: PlayTarget, manner: Manner) -> Result<(), Failure> {
    let mut start = Start { player: first_player(&target, &manner)?, ..Start::default() };
    match &target {
        PlayTarget::Pack(pack) => start.link = Some(pack.token()),
        PlayTarget::Moves(_, moves) => start.moves = Some(moves.clone()),
        _ => {}
    }
    if let PlayTarget::Question { file, ends, failure } = target {
        let picture = PointedPicture::new(&file, ends.map(|end| end.map(|at| [at.x, at.y])));
        start.maze = Some(MazeSpec::free(Source::Picture(picture), Settings::default()));
        return check_exit(
            window::play(Launch { start, ..Launch::default() }).map_err(|_| failure)?,
        );
    }
    let original = match &target {
        PlayTarget::Maze(opened) | PlayTarget::Moves(opened, _) if !manner.terminal => {
            original_of(opened)
        }
        _ => None,
    };
    let is_race = manner.is_race();
    if is_race {
        check_race(&target)?;
    }
    let grid;
    (start.maze, grid) = checked(target)?.unzip();
    if let Some(cells) = grid.map(Grid::cell_count).filter(|&cells| cells > MOST_CELLS) {
        return Err(Failure::new(format_args!(
            "the game plays at most {MOST_CELLS} cells, and this maze has {cells}: 4000x4000 fits"
        )));
    }
    let has_terminal = io::stdout().is_terminal() || io::stderr().is_terminal();
    let is_square = grid.is_none_or(|grid| grid.shape() == Shape::Square);
    if !manner.terminal {
        let view = manner
            .view
            .map(|view| if view == ViewFlag::Above { View::Above } else { View::FirstPerson });
        match window::play(Launch { start: start.clone(), view, is_race, editor: None, original }) {
            Ok(exit) => return check_exit(exit),
            Err(why) if is_race => {
                return Err(Failure::new(format_args!("{why}: {}", why.remedy())));
            }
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
        // The terminal has no way to ask who is playing.
        if start.player == FirstPlayer::Ask {
            start.player = FirstPlayer::Last;
        }
        terminal::play(start)
            .map_err(|error| Failure::new(format_args!("cannot use the terminal: {error}")))
    }
}

/// Who is to play. The game asks only if nothing but a pack was asked for, since a program that names
/// a maze expects play to begin.
fn first_player(target: &PlayTarget, manner: &Manner) -> Result<FirstPlayer, Failure> {
    Ok(match (&manner.player, target) {
        (Some(name), _) => FirstPlayer::Named(
            checked_name(name).map_err(|error| Failure::new(format_args!("--player: {error}")))?,
        ),
        (None, PlayTarget::Resume | PlayTarget::Pack(_)) => FirstPlayer::Ask,
        (None, _) => FirstPlayer::Last,
    })
}

/// Refuses a maze that two players cannot race, before any window opens.
fn check_race(target: &PlayTarget) -> Result<(), Failure> {
    let verdict = match target {
        PlayTarget::Resume
        | PlayTarget::Question { .. }
        | PlayTarget::Code(_, Some(_))
        | PlayTarget::Pack(_)
        | PlayTarget::Moves(..) => Err(Unraceable::Solo),
        PlayTarget::Settings(settings) => {
            let shared =
                settings.cat_count().get() + settings.crates.get() + settings.switches.get();
            Unraceable::check(settings.first_candidate().map_err(Failure::new)?.grid, shared > 0)
        }
        PlayTarget::Code(code, None) => match Unraceable::check(code.recipe().grid, false) {
            Ok(()) => Unraceable::check_maze(&code.build().map_err(Failure::new)?),
            refusal => refusal,
        },
        PlayTarget::Maze(opened) => Unraceable::check_maze(&opened.import.maze),
    };
    verdict.map_err(|why| Failure::new(format_args!("--players 2 cannot race this maze: {why}")))
}

/// Checks that the target can be played, as far as that is quick. Returns how to make its maze, and
/// the maze's grid, or `None` when the last run is to be resumed.
fn checked(target: PlayTarget) -> Result<Option<(MazeSpec, Grid)>, Failure> {
    let usual = Settings::default();
    Ok(Some(match target {
        PlayTarget::Resume | PlayTarget::Pack(_) => return Ok(None),
        PlayTarget::Question { failure, .. } => return Err(failure),
        PlayTarget::Settings(settings) => {
            let grid = settings.first_candidate().map_err(Failure::new)?.grid;
            if grid.cell_count() <= MOST_CELLS_TO_TRY {
                settings.generate().map_err(Failure::new)?;
            }
            (MazeSpec::free(Source::Settings, settings), grid)
        }
        PlayTarget::Code(code, challenge) => {
            let recipe = code.recipe();
            // A maze drawn by hand may have no route, and a challenge's run may not win.
            let was_drawn = recipe.design.style() == Style::Puzzle || !recipe.is_generated();
            if was_drawn || (challenge.is_some() && recipe.grid.cell_count() <= MOST_CELLS_TO_TRY) {
                let maze = code.build().map_err(Failure::new)?;
                maze.shortest_route().ok_or_else(|| Failure::new(NO_ROUTE))?;
                if let Some(challenge) = &challenge {
                    challenge.check(&maze).map_err(Failure::new)?;
                }
            }
            (MazeSpec { challenge, ..MazeSpec::shared(recipe, &usual) }, recipe.grid)
        }
        PlayTarget::Maze(opened) | PlayTarget::Moves(opened, _) => {
            let grid = opened.import.maze.grid();
            (MazeSpec::free(Source::Maze(opened.import.maze), usual), grid)
        }
    }))
}

//! The game's internals, exposed for the tests in `tests/scurry/game` and for choosing
//! the journey's levels. None of it is a stable API.

use crate::maze::{
    Cell, Grid, Layout, Maze,
    rules::{Move, State, happenings},
};
pub use crate::{
    art::{
        Drawing,
        actors::{CatPose, MouseCoat, MousePose},
    },
    fonts::in_order as fonts_in_order,
    game::{
        assist::{
            Ghost, Grade, HeatMap, HeatMapRequest, HintRequest, HintSearch, Hints, Lessons, Line,
            Playback, Replay, Subject, Watch, WatchRequest,
        },
        controls::{Action, BINDINGS, guess_layout},
        editor::{
            DraftCheck, DraftRequest, Editor, EditorRequest, Library, LibraryRequest, Pen,
            PenRequest, Tool,
        },
        export::{Booklet, Contents, Export, ExportJob, ExportRequest, PagePreview},
        level::{
            Block, Chapter, FirstMaze, Floor, JourneyLevel, LevelInfo, MazeLoader, MazeName,
            MazeRequest, MazeSpec, Mode, OpenQuestion, Originals, PackId, PackLevel, Place, Rung,
            ScreenShape, Series, Source, StoredMaze, Tweak, Wall,
        },
        options::{Options, Theme, View},
        player::{
            Clock, ClockRequest, Direction, Effect, Facing, Fog, Help, Intent, Intents,
            MovesToWatch, Outcome, Player, PlayerOne, RetryRequest, Run, Seat,
        },
        profiles::{FirstPlayer, Profile, ProfileId, ProfileRequest, Profiles},
        progress::{
            CurrentRun, DailyResult, History, KeptPack, Medal, ModeRequest, PackMaker, PackOrder,
            PackRequest, Records, Results, SavedRun, Score, Victory, challenge_of,
        },
        race::{HeadStart, Race, RaceRequest, RoundResult},
        save::{
            Document, ForeignProgress, HISTORY_FILE, MazeOnDisk, OPTIONS_FILE, RECORDS_FILE,
            RUN_FILE, RemovePictures, SaveWriter, Store, TransferRequest,
        },
        schedule::Screen,
        text::{Language, Notice, OutputLine, Phrase, Region, Text, best_language},
    },
    maze::{
        code::Challenge,
        dice::Dice,
        draft::{Draft, Edit, Finding},
        grid::geometry::Point,
        observe::Progress,
        pack::{Attempt, Mark, Pack, PackEntry, PackResult},
        pieces::PieceKind,
        rules::{Event as TurnEvent, Happening, Rule, parse_moves, play as play_moves},
    },
    platform::{
        BackPressed, Calendar, CopyRequest, Keeping, LinkOpened, Listening, NextFrame, NoWindow,
        PasteRequest, Pasted, PlaySound, SAMPLE_RATE, Storage, Task as BackgroundTask,
    },
    terminal::{Canvas, Keys, plugin as terminal_plugin},
    window::{
        board::overview::{FarView, Minimap},
        first_person::Gaze,
        headless_plugin,
        input::{Device, KeyList, LookAhead, Scrub, UsesTouch},
        interface::show as show_interface,
        kit::navigation::{Navigation, Overlay, PackView, Page},
        motion::{
            acts::Acts,
            glide::Glide,
            view::{MazeArea, MazeView},
        },
        paint::{
            appearance::WallStyle, material::ShapeMaterial, shown_original::ShownOriginal,
            textures::Art,
        },
        sharing::class_list::OpenClassList,
        shell::size::fitted as fitted_window,
        sound::{synth::Sound, tones::samples as tone_samples},
        speech::Speech,
        theme::palette::{Lighting, Palette, linear},
    },
};

pub fn messages_of(language: Language) -> &'static str {
    str::from_utf8(language.messages()).expect("message files are UTF-8")
}

pub fn own_name_of(language: Language) -> &'static str {
    language.own_name()
}

pub fn with_fog(maze: Maze) -> Maze {
    maze.with_fog(true)
}

pub fn with_crumb(maze: Maze, crumb: Cell) -> Option<Maze> {
    maze.with_crumbs(vec![crumb]).ok()
}

/// The same maze with no walls between `cells` and their neighbours.
pub fn opened_up(maze: &Maze, cells: impl IntoIterator<Item = Cell>) -> Option<Maze> {
    let mut layout = maze.layout().clone();
    for cell in cells {
        for (side, _) in maze.grid().neighbours(cell) {
            layout.link(cell, side);
        }
    }
    let opened = Maze::new(layout, maze.style(), maze.start(), maze.goals().to_vec());
    opened.ok().map(Maze::with_doors_at_ends)
}

pub fn has_layout(maze: &Maze, layout: &Layout) -> bool {
    maze.layout() == layout
}

pub fn centre(grid: Grid, cell: Cell) -> Point {
    grid.centre(cell)
}

pub fn extent(grid: Grid) -> Point {
    grid.extent()
}

/// The middle of each side of a cell, and whether the maze has a passage or a door there.
pub fn sides(maze: &Maze, cell: Cell) -> impl Iterator<Item = (Point, bool)> {
    maze.grid().edges(cell).map(move |(side, edge)| {
        let is_passage = maze.layout().open_sides(cell).contains(side);
        (edge.at(0.5), is_passage || maze.doors().contains(&(cell, side)))
    })
}

/// The direction that takes a mouse from one cell to the next.
pub fn direction_between(maze: &Maze, from: Cell, to: Cell) -> Option<Direction> {
    Direction::of_passage(maze, from, maze.grid().side_of_move(from, to)?)
}

/// A shortest route from where a run stands, if it can still be won.
pub fn route_from(maze: &Maze, run: &Run) -> Option<Vec<Cell>> {
    crate::maze::Solver::BreadthFirst.solve_at(maze, run.state(), &mut ()).ok()?.route()
}

/// A shortest route that takes no notice of crumbs.
pub fn route_past_crumbs(maze: &Maze) -> Option<Vec<Cell>> {
    maze.clone().with_crumbs(Vec::new()).ok()?.shortest_route()
}

/// What happens in each turn of a shortest win.
pub fn best_line_happenings(maze: &Maze) -> Vec<Vec<Happening>> {
    let route = maze.shortest_route().unwrap_or_default();
    let moves: Vec<_> =
        route.windows(2).filter_map(|step| Move::between(maze, step[0], step[1])).collect();
    let after = play_moves(maze, &moves).unwrap_or_default().into_iter().map(|turn| turn.state);
    let before = [State::start(maze)].into_iter().chain(after);
    before.zip(&moves).map(|(state, &made)| happenings(maze, state, made)).collect()
}

/// The passages that hold a piece of this kind.
pub fn passages_with(maze: &Maze, kind: PieceKind) -> Vec<[Cell; 2]> {
    maze.pieces().of_kind(kind).iter().filter_map(|piece| piece.site().passage).collect()
}

pub fn piece_count(maze: &Maze) -> usize {
    maze.pieces().iter().count()
}

/// Par once every piece of this kind is taken away, or `None` if there is then no win.
pub fn par_without(maze: &Maze, kind: PieceKind) -> Option<usize> {
    let mut parts = maze.parts().clone();
    parts.pieces.retain(|piece| piece.kind() != kind);
    Some(Maze::assemble(parts).ok()?.shortest_route()?.len() - 1)
}

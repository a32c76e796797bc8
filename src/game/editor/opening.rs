//! Going into the editor and out again, and meanwhile showing the draft (the maze being drawn) in
//! place of the maze in play.

use bevy::prelude::*;

use super::{
    DraftCheck, Editor, OpenDrawing, Pen, Tool, library::LibraryKeeper, solution::SolutionWanted,
};
use crate::{
    formats::Note,
    game::{
        assist::GivenAway,
        level::{
            ChangeReason, Fault, LevelInfo, MazeLoader, MazeSpec, MendingNeeded, Preview, Repaint,
            Source,
        },
        player::Run,
        schedule::Screen,
        text::{Explain, Notice, phrase},
    },
    maze::{
        Maze, Settings, Shape,
        draft::{Draft, Finding},
    },
};

/// With more changed cells than this, it is quicker to draw everything again.
const MOST_REPAINTED: usize = 300;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum EditorRequest {
    /// Opens the editor on the draft as it was left.
    Open,
    /// Opens the editor on a copy of the maze in play.
    OpenThisMaze,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only a command asks for it"))]
    OpenOn(Draft),
    /// Opens the editor on a faulty maze from a file, with advice and the right tool in hand.
    Mend(Draft, Fault),
    /// Starts the drawing again, on cells of this shape.
    Blank(Shape),
    /// Makes the draft the maze in play.
    Play,
    /// Makes the draft the maze in play, and plays its solution.
    PlaySolution,
    /// Goes back to the maze that was being played.
    Close,
}

/// A front end inserts this resource if it can show the editor.
#[derive(Resource, Default)]
pub struct HasEditor;

/// What to ask of the editor as soon as there is a maze.
#[derive(Resource, Default)]
pub struct FirstEdit(pub Option<EditorRequest>);

/// Asks for the editor to open on a maze that was read from a file and cannot be played as it is.
pub(super) fn mend(needed: On<MendingNeeded>, mut first: ResMut<FirstEdit>) {
    let MendingNeeded(maze, fault) = needed.event();
    first.0 = Draft::of(maze).ok().map(|draft| EditorRequest::Mend(draft, *fault));
}

pub(super) fn handle_requests(
    (mut requests, mut first): (MessageReader<EditorRequest>, ResMut<FirstEdit>),
    mut keeper: LibraryKeeper,
    (maze, level, check): (Res<Maze>, Res<LevelInfo>, Res<DraftCheck>),
    runs: Query<&Run>,
    (mut loader, mut pen, mut wanted): (ResMut<MazeLoader>, ResMut<Pen>, ResMut<SolutionWanted>),
    mut screen: ResMut<NextState<Screen>>,
) {
    for request in first.0.take().into_iter().chain(requests.read().cloned()) {
        let draft = match request {
            EditorRequest::Open => None,
            EditorRequest::OpenOn(draft) => Some(draft),
            EditorRequest::Mend(draft, Fault::UnclearEnds) => {
                (pen.tool, pen.is_placing_ends) = (Tool::Start, true);
                keeper.notices.write(Notice::Passing(Note::EndsUnclear.explain()));
                Some(draft)
            }
            EditorRequest::Mend(draft, Fault::NoRoute) => {
                pen.tool = Tool::Eraser;
                keeper.notices.write(Notice::Passing(phrase!("read-mend")));
                Some(draft)
            }
            EditorRequest::Blank(shape) => {
                let grid = keeper.editor.draft().maze().grid();
                let size =
                    if shape == grid.shape() { grid.size() } else { Draft::usual_size(shape) };
                keeper.discard_for(OpenDrawing::unchanged(Draft::blank(shape, size)));
                None
            }
            EditorRequest::OpenThisMaze if keeper.editor.is_played_as(&maze) => None,
            EditorRequest::OpenThisMaze => match Draft::of(&maze) {
                Ok(draft) => Some(draft),
                Err(refusal) => {
                    keeper.notices.write(Notice::Passing(refusal.explain()));
                    continue;
                }
            },
            EditorRequest::Play | EditorRequest::PlaySolution => {
                wanted.0 = request == EditorRequest::PlaySolution;
                let draft = keeper.editor.draft();
                match check.finding_on(draft) {
                    None | Some(Finding::Winnable { .. }) => {
                        loader.load(spec_of(draft, &level), ChangeReason::Other)
                    }
                    Some(fault) => _ = keeper.notices.write(Notice::Passing(fault.explain())),
                }
                continue;
            }
            EditorRequest::Close => {
                screen.set(if runs.iter().all(Run::is_won) {
                    Screen::Reviewing
                } else {
                    Screen::Playing
                });
                continue;
            }
        };
        if let Some(draft) = draft {
            keeper.open(OpenDrawing::unchanged(draft));
        }
        // A maze that is still loading would close the editor when it arrived.
        loader.cancel();
        NextState::set_if_neq(&mut screen, Screen::Editing);
    }
}

/// Counts it as help when the editor shows the walls of a maze that is being played in fog or in
/// first person. The editor has no fog, and sees from above.
pub(super) fn note_unseen_maze_shown(
    mut commands: Commands,
    (maze, level, editor): (Res<Maze>, Res<LevelInfo>, Res<Editor>),
    runs: Query<&Run>,
) {
    let is_unseen = |run: &Run| maze.has_fog() || (run.is_first_person && run.steps() > 0);
    if runs.iter().any(|run| is_unseen(run) && !run.is_won() && !run.help.assisted)
        && editor.draft().maze().layout() == maze.layout()
    {
        commands.trigger(GivenAway::Walls(level.walls));
    }
}

impl Editor {
    /// Whether `maze` is the same maze as the draft.
    pub fn is_played_as(&self, maze: &Maze) -> bool {
        let ours = self.draft().maze();
        (ours.start(), ours.goals(), ours.crumbs()) == (maze.start(), maze.goals(), maze.crumbs())
            && (ours.layout(), ours.pieces()) == (maze.layout(), maze.pieces())
    }
}

/// The spec that loads the draft for free play.
fn spec_of(draft: &Draft, level: &LevelInfo) -> MazeSpec {
    let settings = Settings { seed: String::new(), ..level.settings.clone() };
    MazeSpec::free(Source::Maze(draft.maze().clone().with_code()), settings)
}

/// Puts the draft into `Preview`, and repaints only the cells that changed if they are few.
pub(super) fn show_draft(
    editor: Res<Editor>,
    mut preview: ResMut<Preview>,
    mut repaints: MessageWriter<Repaint>,
) {
    let maze = editor.draft().maze();
    if preview.0.as_ref() != Some(maze) {
        let shown = preview.bypass_change_detection().0.replace(maze.clone());
        match shown.and_then(|shown| editor.draft().cells_changed_since(&shown)) {
            Some(cells) if cells.len() <= MOST_REPAINTED => {
                _ = repaints.write_batch(cells.into_iter().map(Repaint::Cell))
            }
            Some(_) => _ = repaints.write(Repaint::Everything),
            None => preview.set_changed(),
        }
    }
}

pub(super) fn hide_draft(mut preview: ResMut<Preview>, mut repaints: MessageWriter<Repaint>) {
    preview.0 = None;
    repaints.write(Repaint::Everything);
}

//! The maze editor: the draft (the maze being drawn) and its undo history, the pen that changes it,
//! and the library of mazes that are kept.

mod check;
mod drawing;
mod library;
mod opening;
mod pen;
mod solution;
mod stroke;
mod tool;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
pub use self::check::VerdictTask;
pub use self::{
    check::DraftCheck,
    drawing::{DraftRequest, Editor, OpenDrawing},
    library::{Library, LibraryChange, LibraryRequest, NamedMaze},
    opening::{EditorRequest, FirstEdit, HasEditor},
    pen::{Guide, Pen, PenRequest},
    tool::{Target, Tool},
};
use crate::game::{
    player::retry_on_request,
    schedule::{AddRequest, GameSystems, Screen, has_maze},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pen>().init_resource::<DraftCheck>().init_resource::<FirstEdit>();
    app.add_request::<EditorRequest>()
        .add_request::<DraftRequest>()
        .add_request::<PenRequest>()
        .add_request::<LibraryRequest>()
        .add_message::<LibraryChange>();
    app.init_resource::<solution::SolutionWanted>();
    app.add_observer(opening::mend).add_observer(solution::play_solution);
    app.add_systems(OnEnter(Screen::Editing), (check::check_draft, opening::show_draft).chain());
    app.add_systems(OnExit(Screen::Editing), (opening::hide_draft, pen::lift));
    app.add_systems(
        Update,
        (
            (
                pen::handle_requests,
                drawing::handle_requests,
                library::handle_requests,
                opening::note_unseen_maze_shown,
            )
                .chain()
                .run_if(in_state(Screen::Editing)),
            opening::handle_requests.run_if(has_maze),
            pen::suit_draft,
            (check::check_draft, opening::show_draft).chain().run_if(in_state(Screen::Editing)),
        )
            .chain()
            .in_set(GameSystems::Requests)
            .before(retry_on_request),
    );
}

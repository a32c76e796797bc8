//! What keys and the pointer do in the maze editor. The maze being edited is the draft, and the pen
//! is what draws on it with the chosen tool.

use bevy::{prelude::*, window::WindowEvent};

use super::pointer::PointerArea;
use crate::{
    game::{
        controls::{Action, Controls},
        editor::{DraftRequest, EditorRequest, PenRequest, Tool},
        schedule::Screen,
    },
    window::motion::view::Zoom,
};

/// Does what an action means in the editor. Returns false, having done nothing, if the action means
/// the same there as anywhere else.
pub(super) fn perform(action: Action, is_shifted: bool, controls: &mut Controls) -> bool {
    use Action::*;
    match action {
        Move(direction) => controls.ask(PenRequest::Step { direction, draws: is_shifted }),
        Next | Pause => controls.ask(PenRequest::Apply),
        TakeBack | Back => controls.ask(DraftRequest::Undo),
        Retry | Redo => controls.ask(DraftRequest::Redo),
        Stairs => controls.ask(DraftRequest::Finish),
        Edit => controls.ask(EditorRequest::Play),
        Hint => controls.ask(EditorRequest::PlaySolution),
        Wait | Upstairs | Downstairs | View | NewMaze | LastMaze | ForwardMaze => {}
        Bookmark | ToBookmark | LookAhead => {}
        ZoomIn | ZoomOut | ZoomReset | Mute | Panel | FullScreen | Keys | SayAgain | SayMore => {
            return false;
        }
    }
    true
}

/// Whether an action repeats in the editor while its key is held.
pub(super) fn repeats(action: Action) -> bool {
    matches!(
        action,
        Action::Move(_) | Action::TakeBack | Action::Back | Action::Retry | Action::Redo
    )
}

/// The tool that a key chooses. `key` is a key code's name, such as `Digit1` or `KeyG`.
pub(super) fn tool_of(key: &str) -> Option<Tool> {
    let cap = key.strip_prefix("Digit").or(key.strip_prefix("Key"))?;
    Tool::all().into_iter().find(|tool| tool.shortcut() == cap)
}

#[derive(Default)]
pub(super) struct Pointer {
    at: Vec2,
    /// The mouse button that was pressed over the draft and is still down.
    button: Option<MouseButton>,
}

/// The left button draws, the right one rubs out, and the middle one moves the view.
pub(super) fn read_pointer(
    mut events: MessageReader<WindowEvent>,
    mut pointer: Local<Pointer>,
    (place, screen): (PointerArea, Res<State<Screen>>),
    mut pen: MessageWriter<PenRequest>,
    mut zooms: MessageWriter<Zoom>,
) {
    let is_editing = *screen == Screen::Editing;
    pointer.button = pointer.button.filter(|_| is_editing);
    for event in events.read() {
        let request = match event {
            WindowEvent::CursorMoved(moved) => {
                let way = moved.position - std::mem::replace(&mut pointer.at, moved.position);
                zooms.write_batch(
                    (pointer.button == Some(MouseButton::Middle)).then_some(Zoom::Pan(way)),
                );
                let is_on_draft = pointer.button.is_some() || place.shows_maze_at(pointer.at);
                PenRequest::Point(is_on_draft.then(|| place.view.to_maze(pointer.at)))
            }
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                if pointer.button.is_some() || !place.shows_maze_at(pointer.at) {
                    continue;
                }
                pointer.button = Some(click.button);
                let erases = match click.button {
                    MouseButton::Left => false,
                    MouseButton::Right => true,
                    _ => continue,
                };
                PenRequest::Press { at: place.view.to_maze(pointer.at), erases }
            }
            WindowEvent::MouseButtonInput(click) if pointer.button == Some(click.button) => {
                PenRequest::Release
            }
            WindowEvent::WindowFocused(change) if !change.focused => PenRequest::Release,
            WindowEvent::CursorLeft(_) if pointer.button.is_none() => PenRequest::Point(None),
            _ => continue,
        };
        pointer.button = pointer.button.filter(|_| request != PenRequest::Release);
        pen.write_batch(is_editing.then_some(request));
    }
}

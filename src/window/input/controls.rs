//! Carries out an action, whichever key or gamepad button asked for it. Actions that only a window
//! has, such as zooming, are handled here, and the rest are passed to the game's [`Controls`].
//!
//! A seat says which player acted. It is `Seat::One` unless two players are racing.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    KeyList, LookAhead, UiFocus,
    claims::{SpeechRequest, TogglePanel},
    editing,
    held::{Held, Hold, Holder},
    winding::Winding,
};
use crate::{
    game::{
        controls::{Action, Controls},
        editor::EditorRequest,
        options::{Options, View},
        player::{Intent, Played, PlayerOne, Seat, is_first_person},
        schedule::Screen,
        text::{Notice, phrase},
    },
    maze::{Maze, Shape},
    window::{motion::view::Zoom, shell::size::toggle_full_screen},
};

/// Everything that a key or a gamepad button can change, bundled as one system parameter.
#[derive(SystemParam)]
pub(super) struct WindowControls<'w, 's> {
    pub game: Controls<'w, 's>,
    pub held: Query<'w, 's, (&'static mut Held, Option<&'static Seat>), Played>,
    pub winding: Query<'w, 's, &'static mut Winding, With<PlayerOne>>,
    pub look: ResMut<'w, LookAhead>,
    pub ui_focus: Res<'w, UiFocus>,
    pub options: ResMut<'w, Options>,
    pub key_list: ResMut<'w, KeyList>,
    pub zooms: MessageWriter<'w, Zoom>,
    pub maze: Option<Res<'w, Maze>>,
    pub windows: Query<'w, 's, &'static mut Window>,
}

impl WindowControls<'_, '_> {
    /// Carries out the action of a key or button that has gone down. `is_shifted` swaps taking one
    /// step with running to the next fork.
    pub fn press(&mut self, seat: Seat, action: Action, holder: Holder, is_shifted: bool) {
        if self.game.screen() == Screen::Editing
            && editing::perform(action, is_shifted, &mut self.game)
        {
            return;
        }
        if self.look.has_cursor && self.steer_cursor(action) {
            return;
        }
        // An arrow may still be waiting to become a diagonal. It was pressed first, so it goes
        // first.
        if !matches!(action, Action::Move(_)) {
            self.with_held(seat, Held::decide);
        }
        match action {
            Action::Move(direction) => self.steer(
                seat,
                Hold { holder, direction, runs: is_shifted != self.options.always_run },
            ),
            Action::Back | Action::TakeBack | Action::Redo if self.game.puzzle_run().is_some() => {
                let intent = if action == Action::Redo { Intent::Redo } else { Intent::TakeBack };
                for mut winding in self.winding.iter_mut() {
                    winding.press(holder, intent.clone());
                }
                self.perform(seat, action);
            }
            other => self.perform(seat, other),
        }
    }

    /// Carries out an action that is not held down, as for a button on the screen.
    pub fn perform(&mut self, seat: Seat, action: Action) {
        match action {
            Action::LookAhead => self.toggle_cursor(),
            Action::ZoomIn => _ = self.zooms.write(Zoom::By(1.0)),
            Action::ZoomOut => _ = self.zooms.write(Zoom::By(-1.0)),
            Action::ZoomReset => _ = self.zooms.write(Zoom::Reset),
            Action::View => self.switch_view(),
            Action::Edit => self.game.ask(EditorRequest::OpenThisMaze),
            Action::Mute => self.options.muted ^= true,
            Action::SayAgain => self.game.ask(SpeechRequest::Again),
            Action::SayMore => self.game.ask(SpeechRequest::More),
            Action::Panel => self.game.ask(TogglePanel),
            Action::FullScreen => {
                for mut window in self.windows.iter_mut() {
                    toggle_full_screen(&mut window);
                }
            }
            Action::Keys => self.key_list.is_open ^= true,
            shared => self.game.perform_for(seat, shared),
        }
    }

    pub fn release(&mut self, seat: Seat, holder: Holder) {
        self.with_held(seat, |held| held.release(holder));
        for mut winding in self.winding.iter_mut() {
            winding.release(holder);
        }
    }

    /// Shows the cursor that looks ahead in a puzzle, or puts it away.
    pub fn toggle_cursor(&mut self) {
        if let Some(run) = self.game.puzzle_run() {
            self.look.toggle(run);
        }
    }

    /// Does what an action means while that cursor is out, and says whether it means anything else
    /// than usual.
    pub fn steer_cursor(&mut self, action: Action) -> bool {
        let Some((maze, run)) = self.maze.as_ref().zip(self.game.puzzle_run()) else {
            return false;
        };
        match action {
            Action::Move(direction) => self.look.step(direction, maze),
            Action::Next => match self.look.walk_there(run) {
                Some(walk) => self.game.intend(walk),
                None => self.game.ask(Notice::Passing(phrase!("no-safe-walk"))),
            },
            Action::Back | Action::TakeBack => self.toggle_cursor(),
            _ => return false,
        }
        true
    }

    /// Starts holding a direction, which also closes the list of keys.
    pub fn steer(&mut self, seat: Seat, hold: Hold) {
        self.key_list.is_open = false;
        let has_diagonals = self.has_diagonals();
        self.with_held(seat, |held| held.press(hold, has_diagonals));
    }

    /// Applies `change` to the directions that this seat's player holds, and queues the intents
    /// that it returns.
    pub fn with_held<I: IntoIterator<Item = Intent>>(
        &mut self,
        seat: Seat,
        change: impl FnOnce(&mut Held) -> I,
    ) {
        if let Some((mut held, _)) =
            self.held.iter_mut().find(|held| held.1.copied().unwrap_or_default() == seat)
        {
            for intent in change(&mut held) {
                self.game.intend_for(seat, intent);
            }
        }
    }

    /// Switches between the view from above and first person, or tells the player why it cannot.
    pub fn switch_view(&mut self) {
        self.options.view = match self.options.view {
            _ if self.maze.as_ref().is_some_and(|maze| !maze.can_be_hidden()) => {
                return self.game.ask(Notice::Passing(phrase!("view-not-puzzles")));
            }
            _ if self.game.is_race() => {
                return self.game.ask(Notice::Passing(phrase!("view-not-races")));
            }
            View::Above => View::FirstPerson,
            View::FirstPerson => View::Above,
        };
    }

    /// Whether two arrows together make a diagonal. They do not in first person, or on square
    /// cells, where a diagonal would only bump.
    pub fn has_diagonals(&self) -> bool {
        !is_first_person(&self.options, self.maze.as_deref())
            && self.maze.as_ref().is_some_and(|maze| maze.grid().shape() != Shape::Square)
    }
}

//! Carries out an action, whichever key or gamepad button asked for it. Actions that only a window
//! has, such as zooming, are handled here, and the rest are passed to the game's [`Controls`].
//!
//! A seat says which player acted. It is `Seat::One` unless two players are racing.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    KeyList, editing,
    held::{Held, Hold, Holder},
};
use crate::{
    game::{
        controls::{Action, Controls},
        editor::EditorRequest,
        options::{Options, View},
        player::{Intent, Played, Seat, is_first_person},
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
            Action::ZoomIn => _ = self.zooms.write(Zoom::By(1.0)),
            Action::ZoomOut => _ = self.zooms.write(Zoom::By(-1.0)),
            Action::ZoomReset => _ = self.zooms.write(Zoom::Reset),
            Action::View => self.switch_view(),
            Action::Edit => self.game.ask(EditorRequest::OpenThisMaze),
            Action::Mute => self.options.muted ^= true,
            Action::Panel => self.options.show_panel ^= true,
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

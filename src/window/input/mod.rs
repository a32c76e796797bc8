//! The input systems. They only queue intents and send requests; the game decides what happens.

mod device;
mod editing;
mod gamepad;
mod held;
mod keys;
mod pacing;
mod pointer;
mod touch;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use self::device::{Device, UsesTouch};
use self::held::{Held, Hold, Holder};
use super::{size::toggle_full_screen, view::Zoom};
use crate::{
    game::{
        controls::{Action, Controls},
        editor::EditorRequest,
        options::{Options, View},
        player::{Intent, Played, Player, Seat, is_first_person},
        schedule::{AddRequest, GameSystems, Screen},
        text::{Notice, phrase},
    },
    maze::{Maze, Shape},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Held>()
        .init_resource::<Device>()
        .init_resource::<UsesTouch>()
        .init_resource::<UiFocus>()
        .init_resource::<KeyList>()
        .init_resource::<gamepad::WindowFocus>();
    app.add_plugins(pacing::plugin).add_request::<ButtonPress>();
    app.add_systems(PostStartup, keys::guess_layout_from_locale);
    app.add_systems(
        Update,
        (
            device::follow_presses,
            held::let_go,
            keys::read_keys,
            read_button_presses,
            gamepad::follow_focus,
            gamepad::read_buttons,
            gamepad::read_sticks,
            held::repeat,
            pointer::read_pointer,
            editing::read_pointer,
            touch::read_touches,
        )
            .chain()
            .in_set(GameSystems::Input),
    );
}

/// A button of the interface that does what a key does.
#[derive(Message, Clone, Copy)]
pub struct ButtonPress(pub Action);

fn read_button_presses(mut presses: MessageReader<ButtonPress>, mut controls: Controls) {
    presses.read().for_each(|&ButtonPress(action)| controls.perform(action));
}

/// Which input the interface claims. It says so at the end of each frame.
#[derive(Resource, Default, PartialEq)]
pub struct UiFocus {
    pub keyboard: KeyboardFocus,
    pub has_pointer: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum KeyboardFocus {
    #[default]
    Maze,
    /// An open list, or a control that was reached with Tab. It takes only the keys that work it.
    Control,
    /// A text field or a dialog, which takes every key.
    Typing,
}

/// The list of keys, where they are also rebound.
#[derive(Resource, Default)]
pub struct KeyList {
    pub is_open: bool,
    /// The action that the next key pressed will be given to.
    pub rebinding: Option<Action>,
}

/// What keys and gamepad buttons can work in a window.
#[derive(SystemParam)]
struct WindowControls<'w, 's> {
    game: Controls<'w, 's>,
    held: Query<'w, 's, (&'static mut Held, Option<&'static Seat>), Played>,
    options: ResMut<'w, Options>,
    key_list: ResMut<'w, KeyList>,
    zooms: MessageWriter<'w, Zoom>,
    maze: Option<Res<'w, Maze>>,
    windows: Query<'w, 's, &'static mut Window>,
}

impl WindowControls<'_, '_> {
    /// `is_shifted` swaps running and stepping.
    fn press(&mut self, seat: Seat, action: Action, holder: Holder, is_shifted: bool) {
        if self.game.screen() == Screen::Editing
            && editing::perform(action, is_shifted, &mut self.game)
        {
            return;
        }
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
                self.windows.iter_mut().for_each(|mut window| toggle_full_screen(&mut window))
            }
            Action::Keys => self.key_list.is_open ^= true,
            shared => self.game.perform_for(seat, shared),
        }
    }

    fn release(&mut self, seat: Seat, holder: Holder) {
        self.with_held(seat, |held| held.release(holder));
    }

    fn steer(&mut self, seat: Seat, hold: Hold) {
        self.key_list.is_open = false;
        let has_diagonals = self.has_diagonals();
        self.with_held(seat, |held| held.press(hold, has_diagonals));
    }

    /// Queues the intents that come of a change to what this seat holds.
    fn with_held<I: IntoIterator<Item = Intent>>(
        &mut self,
        seat: Seat,
        change: impl FnOnce(&mut Held) -> I,
    ) {
        if let Some((mut held, _)) =
            self.held.iter_mut().find(|held| held.1.copied().unwrap_or_default() == seat)
        {
            change(&mut held).into_iter().for_each(|intent| self.game.intend_for(seat, intent));
        }
    }

    fn switch_view(&mut self) {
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

    /// On squares a diagonal would only bump.
    fn has_diagonals(&self) -> bool {
        !is_first_person(&self.options, self.maze.as_deref())
            && self.maze.as_ref().is_some_and(|maze| maze.grid().shape() != Shape::Square)
    }
}

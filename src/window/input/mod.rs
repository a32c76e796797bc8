//! The input systems. They only queue intents and send requests; the game decides what happens.

mod gamepad;
mod held;
mod keys;
mod pointer;

use bevy::{ecs::system::SystemParam, prelude::*};

use self::held::{Held, Holder};
use super::view::Zoom;
use crate::game::{
    controls::{Action, Controls},
    options::Options,
    player::{Direction, Intent, Task},
    schedule::GameSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>().init_resource::<UiFocus>().init_resource::<KeyList>();
    app.add_systems(
        Update,
        (
            held::let_go,
            keys::read_keys,
            gamepad::read_buttons,
            gamepad::read_stick,
            held::repeat,
            pointer::read_pointer,
        )
            .chain()
            .in_set(GameSystems::Input),
    );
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
    /// A control that was reached with Tab. It takes only the keys that work it.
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
    held: ResMut<'w, Held>,
    options: ResMut<'w, Options>,
    key_list: ResMut<'w, KeyList>,
    zooms: MessageWriter<'w, Zoom>,
}

impl WindowControls<'_, '_> {
    /// `is_shifted` swaps running and stepping.
    fn press(&mut self, action: Action, holder: Holder, is_shifted: bool) {
        match action {
            Action::Move(direction) => {
                self.steer(direction, holder, is_shifted != self.options.always_run)
            }
            Action::ZoomIn => _ = self.zooms.write(Zoom::By(1.0)),
            Action::ZoomOut => _ = self.zooms.write(Zoom::By(-1.0)),
            Action::ZoomReset => _ = self.zooms.write(Zoom::Reset),
            Action::Mute => self.options.muted ^= true,
            Action::Panel => self.options.show_panel ^= true,
            Action::Keys => self.key_list.is_open ^= true,
            shared => self.game.perform(shared),
        }
    }

    fn steer(&mut self, direction: Direction, holder: Holder, runs: bool) {
        self.key_list.is_open = false;
        self.game.intend(match runs {
            true => Intent::Autopilot(Task::Run(direction)),
            false => Intent::Go(self.held.press(holder, direction)),
        });
    }
}

//! The input systems. They only queue intents and send requests; the game decides what happens.

pub mod actions;
mod gamepad;
mod held;
mod keys;
mod pointer;

use bevy::{ecs::system::SystemParam, prelude::*};

use self::{
    actions::Action,
    held::{Held, Holder},
};
use super::lens::Zoom;
use crate::game::{
    Phase,
    aim::Direction,
    options::Options,
    player::{Intent, Intents},
    request::Request,
    run::Run,
    watch::Watch,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>().init_resource::<Attention>().init_resource::<KeyList>();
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
            .in_set(Phase::Input),
    );
}

/// Which input the interface claims. It says so at the end of each frame.
#[derive(Resource, Default, PartialEq)]
pub struct Attention {
    pub keyboard: Focus,
    pub has_pointer: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Focus {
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

/// What keys and gamepad buttons can work.
#[derive(SystemParam)]
struct Controls<'w, 's> {
    player: Option<Single<'w, 's, (&'static mut Intents, &'static Run)>>,
    held: ResMut<'w, Held>,
    options: ResMut<'w, Options>,
    key_list: ResMut<'w, KeyList>,
    watch: Option<Res<'w, Watch>>,
    requests: MessageWriter<'w, Request>,
    zooms: MessageWriter<'w, Zoom>,
}

impl Controls<'_, '_> {
    /// `is_shifted` swaps running and stepping.
    fn press(&mut self, action: Action, holder: Holder, is_shifted: bool) {
        let is_won = self.player.as_ref().is_some_and(|player| player.1.is_won());
        match action {
            Action::Move(direction) => {
                self.steer(direction, holder, is_shifted != self.options.always_run)
            }
            Action::Back => self.intend(Intent::Back),
            Action::NewMaze => self.ask(Request::NewMaze),
            Action::Retry => self.ask(Request::Retry),
            Action::Next if is_won => self.ask(Request::Next),
            Action::Next => {}
            Action::Hint => self.ask(Request::Hint),
            Action::Pause => self.ask(Request::TogglePause),
            Action::ZoomIn => _ = self.zooms.write(Zoom::By(1.0)),
            Action::ZoomOut => _ = self.zooms.write(Zoom::By(-1.0)),
            Action::ZoomReset => _ = self.zooms.write(Zoom::Reset),
            Action::Mute => self.options.muted ^= true,
            Action::Panel => self.options.show_panel ^= true,
            Action::Keys => self.key_list.is_open ^= true,
        }
    }

    fn steer(&mut self, direction: Direction, holder: Holder, runs: bool) {
        self.key_list.is_open = false;
        let intent = if runs { Intent::Run(direction) } else { self.held.press(holder, direction) };
        self.intend(intent);
    }

    fn intend(&mut self, intent: Intent) {
        if let Some(player) = &mut self.player {
            player.0.push(intent);
        }
    }

    fn ask(&mut self, request: Request) {
        self.requests.write(request);
    }
}

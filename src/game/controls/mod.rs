//! What keys and buttons do. The window and the terminal both go through this.

mod bindings;
mod layout;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use self::{
    bindings::{Action, BINDINGS, Binding},
    layout::{guess_layout, learn_key_cap},
};
use crate::{
    game::{
        assist::{HintRequest, LessonRequest, Lessons, Playback},
        level::MazeRequest,
        player::{Aim, ClockRequest, Intent, Intents, PlayerOne, Run, Task},
        progress::ModeRequest,
        schedule::Screen,
    },
    maze::Side,
};

/// Turns actions into intents for player one, and into requests.
#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    commands: Commands<'w, 's>,
    player: Option<Single<'w, 's, (Entity, &'static mut Intents), With<PlayerOne>>>,
    screen: Res<'w, State<Screen>>,
    lessons: Res<'w, Lessons>,
    runs: Query<'w, 's, &'static Run>,
}

impl Controls<'_, '_> {
    /// Does an action that means the same in every front end, and ignores any other.
    pub fn perform(&mut self, action: Action) {
        let player = self.player.as_ref().map(|player| player.0);
        match (action, self.screen()) {
            (Action::Back, _) => self.intend(Intent::Autopilot(Task::Back)),
            (Action::Wait, _) => self.intend(Intent::Go(Aim::Wait)),
            (Action::TakeBack, _) => self.intend(Intent::TakeBack),
            (Action::Next, Screen::Playing) if self.has_lesson() => {
                self.ask(LessonRequest::Dismiss)
            }
            (Action::Stairs, _) | (Action::Next, Screen::Playing) => {
                self.intend(Intent::Go(Aim::Stairs(None)))
            }
            (Action::Upstairs, _) => self.intend(Intent::Go(Aim::Stairs(Some(Side::UP)))),
            (Action::Downstairs, _) => self.intend(Intent::Go(Aim::Stairs(Some(Side::DOWN)))),
            (Action::NewMaze, _) => self.ask(MazeRequest::New),
            (Action::Retry, _) => self.ask(MazeRequest::Retry),
            (Action::Next, Screen::Reviewing | Screen::Watching)
                if self.runs.iter().all(Run::is_won) =>
            {
                self.ask(ModeRequest::Next)
            }
            (Action::Hint, _) => {
                player.into_iter().for_each(|player| self.ask(HintRequest(player)))
            }
            (Action::Pause, Screen::Reviewing | Screen::Watching) => self.ask(Playback::Toggle),
            (Action::Pause, _) => self.ask(ClockRequest::TogglePause),
            _ => {}
        }
    }

    pub fn intend(&mut self, intent: Intent) {
        if let Some(player) = &mut self.player {
            player.1.push_back(intent);
        }
    }

    pub fn ask(&mut self, request: impl Message) {
        self.commands.write_message(request);
    }

    /// Whether [`Action::Next`] has a rule to dismiss.
    pub fn has_lesson(&self) -> bool {
        self.lessons.current().is_some()
    }

    pub fn screen(&self) -> Screen {
        *self.screen.get()
    }
}

//! What keys and buttons do. The window and the terminal both go through this.

mod bindings;
mod layout;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use self::{
    bindings::{Action, BINDINGS, Binding},
    layout::{guess_layout, key_cap, learn_key_cap},
};
use crate::{
    game::{
        assist::{HintRequest, LessonRequest, Lessons, Playback},
        level::MazeRequest,
        player::{
            Aim, ClockRequest, Intent, Intents, LogEntry, Played, RetryRequest, Run, Seat, Task,
        },
        progress::ModeRequest,
        schedule::Screen,
        text::{Cause, Notice, phrase},
    },
    maze::Side,
};

/// Turns actions into intents for the players, and into requests.
#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    commands: Commands<'w, 's>,
    players: Query<'w, 's, (Entity, &'static mut Intents, Option<&'static Seat>), Played>,
    screen: Res<'w, State<Screen>>,
    lessons: Res<'w, Lessons>,
    runs: Query<'w, 's, &'static Run>,
}

impl Controls<'_, '_> {
    /// Does an action that means the same in every front end, and ignores any other.
    pub fn perform(&mut self, action: Action) {
        self.perform_for(Seat::One, action);
    }

    pub fn perform_for(&mut self, seat: Seat, action: Action) {
        let stairs = |side| Intent::Go(Aim::Stairs(side));
        match (action, self.screen()) {
            (Action::Back, _) => self.intend_for(seat, Intent::Autopilot(Task::Back)),
            (Action::Wait, _) => self.intend_for(seat, Intent::Go(Aim::Wait)),
            (Action::TakeBack, _) => self.intend_for(seat, Intent::TakeBack),
            (Action::Next, Screen::Playing) if self.has_lesson() => {
                self.ask(LessonRequest::Dismiss)
            }
            // The next round need not wait for the slower mouse.
            (Action::Next, _) if self.is_race() && self.runs.iter().any(Run::is_won) => {
                self.ask(MazeRequest::New)
            }
            (Action::Stairs, _) | (Action::Next, Screen::Playing) => {
                self.intend_for(seat, stairs(None))
            }
            (Action::Upstairs, _) => self.intend_for(seat, stairs(Some(Side::UP))),
            (Action::Downstairs, _) => self.intend_for(seat, stairs(Some(Side::DOWN))),
            (Action::NewMaze, _) => self.ask(MazeRequest::New),
            (Action::Retry, _) => self.ask(RetryRequest),
            (Action::LastMaze, _) => self.ask(ModeRequest::Back),
            (Action::ForwardMaze, _) => self.ask(ModeRequest::Forward),
            (Action::Next, Screen::Reviewing | Screen::Watching)
                if self.runs.iter().all(Run::is_won) =>
            {
                self.ask(ModeRequest::Next)
            }
            (Action::Hint, _) if self.is_race() => {
                self.ask(Notice::Passing(phrase!("race-no-hints")))
            }
            (Action::Hint, _) => {
                let player = self.players.iter().next().map(|player| player.0);
                if let Some(player) = player {
                    self.ask(HintRequest(player));
                }
            }
            (Action::Pause, Screen::Reviewing | Screen::Watching) => self.ask(Playback::Toggle),
            (Action::Pause, _) => self.ask(ClockRequest::TogglePause),
            _ => {}
        }
    }

    /// Ctrl+Z. In a puzzle it never leaves the maze, however often it is pressed.
    pub fn undo(&mut self) {
        match self.puzzle_run().map(Run::can_undo) {
            Some(true) => self.intend(Intent::Undo),
            Some(false) if self.runs.iter().any(Run::is_won) => {
                self.ask(Notice::Passing(phrase!("won-stays-won")))
            }
            Some(false) => {
                self.ask(Notice::While(Cause::Position, phrase!("nothing-to-take-back")))
            }
            None => self.ask(ModeRequest::Back),
        }
    }

    /// Ctrl+Y. It leaves a puzzle only if nothing was ever taken back there, as when Ctrl+Z has just
    /// led to it from a maze.
    pub fn redo(&mut self) {
        let has_taken_back = |run: &Run| run.log().list().contains(&LogEntry::TakeBack);
        if self.puzzle_run().is_some_and(has_taken_back) {
            self.intend(Intent::Redo);
        } else {
            self.ask(ModeRequest::Forward);
        }
    }

    fn puzzle_run(&self) -> Option<&Run> {
        self.runs.iter().find(|run| run.allows_take_backs() && !self.is_race())
    }

    pub fn intend(&mut self, intent: Intent) {
        self.intend_for(Seat::One, intent);
    }

    pub fn intend_for(&mut self, seat: Seat, intent: Intent) {
        let player =
            self.players.iter_mut().find(|player| player.2.copied().unwrap_or_default() == seat);
        if let Some((_, mut intents, _)) = player {
            intents.push_back(intent.clone());
        }
    }

    pub fn is_race(&self) -> bool {
        self.players.iter().any(|player| player.2.is_some())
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

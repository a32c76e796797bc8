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
        level::{LevelInfo, MazeRequest, Mode},
        player::{
            Aim, ClockRequest, Intent, Intents, LogEntry, Played, RetryRequest, Run, Seat, Task,
        },
        progress::ModeRequest,
        schedule::Screen,
        text::{Cause, Notice, phrase},
    },
    maze::Side,
};

/// A system parameter that turns actions into intents (wanted moves) on the players, and into
/// request messages for the rest of the game.
#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    commands: Commands<'w, 's>,
    players: Query<'w, 's, (Entity, &'static mut Intents, Option<&'static Seat>), Played>,
    screen: Res<'w, State<Screen>>,
    lessons: Res<'w, Lessons>,
    level: Option<Res<'w, LevelInfo>>,
    runs: Query<'w, 's, &'static Run>,
}

impl Controls<'_, '_> {
    /// Does an action that means the same in every front end, and ignores any other.
    pub fn perform(&mut self, action: Action) {
        self.perform_for(Seat::One, action);
    }

    /// Like [`Self::perform`], for the player in this seat of a race.
    pub fn perform_for(&mut self, seat: Seat, action: Action) {
        let stairs = |side| Intent::Go(Aim::Stairs(side));
        match (action, self.screen()) {
            (Action::Back, _) => self.intend_for(seat, Intent::Autopilot(Task::Back)),
            (Action::Wait, _) => self.intend_for(seat, Intent::Go(Aim::Wait)),
            (Action::TakeBack, _) => self.intend_for(seat, Intent::TakeBack),
            (Action::Redo | Action::Bookmark | Action::ToBookmark, _)
                if self.puzzle_run().is_none() => {}
            (Action::Redo, _) => self.intend(Intent::Redo),
            (Action::Bookmark, _) => self.intend(Intent::SetBookmark),
            (Action::ToBookmark, _) => match self.puzzle_run().and_then(Run::bookmark) {
                Some(_) => self.intend(Intent::GoToBookmark),
                None => self.ask(Notice::While(Cause::Position, phrase!("no-bookmark"))),
            },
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
            (Action::NewMaze, _) if self.is_on_ladder() => self.ask(ModeRequest::Next),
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

    /// Handles Ctrl+Z. In a puzzle it undoes a turn and never leaves the maze, however often it is
    /// pressed. Anywhere else it goes back to the previous maze.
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

    /// Handles Ctrl+Y. In a puzzle where anything was ever taken back, it redoes a turn. Otherwise
    /// it goes forward to the maze that the player went back from.
    pub fn redo(&mut self) {
        let has_taken_back = |run: &Run| run.log().list().contains(&LogEntry::TakeBack);
        if self.puzzle_run().is_some_and(has_taken_back) {
            self.intend(Intent::Redo);
        } else {
            self.ask(ModeRequest::Forward);
        }
    }

    /// The player's run, if the maze is a puzzle and this is not a race.
    pub fn puzzle_run(&self) -> Option<&Run> {
        self.runs.iter().find(|run| run.allows_take_backs() && !self.is_race())
    }

    /// Queues an intent for player one.
    pub fn intend(&mut self, intent: Intent) {
        self.intend_for(Seat::One, intent);
    }

    pub fn intend_for(&mut self, seat: Seat, intent: Intent) {
        let player =
            self.players.iter_mut().find(|player| player.2.copied().unwrap_or_default() == seat);
        if let Some((_, mut intents, _)) = player {
            intents.push_back(intent);
        }
    }

    fn is_on_ladder(&self) -> bool {
        self.level.as_ref().is_some_and(|level| matches!(level.mode, Mode::Ladder(_)))
    }

    pub fn is_race(&self) -> bool {
        self.players.iter().any(|player| player.2.is_some())
    }

    /// Sends a request message.
    pub fn ask(&mut self, request: impl Message) {
        self.commands.write_message(request);
    }

    /// Whether a rule is being explained, which [`Action::Next`] would dismiss.
    pub fn has_lesson(&self) -> bool {
        self.lessons.current().is_some()
    }

    pub fn screen(&self) -> Screen {
        *self.screen.get()
    }
}

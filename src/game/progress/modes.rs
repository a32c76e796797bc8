//! Moving between the modes: free play, the journey (a fixed series of levels) and the dailies.
//! Coming back to a mode resumes the run, or unfinished play, that was left in it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{History, Recalled, Records, WayForward};
use crate::{
    game::{
        level::{
            ChangeReason, JourneyLevel, LevelInfo, MazeLoader, MazeSpec, Mode, Source,
            handle_maze_requests, install_maze, tweak,
        },
        player::retry,
        schedule::{AddRequest, GameSystems, has_maze},
        text::{Notice, Phrase, phrase},
    },
    maze::Settings,
    platform::{Calendar, NextFrame},
};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<ModeRequest>();
    app.add_systems(Update, wake_at_midnight.in_set(GameSystems::Follow).run_if(has_maze));
    app.add_systems(
        Update,
        handle_mode_requests
            .in_set(GameSystems::Requests)
            .after(handle_maze_requests)
            .before(install_maze),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum ModeRequest {
    FreePlay,
    /// Goes to this journey level, or with `None` to the one that was left or is due.
    Journey(Option<JourneyLevel>),
    /// Goes to today's maze.
    Daily,
    /// Goes to the daily maze or puzzle of a given day, which must not be in the future.
    Day(Mode),
    /// Goes on after a win: to the next journey level, to the day's puzzle after its maze, or to a
    /// slightly harder maze.
    Next,
    /// Goes back to the run before this one, in whatever mode.
    Back,
    /// Goes forward again, to a run that the player went back from.
    Forward,
}

/// The system parameters needed to go to another mode.
#[derive(SystemParam)]
pub struct Modes<'w, 's> {
    commands: Commands<'w, 's>,
    loader: ResMut<'w, MazeLoader>,
    recalled: ResMut<'w, Recalled>,
    way_forward: Res<'w, WayForward>,
    level: Option<Res<'w, LevelInfo>>,
    history: Res<'w, History>,
    records: Res<'w, Records>,
    calendar: Res<'w, Calendar>,
}

pub fn handle_mode_requests(
    mut requests: MessageReader<ModeRequest>,
    mut modes: Modes,
    mut notices: MessageWriter<Notice>,
) {
    for &request in requests.read() {
        if let Err(refusal) = modes.handle(request) {
            notices.write(Notice::Passing(refusal));
        }
    }
}

/// Asks for a frame at midnight while a daily is in play, since there is a new one to offer then.
fn wake_at_midnight(level: Res<LevelInfo>, calendar: Res<Calendar>, next_frame: Res<NextFrame>) {
    if level.mode.date().is_some()
        && let Some(delay) = calendar.until_tomorrow()
    {
        next_frame.within(delay);
    }
}

impl Modes<'_, '_> {
    fn handle(&mut self, request: ModeRequest) -> Result<(), Phrase> {
        match (request, self.current().unwrap_or(Mode::Free)) {
            (ModeRequest::FreePlay, _) | (ModeRequest::Next, Mode::DailyPuzzle(_)) => {
                self.enter(Mode::Free)?
            }
            (ModeRequest::Next, Mode::Daily(date)) => self.enter(Mode::DailyPuzzle(date))?,
            (ModeRequest::Day(mode), _) if mode.date() > Some(self.calendar.today()) => {
                return Err(phrase!("day-to-come"));
            }
            (ModeRequest::Day(mode), _) => self.enter(mode)?,
            (ModeRequest::Daily, _) => self.enter(Mode::Daily(self.calendar.today()))?,
            (ModeRequest::Journey(Some(level)), Mode::Journey(current)) if level == current => {
                self.commands.run_system_cached(retry)
            }
            (ModeRequest::Journey(Some(level)), _) => self.enter(Mode::Journey(level))?,
            (ModeRequest::Journey(None), _) => {
                let left_off = self.history.left_off(|mode| matches!(mode, Mode::Journey(_)));
                let left_off = left_off.filter(|saved| saved.is_started()).map(|saved| saved.mode);
                let due = self.records.level_due().map_or(Mode::Free, Mode::Journey);
                self.enter(left_off.unwrap_or(due))?;
            }
            (ModeRequest::Next, Mode::Journey(level)) => {
                // The last level of the older "first journey" leads on to the current journey.
                let onward = self.records.level_due().filter(|_| level.chapter().is_none());
                self.enter(level.next().or(onward).map_or(Mode::Free, Mode::Journey))?
            }
            (ModeRequest::Next, Mode::Free) => {
                let spec = MazeSpec::free(Source::Settings, tweak::harder(&self.settings()));
                self.loader.load(spec, ChangeReason::Other);
            }
            (ModeRequest::Back, _) => {
                let saved = self.history.newest().ok_or(phrase!("no-earlier-maze"))?;
                self.loader.load(self.recalled.recall(saved), ChangeReason::Back);
            }
            (ModeRequest::Forward, _) => {
                let saved = self.way_forward.next().ok_or(phrase!("no-later-maze"))?;
                let spec = self.recalled.recall(self.history.latest_state(saved));
                self.loader.load(spec, ChangeReason::Forward);
            }
        }
        Ok(())
    }

    /// Goes back to the run that was left in this mode, or else starts one.
    fn enter(&mut self, mode: Mode) -> Result<(), Phrase> {
        if matches!(mode, Mode::Journey(level) if !self.records.is_open(level)) {
            return Err(phrase!("level-locked"));
        }
        if self.current() != Some(mode) {
            let spec = match self.history.left_off(|other| other == mode) {
                Some(saved) => self.recalled.recall(saved),
                None => MazeSpec::for_mode(mode, self.settings()),
            };
            self.loader.load(spec, ChangeReason::Other);
        }
        Ok(())
    }

    fn current(&self) -> Option<Mode> {
        self.level.as_ref().map(|level| level.mode)
    }

    fn settings(&self) -> Settings {
        self.loader.settings(self.level.as_deref())
    }
}

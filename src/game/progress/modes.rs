//! Moving between the modes: free play, the journey (a fixed series of levels), the dailies,
//! the ladder (an endless series of puzzles) and packs.
//! Coming back to a mode resumes the run, or unfinished play, that was left in it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{History, PackNews, Recalled, RecordChange, RecordsKeeper, WayForward};
use crate::{
    game::{
        level::{
            ChangeReason, JourneyLevel, LevelInfo, MazeLoader, MazeName, MazeSpec, Mode, PackId,
            PackLevel, Source, handle_maze_requests, install_maze, tweak,
        },
        player::retry,
        schedule::{AddRequest, GameSystems, has_maze},
        text::{Notice, Phrase, phrase},
    },
    maze::{Code, Level, Maze, Settings},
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
    /// Goes to the puzzle of the ladder that was left or is due.
    Ladder,
    /// Goes to the maze of a pack with this index, or with `None` to the one that is due.
    Pack(PackId, Option<usize>),
    /// Goes on after a win: to the next level of the journey or the pack, to the day's puzzle after its maze, to the
    /// ladder after any other puzzle, or else to a slightly harder maze. On the ladder, it also gives
    /// up a puzzle that is not won.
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
    records: RecordsKeeper<'w>,
    maze: Option<Res<'w, Maze>>,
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

/// Goes to the maze that is due in a pack that has just been opened.
pub(super) fn enter_pack(In(pack): In<PackId>, mut modes: Modes) {
    // Only a level of the journey can be refused.
    _ = modes.enter(modes.records.get().due_in(pack));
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
            (ModeRequest::FreePlay, _) => self.enter(Mode::Free)?,
            (ModeRequest::Ladder, _) => self.enter_ladder(None)?,
            (ModeRequest::Next, Mode::Ladder(rung)) => {
                // A rung that was won has been left already, and this changes nothing.
                self.records.change(RecordChange::LeftRung(rung, None));
                self.enter_ladder(None)?
            }
            (ModeRequest::Next, Mode::Free | Mode::DailyPuzzle(_))
                if self.maze.as_ref().is_some_and(|maze| maze.is_puzzle()) =>
            {
                self.enter_ladder(self.level.as_ref().and_then(|level| level.rating))?
            }
            (ModeRequest::Pack(pack, None), _) => self.enter(self.records.get().due_in(pack))?,
            (ModeRequest::Pack(pack, Some(index)), Mode::Pack(current))
                if current == (PackLevel { pack, index }) =>
            {
                self.commands.run_system_cached(retry)
            }
            (ModeRequest::Pack(pack, Some(index)), _) => {
                self.enter(Mode::Pack(PackLevel { pack, index }))?
            }
            (ModeRequest::Next, Mode::Pack(level)) => match self.records.get().after_in_pack(level)
            {
                Some(next) => self.enter(next)?,
                None => {
                    self.commands.trigger(PackNews::Ended(level.pack));
                    return Err(phrase!("pack-ended"));
                }
            },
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
                let due = self.records.get().level_due().map_or(Mode::Free, Mode::Journey);
                self.enter(left_off.unwrap_or(due))?;
            }
            (ModeRequest::Next, Mode::Journey(level)) => {
                self.enter(self.records.get().level_after(level).map_or(Mode::Free, Mode::Journey))?
            }
            (ModeRequest::Next, Mode::Free | Mode::DailyPuzzle(_)) => {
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
        if matches!(mode, Mode::Journey(level) if !self.records.get().is_open(level)) {
            return Err(phrase!("level-locked"));
        }
        if self.current() != Some(mode) {
            let spec = match self.history.left_off(|other| other == mode) {
                Some(saved) => self.recalled.recall(saved),
                None => match self.puzzle_played_on(mode) {
                    Some(code) => {
                        let source = Source::Recipe(code.recipe().clone());
                        MazeSpec { mode, ..MazeSpec::free(source, self.settings()) }
                    }
                    None => self.records.get().spec_for(mode, self.settings()),
                },
            };
            self.loader.load(spec, ChangeReason::Other);
        }
        Ok(())
    }

    /// Goes to the rung that is due. `solved` is the level of a puzzle that has just been won.
    fn enter_ladder(&mut self, solved: Option<Level>) -> Result<(), Phrase> {
        let due = self.records.get().ladder.rung_after(solved);
        // A first rung may have been begun at another level.
        let is_due = |mode| matches!(mode, Mode::Ladder(rung) if rung.number == due.number);
        let begun = self.history.left_off(is_due).filter(|saved| saved.is_started());
        let begun = self.current().filter(|&mode| is_due(mode)).or(begun.map(|saved| saved.mode));
        self.enter(begun.unwrap_or(Mode::Ladder(due)))
    }

    /// The puzzle that was won or begun as a day's. It stays that day's for this player, although
    /// the first releases searched for puzzles that the list does not have.
    fn puzzle_played_on(&self, mode: Mode) -> Option<Code> {
        let Mode::DailyPuzzle(date) = mode else { return None };
        let begun = || self.history.runs().find(|saved| saved.mode == mode && saved.is_started());
        let won = self.records.get().daily_puzzle(date).cloned();
        won.or_else(|| Some(MazeName::from(&begun()?.maze)))?.code()
    }

    fn current(&self) -> Option<Mode> {
        self.level.as_ref().map(|level| level.mode)
    }

    fn settings(&self) -> Settings {
        self.loader.settings(self.level.as_deref())
    }
}

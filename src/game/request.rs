//! What a front end can ask for besides moves, and the requests that lead to another maze.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Phase,
    course::{Course, Mode},
    daily::Calendar,
    explain::Explain,
    export::Export,
    generation::Workshop,
    history::{Farewell, History},
    journey::Stage,
    order::{Order, Source},
    phrase::{Notice, Phrase, phrase},
    records::Records,
    replay::Playback,
    tweak::{self, Tweak},
    watch::Subject,
};
use crate::maze::{Code, Maze, Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>();
    app.add_systems(Update, order_mazes.in_set(Phase::Requests));
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Request {
    NewMaze,
    Retry,
    /// The next journey level, or a slightly harder maze.
    Next,
    /// Back to the run before this one.
    Undo,
    Tweak(Tweak),
    OpenCode(String),
    OpenFile(PathBuf),
    OpenMask(PathBuf),
    FreePlay,
    /// This level, or else the one that is due.
    Journey(Option<Stage>),
    Daily,
    /// Stops making a maze.
    Cancel,
    TogglePause,
    /// Until the next move, as when the window loses focus.
    StopClock,
    Hint,
    HeatMap(bool),
    /// Starts watching, or with `None` stops.
    Watch(Option<Subject>),
    /// For what is being watched, or else for the replay.
    Playback(Playback),
    Export(Export),
    CancelExport,
}

/// What deciding on the next maze takes.
#[derive(SystemParam)]
struct Situation<'w> {
    maze: Option<Res<'w, Maze>>,
    course: Option<Res<'w, Course>>,
    history: Res<'w, History>,
    records: Res<'w, Records>,
    calendar: Res<'w, Calendar>,
}

fn order_mazes(
    mut requests: MessageReader<Request>,
    mut workshop: ResMut<Workshop>,
    situation: Situation,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read() {
        if let Err(refusal) = situation.answer(request, &mut workshop) {
            notices.write(Notice::Passing(refusal));
        }
    }
}

impl Situation<'_> {
    fn answer(&self, request: &Request, workshop: &mut Workshop) -> Result<(), Phrase> {
        let settings = workshop.settings(self.course.as_deref());
        let mode = self.course.as_ref().map_or(Mode::Free, |course| course.mode);
        let mut free =
            |source, settings| workshop.place(Order::free(source, settings), Farewell::Keep);
        match request {
            Request::NewMaze => free(Source::Settings, tweak::reseeded(&settings)),
            Request::OpenFile(path) => {
                free(Source::File(path.clone()), Settings { seed: String::new(), ..settings })
            }
            Request::Journey(Some(stage)) if mode == Mode::Journey(*stage) => {
                self.answer(&Request::Retry, workshop)?
            }
            Request::OpenMask(path) => free(Source::MaskFile(path.clone()), settings),
            Request::Tweak(tweak) => {
                workshop.place(
                    Order::free(Source::Settings, tweak.clone().apply(&settings)),
                    Farewell::Tweak,
                );
            }
            Request::OpenCode(text) => {
                let code = text.parse::<Code>().map_err(|error| error.explain())?;
                workshop.place(Order::shared(code.recipe(), &settings), Farewell::Keep);
            }
            Request::Retry => {
                if let Some((maze, course)) = self.maze.as_deref().zip(self.course.as_deref()) {
                    let source = Source::Again(maze.clone(), course.clone().into());
                    workshop.place(
                        Order { source, mode, settings: course.settings.clone() },
                        Farewell::Retry,
                    );
                }
            }
            Request::Next => match mode {
                Mode::Free => free(Source::Settings, tweak::harder(&settings)),
                Mode::Journey(stage) => {
                    self.enter(stage.next().map_or(Mode::Free, Mode::Journey), workshop)?
                }
                Mode::Daily(_) => self.enter(Mode::Free, workshop)?,
            },
            Request::Undo => workshop
                .recall(self.history.newest().ok_or(phrase!("nothing-to-undo"))?, Farewell::Undo),
            Request::FreePlay => self.enter(Mode::Free, workshop)?,
            Request::Journey(stage) => {
                let left_off = self.history.left_off(|mode| matches!(mode, Mode::Journey(_)));
                let left_off = left_off.filter(|saved| saved.is_started()).map(|saved| saved.mode);
                let mode = stage.map(Mode::Journey).or(left_off);
                self.enter(mode.unwrap_or(Mode::Journey(Stage::due(&self.records))), workshop)?;
            }
            Request::Daily => self.enter(Mode::Daily(self.calendar.today()), workshop)?,
            Request::Cancel => workshop.cancel(),
            _ => {}
        }
        Ok(())
    }

    /// Goes back to the run that was left in this mode, or else starts one.
    fn enter(&self, mode: Mode, workshop: &mut Workshop) -> Result<(), Phrase> {
        let left_off = match mode {
            Mode::Journey(stage) if !stage.is_open(&self.records) => {
                return Err(phrase!("level-locked"));
            }
            _ if self.course.as_ref().is_some_and(|course| course.mode == mode) => return Ok(()),
            _ => self.history.left_off(|other| other == mode),
        };
        match left_off {
            Some(saved) => workshop.recall(saved, Farewell::Keep),
            None => workshop.place(
                Order::for_mode(mode, workshop.settings(self.course.as_deref())),
                Farewell::Keep,
            ),
        }
        Ok(())
    }
}

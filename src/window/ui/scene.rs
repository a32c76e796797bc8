//! Everything that the interface shows, as plain data.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::TextureId;
use chrono::NaiveDate;

use crate::{
    game::{
        clock::Clock,
        course::{Course, Mode},
        daily::Calendar,
        export::Press,
        generation::Workshop,
        goal::Victory,
        heat_map::HeatMap,
        hints::Hints,
        history::History,
        player::Standing,
        records::Records,
        replay::Replay,
        run::Run,
        text::{Text, say},
        watch::Watch,
    },
    maze::{Maze, Settings},
    window::{lens::Lens, palette::Palette},
};

#[derive(Resource, Clone, Copy, Default)]
pub struct Pictures {
    pub cheese: TextureId,
    pub crumb: TextureId,
    pub minimap: TextureId,
}

pub struct Scene<'a> {
    pub text: &'a Text,
    pub palette: &'a Palette,
    pub pictures: Pictures,
    pub lens: &'a Lens,
    pub records: &'a Records,
    pub settings: Settings,
    /// `None` until a very large first maze is ready.
    pub play: Option<Play<'a>>,
    pub watch: Option<&'a Watch>,
    pub shows_heat_map: bool,
    pub can_undo: bool,
    pub today: NaiveDate,
    /// How far along a new maze is, if one is being made.
    pub making: Option<f32>,
    /// Likewise for files being written.
    pub writing: Option<f32>,
}

pub struct Play<'a> {
    pub maze: &'a Maze,
    pub course: &'a Course,
    pub run: &'a Run,
    pub clock: &'a Clock,
    pub hints: &'a Hints,
    pub victory: Option<&'a Victory>,
    pub replay: Option<&'a Replay>,
}

impl Scene<'_> {
    /// A message that mentions no values.
    pub fn say(&self, key: &'static str) -> String {
        say!(self.text, key)
    }

    pub fn mode(&self) -> Mode {
        self.play.as_ref().map_or(Mode::Free, |play| play.course.mode)
    }
}

#[derive(SystemParam)]
pub struct Sources<'w, 's> {
    text: Res<'w, Text>,
    palette: Res<'w, Palette>,
    pictures: Res<'w, Pictures>,
    lens: Res<'w, Lens>,
    records: Res<'w, Records>,
    history: Res<'w, History>,
    calendar: Res<'w, Calendar>,
    workshop: Res<'w, Workshop>,
    press: Res<'w, Press>,
    heat_map: Res<'w, HeatMap>,
    maze: Option<Res<'w, Maze>>,
    course: Option<Res<'w, Course>>,
    watch: Option<Res<'w, Watch>>,
    player: Option<Single<'w, 's, Standing>>,
}

impl Sources<'_, '_> {
    pub fn scene(&self) -> Scene<'_> {
        Scene {
            text: &self.text,
            palette: &self.palette,
            pictures: *self.pictures,
            lens: &self.lens,
            records: &self.records,
            settings: self.workshop.settings(self.course.as_deref()),
            play: self.play(),
            watch: self.watch.as_deref(),
            shows_heat_map: self.heat_map.is_on(),
            can_undo: self.history.newest().is_some(),
            today: self.calendar.today(),
            making: self.workshop.progress(),
            writing: self.press.progress(),
        }
    }

    fn play(&self) -> Option<Play<'_>> {
        let &(run, clock, hints, victory, replay) = self.player.as_deref()?;
        Some(Play {
            maze: self.maze.as_deref()?,
            course: self.course.as_deref()?,
            run,
            clock,
            hints,
            victory,
            replay,
        })
    }
}

//! Everything that the interface shows, as plain data.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Context;
use chrono::NaiveDate;

use super::{
    arrangement::Arrangement,
    pictures::{Pictures, Textures},
};
use crate::{
    game::{
        assist::{HeatMap, Lessons, Watch},
        editor::{DraftCheck, Editor, Library, Pen},
        export::{ExportJob, PagePreview},
        level::{LevelInfo, MazeLoader, Mode, Originals},
        player::{Fog, PlayerOne, Seat},
        progress::{History, PlayerStatus, PlayerStatusItem, Records, WayForward},
        race::Race,
        schedule::Screen,
        text::{Text, say},
    },
    maze::{Cell, Maze, Settings},
    platform::Calendar,
    window::{
        glide::Glide,
        input::{Device, UsesTouch},
        palette::Palette,
        scene::{art::Art, first_person::Gaze},
        view::MazeView,
    },
};

pub struct Model<'a> {
    pub screen: Screen,
    pub text: &'a Text,
    pub palette: &'a Palette,
    pub pictures: Pictures<'a>,
    pub device: Device,
    pub arrangement: Arrangement,
    /// Whether controls must be large enough for a finger.
    pub is_for_fingers: bool,
    pub view: &'a MazeView,
    pub fog: &'a Fog,
    pub records: &'a Records,
    pub settings: Settings,
    /// `None` until a very large first maze is ready.
    pub play: Option<Play<'a>>,
    pub editing: Option<Editing<'a>>,
    pub race: &'a Race,
    /// Empty unless there is a race.
    pub racers: Vec<(Seat, PlayerStatusItem<'a, 'a>)>,
    pub watch: Option<&'a Watch>,
    pub lessons: &'a Lessons,
    pub heat_map: &'a HeatMap,
    pub page_preview: &'a PagePreview,
    /// Whether the history has an earlier maze.
    pub can_go_back: bool,
    /// Whether the player has gone back from a later one.
    pub can_go_forward: bool,
    /// How many pictures that mazes were read from are in the saves.
    pub kept_pictures: usize,
    pub today: NaiveDate,
    /// How far along a new maze is, if one is being made.
    pub making: Option<f32>,
    /// Likewise for files being written.
    pub writing: Option<f32>,
}

pub struct Play<'a> {
    pub maze: &'a Maze,
    pub level: &'a LevelInfo,
    pub player: PlayerStatusItem<'a, 'a>,
    pub glide: &'a Glide,
    pub gaze: &'a Gaze,
    /// Where the mouse is shown, which in a replay may be any cell of its run.
    pub shown_cell: Cell,
    /// Whether the maze is the one in the editor.
    pub is_draft: bool,
}

pub struct Editing<'a> {
    pub editor: &'a Editor,
    pub pen: &'a Pen,
    pub check: &'a DraftCheck,
    pub library: &'a Library,
}

impl Play<'_> {
    /// Whether the mouse is caught, and the cat has been seen to do it.
    pub fn shows_catch(&self) -> bool {
        self.player.run.is_caught() && self.glide.owed(self.player.run) <= 0.0
    }
}

impl Model<'_> {
    /// A message that mentions no values.
    pub fn say(&self, key: &'static str) -> String {
        say!(self.text, key)
    }

    /// Of the drawing in the editor, if it has been given one.
    pub fn draft_name(&self) -> Option<&str> {
        let name = self.editing.as_ref()?.editor.drawing().name.as_str();
        (!name.is_empty()).then_some(name)
    }

    pub fn mode(&self) -> Mode {
        self.play.as_ref().map_or(Mode::Free, |play| play.level.mode)
    }
}

#[derive(SystemParam)]
pub struct ModelSources<'w, 's> {
    screen: Res<'w, State<Screen>>,
    text: Res<'w, Text>,
    palette: Res<'w, Palette>,
    textures: Res<'w, Textures>,
    art: Res<'w, Art>,
    device: Res<'w, Device>,
    uses_touch: Res<'w, UsesTouch>,
    view: Res<'w, MazeView>,
    fog: Res<'w, Fog>,
    records: Res<'w, Records>,
    history: Res<'w, History>,
    way_forward: Res<'w, WayForward>,
    originals: Res<'w, Originals>,
    calendar: Res<'w, Calendar>,
    loader: Res<'w, MazeLoader>,
    export: (Res<'w, ExportJob>, Res<'w, PagePreview>),
    lessons: Res<'w, Lessons>,
    heat_map: Res<'w, HeatMap>,
    editor: (Res<'w, Editor>, Res<'w, Pen>, Res<'w, DraftCheck>, Res<'w, Library>),
    race: Res<'w, Race>,
    racers: Query<'w, 's, (&'static Seat, PlayerStatus)>,
    maze: Option<Res<'w, Maze>>,
    level: Option<Res<'w, LevelInfo>>,
    watch: Option<Res<'w, Watch>>,
    player: Query<'w, 's, (PlayerStatus, &'static Glide, &'static Gaze), With<PlayerOne>>,
}

impl ModelSources<'_, '_> {
    pub fn model(&self, context: &Context) -> Model<'_> {
        let pixels_a_point = context.pixels_per_point();
        let window = context.viewport_rect().size() * context.zoom_factor();
        let arrangement = Arrangement::of(Vec2::new(window.x, window.y), self.uses_touch.0);
        let (editor, pen, check, library) = &self.editor;
        Model {
            screen: *self.screen.get(),
            text: &self.text,
            palette: &self.palette,
            pictures: Pictures { textures: &self.textures, art: &self.art, pixels_a_point },
            device: *self.device,
            arrangement,
            is_for_fingers: self.uses_touch.0 || arrangement.is_phone(),
            view: &self.view,
            fog: &self.fog,
            records: &self.records,
            settings: self.loader.settings(self.level.as_deref()),
            play: self.play(),
            editing: (*self.screen == Screen::Editing).then_some(Editing {
                editor,
                pen,
                check,
                library,
            }),
            race: &self.race,
            racers: self
                .racers
                .iter()
                .sort::<&Seat>()
                .map(|(&seat, racer)| (seat, racer))
                .collect(),
            watch: self.watch.as_deref(),
            lessons: &self.lessons,
            heat_map: &self.heat_map,
            page_preview: &self.export.1,
            can_go_back: self.history.newest().is_some(),
            can_go_forward: self.way_forward.next().is_some(),
            kept_pictures: self.originals.list().len(),
            today: self.calendar.today(),
            making: self.loader.slow_progress(),
            writing: self.export.0.progress(),
        }
    }

    fn play(&self) -> Option<Play<'_>> {
        let (player, glide, gaze) = self.player.single().ok()?;
        Some(Play {
            maze: self.maze.as_deref()?,
            level: self.level.as_deref()?,
            is_draft: self.editor.0.is_played_as(self.maze.as_deref()?),
            shown_cell: glide.cell(player.run),
            player,
            glide,
            gaze,
        })
    }
}

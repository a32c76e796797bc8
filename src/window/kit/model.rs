//! What every page is given: how to draw, and what is on screen. Whatever else a page needs, it
//! takes for itself as a system parameter.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Context;

use super::{
    arrangement::Arrangement,
    pictures::{Pictures, Textures},
};
use crate::{
    game::{
        assist::Watch,
        editor::{DraftCheck, Editor, Library, Pen},
        level::{LevelInfo, Mode},
        player::{Fog, PlayerOne},
        progress::{PlayerStatus, PlayerStatusItem},
        race::Race,
        schedule::Screen,
        text::{Text, say},
    },
    maze::{Cell, Maze},
    window::{
        first_person::Gaze,
        input::{Device, UsesTouch},
        motion::{glide::Glide, view::MazeView},
        paint::textures::Art,
        theme::palette::Palette,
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
    /// `None` until a very large first maze is ready.
    pub play: Option<Play<'a>>,
    pub editing: Option<Editing<'a>>,
    pub is_race: bool,
    /// The algorithm or the solvers that are being watched.
    pub watch: Option<&'a Watch>,
}

pub struct Play<'a> {
    pub maze: &'a Maze,
    pub level: &'a LevelInfo,
    pub player: PlayerStatusItem<'a, 'a>,
    pub fog: &'a Fog,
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
    editor: Res<'w, Editor>,
    pen: Res<'w, Pen>,
    check: Res<'w, DraftCheck>,
    library: Res<'w, Library>,
    race: Res<'w, Race>,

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
        let (editor, pen, check, library) = (&self.editor, &self.pen, &self.check, &self.library);
        Model {
            screen: *self.screen.get(),
            text: &self.text,
            palette: &self.palette,
            pictures: Pictures { textures: &self.textures, art: &self.art, pixels_a_point },
            device: *self.device,
            arrangement,
            is_for_fingers: self.uses_touch.0 || arrangement.is_phone(),
            view: &self.view,
            play: self.play(),
            editing: (*self.screen == Screen::Editing).then_some(Editing {
                editor,
                pen,
                check,
                library,
            }),
            is_race: self.race.is_on,
            watch: self.watch.as_deref(),
        }
    }

    fn play(&self) -> Option<Play<'_>> {
        let (player, glide, gaze) = self.player.single().ok()?;
        Some(Play {
            maze: self.maze.as_deref()?,
            level: self.level.as_deref()?,
            is_draft: self.editor.is_played_as(self.maze.as_deref()?),
            shown_cell: glide.cell(player.run),
            fog: &self.fog,
            player,
            glide,
            gaze,
        })
    }
}

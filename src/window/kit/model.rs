//! The `Model`: the read-only view of the game that every page of the interface is handed. Whatever
//! else a page needs, it takes for itself as a system parameter.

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
        options::Options,
        player::{Fog, PlayerOne},
        profiles::Profiles,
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

/// What is on screen in this frame, and the words, colours and pictures to show it with.
pub struct Model<'a> {
    pub screen: Screen,
    /// The game's messages, in the player's language.
    pub text: &'a Text,
    pub palette: &'a Palette,
    pub pictures: Pictures<'a>,
    /// What the player is playing with, which decides the keys or buttons that captions name.
    pub device: Device,
    pub arrangement: Arrangement,
    /// Whether controls must be large enough for a finger.
    pub is_for_fingers: bool,
    /// How the maze is placed and scaled in the window.
    pub view: &'a MazeView,
    /// The run in play. It is `None` only until a very large first maze is ready.
    pub play: Option<Play<'a>>,
    /// The editor's state, while the editor is open.
    pub editing: Option<Editing<'a>>,
    pub profiles: &'a Profiles,
    /// Whether two players are racing each other.
    pub is_race: bool,
    /// The algorithm or the solvers that are being watched.
    pub watch: Option<&'a Watch>,
}

/// The maze in play, and the first player's run through it.
pub struct Play<'a> {
    pub maze: &'a Maze,
    pub level: &'a LevelInfo,
    pub player: PlayerStatusItem<'a, 'a>,
    pub fog: &'a Fog,
    /// How far the mouse's animation has come. It can lag behind the moves that have been made.
    pub glide: &'a Glide,
    /// The way that the mouse is looking, for the first-person view.
    pub gaze: &'a Gaze,
    /// Where the mouse is shown, which in a replay may be any cell of its run.
    pub shown_cell: Cell,
    /// Whether the maze in play is the draft, the one that is being drawn in the editor.
    pub is_draft: bool,
}

/// The state of the maze editor. The maze that is being drawn in it is called the draft.
pub struct Editing<'a> {
    pub editor: &'a Editor,
    /// The chosen tool, and where it points.
    pub pen: &'a Pen,
    /// What checking the draft has found, such as whether it can be won.
    pub check: &'a DraftCheck,
    /// The mazes that the player has kept in "My mazes".
    pub library: &'a Library,
}

impl Play<'_> {
    /// Whether a cat has caught the mouse, and the animation has got as far as showing it.
    pub fn shows_catch(&self) -> bool {
        self.player.run.is_caught() && self.glide.owed(self.player.run) <= 0.0
    }
}

impl Model<'_> {
    /// Returns the message with this key in the player's language. A message that has values to
    /// fill in needs the `say!` macro.
    pub fn say(&self, key: &'static str) -> String {
        say!(self.text, key)
    }

    /// Returns the name of the maze in the editor, if the editor is open and the maze has a name.
    pub fn draft_name(&self) -> Option<&str> {
        let name = self.editing.as_ref()?.editor.drawing().name.as_str();
        (!name.is_empty()).then_some(name)
    }

    pub fn mode(&self) -> Mode {
        self.play.as_ref().map_or(Mode::Free, |play| play.level.mode)
    }
}

/// The resources and the query that a [`Model`] borrows from, bundled as one system parameter.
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
    profiles: Res<'w, Profiles>,

    maze: Option<Res<'w, Maze>>,
    level: Option<Res<'w, LevelInfo>>,
    watch: Option<Res<'w, Watch>>,
    player: Query<'w, 's, (PlayerStatus, &'static Glide, &'static Gaze), With<PlayerOne>>,
}

impl ModelSources<'_, '_> {
    pub fn model(&self, context: &Context, options: &Options) -> Model<'_> {
        let pixels_a_point = context.pixels_per_point();
        // The size is taken in logical pixels, so that it does not depend on the interface's zoom.
        let window = context.viewport_rect().size() * context.zoom_factor();
        let arrangement = Arrangement::of(
            Vec2::new(window.x, window.y),
            self.uses_touch.0,
            options.scale.get() as f32 / 100.0,
        );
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
            profiles: &self.profiles,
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

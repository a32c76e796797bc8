//! The colours of the maze and the interface. They depend on the theme that the player chose, and
//! on the place, such as the pantry or the garden, that the maze is set in.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::places::Scenery;
use crate::{
    game::{
        level::{LevelInfo, Place, Preview, Repaint},
        options::{Options, Theme},
        player::Seat,
        schedule::{GameSystems, Screen},
    },
    maze::Maze,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Palette::of(Theme::Light, Place::Pantry, false));
    app.add_systems(Update, follow_theme_and_place.in_set(GameSystems::Follow));
}

/// The colours in use: first those of the maze, then those of the interface.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Palette {
    /// Whether the interface is light on dark.
    pub is_dark: bool,
    pub lighting: Lighting,
    pub place: Place,

    /// The ground right beside the maze, and all round it where no room is shown.
    pub backdrop: Color32,
    pub floor: Color32,
    pub fog: Color32,
    /// A wall that is drawn as a plain line.
    pub wall: Color32,
    /// The colours that the tops of built walls take by chance.
    pub wall_tops: [Color32; 3],
    pub shadow: Color32,
    /// Small details.
    pub accent: Color32,
    pub trail: Color32,
    /// The second mouse's trail.
    pub rival: Color32,
    /// The trail in branches that the mouse has backed out of.
    pub old_trail: Color32,
    /// The shortest route, and hints.
    pub guide: Color32,
    /// The glow round the cheese, and the hot end of the heat map.
    pub warm: Color32,
    /// The cold end of the heat map, cells that a solver has finished with, and the sky.
    pub cool: Color32,
    pub ice: Color32,
    /// The streaks on ice.
    pub glint: Color32,
    /// The deck of a bridge.
    pub wood: Color32,

    /// The background of the panel, and of the cards that float over the maze.
    pub card: Color32,
    /// The background of text fields, slider tracks and plain buttons.
    pub well: Color32,
    /// The outline round controls that have the `well` colour.
    pub rim: Color32,
    pub text: Color32,
    pub quiet_text: Color32,
    /// The highlight on whatever is selected.
    pub chosen: Color32,
    /// The main button, and markers that must catch the eye.
    pub action: Color32,
    /// Text on `chosen` or `action`.
    pub inverse_text: Color32,
}

/// How the maze is lit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lighting {
    Day,
    Night,
    /// For a maze in fog: it is night, and the mouse carries a light.
    Lantern,
    /// For high contrast: white on black, with no decoration.
    Plain,
}

pub const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// At night the room's colours are multiplied by the first of these beside the maze, where a lamp
/// shines, and by the second far from it.
pub const NIGHT: [Color32; 2] = [hex(0x8e7666), hex(0x444c80)];

/// The colour of the outlines in all the art.
pub const INK: Color32 = hex(0x2b2530);

/// The colours of the four gates, which match the drawings of their keys and locks.
pub const GATE_COLOURS: [Color32; 4] = [hex(0xe8555b), hex(0x4a94f5), hex(0x38b26f), hex(0xb878e6)];

impl Palette {
    pub fn of(theme: Theme, place: Place, is_in_fog: bool) -> Self {
        let day = Self::by_day(place);
        match theme {
            Theme::HighContrast => Self::plain(place),
            Theme::Light if is_in_fog => day.at_night().by_lantern(),
            Theme::Light => day,
            Theme::Dark if is_in_fog => day.at_night().by_lantern().with_dark_interface(),
            Theme::Dark => day.at_night().by_lamplight().with_dark_interface(),
        }
    }

    pub fn scenery(&self) -> &'static Scenery {
        Scenery::of(self.place)
    }

    /// Whether walls are lighter than floors.
    pub fn has_dark_floor(&self) -> bool {
        self.lighting != Lighting::Day
    }

    /// The colour of a player's trail. The seat says which of a race's two players it is.
    pub fn trail_of(&self, seat: Seat) -> Color32 {
        [self.trail, self.rival][seat as usize]
    }

    /// A player's colour for text on a card. It can differ from the trail's, since a card may be
    /// light while the maze is dark.
    pub fn text_of(&self, seat: Seat) -> Color32 {
        if self.is_dark { self.trail_of(seat) } else { Self::by_day(self.place).trail_of(seat) }
    }

    /// Whether to draw patterns and small details, which the high-contrast theme leaves out.
    pub fn is_decorated(&self) -> bool {
        self.lighting != Lighting::Plain
    }

    /// Whether the room round the maze shows. It does not in fog or in high contrast.
    pub fn has_room(&self) -> bool {
        matches!(self.lighting, Lighting::Day | Lighting::Night)
    }

    /// One of the room's colours by day, as it looks in this light.
    pub fn in_room(&self, rgb: u32) -> Color32 {
        if self.has_dark_floor() { hex(rgb) * NIGHT[0] } else { hex(rgb) }
    }

    fn by_day(place: Place) -> Self {
        let scenery = Scenery::of(place);
        let [floor, wall, backdrop, accent] =
            [scenery.floor, scenery.wall, scenery.backdrop, scenery.accent].map(hex);
        Self {
            is_dark: false,
            lighting: Lighting::Day,
            place,
            backdrop,
            floor,
            fog: floor.lerp_to_gamma(wall, 0.28),
            wall,
            wall_tops: scenery.wall_tops.map(hex),
            shadow: floor.lerp_to_gamma(wall.lerp_to_gamma(Color32::BLACK, 0.4), 0.2),
            accent,
            trail: hex(0xc4581c),
            rival: hex(0x7440c4),
            old_trail: hex(0x7d7462),
            guide: hex(0x2563c9),
            warm: hex(0xffd98a),
            cool: hex(0xa9d3e6),
            ice: hex(0xb7e0f6),
            glint: hex(0xffffff),
            wood: hex(0xe2b06e),
            card: hex(0xfdfaf3),
            well: hex(0xeee8d9),
            rim: hex(0xeee8d9),
            text: hex(0x212d36),
            quiet_text: hex(0x5a6468),
            chosen: hex(0x1f4e52),
            action: hex(0xb4491f),
            inverse_text: hex(0xffffff),
        }
    }

    fn at_night(self) -> Self {
        let (wall, tint) = (hex(self.scenery().wall_at_night), hex(self.scenery().night_tint));
        Self {
            lighting: Lighting::Night,
            backdrop: hex(0x0e1216).lerp_to_gamma(tint, 0.07),
            floor: hex(0x1a1f26).lerp_to_gamma(tint, if tint == wall { 0.11 } else { 0.24 }),
            fog: hex(0x08090d),
            wall,
            wall_tops: self
                .wall_tops
                .map(|top| top.lerp_to_gamma(wall, 0.35).lerp_to_gamma(Color32::WHITE, 0.33)),
            shadow: hex(0x12151a),
            trail: hex(0xf29452),
            rival: hex(0xc9a6ff),
            old_trail: hex(0x8f9aa1),
            guide: hex(0x8db7ff),
            warm: hex(0x6e5220),
            cool: hex(0x1d3f5e),
            ice: hex(0x2c5678),
            glint: hex(0x6fa6c9),
            wood: hex(0x6b5236),
            ..self
        }
    }

    /// The heat map's colour, from 0 at the farthest cell to 1 at the cheese.
    pub fn heat(&self, warmth: f32) -> Color32 {
        let Self { floor, warm, cool, trail, guide, .. } = *self;
        let ramp =
            [cool.lerp_to_gamma(guide, 0.35), cool, floor, warm, warm.lerp_to_gamma(trail, 0.45)];
        let place = (warmth * 4.0).min(3.999);
        ramp[place as usize].lerp_to_gamma(ramp[place as usize + 1], place.fract())
    }

    /// Lays a pool of warm light on the board.
    fn by_lamplight(self) -> Self {
        let lit = |colour: Color32| colour.lerp_to_gamma(hex(0x54463a), 0.7);
        Self {
            floor: lit(self.floor),
            backdrop: lit(self.backdrop),
            shadow: hex(0x2e2622),
            warm: hex(0x86652a),
            ice: hex(0x2f5a7c),
            wood: hex(0x8f6a3e),
            ..self
        }
    }

    fn by_lantern(self) -> Self {
        Self { lighting: Lighting::Lantern, backdrop: self.fog, ..self }
    }

    fn with_dark_interface(self) -> Self {
        Self {
            is_dark: true,
            card: hex(0x1e272f),
            well: hex(0x2e3b45),
            rim: hex(0x2e3b45),
            text: hex(0xf1ede3),
            quiet_text: hex(0xaab6bb),
            chosen: hex(0x7cbdb6),
            action: hex(0xf29452),
            inverse_text: hex(0x131a20),
            ..self
        }
    }

    fn plain(place: Place) -> Self {
        Self {
            is_dark: true,
            lighting: Lighting::Plain,
            place,
            backdrop: hex(0x000000),
            floor: hex(0x000000),
            fog: hex(0x3c3c3c),
            wall: hex(0xffffff),
            wall_tops: [hex(0xffffff); 3],
            shadow: hex(0x000000),
            accent: hex(0xffffff),
            trail: hex(0xffe100),
            rival: hex(0xff8ae0),
            old_trail: hex(0xbdbdbd),
            guide: hex(0x38e1ff),
            warm: hex(0x6b4a00),
            cool: hex(0x002f6b),
            ice: hex(0x002f6b),
            glint: hex(0x38e1ff),
            wood: hex(0x5a4010),
            card: hex(0x000000),
            well: hex(0x262626),
            rim: hex(0xffffff),
            text: hex(0xffffff),
            quiet_text: hex(0xe4e4e4),
            chosen: hex(0x38e1ff),
            action: hex(0xffe100),
            inverse_text: hex(0x000000),
        }
    }
}

/// Converts an egui colour to the linear colour that shaders use, ignoring its alpha.
pub fn linear(colour: Color32) -> LinearRgba {
    Color::srgb_u8(colour.r(), colour.g(), colour.b()).into()
}

/// Keeps the palette up to date, and has the maze drawn again when it changes.
fn follow_theme_and_place(
    options: Res<Options>,
    (maze, level): (Option<Res<Maze>>, Option<Res<LevelInfo>>),
    (screen, preview): (Res<State<Screen>>, Res<Preview>),
    mut palette: ResMut<Palette>,
    mut repaints: MessageWriter<Repaint>,
) {
    let in_play = level.map_or(palette.place, |level| level.place);
    let place = preview.0.as_ref().map_or(in_play, Place::of_drawing);
    let is_in_fog = maze.is_some_and(|maze| maze.has_fog())
        && matches!(screen.get(), Screen::Playing | Screen::Paused);
    if palette.set_if_neq(Palette::of(options.theme, place, is_in_fog)) {
        repaints.write(Repaint::Everything);
    }
}

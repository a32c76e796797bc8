//! The colours of each theme.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::game::{
    level::Repaint,
    options::{Options, Theme},
    schedule::GameSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Palette::of(Theme::Light));
    app.add_systems(
        Update,
        follow_theme.in_set(GameSystems::Follow).run_if(resource_changed::<Options>),
    );
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Palette {
    pub is_dark: bool,

    pub backdrop: Color32,
    pub floor: Color32,
    pub fog: Color32,
    pub wall: Color32,
    pub shadow: Color32,
    pub trail: Color32,
    pub old_trail: Color32,
    /// The shortest route, and hints.
    pub guide: Color32,
    /// The glow round the cheese, and the hot end of the heat map.
    pub warm: Color32,
    pub cool: Color32,
    pub ice: Color32,
    /// The streaks on ice.
    pub glint: Color32,
    /// The deck of a bridge.
    pub wood: Color32,

    pub card: Color32,
    /// Fields, tracks and plain buttons, on a card.
    pub well: Color32,
    /// The outline of a well.
    pub rim: Color32,
    pub text: Color32,
    pub quiet_text: Color32,
    pub chosen: Color32,
    pub action: Color32,
    /// Text on `chosen` or `action`.
    pub inverse_text: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// As in the drawings of the keys and locks.
pub const GATE_COLOURS: [Color32; 4] = [hex(0xe8555b), hex(0x4a94f5), hex(0x38b26f), hex(0xb878e6)];

impl Palette {
    pub fn of(theme: Theme) -> Self {
        match theme {
            Theme::Light => Self {
                is_dark: false,
                backdrop: hex(0xe8dfc9),
                floor: hex(0xfbf3e2),
                fog: hex(0xc2bdb1),
                wall: hex(0x1f4e52),
                shadow: hex(0xd5ccb6),
                trail: hex(0xcb6428),
                old_trail: hex(0x8a816e),
                guide: hex(0x2563c9),
                warm: hex(0xffd98a),
                cool: hex(0xa9d3e6),
                ice: hex(0xc4e4f4),
                glint: hex(0xffffff),
                wood: hex(0xe9c48d),
                card: hex(0xfdfaf3),
                well: hex(0xeee8d9),
                rim: hex(0xeee8d9),
                text: hex(0x212d36),
                quiet_text: hex(0x5a6468),
                chosen: hex(0x1f4e52),
                action: hex(0xb4491f),
                inverse_text: hex(0xffffff),
            },
            Theme::Dark => Self {
                is_dark: true,
                backdrop: hex(0x131a20),
                floor: hex(0x243039),
                fog: hex(0x0a0e12),
                wall: hex(0x7cbdb6),
                shadow: hex(0x10161b),
                trail: hex(0xf29452),
                old_trail: hex(0x7f8c94),
                guide: hex(0x8db7ff),
                warm: hex(0x6e5220),
                cool: hex(0x1d3f5e),
                ice: hex(0x2c506b),
                glint: hex(0x6fa6c9),
                wood: hex(0x6b5236),
                card: hex(0x1e272f),
                well: hex(0x2e3b45),
                rim: hex(0x2e3b45),
                text: hex(0xf1ede3),
                quiet_text: hex(0xaab6bb),
                chosen: hex(0x7cbdb6),
                action: hex(0xf29452),
                inverse_text: hex(0x131a20),
            },
            Theme::HighContrast => Self {
                is_dark: true,
                backdrop: hex(0x000000),
                floor: hex(0x000000),
                fog: hex(0x3c3c3c),
                wall: hex(0xffffff),
                shadow: hex(0x000000),
                trail: hex(0xffe100),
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
            },
        }
    }
}

pub fn linear(colour: Color32) -> LinearRgba {
    Color::srgb_u8(colour.r(), colour.g(), colour.b()).into()
}

fn follow_theme(
    options: Res<Options>,
    mut palette: ResMut<Palette>,
    mut repaints: MessageWriter<Repaint>,
) {
    if palette.set_if_neq(Palette::of(options.theme)) {
        repaints.write(Repaint::Everything);
    }
}

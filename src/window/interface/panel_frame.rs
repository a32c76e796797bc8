//! Where the panel of controls goes and how large it is. It stands beside the maze, or on a phone
//! is a sheet: it covers part of the screen, and closes when there is something new to see.

use bevy::prelude::{
    App, IntoScheduleConfigs, Local, MessageReader, On, Res, ResMut, State, Update,
};
use bevy_egui::egui::{self, Frame, Margin};

use crate::{
    game::{
        level::{ChangeReason, LevelInfo, LoadEnded},
        options::Options,
        schedule::{GameSystems, Screen},
    },
    window::{
        input::TogglePanel,
        kit::{
            arrangement::Arrangement,
            form::{Form, folds_panel},
            model::Model,
            navigation::{Navigation, Page},
        },
    },
};

// The lengths here are in points.
const WIDTH: f32 = 300.0;
const NARROWEST: f32 = 240.0;
/// The width on a touch screen. It fits the calendar's seven days, each wide enough for a finger.
const TOUCH_WIDTH: f32 = 336.0;
/// The share of an upright screen's height that the sheet takes when it leaves the maze in view.
const SHEET_SHARE: f32 = 0.66;
const TALLEST_SHEET: f32 = 620.0;
/// The height of the sheet for a page that need not leave the maze in view.
const TALLEST_PAGE: f32 = 760.0;
const MARGIN: i8 = 20;
/// In a panel shorter than this, the head and the foot scroll with the page.
pub const LEAST_HEIGHT: f32 = 430.0;
/// The width kept free, beside the top card, for the button that unfolds the panel.
pub const BUTTON_ROOM: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close_sheet_for_maze);
    app.add_systems(Update, close_sheet.in_set(GameSystems::Draw));
    app.add_systems(Update, toggle.after(GameSystems::Input).before(GameSystems::Move));
}

/// Folds or unfolds the panel. Only free play and the editor remember that.
fn toggle(
    mut requests: MessageReader<TogglePanel>,
    (level, screen): (Option<Res<LevelInfo>>, Res<State<Screen>>),
    (mut navigation, mut options): (ResMut<Navigation>, ResMut<Options>),
) {
    for _ in requests.read() {
        if level.as_ref().is_some_and(|level| folds_panel(level.mode, *screen.get())) {
            navigation.is_sheet_open ^= true;
        } else {
            options.show_panel ^= true;
        }
    }
}

/// Returns the egui panel that suits this much room, and the frame to put round each part of it.
pub fn panel_in(room: egui::Vec2, model: &Model, form: &Form) -> (egui::Panel, Frame) {
    let width =
        if model.is_for_fingers { TOUCH_WIDTH } else { (room.x * 0.275).clamp(NARROWEST, WIDTH) };
    let frame = Frame::new()
        .inner_margin(Margin::symmetric(if width == WIDTH { MARGIN } else { MARGIN / 2 }, 10));
    // Only the pages that change the maze need to leave it in view.
    let sheet = match form.navigation.page {
        Page::Mode | Page::Shape => (room.y * SHEET_SHARE).clamp(LEAST_HEIGHT, TALLEST_SHEET),
        _ => TALLEST_PAGE,
    };
    let panel = match model.arrangement {
        Arrangement::Upright => egui::Panel::bottom("sheet")
            .exact_size(sheet.min(room.y * 0.9))
            .frame(Frame::new().fill(model.palette.card)),
        // The frame has no fill, since Bevy draws the background: see `board::backdrop`.
        _ => egui::Panel::left("panel").exact_size(width).frame(Frame::new()),
    };
    (panel.resizable(false).show_separator_line(model.palette.is_dark), frame)
}

/// Closes the sheet when the editor opens, or when an algorithm starts to be watched.
fn close_sheet(
    screen: Res<State<Screen>>,
    mut was_aside: Local<bool>,
    mut navigation: ResMut<Navigation>,
) {
    let is_aside = matches!(screen.get(), Screen::Watching | Screen::Editing);
    if !std::mem::replace(&mut *was_aside, is_aside) && is_aside {
        navigation.is_sheet_open = false;
    }
}

/// Closes the sheet when another maze arrives, unless the player only changed a setting.
fn close_sheet_for_maze(load: On<LoadEnded>, mut navigation: ResMut<Navigation>) {
    navigation.is_sheet_open &= load.replaces.is_none_or(|reason| reason == ChangeReason::Tweak);
}

//! A phone's toolbar, within reach of the thumb. It has the button that opens the panel, and the
//! buttons that are needed most while playing or in the editor.

use bevy_egui::egui::{Align, Frame, Layout, Panel, Ui, Vec2, vec2};

use crate::{
    art::Drawing,
    game::{
        editor::Tool,
        level::{MazeRequest, Mode},
        player::RetryRequest,
    },
    window::{
        editor::page::tool_buttons,
        kit::{
            arrangement::{Arrangement, TOUCH_TARGET},
            buttons::PictureButton,
            form::Form,
            model::{Model, Play},
            navigation::{Overlay, PackView},
        },
        play::hud::{Fit, Hud},
    },
};

// These lengths are in points.
const MARGIN: f32 = 6.0;
const SPACE: f32 = 4.0;
const LONGEST_BUTTON: f32 = 90.0;
/// How many buttons the toolbar has room for during play, all on one line.
const RUN_SLOTS: usize = 6;

pub fn show(ui: &mut Ui, hud: &Hud, model: &Model, form: &mut Form) {
    if !model.arrangement.is_phone() || form.navigation.is_sheet_open {
        return;
    }
    let is_upright = model.arrangement == Arrangement::Upright;
    let room = if is_upright { ui.available_width() } else { ui.available_height() };
    let most_slots =
        (((room - 2.0 * MARGIN + SPACE) / (TOUCH_TARGET + SPACE)) as usize).clamp(3, 9);
    // Besides its tools the editor has two buttons, the menu and "My mazes". They all share as many
    // lines as they need.
    let tools = Tool::all();
    let lines = if model.editing.is_some() { (tools.len() + 2).div_ceil(most_slots) } else { 1 };
    let slots = if model.editing.is_some() { (tools.len() + 2).div_ceil(lines) } else { RUN_SLOTS };
    // A button's length is measured along the toolbar, and its depth across it.
    let length = ((room - 2.0 * MARGIN + SPACE) / slots as f32 - SPACE).floor().min(LONGEST_BUTTON);
    let (length, depth) = (length.max(TOUCH_TARGET), TOUCH_TARGET + SPACE);
    let (panel, size, along, across) = match is_upright {
        true => (
            Panel::bottom("toolbar"),
            vec2(length, depth),
            Layout::left_to_right(Align::Center),
            Layout::top_down(Align::Min),
        ),
        false => (
            Panel::left("side toolbar"),
            vec2(depth, length),
            Layout::top_down(Align::Min),
            Layout::left_to_right(Align::Min),
        ),
    };
    let frame = Frame::new().fill(model.palette.card).inner_margin(MARGIN);
    let panel =
        panel.resizable(false).exact_size(lines as f32 * (depth + SPACE) - SPACE + 2.0 * MARGIN);
    panel.frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(SPACE);
        let indent =
            ((room - 2.0 * MARGIN + SPACE - slots as f32 * (length + SPACE)) / 2.0).max(0.0);
        // The first two lines each give one slot to another button: the menu, and "My mazes".
        let (first, rest) = tools.split_at(slots - 1);
        let (second, rest) = rest.split_at(rest.len().min(slots - 1));
        ui.with_layout(across, |ui| {
            ui.allocate_ui_with_layout(size, along, |ui| {
                ui.add_space(indent);
                let menu = PictureButton::new(Drawing::MenuIcon, model.say("menu"));
                form.navigation.is_sheet_open |= menu.only_picture(size).show(ui, model).clicked();
                match (&model.editing, &model.play) {
                    (Some(editing), _) => tool_buttons(ui, first, size, editing, model, form),
                    (None, Some(play)) => run_buttons(ui, size, hud, play, model, form),
                    (None, None) => {}
                }
            });
            if let Some(editing) = &model.editing {
                ui.allocate_ui_with_layout(size, along, |ui| {
                    ui.add_space(indent);
                    let library = PictureButton::new(Drawing::FolderIcon, model.say("my-mazes"));
                    if library.only_picture(size).show(ui, model).clicked() {
                        form.navigation.overlay = Some(Overlay::Library);
                    }
                    tool_buttons(ui, second, size, editing, model, form);
                });
                for line in rest.chunks(slots) {
                    ui.allocate_ui_with_layout(size, along, |ui| {
                        ui.add_space(indent);
                        tool_buttons(ui, line, size, editing, model, form);
                    });
                }
            }
        });
    });
}

/// Shows the buttons for play. The last depends on the mode: a new maze, the map, the pack, the ladder or the
/// calendar.
fn run_buttons(ui: &mut Ui, size: Vec2, hud: &Hud, play: &Play, model: &Model, form: &mut Form) {
    hud.buttons(ui, Fit::Toolbar(size), play, model, form);
    let mut is_pressed =
        |icon, name| PictureButton::new(icon, name).only_picture(size).show(ui, model).clicked();
    form.ask_if(is_pressed(Drawing::RetryIcon, model.say("retry")), RetryRequest);
    match model.mode() {
        _ if play.is_draft => {}
        Mode::Free => {
            form.ask_if(is_pressed(Drawing::DiceIcon, model.say("new-maze")), MazeRequest::New)
        }
        Mode::Journey(level) if is_pressed(Drawing::MapIcon, model.say("map")) => {
            form.navigation.overlay = Some(Overlay::map_of(level));
        }
        Mode::Pack(level) if is_pressed(Drawing::PackIcon, model.say("pack-mazes")) => {
            form.navigation.overlay = Some(Overlay::Pack(level.pack, PackView::Mazes));
        }
        Mode::Journey(_) | Mode::Pack(_) => {}
        Mode::Ladder(_) => {
            if is_pressed(Drawing::LadderIcon, model.say("ladder")) {
                form.navigation.open_first_page();
            }
        }
        Mode::Daily(_) | Mode::DailyPuzzle(_) => {
            if is_pressed(Drawing::CalendarIcon, model.say("daily")) {
                form.navigation.open_first_page();
            }
        }
    }
}

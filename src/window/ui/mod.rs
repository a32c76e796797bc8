//! The interface: plain functions from a [`Model`] to egui widgets and requests.

mod action_bar;
mod buttons;
mod cards;
mod daily;
mod editor;
mod editor_cards;
mod files;
mod floors;
mod focus;
mod free_play;
mod hud;
mod journey;
mod key_list;
mod library;
mod map;
mod medals;
mod messages;
mod minimap;
mod model;
mod options;
mod overlays;
mod panel;
mod pictures;
mod race;
mod records;
mod results;
mod rule_picture;
mod rules;
mod seen_map;
mod share;
mod state;
mod style;
mod transport;
mod watching;
mod widgets;

use bevy::{asset::load_internal_asset, prelude::*};
use bevy_egui::{
    EguiClipboard, EguiContext, EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{self, LayerId, Ui, UiBuilder},
    render::EGUI_SHADER_HANDLE,
};

use self::{
    model::{Model, ModelSources},
    pictures::Textures,
    state::{Form, UiState},
};
use super::{
    input::{KeyList, PasteCode, UiFocus},
    view::MazeArea,
};
use crate::{
    game::{
        level::MazeRequest,
        options::Options,
        schedule::{GameSystems, Screen},
    },
    maze::Code,
    platform::NextFrame,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UiState>().init_resource::<Textures>();
    app.add_systems(
        Update,
        (messages::collect, overlays::follow_game).chain().in_set(GameSystems::Draw),
    );
}

/// The part that needs bevy_egui.
pub(super) fn egui_plugin(app: &mut App) {
    // Remove this when bevy_egui blends soft edges as egui means them. The shader says more.
    load_internal_asset!(
        app,
        EGUI_SHADER_HANDLE,
        "../../../assets/shaders/egui.wgsl",
        Shader::from_wgsl
    );
    app.add_systems(Startup, pictures::lend_to_egui);
    app.add_systems(EguiPrimaryContextPass, (show_in_window, paste_code).chain());
}

fn show_in_window(world: &mut World) -> Result {
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    let context = contexts.single_mut(world)?.get_mut().clone();
    let root = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    Ok(world.run_system_cached_with(show, &mut Ui::new(context, "root".into(), root))?)
}

fn paste_code(
    mut state: ResMut<UiState>,
    mut shortcuts: MessageReader<PasteCode>,
    mut clipboard: ResMut<EguiClipboard>,
    next_frame: Res<NextFrame>,
    mut requests: MessageWriter<MazeRequest>,
) {
    if std::mem::take(&mut state.wants_paste) | (shortcuts.read().count() > 0) {
        state.code = clipboard
            .get_text()
            .unwrap_or_default()
            .trim()
            .chars()
            .take(Code::LONGEST_TEXT)
            .collect();
        requests.write(MazeRequest::OpenCode(state.code.clone()));
        next_frame.at_once();
    }
}

/// Shows the whole interface in `ui`, and hands what the player did to the game.
pub fn show(
    InMut(ui): InMut<Ui>,
    sources: ModelSources,
    (mut state, mut key_list, mut options): (ResMut<UiState>, ResMut<KeyList>, ResMut<Options>),
    (mut area, mut ui_focus): (ResMut<MazeArea>, ResMut<UiFocus>),
    mut commands: Commands,
    next_frame: Res<NextFrame>,
) {
    let model = sources.model(ui.ctx().pixels_per_point());
    if !style::apply(ui, model.palette, &options) {
        return next_frame.at_once();
    }
    let mut form = Form {
        state: &mut state,
        key_list: &mut key_list,
        options: options.clone(),
        requests: default(),
    };
    let new_area = lay_out(ui, &model, &mut form);
    let has_dialog =
        overlays::show(ui.ctx(), &model, &mut form) | files::show(ui.ctx(), &model, &mut form);
    focus::ring_focus(ui.ctx(), model.palette);

    ui_focus.set_if_neq(focus::focus_of(ui.ctx(), has_dialog, panel::covers_tools(&model, &form)));
    let has_news = has_layout_changed(ui.ctx()) || !form.requests.is_empty();
    commands.append(&mut form.requests);
    if options.set_if_neq(form.options) | area.set_if_neq(new_area) | has_news {
        next_frame.at_once();
    }
}

/// The panel on the left, a card above and below the maze, and whatever floats over it.
fn lay_out(ui: &mut Ui, model: &Model, form: &mut Form) -> MazeArea {
    panel::show(ui, model, form);
    let (context, whole) = (ui.ctx(), ui.available_rect_before_wrap());
    let mut clear = whole.shrink2(egui::vec2(cards::GAP, 0.0));
    let mut line_bottom = whole.bottom() - 10.0;
    let mut above = clear;
    above.min.x += if form.options.show_panel { 0.0 } else { panel::BUTTON_ROOM };
    if let Some(editing) = &model.editing {
        line_bottom =
            editor_cards::actions(context, clear, editing, model, form) - cards::GAP / 2.0;
        clear.min.y = editor_cards::verdict(context, above, editing, model) + cards::GAP / 2.0;
        clear.max.y = (line_bottom - messages::ROOM).max(clear.min.y + 1.0);
    } else if let Some(play) = &model.play {
        clear.min.y = match (model.watch, play.player.victory) {
            (Some(watch), _) => watching::banner(context, above, watch, model, form),
            _ if model.race.is_on => race::card(context, above, play, model, form),
            (None, Some(victory)) => results::show(context, above, victory, play, model, form),
            (None, None) => hud::show(context, above, play, model, form),
        } + cards::GAP / 2.0;
        let bottom = action_bar::show(context, clear, play, model, form).unwrap_or(clear.max.y);
        let transport = transport::show(context, clear, play, model, form);
        clear.max.y = transport.unwrap_or(bottom - messages::ROOM);
        line_bottom = transport.unwrap_or(bottom.min(line_bottom));
        clear.max.y = clear.max.y.max(clear.min.y + 1.0);
        if model.screen == Screen::Paused {
            hud::paused(context, clear, model, form);
        } else if model.view.is_first_person {
            seen_map::show(context, clear, play, model);
        } else if play.maze.grid().floors() > 1 && model.watch.is_none() {
            clear.max.x -= floors::show(context, clear, play, model);
        } else if !model.view.shows_everything {
            minimap::show(context, clear, play, model);
        }
    }
    messages::show(context, line_bottom, clear, model, form);
    key_list::show(context, model, form);

    let to_window = |at: egui::Pos2| Vec2::new(at.x, at.y) * context.zoom_factor();
    let in_window = |rect: egui::Rect| Rect::from_corners(to_window(rect.min), to_window(rect.max));
    let [clear, whole] = [clear, whole].map(in_window);
    let mut cards = cards::places(context).into_iter().map(in_window);
    let taken = std::array::from_fn(|_| cards.next().unwrap_or_default());
    let density = context.native_pixels_per_point().unwrap_or(1.0);
    MazeArea { taken, clear, whole, window: to_window(context.viewport_rect().max), density }
}

/// egui places what floats by its size in the frame before, so a change takes one more frame.
fn has_layout_changed(context: &egui::Context) -> bool {
    let mut places: Vec<_> = context.memory(|memory| {
        let layers = memory.areas().visible_layer_ids().into_iter();
        layers.map(|layer| (layer.id.value(), memory.area_rect(layer.id))).collect()
    });
    places.sort_unstable_by_key(|place| place.0);
    let before = context.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default("places".into()), places.clone())
    });
    before != places
}

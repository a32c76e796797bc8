//! The interface: plain functions from a [`Model`] to egui widgets and requests.

mod action_bar;
mod arrangement;
mod booklet;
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
mod layout;
mod legend;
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
mod toolbar;
mod transport;
mod watch_card;
mod watching;
mod widgets;

use bevy::{asset::load_internal_asset, prelude::*};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{self, LayerId, Ui, UiBuilder},
    render::EGUI_SHADER_HANDLE,
};

use self::{
    model::ModelSources,
    pictures::Textures,
    state::{Form, UiState},
};
use super::{
    input::{KeyList, UiFocus},
    view::MazeArea,
};
use crate::{
    game::{
        level::{MazeRequest, ScreenShape},
        options::Options,
        schedule::GameSystems,
    },
    maze::Code,
    platform::{NextFrame, Pasted},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UiState>()
        .init_resource::<Textures>()
        .add_observer(messages::withdraw)
        .add_observer(panel::close_sheet_for_maze);
    app.add_systems(
        Update,
        (messages::collect, overlays::follow_game, panel::close_sheet)
            .chain()
            .in_set(GameSystems::Draw),
    );
    app.add_systems(PreStartup, arrangement::find_first_shape)
        .add_systems(PostUpdate, play_pasted_code);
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
    app.add_systems(EguiPrimaryContextPass, show_in_window);
}

fn show_in_window(world: &mut World) -> Result {
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    let context = contexts.single_mut(world)?.get_mut().clone();
    let root = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    Ok(world.run_system_cached_with(show, &mut Ui::new(context, "root".into(), root))?)
}

fn play_pasted_code(
    mut pastes: MessageReader<Pasted>,
    mut state: ResMut<UiState>,
    mut requests: MessageWriter<MazeRequest>,
    next_frame: Res<NextFrame>,
) {
    if let Some(Pasted(text)) = pastes.read().last() {
        state.code = text.trim().chars().take(Code::LONGEST_TEXT).collect();
        requests.write(MazeRequest::OpenCode(state.code.clone()));
        next_frame.at_once();
    }
}

/// Shows the whole interface in `ui`, and hands what the player did to the game.
pub fn show(
    InMut(ui): InMut<Ui>,
    sources: ModelSources,
    (mut state, mut key_list, mut options): (ResMut<UiState>, ResMut<KeyList>, ResMut<Options>),
    (mut area, mut ui_focus, mut shape): (ResMut<MazeArea>, ResMut<UiFocus>, ResMut<ScreenShape>),
    mut commands: Commands,
    next_frame: Res<NextFrame>,
) {
    let model = sources.model(ui.ctx());
    shape.set_if_neq(model.arrangement.shape());
    if !style::apply(ui, &model, &options) {
        return next_frame.at_once();
    }
    let mut form = Form {
        state: &mut state,
        key_list: &mut key_list,
        options: options.clone(),
        requests: default(),
    };
    let new_area = layout::show(ui, &model, &mut form);
    let has_dialog =
        overlays::show(ui.ctx(), &model, &mut form) | files::show(ui.ctx(), &model, &mut form);
    focus::ring_focus(ui.ctx(), model.palette);

    let mut focus = focus::focus_of(ui.ctx(), has_dialog, panel::covers_tools(&model, &form));
    // A tap beside the sheet only closes it.
    focus.has_pointer |= panel::is_sheet(&model, &form);
    ui_focus.set_if_neq(focus);
    let has_news = has_layout_changed(ui.ctx()) || !form.requests.is_empty();
    commands.append(&mut form.requests);
    if options.set_if_neq(form.options) | area.set_if_neq(new_area) | has_news {
        next_frame.at_once();
    }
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

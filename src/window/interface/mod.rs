//! Putting the egui interface together: the panel of controls, the cards that float over the maze,
//! and the overlays that cover the window.
//!
//! Each page of the panel is a system parameter that lives with its feature. It is given a `Model`
//! of what is on screen, and hands its requests back in a [`Form`].

mod back;
mod layout;
mod messages;
mod notices;
mod overlays;
mod pages;
mod panel;
mod panel_frame;
mod tabs;
mod toolbar;

use bevy::{asset::load_internal_asset, prelude::*};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{self, LayerId, Ui, UiBuilder},
    render::EGUI_SHADER_HANDLE,
};

use self::{
    back::BackButton,
    layout::WindowLayout,
    overlays::{Covering, Overlays},
};
use crate::{
    game::{level::ScreenShape, options::Options},
    platform::NextFrame,
    window::{
        input::{KeyList, UiFocus},
        kit::{
            arrangement, focus,
            form::Form,
            model::ModelSources,
            navigation::{Navigation, Overlay},
            pictures::{self, Textures},
            style,
        },
        motion::view::MazeArea,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Navigation>().init_resource::<Textures>();
    // The systems that close the panel or an overlay each change a different field of this
    // resource, so their order does not matter.
    app.allow_ambiguous_resource::<Navigation>();
    app.add_plugins((notices::plugin, panel_frame::plugin));
    app.add_systems(PreStartup, arrangement::find_first_shape);
}

/// Adds the parts that need `bevy_egui`. Tests leave this out, and call [`show`] themselves.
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

/// Runs [`show`] with a `Ui` that covers the window. This is an exclusive system, which takes the
/// whole `World`, so that it can run another system and pass it an input.
fn show_in_window(world: &mut World) -> Result {
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    let context = contexts.single_mut(world)?.get_mut().clone();
    let root = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    Ok(world.run_system_cached_with(show, &mut Ui::new(context, "root".into(), root))?)
}

/// Shows the whole interface in `ui`, and hands what the player did to the game.
pub fn show(
    InMut(ui): InMut<Ui>,
    sources: ModelSources,
    (mut layout, mut overlays, mut back): (WindowLayout, Overlays, BackButton),
    (mut navigation, mut key_list, mut options): (
        ResMut<Navigation>,
        ResMut<KeyList>,
        ResMut<Options>,
    ),
    (mut area, mut ui_focus, mut shape): (ResMut<MazeArea>, ResMut<UiFocus>, ResMut<ScreenShape>),
    mut commands: Commands,
    next_frame: Res<NextFrame>,
) {
    let model = sources.model(ui.ctx(), &options);
    shape.set_if_neq(model.arrangement.shape());
    if !style::apply(ui, &model, &options) {
        return next_frame.at_once();
    }
    let mut form = Form {
        navigation: &mut navigation,
        key_list: &mut key_list,
        options: options.clone(),
        requests: default(),
    };
    back.follow(&model, &mut form);
    let new_area = layout.show(ui, &model, &mut form);
    let Covering { has_dialog, has_scene } = overlays.show(ui.ctx(), &model, &mut form);
    focus::ring_focus(ui.ctx(), model.palette);

    let mut focus = focus::focus_of(ui.ctx(), has_dialog, pages::covers_tools(&model, &form));
    // A tap beside a phone's open panel only closes the panel, and must not reach the maze.
    focus.has_pointer |= form.has_sheet(&model);
    let allows_paste = matches!(form.navigation.overlay, Some(Overlay::Packs | Overlay::Pack(..)))
        && form.navigation.dialog.is_none()
        && !ui.ctx().text_edit_focused();
    ui_focus.set_if_neq(UiFocus { has_scene, allows_paste, ..focus });
    let has_news = has_layout_changed(ui.ctx()) || !form.requests.is_empty();
    commands.append(&mut form.requests);
    // An idle game draws no frames, so ask for one to show what has changed. `|` is used instead of
    // `||` so that both resources are always written.
    if options.set_if_neq(form.options) | area.set_if_neq(new_area) | has_news {
        next_frame.at_once();
    }
}

/// Whether any floating area has appeared, gone, moved or changed size since the last frame. egui
/// places an area by the size that it had a frame ago, so a change needs one more frame to settle.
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

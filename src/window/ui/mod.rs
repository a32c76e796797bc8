//! The interface: plain functions from a [`Scene`] to egui widgets and requests.

mod cards;
mod desk;
mod files;
mod focus;
mod free_play;
mod hud;
mod key_list;
mod medals;
mod messages;
mod minimap;
mod modes;
mod options;
mod panel;
mod records;
mod results;
mod rules;
mod scene;
mod share;
mod style;
mod transport;
mod watching;
mod widgets;

use bevy::{asset::load_internal_asset, prelude::*};
use bevy_egui::{
    EguiClipboard, EguiContext, EguiPrimaryContextPass, EguiTextureHandle, EguiUserTextures,
    PrimaryEguiContext,
    egui::{self, LayerId, Ui, UiBuilder},
    render::EGUI_SHADER_HANDLE,
};

use self::{
    desk::{Desk, Form},
    scene::{Pictures, Scene, Sources},
};
use super::{
    input::{Attention, KeyList},
    lens::Stage,
    scene::{art::Art, overview::Minimap},
};
use crate::game::{Phase, options::Options, request::Request, wake::Wake};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Desk>().init_resource::<Pictures>();
    app.add_systems(Update, messages::collect.in_set(Phase::Telling));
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
    app.add_systems(Startup, lend_pictures);
    app.add_systems(EguiPrimaryContextPass, (show_in_window, paste_code).chain());
}

fn lend_pictures(
    mut textures: ResMut<EguiUserTextures>,
    mut pictures: ResMut<Pictures>,
    art: Res<Art>,
    minimap: Res<Minimap>,
) {
    let [cheese, crumb, minimap] = [&art.cheese.0, &art.crumb.0, &minimap.0.image]
        .map(|image| textures.add_image(EguiTextureHandle::Weak(image.id())));
    *pictures = Pictures { cheese, crumb, minimap };
}

fn show_in_window(world: &mut World) -> Result {
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    let context = contexts.single_mut(world)?.get_mut().clone();
    let root = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    Ok(world.run_system_cached_with(show, &mut Ui::new(context, "root".into(), root))?)
}

fn paste_code(
    mut desk: ResMut<Desk>,
    mut clipboard: ResMut<EguiClipboard>,
    mut requests: MessageWriter<Request>,
) {
    if std::mem::take(&mut desk.wants_paste) {
        desk.code = clipboard
            .get_text()
            .unwrap_or_default()
            .trim()
            .chars()
            .take(desk::LONGEST_TEXT)
            .collect();
        requests.write(Request::OpenCode(desk.code.clone()));
    }
}

/// Shows the whole interface in `ui`, and hands what the player did to the game.
pub(super) fn show(
    InMut(ui): InMut<Ui>,
    sources: Sources,
    (mut desk, mut key_list, mut options): (ResMut<Desk>, ResMut<KeyList>, ResMut<Options>),
    (mut stage, mut attention): (ResMut<Stage>, ResMut<Attention>),
    mut requests: MessageWriter<Request>,
    wake: Res<Wake>,
) {
    let scene = sources.scene();
    if !style::apply(ui, scene.palette, &options) {
        return wake.at_once();
    }
    let mut form = Form {
        desk: &mut desk,
        key_list: &mut key_list,
        options: options.clone(),
        requests: Vec::new(),
    };
    let new_stage = lay_out(ui, &scene, &mut form);
    let has_dialog = files::show(ui.ctx(), &mut form);
    focus::ring_focus(ui.ctx(), scene.palette);

    attention.set_if_neq(focus::attention_of(ui.ctx(), has_dialog));
    let has_news = !form.requests.is_empty();
    requests.write_batch(form.requests);
    if options.set_if_neq(form.options) | stage.set_if_neq(new_stage) | has_news {
        wake.at_once();
    }
}

/// The panel on the left, a card above and below the maze, and whatever floats over it.
fn lay_out(ui: &mut Ui, scene: &Scene, form: &mut Form) -> Stage {
    panel::show(ui, scene, form);
    let (context, whole) = (ui.ctx(), ui.available_rect_before_wrap());
    let mut clear = whole.shrink2(egui::vec2(cards::GAP, 0.0));
    if let Some(play) = &scene.play {
        let mut above = clear;
        above.min.x += if form.options.show_panel { 0.0 } else { panel::BUTTON_ROOM };
        clear.min.y = match (scene.watch, play.victory) {
            (Some(watch), _) => watching::banner(context, above, watch, scene, form),
            (None, Some(victory)) => results::show(context, above, victory, play, scene, form),
            (None, None) => hud::show(context, above, play, scene, form),
        } + cards::GAP / 2.0;
        clear.max.y = transport::show(context, clear, play, scene, form)
            .unwrap_or(clear.max.y - messages::ROOM);
        clear.max.y = clear.max.y.max(clear.min.y + 1.0);
        if play.clock.is_paused() {
            hud::paused(context, clear, scene, form);
        } else if !scene.lens.shows_everything {
            minimap::show(context, clear, play, scene);
        }
    }
    messages::show(context, whole, clear, scene, form);
    key_list::show(context, scene, form);

    let to_window = |at: egui::Pos2| Vec2::new(at.x, at.y) * context.zoom_factor();
    let [clear, whole] =
        [clear, whole].map(|rect| Rect::from_corners(to_window(rect.min), to_window(rect.max)));
    Stage { clear, whole, window: to_window(context.viewport_rect().max) }
}

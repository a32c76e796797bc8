//! The fonts, spacing, colours and zoom that egui draws the interface with.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Color32, FontData, FontDefinitions, FontFamily, FontId, Margin, RichText, Shadow, Stroke,
    TextStyle, Ui,
    style::{HandleShape, ScrollStyle},
    vec2,
};

use super::{
    arrangement::{Arrangement, TOUCH_TARGET},
    model::Model,
};
use crate::{
    fonts,
    game::{options::Options, text::Language},
    window::theme::palette::Palette,
};

/// The radius of a control's corners, in points.
pub const ROUNDING: u8 = 9;
/// In a window of this size the zoom is 1. The interface grows and shrinks with the window.
const USUAL_ROOM: egui::Vec2 = vec2(1100.0, 720.0);
/// The interface is never enlarged so far that less than this fits, in points.
const LEAST_ROOM: egui::Vec2 = vec2(580.0, 340.0);
/// On a phone or a tablet, the zoom is 1 when the screen's shorter side is this long.
const USUAL_SIDE: f32 = 600.0;
/// On a phone or a tablet, the zoom always leaves this many points along the shorter side.
const LEAST_SIDE: f32 = 320.0;

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// Bold for Latin letters only. It sets a Chinese name that the bold fonts do not cover.
fn names_family() -> FontFamily {
    FontFamily::Name("names".into())
}

pub fn bold_font(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

pub fn bold(text: impl Into<String>) -> RichText {
    let text = text.into();
    let family = if fonts::has_bold_for(&text) { bold_family() } else { names_family() };
    RichText::new(text).family(family)
}

/// Each family, with its fonts' names and bytes in the order that a glyph is looked for.
type Families = [(FontFamily, Vec<(&'static str, &'static [u8])>); 3];

fn families(language: Language) -> Families {
    [
        (FontFamily::Proportional, fonts::in_order(language.name(), false)),
        (bold_family(), fonts::in_order(language.name(), true)),
        (names_family(), fonts::in_order(Language::English.name(), true)),
    ]
}

/// egui's own fonts come last, for the file dialog's icons. The browser's build has neither those fonts
/// nor that dialog.
fn definitions(families: Families) -> FontDefinitions {
    let mut definitions = FontDefinitions::default();
    let last = definitions.families.remove(&FontFamily::Proportional).unwrap_or_default();
    for (family, fonts) in families {
        for &(name, bytes) in &fonts {
            definitions.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        }
        let names = fonts.iter().map(|&(name, _)| name.into());
        definitions.families.insert(family, names.chain(last.clone()).collect());
    }
    definitions
}

/// Gives egui other fonts if the language has changed, or one has arrived in a browser. Returns whether
/// it has any of the game's fonts yet.
fn load_fonts(context: &egui::Context, language: Language) -> bool {
    let families = families(language);
    let loaded = context.fonts(|fonts| fonts.definitions().families.get(&bold_family()).cloned());
    let wanted = families[1].1.iter().map(|&(name, _)| name);
    if loaded.as_ref().is_none_or(|loaded| !wanted.clone().eq(loaded.iter().take(wanted.len()))) {
        context.set_fonts(definitions(families));
        context.request_repaint();
    }
    loaded.is_some()
}

/// Sets egui's zoom, style and fonts for this frame. Returns whether the interface can be shown,
/// which it cannot at first, since egui takes a frame to load new fonts.
pub fn apply(ui: &mut Ui, model: &Model, options: &Options) -> bool {
    let context = ui.ctx().clone();
    let window = context.viewport_rect().size() * context.zoom_factor();
    let (usual, most) = match model.arrangement.is_phone()
        && (model.arrangement == Arrangement::Upright || window.y < USUAL_SIDE)
    {
        true => (window.min_elem() / USUAL_SIDE, window.min_elem() / LEAST_SIDE),
        false => ((window / USUAL_ROOM).min_elem(), (window / LEAST_ROOM).min_elem()),
    };
    let least = if model.is_for_fingers { 1.0 } else { 0.85 };
    // The zoom that suits the window goes in steps of 5%, and the player's own scale multiplies it.
    let to_suit = (usual.clamp(least, 3.0) * 20.0).floor() / 20.0;
    let zoom = (to_suit * options.scale.get() as f32 / 100.0).min(most).max(0.5);
    if (zoom - context.zoom_factor()).abs() > 0.01 {
        context.set_zoom_factor(zoom);
    }
    context.options_mut(|options| {
        // The plus and minus keys zoom the maze, and not the interface.
        options.zoom_with_keyboard = false;
        // A small child's tap, or one on a slow phone, lasts longer than egui allows for.
        options.input_options.max_click_duration = 3.0;
        options.input_options.max_click_dist = if model.is_for_fingers { 12.0 } else { 6.0 };
    });

    let style = Arc::new(style(model, options));
    context.set_global_style(style.clone());
    ui.set_style(style);
    load_fonts(&context, model.text.language())
}

fn style(model: &Model, options: &Options) -> egui::Style {
    let mut style = egui::Style { visuals: visuals(model.palette), ..Default::default() };
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(14.0)),
        (TextStyle::Body, FontId::proportional(16.0)),
        (TextStyle::Button, FontId::proportional(16.0)),
        (TextStyle::Heading, bold_font(22.0)),
    ]);
    style.animation_time = if options.reduced_motion { 0.0 } else { 0.1 };
    style.interaction.selectable_labels = false;
    style.spacing = egui::Spacing {
        item_spacing: vec2(8.0, 6.0),
        button_padding: vec2(12.0, 5.0),
        interact_size: if model.is_for_fingers {
            egui::Vec2::splat(TOUCH_TARGET)
        } else {
            vec2(32.0, 24.0)
        },
        window_margin: Margin::same(14),
        slider_rail_height: 6.0,
        icon_width: 19.0,
        icon_width_inner: 11.0,
        icon_spacing: 8.0,
        combo_height: 440.0,
        tooltip_width: 300.0,
        scroll: ScrollStyle {
            dormant_handle_opacity: 0.35,
            floating_width: 4.0,
            ..ScrollStyle::floating()
        },
        ..style.spacing
    };
    style
}

fn visuals(palette: &Palette) -> egui::Visuals {
    let mut visuals = if palette.is_dark { egui::Visuals::dark() } else { egui::Visuals::light() };
    let shadow =
        Shadow { offset: [0, 3], blur: 12, spread: 0, color: Color32::from_black_alpha(45) };
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
        (palette.card, palette.card, palette.well);
    (visuals.window_shadow, visuals.popup_shadow, visuals.window_stroke) =
        (shadow, shadow, Stroke::new(1.0, palette.rim));
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (14.into(), ROUNDING.into());
    visuals.weak_text_color = Some(palette.quiet_text);
    visuals.selection.bg_fill = palette.chosen;
    visuals.selection.stroke = Stroke::new(1.5, palette.inverse_text);
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.text);
    // A blinking cursor would need new frames, and an idle game should draw none.
    visuals.text_cursor.blink = false;
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Circle;
    visuals.indent_has_left_vline = false;

    let widgets = &mut visuals.widgets;
    let tinted = |share| palette.well.lerp_to_gamma(palette.text, share);
    for (state, fill) in [
        (&mut widgets.noninteractive, palette.well),
        (&mut widgets.inactive, palette.well),
        (&mut widgets.hovered, tinted(0.08)),
        (&mut widgets.active, tinted(0.15)),
        (&mut widgets.open, tinted(0.08)),
    ] {
        (state.weak_bg_fill, state.bg_fill) = (fill, fill.lerp_to_gamma(palette.text, 0.08));
        (state.bg_stroke, state.fg_stroke) =
            (Stroke::new(1.0, palette.rim), Stroke::new(2.0, palette.text));
        (state.corner_radius, state.expansion) = (ROUNDING.into(), 0.0);
    }
    visuals
}

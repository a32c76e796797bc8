//! Buttons with a picture, for those who cannot read the words beside it.

use bevy_egui::egui::{
    Atom, Button, Response, Stroke, TextStyle, TextWrapMode, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::{
    model::Model,
    style::bold,
    widgets::{least_target, with_key},
};
use crate::{
    art::Drawing,
    game::{controls::Action, options::Options},
};

/// As a share of the button's height.
const ICON: f32 = 0.56;
// In points.
const GAP: f32 = 4.0;
const PADDING: f32 = 5.0;

pub struct PictureButton {
    icon: Drawing,
    words: String,
    /// What to press instead.
    sign: String,
    size: Vec2,
    is_urged: bool,
    is_chosen: bool,
    shows_words: bool,
}

impl PictureButton {
    pub fn new(icon: Drawing, words: String) -> Self {
        let size = Vec2::splat(36.0);
        Self {
            icon,
            words,
            sign: String::new(),
            size,
            is_urged: false,
            is_chosen: false,
            shows_words: true,
        }
    }

    /// Names the key or the gamepad's button that does the same.
    pub fn for_action(self, action: Action, model: &Model, options: &Options) -> Self {
        Self { sign: model.device.sign(action, options), ..self }
    }

    /// The one that the player most likely wants.
    pub fn urged(self, is_urged: bool) -> Self {
        Self { is_urged, ..self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen, ..self }
    }

    /// Without room for them, the words are only its name and its tip.
    pub fn with_words(self, shows_words: bool) -> Self {
        Self { shows_words, ..self }
    }

    pub fn at_least(self, width: f32, height: f32) -> Self {
        Self { size: vec2(width, height), ..self }
    }

    pub fn only_picture(self, size: Vec2) -> Self {
        Self { size, shows_words: false, ..self }
    }

    pub fn show(self, ui: &mut Ui, model: &Model) -> Response {
        self.show_if(true, ui, model)
    }

    pub fn show_if(self, is_enabled: bool, ui: &mut Ui, model: &Model) -> Response {
        let (palette, is_urged) = (model.palette, self.is_urged && is_enabled);
        let ink = if is_urged || self.is_chosen { palette.inverse_text } else { palette.text };
        let side = if self.shows_words { self.size.y } else { self.size.min_elem() };
        let icon = model.pictures.widget(self.icon, (ICON * side).round());
        let icon = if self.icon.is_icon() { icon.tint(ink) } else { icon };
        let size = self.size.max(least_target(ui));
        let caption = with_key(self.words.clone(), &self.sign);
        let button = match (self.shows_words, is_urged) {
            (false, _) => Button::new((Atom::grow(), icon, Atom::grow())).gap(0.0),
            (true, true) => {
                Button::new((Atom::grow(), icon, bold(&caption).color(ink), Atom::grow())).gap(GAP)
            }
            (true, false) => {
                Button::new((Atom::grow(), icon, caption.as_str(), Atom::grow())).gap(GAP)
            }
        };
        let button = match (is_urged, is_enabled) {
            (true, _) => button.fill(palette.action).stroke(Stroke::NONE),
            (false, true) => button.selected(self.is_chosen),
            (false, false) => button.stroke(Stroke::NONE),
        };
        let padding = std::mem::replace(&mut ui.spacing_mut().button_padding.x, PADDING);
        let response =
            ui.add_enabled(is_enabled, button.min_size(size).wrap_mode(TextWrapMode::Extend));
        ui.spacing_mut().button_padding.x = padding;
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_enabled, &self.words));
        if self.shows_words { response } else { response.on_hover_text(caption) }
    }

    /// Across all the room that there is, and without its words if they would need more.
    pub fn show_wide(self, ui: &mut Ui, model: &Model) -> Response {
        let (width, height) = (ui.available_width(), self.size.y);
        let (caption, font) =
            (with_key(self.words.clone(), &self.sign), TextStyle::Button.resolve(ui.style()));
        let words = ui.painter().layout_no_wrap(caption, font, model.palette.text).size().x;
        let fits = words + ICON * height + 3.0 * GAP + 2.0 * PADDING <= width;
        Self { shows_words: self.shows_words && fits, ..self }
            .at_least(width, height)
            .show(ui, model)
    }
}

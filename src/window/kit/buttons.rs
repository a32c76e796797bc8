//! Buttons with a picture, so that a player who cannot read the words can still use them.

use bevy_egui::egui::{
    Atom, Button, Color32, Response, Stroke, TextStyle, TextWrapMode, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use super::{
    model::Model,
    prose::Tip,
    style::bold,
    widgets::{least_target, with_key},
};
use crate::{
    art::Drawing,
    game::{controls::Action, options::Options},
};

/// The usual size of the picture, as a share of the button's height.
const ICON: f32 = 0.56;
// These lengths are in points.
const GAP: f32 = 4.0;
const PADDING: f32 = 5.0;

/// A builder for a button with a picture and a caption. One of the `show` methods adds it to a
/// `Ui`.
pub struct PictureButton {
    icon: Drawing,
    words: String,
    /// The name of the key or gamepad button that does the same thing. It may be empty.
    sign: String,
    /// The least size of the button, in points.
    size: Vec2,
    is_primary: bool,
    is_chosen: bool,
    shows_words: bool,
    /// The size of the picture, as a share of the button's height.
    picture_share: f32,
}

impl PictureButton {
    pub fn new(icon: Drawing, words: String) -> Self {
        let size = Vec2::splat(36.0);
        Self {
            icon,
            words,
            sign: String::new(),
            size,
            is_primary: false,
            is_chosen: false,
            shows_words: true,
            picture_share: ICON,
        }
    }

    /// Adds to the caption the key or gamepad button that also performs `action`.
    pub fn for_action(self, action: Action, model: &Model, options: &Options) -> Self {
        Self { sign: model.device.sign(action, options), ..self }
    }

    /// Highlights the button as the one that the player most likely wants.
    pub fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    /// Shows the button as selected, like the open one of a row of tabs.
    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen, ..self }
    }

    /// Says whether the caption is shown. If it is not, the words still serve as the tooltip and as
    /// the name for screen readers.
    pub fn with_words(self, shows_words: bool) -> Self {
        Self { shows_words, ..self }
    }

    pub fn at_least(self, width: f32, height: f32) -> Self {
        Self { size: vec2(width, height), ..self }
    }

    pub fn only_picture(self, size: Vec2) -> Self {
        Self { size, shows_words: false, ..self }
    }

    /// Makes the picture nearly as large as the button, for one that has more detail than an icon.
    pub fn filling(self) -> Self {
        Self { picture_share: 0.72, ..self }
    }

    pub fn show(self, ui: &mut Ui, model: &Model) -> Response {
        self.show_if(true, ui, model)
    }

    /// Shows the button, greyed out unless `is_enabled`.
    pub fn show_if(self, is_enabled: bool, ui: &mut Ui, model: &Model) -> Response {
        let (palette, is_primary) = (model.palette, self.is_primary && is_enabled);
        let ink = if is_primary || self.is_chosen { palette.inverse_text } else { palette.text };
        // With no least width, a button is as wide as its contents need.
        let goes_by_height = self.shows_words || self.size.x == 0.0;
        let side = if goes_by_height { self.size.y } else { self.size.min_elem() };
        let icon = model.pictures.widget(self.icon, (self.picture_share * side).round());
        // An icon takes the colour of the text. Any other drawing keeps its own colours.
        let icon = if self.icon.is_icon() { icon.tint(ink) } else { icon };
        let size = self.size.max(least_target(ui));
        let caption = with_key(self.words.clone(), &self.sign);
        // An `Atom::grow` at each end takes up the spare width, which centres the contents.
        let button = match (self.shows_words, is_primary) {
            (false, _) => Button::new((Atom::grow(), icon, Atom::grow())).gap(0.0),
            (true, true) => {
                Button::new((Atom::grow(), icon, bold(&caption).color(ink), Atom::grow())).gap(GAP)
            }
            (true, false) => {
                Button::new((Atom::grow(), icon, caption.as_str(), Atom::grow())).gap(GAP)
            }
        };
        let button = match (is_primary, is_enabled) {
            (true, _) => button.fill(palette.action).stroke(Stroke::NONE),
            (false, true) => button.selected(self.is_chosen),
            (false, false) => button.stroke(Stroke::NONE),
        };
        let padding = std::mem::replace(&mut ui.spacing_mut().button_padding.x, PADDING);
        let response =
            ui.add_enabled(is_enabled, button.min_size(size).wrap_mode(TextWrapMode::Extend));
        ui.spacing_mut().button_padding.x = padding;
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_enabled, &self.words));
        if self.shows_words { response } else { response.tip(caption) }
    }

    /// Shows the button across all the available width, and leaves out its words if they do not
    /// fit.
    pub fn show_wide(self, ui: &mut Ui, model: &Model) -> Response {
        let (width, height) = (ui.available_width(), self.size.y);
        self.within(width, ui).at_least(width, height).show(ui, model)
    }

    /// Leaves out the words if the button would be wider than `width` with them.
    pub fn within(self, width: f32, ui: &Ui) -> Self {
        let (caption, font) =
            (with_key(self.words.clone(), &self.sign), TextStyle::Button.resolve(ui.style()));
        let words = ui.painter().layout_no_wrap(caption, font, Color32::WHITE).size().x;
        let fits = words + ICON * self.size.y + 3.0 * GAP + 2.0 * PADDING <= width;
        Self { shows_words: self.shows_words && fits, ..self }
    }
}

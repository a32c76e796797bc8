//! The egui panel. It sends requests and holds no rules.

use bevy_egui::egui::{
    self, Align, Area, Button, Frame, Layout, Margin, RichText, ScrollArea, Ui, WidgetInfo,
    WidgetType, vec2,
};

use super::{
    cards::GAP,
    focus, free_play,
    model::Model,
    modes, options, records, rules, share,
    state::Form,
    style::bold,
    watching,
    widgets::{self, quiet, section},
};
use crate::game::{controls::Action, level::Mode, progress::ModeRequest, text::say};

const WIDTH: f32 = 300.0;
const NARROWEST: f32 = 230.0;
const MARGIN: i8 = 22;
/// What the button that unfolds the panel takes from the maze.
pub const BUTTON_ROOM: f32 = 44.0;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Free,
    Journey,
    Daily,
}

pub fn show(ui: &mut Ui, model: &Model, form: &mut Form) {
    if !form.options.show_panel {
        Area::new("unfold".into())
            .fixed_pos([GAP, GAP + 7.0])
            .fade_in(false)
            .show(ui.ctx(), |ui| fold_button(ui, model, form));
        return;
    }
    let width = (ui.available_width() * 0.4).clamp(NARROWEST, WIDTH);
    let margin = Margin::symmetric(if width < WIDTH { MARGIN / 2 } else { MARGIN }, 12);
    let panel = egui::Panel::left("panel")
        .resizable(false)
        .exact_size(width)
        .show_separator_line(model.palette.is_dark);
    // The scene draws the background: see `scene::backing`.
    panel.frame(Frame::new()).show(ui, |ui| {
        // A short window needs the room more than the reminder.
        if ui.available_height() > 480.0 {
            let footer = egui::Panel::bottom("footer").resizable(false).show_separator_line(false);
            footer
                .frame(Frame::new().inner_margin(margin))
                .show(ui, |ui| reminder(ui, model, form));
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(margin).show(ui, |ui| contents(ui, model, form));
            focus::scroll_to_focus(ui);
        });
    });
}

fn contents(ui: &mut Ui, model: &Model, form: &mut Form) {
    ui.horizontal(|ui| {
        ui.label(bold("Scurry").size(30.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| fold_button(ui, model, form));
    });
    tabs(ui, model, form);
    ui.add_space(4.0);
    match model.mode() {
        Mode::Free => free_play::show(ui, model, form),
        Mode::Journey(level) => modes::journey(ui, level, model, form),
        Mode::Daily(date) => modes::daily(ui, date, model, form),
    }
    ui.add_space(4.0);
    if model.mode() == Mode::Free {
        section(ui, "rules", model.say("section-rules"), |ui| rules::show(ui, model, form));
    }
    if let Some(play) = &model.play {
        section(ui, "share", model.say("section-share"), |ui| share::show(ui, play, model, form));
        section(ui, "watch", model.say("section-watch"), |ui| {
            watching::section(ui, play, model, form)
        });
    }
    section(ui, "records", model.say("section-records"), |ui| records::show(ui, model, form));
    section(ui, "options", model.say("section-options"), |ui| options::show(ui, model, form));
}

fn tabs(ui: &mut Ui, model: &Model, form: &mut Form) {
    let current = match model.mode() {
        Mode::Free => Tab::Free,
        Mode::Journey(_) => Tab::Journey,
        Mode::Daily(_) => Tab::Daily,
    };
    let meaning = |tab| match tab {
        Tab::Free => (model.say("free-play"), ModeRequest::FreePlay),
        Tab::Journey => (model.say("journey"), ModeRequest::Journey(None)),
        Tab::Daily => (model.say("daily"), ModeRequest::Daily),
    };
    let picked = widgets::segments(
        ui,
        model.palette,
        current,
        &[Tab::Free, Tab::Journey, Tab::Daily],
        |tab| meaning(tab).0,
    );
    form.ask(picked.map(|tab| meaning(tab).1));
}

fn fold_button(ui: &mut Ui, model: &Model, form: &mut Form) {
    let (sign, name) = if form.options.show_panel {
        ("«", model.say("fold-panel"))
    } else {
        ("»", model.say("unfold-panel"))
    };
    let button = Button::new(RichText::new(sign).size(20.0))
        .fill(model.palette.card)
        .min_size(vec2(34.0, 34.0));
    let response = ui.add(button.frame_when_inactive(!form.options.show_panel));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
    form.options.show_panel ^= response
        .on_hover_text(widgets::with_key(name, &Action::Panel.key_cap(&form.options)))
        .clicked();
}

fn reminder(ui: &mut Ui, model: &Model, form: &mut Form) {
    let [hint, keys] = [Action::Hint, Action::Keys].map(|action| action.key_cap(&form.options));
    let words = match ui.memory(|memory| memory.focused()) {
        Some(_) => model.say("reminder-escape"),
        None => say!(model.text, "reminder", hint = hint, keys = keys),
    };
    ui.label(quiet(words).small());
}

//! The top of the panel: the game's name, the button that folds the panel away, and a tab for each
//! way to play and for the editor.

use bevy_egui::egui::{Align, Layout, Response, Ui, Vec2};

use crate::{
    art::Drawing,
    game::{controls::Action, editor::EditorRequest, level::Mode, progress::ModeRequest},
    window::{
        daily::DailyPage,
        input::TogglePanel,
        kit::{
            buttons::PictureButton,
            form::Form,
            model::Model,
            navigation::{Overlay, Page},
            prose::Prose,
            style::bold,
            widgets,
        },
        players,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Free,
    Journey,
    Daily,
    Ladder,
    Packs,
    Draw,
}

type TabWidget = fn(&mut Ui, &Model, Drawing, String, bool) -> Response;

pub fn show(ui: &mut Ui, daily: &mut DailyPage, model: &Model, form: &mut Form) {
    let is_phone = model.arrangement.is_phone();
    if !is_phone {
        ui.horizontal(|ui| {
            ui.add(model.pictures.widget(Drawing::Icon, 34.0));
            ui.prose(bold("Scurry").size(28.0));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                fold_button(ui, model, form);
                players::button(ui, 36.0, model, form);
            });
        });
    }
    let played = match model.mode() {
        Mode::Free => Tab::Free,
        Mode::Journey(_) => Tab::Journey,
        Mode::Daily(_) | Mode::DailyPuzzle(_) => Tab::Daily,
        Mode::Ladder(_) => Tab::Ladder,
        Mode::Pack(_) => Tab::Packs,
    };
    let current = if model.editing.is_some() { Tab::Draw } else { played };
    let tabs = [
        (Tab::Free, Drawing::MazeIcon, model.say("free-play"), Some(ModeRequest::FreePlay)),
        (Tab::Journey, Drawing::MapIcon, model.say("journey"), Some(ModeRequest::Journey(None))),
        (Tab::Daily, Drawing::CalendarIcon, model.say("daily"), Some(ModeRequest::Daily)),
        (Tab::Ladder, Drawing::LadderIcon, model.say("ladder"), Some(ModeRequest::Ladder)),
        (Tab::Packs, Drawing::PackIcon, model.say("packs"), None),
        (Tab::Draw, Drawing::PencilIcon, model.say("draw"), None),
    ];
    let usual_spacing = std::mem::replace(
        &mut ui.spacing_mut().item_spacing,
        Vec2::splat(if is_phone { 1.0 } else { 4.0 }),
    );
    // A phone has no height to spare, so its tabs are in one row, with a button that closes the panel.
    let (each_row, show_tab) = if is_phone {
        (tabs.len(), widgets::tab as TabWidget)
    } else {
        (3, widgets::low_tab as TabWidget)
    };
    for row in tabs.chunks(each_row) {
        ui.columns(each_row + usize::from(is_phone), |columns| {
            if let Some(ui) = columns.get_mut(each_row) {
                let close = widgets::tab(ui, model, Drawing::CloseIcon, model.say("close"), false);
                form.navigation.is_sheet_open &= !close.clicked();
            }
            for (ui, (tab, icon, name, request)) in columns.iter_mut().zip(row.iter().cloned()) {
                if show_tab(ui, model, icon, name, tab == current).clicked() {
                    form.navigation.page = Page::Mode;
                    match tab {
                        Tab::Packs => form.navigation.overlay = Some(Overlay::Packs),
                        Tab::Daily if tab == current => daily.go_to_today(model, form),
                        _ if tab == current => {}
                        // The editor is open over this very mode, so closing it is enough.
                        _ if tab == played => form.ask(Some(EditorRequest::Close)),
                        Tab::Draw => form.ask(Some(EditorRequest::Open)),
                        _ => form.ask(request),
                    }
                }
            }
        });
    }
    ui.spacing_mut().item_spacing = usual_spacing;
}

/// Shows the button that folds the panel away, or brings it back.
pub fn fold_button(ui: &mut Ui, model: &Model, form: &mut Form) {
    let (icon, name) = match form.has_panel(model) {
        true => (Drawing::BackIcon, model.say("fold-panel")),
        false => (Drawing::MenuIcon, model.say("unfold-panel")),
    };
    let button = PictureButton::new(icon, name).for_action(Action::Panel, model, &form.options);
    form.ask_if(button.with_words(false).show(ui, model).clicked(), TogglePanel);
}

//! The egui panel. It sends requests and holds no rules.
//!
//! It shows one page at a time, between the modes at its top and the buttons at its foot.

use bevy::prelude::{Local, On, Res, ResMut, State};
use bevy_egui::egui::{
    self, Align, Area, Button, Frame, Layout, Margin, RichText, ScrollArea, Sense, Ui, WidgetInfo,
    WidgetType, vec2,
};

use super::{
    arrangement::Arrangement,
    buttons::PictureButton,
    cards::GAP,
    daily, editor, focus, free_play, journey,
    model::Model,
    options, records, rules, share,
    state::{Form, Page, UiState},
    style::bold,
    watching,
    widgets::{self, quiet},
};
use crate::{
    art::Drawing,
    game::{
        controls::Action,
        editor::EditorRequest,
        level::{ChangeReason, LoadEnded, MazeRequest, Mode},
        player::RetryRequest,
        progress::ModeRequest,
        schedule::Screen,
        text::say,
    },
};

const WIDTH: f32 = 300.0;
const NARROWEST: f32 = 240.0;
/// Seven days of the calendar, each for a finger.
const TOUCH_WIDTH: f32 = 336.0;
/// Of an upright screen's height.
const SHEET_SHARE: f32 = 0.66;
const TALLEST_SHEET: f32 = 620.0;
const TALLEST_PAGE: f32 = 760.0;
const MARGIN: i8 = 20;
/// In a shorter window the head and the foot scroll with the page.
const LEAST_HEIGHT: f32 = 430.0;
/// What the button that unfolds the panel takes from the maze.
pub const BUTTON_ROOM: f32 = 50.0;

type Part = fn(&mut Ui, &Model, &mut Form);

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Free,
    Journey,
    Daily,
    Draw,
}

pub fn show(ui: &mut Ui, model: &Model, form: &mut Form) {
    if !is_open(model, form) {
        if !model.arrangement.is_phone() {
            Area::new("unfold".into())
                .fixed_pos([GAP, GAP + 7.0])
                .fade_in(false)
                .show(ui.ctx(), |ui| fold_button(ui, model, form));
        }
        return;
    }
    let room = ui.available_size();
    let width =
        if model.is_for_fingers { TOUCH_WIDTH } else { (room.x * 0.275).clamp(NARROWEST, WIDTH) };
    let frame = Frame::new()
        .inner_margin(Margin::symmetric(if width == WIDTH { MARGIN } else { MARGIN / 2 }, 10));
    // Only the pages that change the maze leave it in view.
    let sheet = match form.state.page {
        Page::Mode | Page::Rules => (room.y * SHEET_SHARE).clamp(LEAST_HEIGHT, TALLEST_SHEET),
        _ => TALLEST_PAGE,
    };
    let panel = match model.arrangement {
        Arrangement::Upright => egui::Panel::bottom("sheet")
            .exact_size(sheet.min(room.y * 0.9))
            .frame(Frame::new().fill(model.palette.card)),
        // The scene draws the background: see `scene::backdrop`.
        _ => egui::Panel::left("panel").exact_size(width).frame(Frame::new()),
    };
    panel.resizable(false).show_separator_line(model.palette.is_dark).show(ui, |ui| {
        let fixed =
            |panel: egui::Panel| panel.resizable(false).show_separator_line(false).frame(frame);
        let is_short = ui.available_height() < LEAST_HEIGHT - 1.0;
        // Nothing else would tell a phone's player that there are more pages.
        let pins_pages = !is_short || model.arrangement.is_phone();
        if !is_short {
            fixed(egui::Panel::top("head")).show(ui, |ui| head(ui, model, form));
        }
        if pins_pages {
            fixed(egui::Panel::bottom("foot")).show(ui, |ui| {
                if !is_short {
                    actions(ui, model, form);
                }
                foot(ui, model, form);
            });
        }
        ScrollArea::vertical().id_salt(form.state.page).auto_shrink(false).show(ui, |ui| {
            let parts: &[Part] = match (is_short, pins_pages) {
                (false, _) => &[page],
                (true, true) => &[head, page, actions],
                (true, false) => &[head, page, actions, foot],
            };
            frame.show(ui, |ui| parts.iter().for_each(|part| part(ui, model, form)));
            focus::scroll_to_focus(ui);
        });
    });
    if is_sheet(model, form) {
        let beside = ui.interact(ui.available_rect_before_wrap(), "beside".into(), Sense::CLICK);
        form.state.is_sheet_open &= !beside.clicked();
    }
}

fn is_open(model: &Model, form: &Form) -> bool {
    if model.arrangement.is_phone() { form.state.is_sheet_open } else { form.options.show_panel }
}

/// Whether it is open on a phone, where it takes the place of the toolbar and the cards.
pub fn is_sheet(model: &Model, form: &Form) -> bool {
    model.arrangement.is_phone() && form.state.is_sheet_open
}

/// The sheet makes way for the editor, and for what is to be watched.
pub fn close_sheet(
    screen: Res<State<Screen>>,
    mut was_aside: Local<bool>,
    mut state: ResMut<UiState>,
) {
    let is_aside = matches!(screen.get(), Screen::Watching | Screen::Editing);
    if !std::mem::replace(&mut *was_aside, is_aside) && is_aside {
        state.is_sheet_open = false;
    }
}

/// And for another maze, unless that only comes of a setting.
pub fn close_sheet_for_maze(load: On<LoadEnded>, mut state: ResMut<UiState>) {
    state.is_sheet_open &= load.replaces.is_none_or(|reason| reason == ChangeReason::Tweak);
}

fn head(ui: &mut Ui, model: &Model, form: &mut Form) {
    let is_phone = model.arrangement.is_phone();
    if !is_phone {
        ui.horizontal(|ui| {
            ui.add(model.pictures.widget(Drawing::Icon, 34.0));
            ui.label(bold("Scurry").size(28.0));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| fold_button(ui, model, form));
        });
    }
    let played = match model.mode() {
        Mode::Free => Tab::Free,
        Mode::Journey(_) => Tab::Journey,
        Mode::Daily(_) | Mode::DailyPuzzle(_) => Tab::Daily,
    };
    let current = if model.editing.is_some() { Tab::Draw } else { played };
    let tabs = [
        (Tab::Free, Drawing::MazeIcon, model.say("free-play"), Some(ModeRequest::FreePlay)),
        (Tab::Journey, Drawing::MapIcon, model.say("journey"), Some(ModeRequest::Journey(None))),
        (Tab::Daily, Drawing::CalendarIcon, model.say("daily"), Some(ModeRequest::Daily)),
        (Tab::Draw, Drawing::PencilIcon, model.say("draw"), None),
    ];
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.columns(tabs.len() + usize::from(is_phone), |columns| {
        if let Some(ui) = columns.get_mut(tabs.len()) {
            let close = widgets::tab(ui, model, Drawing::CloseIcon, model.say("close"), false);
            form.state.is_sheet_open &= !close.clicked();
        }
        for (ui, (tab, icon, name, request)) in columns.iter_mut().zip(tabs) {
            if widgets::tab(ui, model, icon, name, tab == current).clicked() {
                form.state.page = Page::Mode;
                match tab {
                    // It leads to today's, also from an earlier day.
                    Tab::Daily if tab == current => {
                        form.state.month = None;
                        form.ask_if(model.mode().date() != Some(model.today), ModeRequest::Daily);
                    }
                    _ if tab == current => {}
                    _ if tab == played => form.ask(Some(EditorRequest::Close)),
                    Tab::Draw => form.ask(Some(EditorRequest::Open)),
                    _ => form.ask(request),
                }
            }
        }
    });
    ui.spacing_mut().item_spacing.x = 8.0;
}

fn page(ui: &mut Ui, model: &Model, form: &mut Form) {
    let is_escaped = covers_tools(model, form)
        && form.state.dialog.is_none()
        && !egui::Popup::is_any_open(ui.ctx())
        && ui.input(|input| input.key_pressed(egui::Key::Escape));
    if is_escaped || !applies(form.state.page, model) {
        form.state.page = Page::Mode;
    }
    if let Some((_, title)) = sign_of(form.state.page, model) {
        ui.horizontal(|ui| {
            let back =
                PictureButton::new(Drawing::BackIcon, model.say("page-back")).with_words(false);
            if back.at_least(32.0, 32.0).show(ui, model).clicked() {
                form.state.page = Page::Mode;
            }
            ui.label(bold(title).size(18.0));
        });
    }
    match (form.state.page, model.mode(), &model.play) {
        (Page::Mode, ..) if let Some(editing) = &model.editing => {
            editor::show(ui, editing, model, form)
        }
        (Page::Mode, Mode::Free, _) => free_play::show(ui, model, form),
        (Page::Mode, Mode::Journey(level), _) => journey::show(ui, level, model, form),
        (Page::Mode, Mode::Daily(date) | Mode::DailyPuzzle(date), _) => {
            daily::show(ui, date, model, form)
        }
        (Page::Rules, ..) => rules::show(ui, model, form),
        (Page::Share, _, Some(play)) => share::show(ui, play, model, form),
        (Page::Watch, _, Some(play)) => watching::show(ui, play, model, form),
        (Page::Records, ..) => records::show(ui, model, form),
        (Page::Options, ..) => options::show(ui, model, form),
        (Page::Share | Page::Watch, _, None) => {}
    }
}

/// Whether a page is open in place of the editor's tools. Esc then closes that, and not the editor.
pub fn covers_tools(model: &Model, form: &Form) -> bool {
    model.editing.is_some() && is_open(model, form) && form.state.page != Page::Mode
}

fn applies(page: Page, model: &Model) -> bool {
    match page {
        Page::Rules | Page::Watch | Page::Records if model.editing.is_some() => false,
        Page::Rules => model.mode() == Mode::Free,
        Page::Share => model.play.is_some(),
        Page::Watch => model
            .play
            .as_ref()
            .is_some_and(|play| !play.maze.needs_state_search() && !model.race.is_on),
        Page::Mode | Page::Records | Page::Options => true,
    }
}

pub fn sign_of(page: Page, model: &Model) -> Option<(Drawing, String)> {
    Some(match page {
        Page::Mode => return None,
        Page::Rules => (Drawing::ShapesIcon, model.say("section-rules")),
        Page::Share => (Drawing::PrinterIcon, model.say("section-share")),
        Page::Watch => (Drawing::ScreenIcon, model.say("section-watch")),
        Page::Records => (Drawing::CupIcon, model.say("section-records")),
        Page::Options => (Drawing::GearIcon, model.say("section-options")),
    })
}

fn actions(ui: &mut Ui, model: &Model, form: &mut Form) {
    match form.state.page {
        Page::Share => share::save_button(ui, model, form),
        Page::Records => records::progress_buttons(ui, model, form),
        _ => {}
    }
    match &model.editing {
        Some(editing) if form.state.page == Page::Mode => editor::foot(ui, editing, model, form),
        Some(_) => {}
        // A sheet has little room.
        None if model.arrangement.is_phone()
            && !matches!(form.state.page, Page::Mode | Page::Rules) => {}
        None => maze_buttons(ui, model, form),
    }
}

fn foot(ui: &mut Ui, model: &Model, form: &mut Form) {
    page_buttons(ui, model, form);
    if !model.arrangement.is_phone() {
        reminder(ui, model, form);
    }
}

fn maze_buttons(ui: &mut Ui, model: &Model, form: &mut Form) {
    // Those pages need the room.
    let new = (model.mode() == Mode::Free && form.state.page != Page::Share)
        .then_some(new_button as Part);
    let has_room = !matches!(form.state.page, Page::Share | Page::Records | Page::Watch);
    let undo = (has_room && (model.can_go_back || model.can_go_forward))
        .then_some(history_buttons as Part);
    let rows = match model.arrangement.is_phone() {
        true => [[new, undo], [None, None]],
        false => [[new, None], [has_room.then_some(retry_button as Part), undo]],
    };
    for row in rows.map(|row| row.into_iter().flatten().collect::<Vec<_>>()) {
        if !row.is_empty() {
            ui.columns(row.len(), |columns| {
                columns.iter_mut().zip(row).for_each(|(ui, button)| button(ui, model, form));
            });
        }
    }
}

fn new_button(ui: &mut Ui, model: &Model, form: &mut Form) {
    let new = PictureButton::new(Drawing::DiceIcon, model.say("new-maze")).for_action(
        Action::NewMaze,
        model,
        &form.options,
    );
    let is_clicked = new.urged(true).at_least(0.0, 44.0).show_wide(ui, model).clicked();
    // Straight after typing a seed, the new maze is the one from that seed, which is already made.
    let is_for_seed = form.state.is_leaving_seed
        || form.state.seed.as_ref().is_some_and(|seed| *seed != model.settings.seed);
    form.ask_if(is_clicked && !is_for_seed, MazeRequest::New);
    form.state.is_sheet_open &= !is_clicked;
    form.state.is_leaving_seed &= ui.input(|input| input.pointer.any_down());
}

fn retry_button(ui: &mut Ui, model: &Model, form: &mut Form) {
    let retry = PictureButton::new(Drawing::RetryIcon, model.say("retry")).show_wide(ui, model);
    let retry = retry.on_hover_text(Action::Retry.key_cap(&form.options));
    form.ask_if(retry.clicked(), RetryRequest);
}

/// Back to the last maze, and beside that, once it has been used, forward again.
fn history_buttons(ui: &mut Ui, model: &Model, form: &mut Form) {
    let back = PictureButton::new(Drawing::BackIcon, model.say("undo"));
    if !model.can_go_forward {
        let key = Action::LastMaze.key_cap(&form.options);
        let back =
            back.show_wide(ui, model).on_hover_text(widgets::with_key(model.say("undo-tip"), &key));
        return form.ask_if(back.clicked(), ModeRequest::Back);
    }
    let forward = PictureButton::new(Drawing::NextIcon, model.say("action-forward-maze"));
    ui.columns_const(|[left, right]| {
        let size = vec2(left.available_width(), 36.0);
        let back = back.for_action(Action::LastMaze, model, &form.options).only_picture(size);
        form.ask_if(back.show_if(model.can_go_back, left, model).clicked(), ModeRequest::Back);
        let forward =
            forward.for_action(Action::ForwardMaze, model, &form.options).only_picture(size);
        form.ask_if(forward.show(right, model).clicked(), ModeRequest::Forward);
    });
}

fn page_buttons(ui: &mut Ui, model: &Model, form: &mut Form) {
    let pages = [Page::Share, Page::Watch, Page::Records, Page::Options]
        .into_iter()
        .filter(|&page| applies(page, model));
    let pages: Vec<_> = pages.filter_map(|page| Some((page, sign_of(page, model)?))).collect();
    ui.columns(pages.len(), |columns| {
        for (ui, (page, (icon, name))) in columns.iter_mut().zip(pages) {
            let is_open = form.state.page == page;
            if PictureButton::new(icon, name)
                .with_words(false)
                .chosen(is_open)
                .show_wide(ui, model)
                .clicked()
            {
                form.state.page = if is_open { Page::Mode } else { page };
            }
        }
    });
}

fn fold_button(ui: &mut Ui, model: &Model, form: &mut Form) {
    let (sign, name) = if form.options.show_panel {
        ("«", model.say("fold-panel"))
    } else {
        ("»", model.say("unfold-panel"))
    };
    let button = Button::new(RichText::new(sign).size(20.0))
        .fill(model.palette.card)
        .min_size(vec2(34.0, 34.0).max(widgets::least_target(ui)));
    let response = ui.add(button.frame_when_inactive(!form.options.show_panel));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
    form.options.show_panel ^= response
        .on_hover_text(widgets::with_key(name, &Action::Panel.key_cap(&form.options)))
        .clicked();
}

fn reminder(ui: &mut Ui, model: &Model, form: &mut Form) {
    let [hint, keys] =
        [Action::Hint, Action::Keys].map(|action| model.device.sign(action, &form.options));
    let words = match ui.memory(|memory| memory.focused()) {
        Some(_) if !model.device.points() => model.say("reminder-escape"),
        _ if model.editing.is_some() => model.say("reminder-editor"),
        _ if model.race.is_on => model.say("reminder-race"),
        _ => say!(model.text, "reminder", hint = hint, keys = keys),
    };
    // On one line, or the buttons above it would move.
    ui.add(egui::Label::new(quiet(words).small()).truncate());
}

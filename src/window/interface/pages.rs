//! The pages of the panel: which of them apply at the moment, the buttons that lead between them,
//! and calling the feature that shows the open one.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::{self, Ui};

use crate::{
    art::Drawing,
    game::{controls::Action, level::Mode, text::say},
    window::{
        daily::DailyPage,
        editor,
        journey::page::JourneyPage,
        kit::{
            buttons::PictureButton,
            form::Form,
            model::Model,
            navigation::Page,
            prose::Prose,
            style::bold,
            widgets::{least_target, quiet},
        },
        ladder::LadderPage,
        options::page::OptionsPage,
        packs::page::PackPage,
        players,
        records::{self, RecordsPage},
        sharing::page::SharePage,
        watch::page::WatchPage,
    },
};

/// The pages that belong to other features. Free play's two pages are shown by the panel itself.
#[derive(SystemParam)]
pub struct Pages<'w, 's> {
    journey: JourneyPage<'w>,
    pub daily: DailyPage<'w, 's>,
    ladder: LadderPage<'w>,
    pack: PackPage<'w>,
    share: SharePage<'w, 's>,
    watch: WatchPage<'w, 's>,
    records: RecordsPage<'w>,
    options: OptionsPage<'s>,
}

impl Pages<'_, '_> {
    /// Shows the open page, or nothing if it is one of free play's.
    pub fn show(&mut self, ui: &mut Ui, model: &Model, form: &mut Form) {
        match (form.navigation.page, model.mode(), &model.play) {
            (Page::Mode, ..) if let Some(editing) = &model.editing => {
                editor::page::show(ui, editing, model, form)
            }
            (Page::Mode, Mode::Journey(level), _) => self.journey.show(ui, level, model, form),
            (Page::Mode, Mode::Daily(date) | Mode::DailyPuzzle(date), _) => {
                self.daily.show(ui, date, model, form)
            }
            (Page::Mode, Mode::Ladder(rung), Some(play)) => {
                self.ladder.show(ui, rung, play, model, form)
            }
            (Page::Mode, Mode::Pack(level), _) => self.pack.show(ui, level, model, form),
            (Page::Share, _, Some(play)) => self.share.show(ui, play, model, form),
            (Page::Watch, _, Some(play)) => self.watch.show(ui, play, model, form),
            (Page::Records, ..) => self.records.show(ui, model, form),
            (Page::Options, ..) => self.options.show(ui, model, form),
            (Page::Mode, Mode::Free | Mode::Ladder(_), _)
            | (Page::Shape, ..)
            | (Page::Share | Page::Watch, _, None) => {}
        }
    }

    /// Shows the open page's own buttons, which stay in view while the page scrolls.
    pub fn buttons(&mut self, ui: &mut Ui, model: &Model, form: &mut Form) {
        match (form.navigation.page, &model.editing) {
            (Page::Share, _) => self.share.save_button(ui, model, form),
            (Page::Records, _) => records::progress_buttons(ui, model, form),
            (Page::Mode, Some(editing)) => editor::page::foot(ui, editing, model, form),
            _ => {}
        }
    }
}

/// Shows the open page's title beside a button that goes back. It first leaves a page that no
/// longer applies, or that Esc has closed.
pub fn heading(ui: &mut Ui, model: &Model, form: &mut Form) {
    let is_escaped = covers_tools(model, form)
        && form.navigation.dialog.is_none()
        && !egui::Popup::is_any_open(ui.ctx())
        && ui.input(|input| input.key_pressed(egui::Key::Escape));
    if is_escaped || !applies(form.navigation.page, model) {
        form.navigation.page = Page::Mode;
    }
    if let Some((_, title)) = icon_and_title(form.navigation.page, model) {
        ui.horizontal(|ui| {
            let back =
                PictureButton::new(Drawing::BackIcon, model.say("page-back")).with_words(false);
            if back.at_least(32.0, 32.0).show(ui, model).clicked() {
                form.navigation.page = Page::Mode;
            }
            ui.prose(bold(title).size(18.0));
        });
    }
}

/// Whether a page is open in place of the editor's tools. Esc then closes that page, and not the
/// editor.
pub fn covers_tools(model: &Model, form: &Form) -> bool {
    model.editing.is_some() && form.has_panel(model) && form.navigation.page != Page::Mode
}

/// Whether this page makes sense for what is being played or edited.
fn applies(page: Page, model: &Model) -> bool {
    match page {
        Page::Shape | Page::Watch | Page::Records if model.editing.is_some() => false,
        Page::Shape => model.mode() == Mode::Free,
        Page::Share => model.play.is_some(),
        Page::Watch => model
            .play
            .as_ref()
            .is_some_and(|play| !play.maze.needs_state_search() && !model.is_race),
        Page::Mode | Page::Records | Page::Options => true,
    }
}

/// Returns the icon and the title of a page. The first page has neither.
pub fn icon_and_title(page: Page, model: &Model) -> Option<(Drawing, String)> {
    Some(match page {
        Page::Mode => return None,
        Page::Shape => (Drawing::ShapesIcon, model.say("section-rules")),
        Page::Share => (Drawing::PrinterIcon, model.say("section-share")),
        Page::Watch => (Drawing::ScreenIcon, model.say("section-watch")),
        Page::Records => (Drawing::CupIcon, model.say("section-records")),
        Page::Options => (Drawing::GearIcon, model.say("section-options")),
    })
}

/// Shows the bottom of the panel: a button for each page, and a reminder of the keys.
pub fn foot(ui: &mut Ui, model: &Model, form: &mut Form) {
    page_buttons(ui, model, form);
    if !model.arrangement.is_phone() {
        reminder(ui, model, form);
    }
}

fn page_buttons(ui: &mut Ui, model: &Model, form: &mut Form) {
    let pages = [Page::Share, Page::Watch, Page::Records, Page::Options]
        .into_iter()
        .filter(|&page| applies(page, model));
    let pages: Vec<_> =
        pages.filter_map(|page| Some((page, icon_and_title(page, model)?))).collect();
    // Sharing has a word on its button, and takes the width that the others leave.
    // A phone's panel has no heading, so its button for the players is here too.
    let has_players = model.arrangement.is_phone();
    let (gap, count) = (ui.spacing().item_spacing.x, pages.len() as f32 + f32::from(has_players));
    let even = (ui.available_width() + gap) / count - gap;
    let small =
        if pages[0].0 == Page::Share { even.min(least_target(ui).x.max(40.0)) } else { even };
    let rest = ui.available_width() - (count - 1.0) * (small + gap);
    ui.horizontal(|ui| {
        for (page, (icon, name)) in pages {
            let is_open = form.navigation.page == page;
            let button = match page {
                Page::Share => PictureButton::new(icon, model.say("share"))
                    .within(rest, ui)
                    .at_least(rest, 36.0),
                _ => PictureButton::new(icon, name).with_words(false).at_least(small, 36.0),
            };
            if button.chosen(is_open).show(ui, model).clicked() {
                form.navigation.page = if is_open { Page::Mode } else { page };
            }
        }
        if has_players {
            players::button(ui, small, model, form);
        }
    });
}

/// Shows one line that names the keys which matter most at the moment.
fn reminder(ui: &mut Ui, model: &Model, form: &mut Form) {
    let [hint, keys] =
        [Action::Hint, Action::Keys].map(|action| model.device.sign(action, &form.options));
    let words = match ui.memory(|memory| memory.focused()) {
        Some(_) if !model.device.points() => model.say("reminder-escape"),
        _ if model.editing.is_some() => model.say("reminder-editor"),
        _ if model.is_race => model.say("reminder-race"),
        _ => say!(model.text, "reminder", hint = hint, keys = keys),
    };
    // The reminder is cut to one line, since a second would move the buttons above it.
    ui.add(egui::Label::new(quiet(words).small()).truncate());
}

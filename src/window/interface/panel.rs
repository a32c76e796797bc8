//! The egui panel. It sets the size and the difficulty of the maze, and reseeds it.
//!
//! It holds no rules and changes no maze. Each control sends a [`MazeRequest`], and the game
//! answers that with a new `Maze` resource. The panel's other pages belong to their features.

use bevy::{ecs::system::SystemParam, prelude::Local};
use bevy_egui::egui::{self, Area, ScrollArea, Sense, Ui};

use super::{
    pages::{self, Pages},
    panel_frame::{LEAST_HEIGHT, panel_in},
    tabs,
};
use crate::{
    art::Drawing,
    game::{
        controls::Action,
        editor::EditorRequest,
        level::{MazeRequest, Mode, Tweak, tweak},
        player::RetryRequest,
        schedule::Screen,
        text::say,
    },
    maze::{Settings, Shape, Style},
    window::{
        free_play::{history::HistoryButtons, pieces, shape_page::ShapePage},
        kit::{
            buttons::PictureButton,
            cards::{self, GAP},
            focus,
            form::Form,
            model::Model,
            navigation::Page,
            prose::{Prose, Tip},
            settings::ShownSettings,
            widgets::{self, quiet},
        },
        play::race::RaceStatus,
    },
};

// The sliders for the size stop at these values. A larger size has to be typed.
const USUAL_SIDE: u32 = 100;
const USUAL_RINGS: u32 = 50;

/// The panel, as a system parameter that holds everything its pages need.
#[derive(SystemParam)]
pub struct Panel<'w, 's> {
    settings: ShownSettings<'w>,
    seed: Local<'s, SeedField>,
    shape_page: ShapePage<'s>,
    race: RaceStatus<'w, 's>,
    history: HistoryButtons<'w>,
    pages: Pages<'w, 's>,
}

/// What the text field for the seed remembers between frames.
#[derive(Default)]
pub struct SeedField {
    /// The text that is being typed, until it is sent as the new seed.
    typed: Option<String>,
    /// Whether the click in progress is the one that ended the typing.
    is_being_left: bool,
}

impl Panel<'_, '_> {
    /// Shows the open page, between the tabs at the top and the buttons at the foot. While the
    /// panel is folded away on a desktop, it shows only the button that unfolds it.
    pub fn show(&mut self, ui: &mut Ui, model: &Model, form: &mut Form) {
        let is_phone = model.arrangement.is_phone();
        if !form.has_panel(model) {
            if !is_phone {
                let corner =
                    Area::new("unfold".into()).fixed_pos([GAP / 2.0, GAP / 2.0]).fade_in(false);
                let frame = cards::card_frame(model.palette).inner_margin(5).corner_radius(15);
                corner.show(ui.ctx(), |ui| frame.show(ui, |ui| tabs::fold_button(ui, model, form)));
            }
            return;
        }

        let (panel, frame) = panel_in(ui.available_size(), model, form);
        panel.show(ui, |ui| {
            let pinned =
                |panel: egui::Panel| panel.resizable(false).show_separator_line(false).frame(frame);
            // In a tall window the head and the foot stay put, and in a short one they scroll with
            // the page. A phone always pins the buttons for the pages, since nothing else there
            // would tell a player that there are more.
            let is_tall = ui.available_height() >= LEAST_HEIGHT - 1.0;
            if is_tall {
                pinned(egui::Panel::top("head"))
                    .show(ui, |ui| tabs::show(ui, &mut self.pages.daily, model, form));
            }
            if is_tall || is_phone {
                pinned(egui::Panel::bottom("foot")).show(ui, |ui| {
                    if is_tall {
                        self.buttons(ui, model, form);
                    }
                    pages::foot(ui, model, form);
                    settle_height(ui);
                });
            }
            ScrollArea::vertical().id_salt(form.navigation.page).auto_shrink(false).show(
                ui,
                |ui| {
                    frame.show(ui, |ui| {
                        if !is_tall {
                            tabs::show(ui, &mut self.pages.daily, model, form);
                        }
                        self.page(ui, model, form);
                        if !is_tall {
                            self.buttons(ui, model, form);
                        }
                        if !is_tall && !is_phone {
                            pages::foot(ui, model, form);
                        }
                    });
                    focus::scroll_to_focus(ui);
                },
            );
        });

        // On a phone, a tap anywhere outside the panel closes it.
        if form.has_sheet(model) {
            let beside =
                ui.interact(ui.available_rect_before_wrap(), "beside".into(), Sense::CLICK);
            form.navigation.is_sheet_open &= !beside.clicked();
        }
    }

    /// Shows the open page. Free play's settings are shown here, and any other page by its feature.
    fn page(&mut self, ui: &mut Ui, model: &Model, form: &mut Form) {
        pages::heading(ui, model, form);
        let settings = &self.settings.get();
        match form.navigation.page {
            Page::Mode if model.mode() == Mode::Free && model.editing.is_none() => {
                style(ui, settings, model, form);
                size(ui, settings, model, form);
                self.difficulty(ui, settings, model, form);
                more_settings(ui, model, form);
                self.race.controls(ui, model, form);
            }
            Page::Shape => {
                self.shape_page.show(ui, settings, model, form);
                self.seed_field(ui, settings, model, form);
            }
            _ => self.pages.show(ui, model, form),
        }
    }

    fn difficulty(&self, ui: &mut Ui, settings: &Settings, model: &Model, form: &mut Form) {
        if !settings.takes_difficulty() {
            return;
        }
        let level = settings.level();
        let words = format!("{level} · {}", model.text.name("level", level));
        form.tweak(widgets::bounded(ui, model, "difficulty", level, words).map(Tweak::Difficulty));

        // Not every size and shape can reach every level. The line is kept even when it is empty, so that
        // the buttons under it stay put.
        let rating = model.play.as_ref().and_then(|play| play.level.rating);
        let other = rating.filter(|&rating| rating != level && self.settings.making().is_none());
        widgets::note(
            ui,
            other.map_or(String::new(), |rating| {
                say!(model.text, "came-out-as", level = rating.get())
            }),
        );
    }

    /// Shows the field for the seed, and reseeds with its text once the field loses the focus.
    fn seed_field(&mut self, ui: &mut Ui, settings: &Settings, model: &Model, form: &mut Form) {
        let mut seed = self.seed.typed.take().unwrap_or_else(|| settings.seed.clone());
        let field = widgets::text_field(ui, model.say("seed"), &mut seed, model.say("seed-hint"));
        if field.has_focus() {
            self.seed.typed = Some(seed);
        } else if seed != settings.seed {
            self.seed.is_being_left = true;
            form.tweak(Some(Tweak::Seed(seed)));
        }
    }

    /// Shows the button that reseeds at random.
    fn new_maze_button(&mut self, ui: &mut Ui, model: &Model, form: &mut Form) {
        let button = PictureButton::new(Drawing::DiceIcon, model.say("new-maze")).for_action(
            Action::NewMaze,
            model,
            &form.options,
        );
        // After a win the results have the main button, and in the first maze the way to the journey has.
        let is_welcome = model.play.as_ref().is_some_and(|play| play.level.is_welcome());
        let is_main =
            model.arrangement.is_phone() || (model.screen != Screen::Reviewing && !is_welcome);
        if button.primary(is_main).at_least(0.0, 44.0).show_wide(ui, model).clicked() {
            // A click that ends the typing of a seed already brings a new maze, the one from that
            // seed. A random one must not replace it.
            let has_typed =
                self.seed.typed.as_ref().is_some_and(|seed| *seed != self.settings.get().seed);
            form.ask_if(!has_typed && !self.seed.is_being_left, MazeRequest::New);
            form.navigation.is_sheet_open = false;
        }
        self.seed.is_being_left &= ui.input(|input| input.pointer.any_down());
    }

    /// Shows the open page's own buttons, and then whichever of New maze, Retry and Last maze there
    /// is room for.
    fn buttons(&mut self, ui: &mut Ui, model: &Model, form: &mut Form) {
        self.pages.buttons(ui, model, form);
        let (page, is_phone) = (form.navigation.page, model.arrangement.is_phone());
        if model.editing.is_some() || (is_phone && !matches!(page, Page::Mode | Page::Shape)) {
            return;
        }
        let has_new = model.mode() == Mode::Free && page != Page::Share;
        let has_room = !matches!(page, Page::Share | Page::Records | Page::Watch);
        let has_history = has_room && self.history.is_wanted();

        // A desktop gives New maze a row of its own. A phone has Retry in its toolbar, so there New
        // maze takes Retry's place in the row below.
        if has_new && !is_phone {
            ui.columns_const(|[whole]| self.new_maze_button(whole, model, form));
        }
        let has_first = if is_phone { has_new } else { has_room };
        let count = usize::from(has_first) + usize::from(has_history);
        if count > 0 {
            ui.columns(count, |columns| {
                if has_first && is_phone {
                    self.new_maze_button(&mut columns[0], model, form);
                } else if has_first {
                    retry_button(&mut columns[0], model, form);
                }
                if has_history {
                    self.history.show(&mut columns[count - 1], model, form);
                }
            });
        }
    }
}

/// Shows the choice of the maze's style, and for a puzzle the choice of its pieces.
fn style(ui: &mut Ui, settings: &Settings, model: &Model, form: &mut Form) {
    ui.prose(quiet(model.say("style")));
    let name = |style| model.text.name("style", style);
    form.tweak(
        widgets::segments(ui, model.palette, settings.style, Style::ALL, name).map(Tweak::Style),
    );
    ui.add_space(4.0);
    if settings.style == Style::Puzzle {
        pieces::show(ui, settings, model, form);
    }
}

/// Shows the controls for the size: the rings of a circle, a single side, or a width and a height.
fn size(ui: &mut Ui, settings: &Settings, model: &Model, form: &mut Form) {
    let size = settings.size_or_default();
    let side = |ui: &mut Ui, title, value, usual| {
        widgets::number(ui, model.palette, title, value, tweak::side_range(settings), usual)
    };
    if settings.shape == Shape::Circle {
        form.tweak(side(ui, model.say("rings"), size.width, USUAL_RINGS).map(Tweak::Width));
    } else if tweak::has_one_side(settings) {
        form.tweak(side(ui, model.say("size"), size.width, USUAL_SIDE).map(Tweak::Width));
    } else {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 18.0;
            ui.columns_const(|[left, right]| {
                form.tweak(
                    side(left, model.say("width"), size.width, USUAL_SIDE).map(Tweak::Width),
                );
                form.tweak(
                    side(right, model.say("height"), size.height, USUAL_SIDE).map(Tweak::Height),
                );
            });
        });
    }
}

/// Shows the buttons that lead to the rest of the settings, and to the editor.
fn more_settings(ui: &mut Ui, model: &Model, form: &mut Form) {
    ui.add_space(4.0);
    if let Some((icon, name)) = pages::icon_and_title(Page::Shape, model)
        && PictureButton::new(icon, name).show_wide(ui, model).clicked()
    {
        form.navigation.page = Page::Shape;
    }
    let edit =
        PictureButton::new(Drawing::PencilIcon, model.say("edit-this-maze")).show_wide(ui, model);
    form.ask_if(
        edit.tip(Action::Edit.key_cap(&form.options)).clicked(),
        EditorRequest::OpenThisMaze,
    );
}

fn retry_button(ui: &mut Ui, model: &Model, form: &mut Form) {
    let retry = PictureButton::new(Drawing::RetryIcon, model.say("retry")).show_wide(ui, model);
    let retry = retry.tip(Action::Retry.key_cap(&form.options));
    form.ask_if(retry.clicked(), RetryRequest);
}

/// Asks for another frame if the contents of `ui` have changed in height. egui places a panel by the height
/// that it had a frame ago, and a game that went to sleep now would leave it there.
fn settle_height(ui: &Ui) {
    let height = ui.min_rect().height().round();
    let before = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(ui.id().with("height"), height), height)
    });
    if before != height {
        ui.ctx().request_repaint();
    }
}

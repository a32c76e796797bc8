//! The card that floats above the maze during a run. It shows the level's name, the time, the steps, par (the steps
//! that a good run takes) and what there is to collect, with buttons for a hint, the view and
//! pausing.

use bevy::{ecs::system::SystemParam, prelude::Res};
use bevy_egui::egui::{
    Align, Align2, Color32, Context, Label, Rect, Response, Sense, TextFormat, Ui, Vec2,
    text::LayoutJob, vec2,
};

use crate::{
    art::Drawing,
    game::{
        assist::{Grade, HintRequest},
        controls::Action,
        editor::EditorRequest,
        level::{JourneyLevel, Mode},
        options::{Options, View},
        player::{ClockRequest, RetryRequest, Run},
        progress::{ModeRequest, Records},
        schedule::Screen,
        text::{Text, format_time, say},
    },
    maze::{Maze, Shape},
    window::{
        journey::stops::level_title,
        kit::{
            buttons::PictureButton,
            cards,
            form::Form,
            medals,
            model::{Model, Play},
            navigation::Overlay,
            prose::{Prose, Tip},
            style::{bold, bold_font},
            widgets,
        },
        packs,
    },
};
use bevy_egui::egui::{WidgetInfo, WidgetType};

/// With no more width than this, in points, only the hint's button has words.
const ROOMY: f32 = 860.0;
const TITLE_WIDTH: f32 = 250.0;

/// The card. It reads the records in order to offer a maze in place of a journey's puzzle.
#[derive(SystemParam)]
pub struct Hud<'w> {
    records: Res<'w, Records>,
}

impl Hud<'_> {
    /// Shows the card, and returns the y of its bottom edge.
    pub fn show(
        &self,
        context: &Context,
        room: Rect,
        play: &Play,
        model: &Model,
        form: &mut Form,
    ) -> f32 {
        let card = cards::card(context, "hud", room, Align2::CENTER_TOP, model.palette, |ui| {
            let (is_roomy, is_phone) = (room.width() > ROOMY, model.arrangement.is_phone());
            ui.spacing_mut().item_spacing = vec2(if is_roomy { 20.0 } else { 12.0 }, 0.0);
            let title = title(play.level.mode, &self.records, model.text).map(|title| {
                let (size, room) = (
                    if is_phone { 16.0 } else { 19.0 },
                    if is_roomy { TITLE_WIDTH } else { ui.available_width() },
                );
                Label::new(widgets::bold_within(ui, &title, size, room)).truncate()
            });
            let (own_line, in_line) = if is_roomy { (None, title) } else { (title, None) };
            if let Some(title) = own_line {
                ui.add(title);
            }
            cards::row(ui, if is_phone { 28.0 } else { 36.0 }, |ui| {
                if let Some(title) = in_line {
                    // Every title takes the same width, so that the buttons stay put from level to level.
                    ui.add_sized([TITLE_WIDTH, 36.0], title);
                }
                figures(ui, play, model, &form.options);
                if !is_phone {
                    self.buttons(
                        ui,
                        if is_roomy { Fit::Roomy } else { Fit::Tight },
                        play,
                        model,
                        form,
                    );
                }
            });
        });
        card.bottom()
    }

    /// Shows the buttons for play. While the panel is folded away they include Retry, and the
    /// journey's map, the calendar or the pack's list.
    pub fn buttons(&self, ui: &mut Ui, fit: Fit, play: &Play, model: &Model, form: &mut Form) {
        let level = if let Mode::Journey(level) = play.level.mode { Some(level) } else { None };
        let instead = level.and_then(|level| self.records.maze_instead_of(level));
        run_buttons(ui, fit, instead, play, model, form);
        if !model.arrangement.is_phone() && !form.has_panel(model) {
            let retry = PictureButton::new(Drawing::RetryIcon, model.say("retry")).for_action(
                Action::Retry,
                model,
                &form.options,
            );
            form.ask_if(is_clicked(&retry.with_words(false).show(ui, model), play), RetryRequest);
            if let Some(level) = level
                && is_clicked(
                    &PictureButton::new(Drawing::MapIcon, model.say("map"))
                        .with_words(false)
                        .show(ui, model),
                    play,
                )
            {
                form.navigation.overlay = Some(Overlay::map_of(level));
            }
            let calendar = PictureButton::new(Drawing::CalendarIcon, model.say("daily"));
            if play.level.mode.date().is_some()
                && is_clicked(&calendar.with_words(false).show(ui, model), play)
            {
                form.navigation.open_first_page();
            }
            packs::button(ui, 36.0, model, form);
        }
    }
}

/// What is being played, in any mode but free play.
pub fn title(mode: Mode, records: &Records, text: &Text) -> Option<String> {
    Some(match mode {
        Mode::Free => return None,
        Mode::Journey(level) => level_title(level, text),
        Mode::Daily(date) => say!(text, "daily-maze-of", date = text.date(date)),
        Mode::DailyPuzzle(date) => say!(text, "daily-puzzle-of", date = text.date(date)),
        Mode::Pack(level) => packs::maze_title(records.packs.get(level.pack)?, level.index, text),
        Mode::Ladder(rung) => say!(text, "ladder-title", number = rung.number.saturating_add(1)),
    })
}

fn figures(ui: &mut Ui, play: &Play, model: &Model, options: &Options) {
    let run = play.player.run;
    if options.show_clock {
        readout(ui, model, "", format_time(play.player.clock.millis()), "");
    }
    readout(
        ui,
        model,
        "",
        run.steps().to_string(),
        &say!(model.text, "steps", count = run.steps()),
    );
    par(ui, play, model);
    crumbs(ui, play.maze, run, model);
    keys(ui, play, model);
    position(ui, play, model, options);
    ui.spacing_mut().item_spacing.x = 6.0;
    if run.help.assisted {
        ui.prose(widgets::quiet(model.say("assisted")).small()).tip(model.say("assisted-tip"));
    }
}

/// These buttons appear where the one for the next level was, so before the first step they ignore
/// the second click of a double click.
fn is_clicked(button: &Response, play: &Play) -> bool {
    if play.player.run.steps() == 0 { widgets::clicked_afresh(button) } else { button.clicked() }
}

/// Shows a large value between small words, as one label. `before` and `after` may be empty.
pub fn readout(ui: &mut Ui, model: &Model, before: &str, value: String, after: &str) -> Response {
    let format =
        |font_id, color| TextFormat { font_id, color, valign: Align::Center, ..Default::default() };
    let small = format(bevy_egui::egui::FontId::proportional(15.0), model.palette.quiet_text);
    let gap = |words: &str| if words.is_empty() { 0.0 } else { 6.0 };
    let mut job = LayoutJob::default();
    job.append(before, 0.0, small.clone());
    job.append(&value, gap(before), format(bold_font(22.0), model.palette.text));
    job.append(after, gap(after), small);
    let response = ui.add(Label::new(job).extend());
    // The gaps on screen are not spaces, and a screen reader would run the words together.
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Label, true, [before, &value, after].join(" ").trim())
    });
    response
}

/// Shows par, with a tooltip that explains it and gives the limit for each medal.
fn par(ui: &mut Ui, play: &Play, model: &Model) {
    let par = play.level.known_par(play.player.run.is_first_person);
    let value = par.map_or_else(|| "…".into(), |par| par.to_string());
    readout(ui, model, &model.say("par"), value, "").on_hover_ui(|ui| {
        ui.prose(match play.maze.is_judged_by_steps() {
            true => model.say("par-in-puzzle-tip"),
            false if play.player.run.is_first_person => model.say("par-in-first-person-tip"),
            false if play.maze.has_fog() => model.say("par-in-fog-tip"),
            false => model.say("par-tip"),
        });
        cards::row(ui, 24.0, |ui| {
            if let Some(par) = par {
                medals::thresholds(ui, par, model);
            }
        });
    });
}

/// Shows how many of the maze's crumbs have been collected, if it has any.
pub fn crumbs(ui: &mut Ui, maze: &Maze, run: &Run, model: &Model) {
    let count = maze.crumbs().len();
    if count > 0 {
        let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 5.0);
        ui.add(model.pictures.widget(Drawing::Crumb, 22.0));
        ui.spacing_mut().item_spacing.x = spacing;
        readout(ui, model, "", format!("{}/{count}", count - run.crumbs_left(maze).len()), "")
            .tip(model.say("crumbs"));
    }
}

/// Shows the key to each gate. A key that is held has a ring, and one still to be found is faint.
fn keys(ui: &mut Ui, play: &Play, model: &Model) {
    let count = play.maze.gates().len();
    if count > 0 {
        let (row, _) = ui.allocate_exact_size(vec2(32.0 * count as f32, 26.0), Sense::hover());
        for (gate, key) in Drawing::KEYS.into_iter().enumerate().take(count) {
            let place =
                Rect::from_min_size(row.min + vec2(32.0 * gate as f32, 0.0), vec2(26.0, 26.0));
            let is_held = play.player.run.state().flag(gate);
            if is_held {
                ui.painter().circle_stroke(place.center(), 14.0, (2.0, model.palette.chosen));
            }
            let strength = if is_held { 1.0 } else { 0.25 };
            model.pictures.paint_tinted(
                key,
                ui.painter(),
                place,
                Color32::WHITE.gamma_multiply(strength),
            );
        }
    }
}

/// Shows which floor the mouse is on, or in a maze of one floor its coordinates, if they are
/// wanted.
fn position(ui: &mut Ui, play: &Play, model: &Model, options: &Options) {
    let at = play.maze.grid().position(play.player.run.cell());
    let (floor, floors) =
        (play.maze.grid().floor(play.player.run.cell()) + 1, play.maze.grid().floors());
    let words = match play.maze.grid().shape() {
        _ if floors > 1 => say!(model.text, "floor-of", floor = floor, floors = floors),
        _ if !options.shows_position_in(play.maze) => return,
        Shape::Circle => say!(model.text, "position-in-circle", ring = at.y, place = at.x),
        _ => say!(model.text, "position", x = at.x, y = at.y),
    };
    ui.add(Label::new(widgets::quiet(words).size(15.0)).extend());
}

/// How much room the buttons have.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    Roomy,
    Tight,
    /// The buttons are in a phone's toolbar, where each has this size and no words.
    Toolbar(Vec2),
}

impl Fit {
    fn apply(self, button: PictureButton) -> PictureButton {
        if let Self::Toolbar(size) = self { button.only_picture(size) } else { button }
    }
}

/// Shows the buttons for a hint, for the other view and for pausing. A maze that is being tried out
/// from the editor also gets one that leads back there. A puzzle has no other view, so there the
/// button leads to the maze `instead`, if there is one.
fn run_buttons(
    ui: &mut Ui,
    fit: Fit,
    instead: Option<JourneyLevel>,
    play: &Play,
    model: &Model,
    form: &mut Form,
) {
    let grade = play.player.hints.next_grade(play.player.run);
    let words = match grade {
        Some(Grade::Idea) => model.say("hint-an-idea"),
        Some(Grade::Route) => model.say("hint-the-way"),
        Some(Grade::Solution) => model.say("play-solution"),
        Some(Grade::Branch | Grade::Junction) | None => model.say("hint"),
    };
    let tip = match grade {
        Some(Grade::Branch) if play.maze.allows_take_backs() => model.say("hint-winnable-tip"),
        Some(Grade::Junction) if play.maze.allows_take_backs() => model.say("hint-take-back-tip"),
        Some(Grade::Idea) => model.say("hint-idea-tip"),
        Some(Grade::Solution) => model.say("hint-solution-tip"),
        _ if play.maze.allows_take_backs() => model.say("hint-moves-tip"),
        Some(Grade::Branch) => model.say("hint-branch-tip"),
        Some(Grade::Junction) => model.say("hint-junction-tip"),
        Some(Grade::Route) | None => model.say("hint-route-tip"),
    };
    let can_hint = grade.is_some() && model.screen == Screen::Playing && !model.is_race;
    let hint = fit.apply(PictureButton::new(Drawing::HintIcon, words)).show_if(can_hint, ui, model);
    form.ask_if(is_clicked(&hint.tip(tip), play), HintRequest(play.player.entity));
    let (icon, words, other) = match model.view.is_first_person {
        true => (Drawing::MazeIcon, model.say("view-above"), View::Above),
        false => (Drawing::EyeIcon, model.say("view-first-person"), View::FirstPerson),
    };
    if let Some(maze) = instead {
        let skip = PictureButton::new(Drawing::SkipIcon, model.say("skip-to-maze"))
            .with_words(fit == Fit::Roomy);
        form.ask_if(
            is_clicked(&fit.apply(skip).show(ui, model), play),
            ModeRequest::Journey(Some(maze)),
        );
    } else if play.maze.can_be_hidden() || matches!(fit, Fit::Toolbar(_)) {
        let view = PictureButton::new(icon, words)
            .with_words(fit == Fit::Roomy && play.level.mode == Mode::Free);
        let view = fit.apply(view).show_if(play.maze.can_be_hidden() && !model.is_race, ui, model);
        if is_clicked(&view.disabled_tip(model.say("view-not-puzzles")), play) {
            form.options.view = other;
        }
    }
    if play.is_draft {
        let edit =
            PictureButton::new(Drawing::PencilIcon, model.say("back-to-drawing")).with_words(false);
        form.ask_if(
            fit.apply(edit)
                .for_action(Action::Edit, model, &form.options)
                .show(ui, model)
                .clicked(),
            EditorRequest::Open,
        );
    }
    pause_button(ui, fit, model, form);
}

pub fn pause_button(ui: &mut Ui, fit: Fit, model: &Model, form: &mut Form) {
    let pause = PictureButton::new(Drawing::PauseIcon, model.say("pause")).for_action(
        Action::Pause,
        model,
        &form.options,
    );
    form.ask_if(
        fit.apply(pause)
            .with_words(false)
            .show_if(model.screen == Screen::Playing, ui, model)
            .clicked(),
        ClockRequest::TogglePause,
    );
}

/// Shows the card that says that the game is paused, with a button to resume.
pub fn paused(context: &Context, room: Rect, model: &Model, form: &mut Form) {
    cards::card(context, "paused", room, Align2::CENTER_CENTER, model.palette, |ui| {
        cards::row(ui, 56.0, |ui| {
            ui.prose(bold(model.say("paused")).size(26.0));
            ui.add_space(12.0);
            let resume = PictureButton::new(Drawing::PlayIcon, model.say("resume")).for_action(
                Action::Pause,
                model,
                &form.options,
            );
            form.ask_if(
                resume.primary(true).at_least(0.0, 44.0).show(ui, model).clicked(),
                ClockRequest::TogglePause,
            );
        });
    });
}

//! Words under the maze: the journey's prompts, passing notices, problems, and progress.

use std::time::Duration;

use bevy::prelude::{
    Added, DetectChanges, Local, MessageReader, On, Query, Real, Res, ResMut, State, Time,
};
use bevy_egui::egui::{Align2, Area, Context, Margin, ProgressBar, Rect, RichText, Ui, pos2, vec2};

use super::{
    arrangement::Arrangement,
    buttons::PictureButton,
    cards::{self, GAP},
    model::Model,
    panel, race,
    state::{Form, UiState},
};
use crate::{
    art::Drawing,
    game::{
        editor::{Editor, Guide, Library, Pen, Tool},
        export::ExportRequest,
        level::{MazeRequest, Mode},
        options::Options,
        player::PlayerOne,
        schedule::Screen,
        text::{CauseEnded, Notice, Phrase, format_exact_time, phrase, say},
    },
    maze::Shape,
    platform::NextFrame,
    window::input::Device,
};

const PASSING: Duration = Duration::from_secs(6);
const MOST_PROBLEMS: usize = 4;

pub fn collect(
    mut notices: MessageReader<Notice>,
    mut state: ResMut<UiState>,
    new_player: Query<(), Added<PlayerOne>>,
    screen: Res<State<Screen>>,
    (editor, library, pen, mut tool): (Res<Editor>, Res<Library>, Res<Pen>, Local<Tool>),
    (time, next_frame): (Res<Time<Real>>, Res<NextFrame>),
) {
    let now = time.elapsed();
    let mut passing = Vec::new();
    for notice in notices.read().cloned() {
        match notice {
            Notice::Passing(_) | Notice::While(..) => passing.push(notice),
            Notice::Problem(..) if !state.problems.contains(&notice) => state.problems.push(notice),
            Notice::Problem(..) => {}
        }
    }
    let excess = state.problems.len().saturating_sub(MOST_PROBLEMS);
    state.problems.drain(..excess);
    // What was said during a run is over with it.
    let has_left_run = screen.is_changed()
        && matches!(screen.get(), Screen::Reviewing | Screen::Watching | Screen::Editing);
    let has_drawn_on = std::mem::replace(&mut *tool, pen.tool) != pen.tool
        || ((editor.is_changed() || library.is_changed()) && *screen == Screen::Editing);
    if !passing.is_empty() || !new_player.is_empty() || has_left_run || has_drawn_on {
        (state.passing, state.passing_since) = (passing, None);
    }
    if !state.passing.is_empty() {
        match (*state.passing_since.get_or_insert(now) + PASSING).checked_sub(now) {
            Some(left) => next_frame.within(left),
            None => state.passing.clear(),
        }
    }
}

pub fn withdraw(ended: On<CauseEnded>, mut state: ResMut<UiState>) {
    let still_holds = |notice: &Notice| notice.cause() != Some(ended.0);
    state.passing.retain(still_holds);
    state.problems.retain(still_holds);
}

/// The height kept free under the maze for its words, so that they cover nothing.
pub fn room(model: &Model) -> f32 {
    if model.arrangement == Arrangement::Upright { 66.0 } else { 46.0 }
}

/// A passing notice from the interface itself.
pub fn mention(state: &mut UiState, phrase: Phrase) {
    (state.passing, state.passing_since) = (vec![Notice::Passing(phrase)], None);
}

/// The line stands across `column`, and progress and problems in the middle of `clear`.
pub fn show(
    context: &Context,
    line_bottom: f32,
    column: Rect,
    clear: Rect,
    model: &Model,
    form: &mut Form,
) {
    let passing: Vec<_> =
        form.state.passing.iter().map(|notice| model.text.say(notice.phrase())).collect();
    let line = match passing.is_empty() {
        true => prompt(model, &form.options).filter(|_| !panel::is_sheet(model, form)),
        false => Some(passing.join("\n")),
    };
    if let Some(line) = line {
        let place = pos2(column.center().x, line_bottom);
        let area = Area::new("line".into())
            .pivot(Align2::CENTER_BOTTOM)
            .fixed_pos(place)
            .interactable(false);
        area.fade_in(false).show(context, |ui| {
            ui.set_max_width(column.width().max(120.0));
            let frame = cards::card_frame(model.palette)
                .fill(model.palette.chosen)
                .inner_margin(Margin::symmetric(16, 5));
            frame
                .corner_radius(16)
                .show(ui, |ui| ui.label(RichText::new(line).color(model.palette.inverse_text)));
        });
    }

    if let Some(share) = model.making {
        let is_cancelled = progress(context, clear, model.say("making"), share, model);
        form.ask_if(is_cancelled, MazeRequest::Cancel);
    } else if let Some(share) = model.writing {
        let is_cancelled = progress(context, clear, model.say("writing"), share, model);
        form.ask_if(is_cancelled, ExportRequest::Cancel);
    }
    if !form.state.problems.is_empty() {
        let room = Rect::from_center_size(
            clear.center(),
            vec2(clear.width().min(640.0), clear.height() + GAP),
        );
        cards::card(context, "problems", room, Align2::CENTER_BOTTOM, model.palette, |ui| {
            problems(ui, model, form)
        });
    }
}

/// Says whether it was cancelled.
fn progress(context: &Context, room: Rect, words: String, share: f32, model: &Model) -> bool {
    let mut is_cancelled = false;
    cards::card(context, "progress", room, Align2::CENTER_CENTER, model.palette, |ui| {
        cards::row(ui, 44.0, |ui| {
            ui.label(words);
            ui.add(ProgressBar::new(share).desired_width(160.0).desired_height(12.0));
            is_cancelled = ui.button(model.say("cancel")).clicked();
        });
    });
    is_cancelled
}

fn problems(ui: &mut Ui, model: &Model, form: &mut Form) {
    for problem in &form.state.problems {
        ui.label(model.text.say(problem.phrase()));
    }
    if PictureButton::new(Drawing::TickIcon, model.say("dismiss"))
        .urged(true)
        .show(ui, model)
        .clicked()
    {
        form.state.problems.clear();
    }
}

/// What a tool does, how a race stands, or else what there is to say of the run.
fn prompt(model: &Model, options: &Options) -> Option<String> {
    match &model.editing {
        Some(editing) if editing.pen.guide == Guide::Cursor && editing.pen.tool.needs_side() => {
            Some(model.say("edit-needs-side"))
        }
        Some(editing) => Some(model.text.name("tool-tip", editing.pen.tool.name())),
        None if model.race.is_on => race::prompt(model),
        None => run_prompt(model, options),
    }
}

/// The moves that were hinted, a catch, a legend, how to move, or a journey level's idea.
fn run_prompt(model: &Model, options: &Options) -> Option<String> {
    let play = model
        .play
        .as_ref()
        .filter(|play| play.player.victory.is_none() && model.watch.is_none())?;
    let (run, hints) = (play.player.run, play.player.hints);
    if hints.is_awaited() {
        return Some(model.say("draft-thinking"));
    }
    if let Some(phrase) =
        play.shows_catch().then(|| phrase!("caught")).or(hints.moves_in_words(run.state()))
    {
        return Some(model.text.say(&phrase));
    }
    if let Some(challenge) = play.level.challenge.as_ref().filter(|_| run.steps() == 0) {
        return Some(match play.maze.is_judged_by_steps() {
            true => say!(model.text, "challenge-turns", turns = challenge.moves().len()),
            false => say!(model.text, "challenge-time", time = format_exact_time(challenge.time())),
        });
    }
    if model.view.is_first_person && run.steps() == 0 {
        return Some(model.say("first-person-keys"));
    }
    if model.view.is_first_person && !play.maze.layout().stairs(run.cell()).is_empty() {
        return Some(model.say("on-stairs"));
    }
    if options.show_cat_moves && !play.maze.cats().is_empty() {
        return Some(model.say("cat-moves-legend"));
    }
    let level = if let Mode::Journey(level) = play.level.mode { Some(level) } else { None };
    let is_first = level.is_some_and(|level| level.number() == 1) || play.level.is_welcome();
    if is_first && run.steps() < 2 && !play.maze.moves_turn_by_turn() && !model.view.is_first_person
    {
        return Some(model.say("how-to-move"));
    }
    if level.is_some()
        && model.device == Device::Keyboard
        && run.steps() == 1
        && play.maze.grid().shape() != Shape::Square
    {
        return Some(model.say("how-to-go-diagonally"));
    }
    let (family, name) = level?.prompt().filter(|_| model.lessons.current().is_none())?;
    Some(model.text.name(family, name))
}

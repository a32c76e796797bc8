//! The card that floats above the maze while an algorithm is watched. It says how the algorithm
//! works, what the colours mean, and how far it has come. A "rival" is a second solver that races
//! the first.

use bevy_egui::egui::{
    Align, Align2, Context, Frame, Id, Label, LayerId, Layout, Margin, Rect, RichText, Ui, pos2,
};

use crate::{
    art::Drawing,
    game::{
        assist::{Line, Recording, Subject, Watch, WatchRequest},
        text::say,
    },
    maze::{Point, Solution},
    window::kit::{
        buttons::PictureButton,
        cards,
        form::Form,
        legend::{self, Mark},
        model::Model,
        prose::Prose,
        style::{bold, bold_font},
        widgets::{bold_within, quiet, with_key},
    },
};

/// The card's width, in points. It is fixed, so that the card keeps still while its counts change.
const WIDTH: f32 = 660.0;
/// The seconds that the highlight on a line of the explanation takes to fade in or out. Without the
/// fade it would flicker at speed.
const FADE: f32 = 0.15;

/// Shows the card, and returns the y of its bottom edge.
pub fn show(context: &Context, room: Rect, watch: &Watch, model: &Model, form: &mut Form) -> f32 {
    let card = cards::card(context, "watching", room, Align2::CENTER_TOP, model.palette, |ui| {
        ui.set_width(WIDTH.min(ui.available_width()));
        ui.spacing_mut().item_spacing.y = 2.0;
        cards::line(ui, 32.0, |ui| heading(ui, watch, model, form));
        if watch.rival.is_none() {
            explanation(ui, &watch.main, model);
            ui.add_space(4.0);
        }
        for recording in watch.recordings() {
            if watch.rival.is_some() {
                ui.prose(bold(name(recording, model)).size(15.0));
            }
            counts(ui, recording, model);
        }
    });
    name_racers(context, watch, model);
    card.bottom()
}

fn name(recording: &Recording, model: &Model) -> String {
    match recording.subject {
        Subject::Carving(algorithm) => model.text.name("algorithm", algorithm),
        Subject::Solving(solver) => model.text.name("solver", solver),
    }
}

fn heading(ui: &mut Ui, watch: &Watch, model: &Model, form: &mut Form) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let key = if model.device.points() { "" } else { "Esc" };
        let stop = PictureButton::new(Drawing::BackIcon, with_key(model.say("watch-stop"), key));
        let stop = stop.with_words(ui.available_width() > 460.0).show(ui, model);
        form.ask_if(stop.clicked(), WatchRequest::Stop);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let (title, news) = match &watch.rival {
                Some(rival) => (standing([&watch.main, rival], model), None),
                None => (name(&watch.main, model), news(&watch.main, model)),
            };
            ui.add(Label::new(bold_within(ui, &title, 20.0, ui.available_width())).truncate());
            if let Some(news) = news {
                ui.add(Label::new(quiet(news)).truncate());
            }
        });
    });
}

/// Returns the words that follow the algorithm's name: how a solver ended, or that carving is done
/// and extras such as stairs are being added.
fn news(recording: &Recording, model: &Model) -> Option<String> {
    Some(match recording.solution() {
        Some(Solution::Route(route)) => say!(model.text, "watch-found", steps = route.len() - 1),
        Some(Solution::WentInCircle) => model.say("watch-gave-up"),
        Some(Solution::TooManyStates) => return None,
        Some(Solution::NoRoute) => model.say("no-route"),
        None => (recording.line() == Some(Line::Extras)).then(|| model.say("watch-extras"))?,
    })
}

/// Returns the title for a race of two solvers, which names the winner once there is one.
fn standing(racers: [&Recording; 2], model: &Model) -> String {
    let has_arrived = |racer: &&Recording| matches!(racer.solution(), Some(Solution::Route(_)));
    let arrived = racers.into_iter().filter(has_arrived);
    match arrived.min_by_key(|racer| racer.step_count()) {
        None => model.say("solver-race"),
        Some(first) => {
            let is_level = |racer| has_arrived(racer) && racer.step_count() == first.step_count();
            match racers.iter().all(is_level) {
                true => model.say("round-tied"),
                false => say!(model.text, "solver-first", name = name(first, model)),
            }
        }
    }
}

/// Lists the algorithm's steps in words, and highlights the one that it is carrying out.
fn explanation(ui: &mut Ui, recording: &Recording, model: &Model) {
    let lines = match recording.subject {
        Subject::Carving(algorithm) => model.text.name("how", algorithm),
        Subject::Solving(solver) => model.text.name("how", solver),
    };
    let current = match recording.line() {
        Some(Line::Number(number)) => Some(number.into()),
        Some(Line::Last) => lines.lines().count().checked_sub(1),
        Some(Line::Extras) | None => None,
    };
    for (number, line) in lines.lines().enumerate() {
        let is_lit = current == Some(number);
        let light = ui.ctx().animate_bool_with_time(Id::new(("how", number)), is_lit, FADE);
        let [card, ink] = [model.palette.card, model.palette.text];
        let fill = card.lerp_to_gamma(model.palette.action, 0.3 * light);
        let frame = Frame::new().fill(fill).corner_radius(6).inner_margin(Margin::symmetric(6, 1));
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.prose(RichText::new(format!("{}. {line}", number + 1)).size(14.0).color(ink));
        });
    }
}

/// Shows the algorithm's counts, each beside its colour, so that they also serve as the legend.
fn counts(ui: &mut Ui, recording: &Recording, model: &Model) {
    let (palette, now) = (model.palette, &recording.now);
    let is_solver = matches!(recording.subject, Subject::Solving(_));
    let count = |key, count: usize| say!(model.text, key, count = count);
    let route = match (recording.route_length(), recording.solution()) {
        (Some(steps), _) => count("legend-route", steps),
        (None, Some(Solution::WentInCircle)) => model.say("legend-gave-up"),
        (None, _) => model.say("legend-no-route"),
    };
    let visited = if is_solver { palette.cool } else { palette.floor };
    let entries = [
        Some((Mark::Cell(visited), count("legend-visited", now.visited))),
        (recording.has_frontier())
            .then(|| (Mark::Cell(palette.warm), count("legend-frontier", now.waiting))),
        Some(match is_solver {
            true => (Mark::Line(palette.guide), route),
            false => (Mark::Cell(palette.fog), model.say("legend-untouched")),
        }),
        Some((Mark::Dot(palette.trail), model.say("legend-head"))),
    ];
    legend::columns(ui, entries.into_iter().flatten().collect(), palette);
}

/// In a race of two solvers, paints each one's name above its copy of the maze.
fn name_racers(context: &Context, watch: &Watch, model: &Model) {
    let Some(shift) = model.view.rival_shift else { return };
    let painter = context.layer_painter(LayerId::background());
    let middle = Point::new(watch.main.now.layout.grid().extent().x / 2.0, -0.15);
    for (recording, place) in watch.recordings().zip([middle, middle + shift]) {
        let at = model.view.to_window(place) / context.zoom_factor();
        let ink = model.palette.text;
        let words = painter.layout_no_wrap(name(recording, model), bold_font(15.0), ink);
        let place = Align2::CENTER_BOTTOM.anchor_size(pos2(at.x, at.y - 3.0), words.size());
        let place = place.translate(
            [(context.viewport_rect().right() - 10.0 - place.right()).min(0.0), 0.0].into(),
        );
        painter.rect_filled(place.expand2([10.0, 1.0].into()), 10, model.palette.card);
        painter.galley(place.min, words, ink);
    }
}

//! Choosing an algorithm or a solver to watch, and the banner over it.

use bevy_egui::egui::{Align2, Button, Context, Rect, Ui};

use super::{
    cards,
    model::{Model, Play},
    state::Form,
    style::bold,
    widgets::{self, note, quiet, wide_button, with_key},
};
use crate::{
    game::{
        assist::{HeatMapRequest, Subject, Watch, WatchRequest},
        text::say,
    },
    maze::{Algorithm, Solution, Solver},
};

pub fn section(ui: &mut Ui, play: &Play, model: &Model, form: &mut Form) {
    if play.maze.is_puzzle() {
        return note(ui, model.say("watch-not-puzzles"));
    }
    let text = model.text;
    let suits = |&algorithm: &Algorithm| Subject::Carving(algorithm).suits(play.maze);
    let own = play.maze.recipe().and_then(|recipe| recipe.design.algorithm());
    let mut algorithm =
        form.state.algorithm.filter(suits).or(own).unwrap_or(Algorithm::Backtracker);
    ui.add_enabled_ui(suits(&algorithm), |ui| {
        let algorithms = Algorithm::ALL.iter().copied();
        if let Some(picked) = widgets::menu(
            ui,
            model.say("carver"),
            &algorithm,
            algorithms,
            |choice| text.name("algorithm", choice),
            suits,
        ) {
            (algorithm, form.state.algorithm) = (picked, Some(picked));
        }
        note(ui, text.name("about", algorithm));
        let is_clicked = wide_button(ui, Button::new(model.say("watch-carving")), 30.0).clicked();
        form.ask_if(is_clicked, WatchRequest(Some(Subject::Carving(algorithm))));
    });

    let solver = &mut form.state.solver;
    let can_solve = Subject::Solving(*solver).suits(play.maze);
    let is_clicked = ui.add_enabled_ui(can_solve, |ui| {
        let solvers = Solver::ALL.iter().copied();
        *solver = widgets::menu(
            ui,
            model.say("solver"),
            solver,
            solvers,
            |choice| text.name("solver", choice),
            |_| true,
        )
        .unwrap_or(*solver);
        note(ui, text.name("about", *solver));
        wide_button(ui, Button::new(model.say("watch-solving")), 30.0).clicked()
    });
    form.ask_if(is_clicked.inner, WatchRequest(Some(Subject::Solving(form.state.solver))));
    if !can_solve || !suits(&algorithm) {
        note(ui, model.say("watch-unsuited"));
    }
    form.ask(widgets::switch(ui, model.say("heat-map"), model.shows_heat_map).map(HeatMapRequest));
    note(ui, model.say("watch-assists"));
}

/// Returns where it ends.
pub fn banner(context: &Context, room: Rect, watch: &Watch, model: &Model, form: &mut Form) -> f32 {
    let card = cards::card(context, "watching", room, Align2::CENTER_TOP, model.palette, |ui| {
        cards::row(ui, 32.0, |ui| {
            let name = match watch.subject {
                Subject::Carving(algorithm) => model.text.name("algorithm", algorithm),
                Subject::Solving(solver) => model.text.name("solver", solver),
            };
            ui.label(bold(name).size(20.0));
            if let Some(solution) = watch.solution() {
                ui.label(quiet(match solution {
                    Solution::Route(route) => {
                        say!(model.text, "watch-found", steps = route.len() - 1)
                    }
                    Solution::GaveUp => model.say("watch-gave-up"),
                    Solution::NoRoute => model.say("no-route"),
                }));
            }
            form.ask_if(
                ui.button(with_key(model.say("watch-stop"), "Esc")).clicked(),
                WatchRequest(None),
            );
        });
    });
    card.bottom()
}

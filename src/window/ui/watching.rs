//! Choosing an algorithm or a solver to watch, and the banner over it.

use bevy_egui::egui::{Align2, Button, Context, Rect, Ui};

use super::{
    buttons::PictureButton,
    cards,
    model::{Model, Play},
    state::Form,
    style::bold,
    widgets::{self, note, quiet, wide_button, with_key},
};
use crate::{
    art::Drawing,
    game::{
        assist::{HeatMapRequest, Subject, Watch, WatchRequest},
        text::say,
    },
    maze::{Algorithm, Solution, Solver},
};

pub fn show(ui: &mut Ui, play: &Play, model: &Model, form: &mut Form) {
    let text = model.text;
    let suits = |&algorithm: &Algorithm| Subject::Carving(algorithm).suits(play.maze);
    let own = play.maze.recipe().and_then(|recipe| recipe.design.algorithm());
    let mut algorithm =
        form.state.algorithm.filter(suits).or(own).unwrap_or(Algorithm::Backtracker);
    if suits(&algorithm) {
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
    }

    let solver = &mut form.state.solver;
    let can_solve = Subject::Solving(*solver).suits(play.maze);
    let is_clicked = can_solve && {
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
    };
    form.ask_if(is_clicked, WatchRequest(Some(Subject::Solving(form.state.solver))));
    if !can_solve {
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
            let key = if model.device.points() { "" } else { "Esc" };
            form.ask_if(
                PictureButton::new(Drawing::BackIcon, with_key(model.say("watch-stop"), key))
                    .show(ui, model)
                    .clicked(),
                WatchRequest(None),
            );
        });
    });
    card.bottom()
}

//! The panel's page for choosing an algorithm or solvers to watch.

use bevy_egui::egui::{Button, Ui};

use super::{
    model::{Model, Play},
    state::Form,
    widgets::{self, note, wide_button},
};
use crate::{
    game::assist::{HeatMapRequest, Subject, WatchRequest},
    maze::{Algorithm, Solver},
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
        form.ask_if(is_clicked, WatchRequest::Start(Subject::Carving(algorithm)));
    }

    if Subject::Solving(form.state.solver).suits(play.maze) {
        solvers(ui, model, form);
    } else {
        note(ui, model.say("watch-unsuited"));
    }
    let shows_heat_map = model.heat_map.is_on();
    let heat_map = widgets::switch(ui, model.say("heat-map"), shows_heat_map);
    // Both colour the floor.
    form.ask_if(heat_map == Some(true) && model.watch.is_some(), WatchRequest::Stop);
    form.ask(heat_map.map(HeatMapRequest));
    note(ui, model.say("watch-assists"));
}

fn solvers(ui: &mut Ui, model: &Model, form: &mut Form) {
    let (state, all) = (&mut form.state, Solver::ALL.iter().copied());
    let name = |solver: &Solver| model.text.name("solver", solver);
    let solver = widgets::menu(ui, model.say("solver"), &state.solver, all.clone(), name, |_| true);
    state.solver = solver.unwrap_or(state.solver);
    note(ui, model.text.name("about", state.solver));

    let rivals = [None].into_iter().chain(all.map(Some));
    let name = |rival: &Option<Solver>| rival.as_ref().map_or_else(|| model.say("no-rival"), name);
    let rival = widgets::menu(ui, model.say("rival"), &state.rival, rivals, name, |_| true);
    state.rival = rival.unwrap_or(state.rival);
    let (words, request) = match state.rival {
        Some(rival) => (model.say("watch-race"), WatchRequest::Race([state.solver, rival])),
        None => (model.say("watch-solving"), WatchRequest::Start(Subject::Solving(state.solver))),
    };
    form.ask_if(wide_button(ui, Button::new(words), 30.0).clicked(), request);
}

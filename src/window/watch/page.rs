//! The panel's page for choosing an algorithm to watch as it carves or solves the maze. It also has
//! the switch for the heat map, which colours each cell by its distance from the cheese.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Local, Res},
};
use bevy_egui::egui::{Button, Ui};

use crate::{
    game::assist::{HeatMap, HeatMapRequest, Subject, WatchRequest},
    maze::{Algorithm, Solver},
    window::kit::{
        form::Form,
        model::{Model, Play},
        widgets::{self, note, wide_button},
    },
};

#[derive(Default)]
pub struct WatchChoices {
    /// The carving algorithm that was picked. `None` stands for the one that carved this maze.
    algorithm: Option<Algorithm>,
    solver: Solver,
    /// A second solver, to race the first.
    rival: Option<Solver>,
}

/// The page, with the choices made on it so far.
#[derive(SystemParam)]
pub struct WatchPage<'w, 's> {
    choices: Local<'s, WatchChoices>,
    heat_map: Res<'w, HeatMap>,
}

impl WatchPage<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui, play: &Play, model: &Model, form: &mut Form) {
        let text = model.text;
        let suits = |&algorithm: &Algorithm| Subject::Carving(algorithm).suits(play.maze);
        let own = play.maze.recipe().and_then(|recipe| recipe.design.algorithm());
        let mut algorithm =
            self.choices.algorithm.filter(suits).or(own).unwrap_or(Algorithm::Backtracker);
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
                (algorithm, self.choices.algorithm) = (picked, Some(picked));
            }
            note(ui, text.name("about", algorithm));
            let is_clicked =
                wide_button(ui, Button::new(model.say("watch-carving")), 30.0).clicked();
            form.ask_if(is_clicked, WatchRequest::Start(Subject::Carving(algorithm)));
        }

        if Subject::Solving(self.choices.solver).suits(play.maze) {
            self.solvers(ui, model, form);
        } else {
            note(ui, model.say("watch-unsuited"));
        }
        let shows_heat_map = self.heat_map.is_on();
        let heat_map = widgets::switch(ui, model.say("heat-map"), shows_heat_map);
        // The heat map and a watched algorithm both colour the floor, so turning the map on stops
        // the watching.
        form.ask_if(heat_map == Some(true) && model.watch.is_some(), WatchRequest::Stop);
        form.ask(heat_map.map(HeatMapRequest));
        note(ui, model.say("watch-assists"));
    }

    /// Shows the choice of a solver and of a rival for it, and the button that starts them.
    fn solvers(&mut self, ui: &mut Ui, model: &Model, form: &mut Form) {
        let (chosen, all) = (&mut *self.choices, Solver::ALL.iter().copied());
        let name = |solver: &Solver| model.text.name("solver", solver);
        let solver =
            widgets::menu(ui, model.say("solver"), &chosen.solver, all.clone(), name, |_| true);
        chosen.solver = solver.unwrap_or(chosen.solver);
        note(ui, model.text.name("about", chosen.solver));

        let rivals = [None].into_iter().chain(all.map(Some));
        let name =
            |rival: &Option<Solver>| rival.as_ref().map_or_else(|| model.say("no-rival"), name);
        let rival = widgets::menu(ui, model.say("rival"), &chosen.rival, rivals, name, |_| true);
        chosen.rival = rival.unwrap_or(chosen.rival);
        let (words, request) = match chosen.rival {
            Some(rival) => (model.say("watch-race"), WatchRequest::Race([chosen.solver, rival])),
            None => {
                (model.say("watch-solving"), WatchRequest::Start(Subject::Solving(chosen.solver)))
            }
        };
        form.ask_if(wide_button(ui, Button::new(words), 30.0).clicked(), request);
    }
}

//! Choosing an algorithm or a solver to watch, and the banner over it.

use bevy_egui::egui::{Align2, Button, Context, Rect, Ui};

use super::{
    cards,
    desk::Form,
    scene::{Play, Scene},
    style::bold,
    widgets::{self, note, quiet, wide_button, with_key},
};
use crate::{
    game::{
        request::Request,
        text::say,
        watch::{Subject, Watch},
    },
    maze::{Algorithm, Solution, Solver},
};

pub fn section(ui: &mut Ui, play: &Play, scene: &Scene, form: &mut Form) {
    let text = scene.text;
    let suits = |&algorithm: &Algorithm| Subject::Carving(algorithm).suits(play.maze);
    let own = play.maze.recipe().and_then(|recipe| recipe.design.algorithm());
    let mut algorithm = form.desk.algorithm.filter(suits).or(own).unwrap_or(Algorithm::Backtracker);
    ui.add_enabled_ui(suits(&algorithm), |ui| {
        let algorithms = Algorithm::ALL.iter().copied();
        if let Some(picked) = widgets::menu(
            ui,
            scene.say("carver"),
            &algorithm,
            algorithms,
            |choice| text.name("algorithm", choice),
            suits,
        ) {
            (algorithm, form.desk.algorithm) = (picked, Some(picked));
        }
        note(ui, text.name("about", algorithm));
        let is_clicked = wide_button(ui, Button::new(scene.say("watch-carving")), 30.0).clicked();
        form.ask_if(is_clicked, Request::Watch(Some(Subject::Carving(algorithm))));
    });

    let solver = &mut form.desk.solver;
    let can_solve = Subject::Solving(*solver).suits(play.maze);
    let is_clicked = ui.add_enabled_ui(can_solve, |ui| {
        let solvers = Solver::ALL.iter().copied();
        *solver = widgets::menu(
            ui,
            scene.say("solver"),
            solver,
            solvers,
            |choice| text.name("solver", choice),
            |_| true,
        )
        .unwrap_or(*solver);
        note(ui, text.name("about", *solver));
        wide_button(ui, Button::new(scene.say("watch-solving")), 30.0).clicked()
    });
    form.ask_if(is_clicked.inner, Request::Watch(Some(Subject::Solving(form.desk.solver))));
    if !can_solve || !suits(&algorithm) {
        note(ui, scene.say("watch-unsuited"));
    }
    form.requests.extend(
        widgets::switch(ui, scene.say("heat-map"), scene.shows_heat_map).map(Request::HeatMap),
    );
    note(ui, scene.say("watch-assists"));
}

/// Returns where it ends.
pub fn banner(context: &Context, room: Rect, watch: &Watch, scene: &Scene, form: &mut Form) -> f32 {
    let card = cards::card(context, "watching", room, Align2::CENTER_TOP, scene.palette, |ui| {
        cards::row(ui, 32.0, |ui| {
            let name = match watch.subject {
                Subject::Carving(algorithm) => scene.text.name("algorithm", algorithm),
                Subject::Solving(solver) => scene.text.name("solver", solver),
            };
            ui.label(bold(name).size(20.0));
            if let Some(solution) = watch.solution() {
                ui.label(quiet(match solution {
                    Solution::Route(route) => {
                        say!(scene.text, "watch-found", steps = route.len() - 1)
                    }
                    Solution::GaveUp => scene.say("watch-gave-up"),
                    Solution::NoRoute => scene.say("no-route"),
                }));
            }
            form.ask_if(
                ui.button(with_key(scene.say("watch-stop"), "Esc")).clicked(),
                Request::Watch(None),
            );
        });
    });
    card.bottom()
}

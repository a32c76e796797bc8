//! Hints in three grades. Asking again from the same spot gives the next grade.

use bevy::prelude::*;

use crate::{
    game::{
        player::{Player, Run, handle_clock_requests},
        schedule::{AddRequest, GameSystems, Screen},
        text::{Notice, phrase},
    },
    maze::{Cell, Maze, Solver},
    platform::{Job, NextFrame},
};

/// How many steps of the route the last grade shows, past the place to turn back to.
const STRETCH: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_request::<HintRequest>().register_required_components::<Player, Hints>();
    app.add_systems(
        Update,
        (forget_hints, start_search.run_if(in_state(Screen::Playing)), finish_search, give_hint)
            .chain()
            .in_set(GameSystems::Requests)
            .after(handle_clock_requests),
    );
}

/// The next grade of hint, for this player.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct HintRequest(pub Entity);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// Whether this is a wrong branch.
    Branch,
    /// Where to go back to.
    Junction,
    /// The next stretch of the route. It makes the run assisted.
    Route,
}

impl Grade {
    pub fn points(self) -> u32 {
        match self {
            Self::Branch => 2,
            Self::Junction => 5,
            Self::Route => 10,
        }
    }
}

/// The best way on from one moment of a run.
struct WayOn {
    /// The steps that the run had then.
    steps: usize,
    route: Vec<Cell>,
    /// How many of its first steps go back along the live route.
    steps_back: usize,
    given: Option<Grade>,
}

#[derive(Component, Default)]
pub struct Hints {
    /// The junction to go back to, shown until the mouse is there.
    pub junction: Option<Cell>,
    /// A stretch of the route, shown until the mouse is at its end.
    pub stretch: Vec<Cell>,
    way_on: Option<WayOn>,
    /// A search, with the steps that the run had when it began.
    job: Option<Job<(usize, Option<Vec<Cell>>)>>,
    is_wanted: bool,
}

impl Hints {
    /// What asking now would give, or `None` if all has been said.
    pub fn next_grade(&self) -> Option<Grade> {
        match self.way_on.as_ref().and_then(|way| Some((way.given?, way.steps_back))) {
            None => Some(Grade::Branch),
            Some((Grade::Branch, 1..)) => Some(Grade::Junction),
            Some((Grade::Branch | Grade::Junction, _)) => Some(Grade::Route),
            Some((Grade::Route, _)) => None,
        }
    }
}

fn forget_hints(mut players: Query<(&mut Hints, &Run), Changed<Run>>) {
    for (mut hints, run) in &mut players {
        hints.way_on.take_if(|way| way.steps != run.steps());
        hints.junction.take_if(|&mut junction| {
            junction == run.cell() || !run.trail().is_live(junction) || run.is_won()
        });
        if hints.stretch.last() == Some(&run.cell()) || run.is_won() {
            hints.stretch.clear();
        }
    }
}

fn start_search(
    mut requests: MessageReader<HintRequest>,
    mut players: Query<(&mut Hints, &Run)>,
    maze: Res<Maze>,
) {
    for &HintRequest(player) in requests.read() {
        let Ok((mut hints, run)) = players.get_mut(player) else { continue };
        hints.is_wanted = !run.is_won();
        if hints.is_wanted && hints.way_on.is_none() && hints.job.is_none() {
            let (maze, steps, cell, crumbs) =
                (maze.clone(), run.steps(), run.cell(), run.crumbs_left(&maze));
            hints.job = Some(Job::start(maze.grid().cell_count(), move |_| {
                (steps, Solver::BreadthFirst.solve_from(&maze, cell, &crumbs, &mut ()).route())
            }));
        }
    }
}

fn finish_search(mut players: Query<(&mut Hints, &Run)>, next_frame: Res<NextFrame>) {
    for (mut hints, run) in &mut players {
        let Some((steps, route)) = Job::finish(&mut hints.job, &next_frame) else { continue };
        // If the mouse moved on meanwhile, the answer is stale, and is neither shown nor charged.
        hints.way_on = route.filter(|_| steps == run.steps()).map(|route| {
            let behind = run.trail().live_route().iter().rev();
            let shared = route.iter().zip(behind).take_while(|(a, b)| a == b).count();
            WayOn { steps, route, steps_back: shared - 1, given: None }
        });
        hints.is_wanted = hints.way_on.is_some();
    }
}

pub(super) fn give_hint(
    mut players: Query<(&mut Hints, &mut Run)>,
    mut notices: MessageWriter<Notice>,
) {
    for (mut hints, mut run) in &mut players {
        let grade = hints.next_grade();
        let Hints { junction, stretch, way_on: Some(way), is_wanted: is_wanted @ true, .. } =
            &mut *hints
        else {
            continue;
        };
        *is_wanted = false;
        let Some(grade) = grade else { continue };
        way.given = Some(grade);
        run.help.points = run.help.points.saturating_add(grade.points());
        notices.write(Notice::Passing(match grade {
            Grade::Branch if way.steps_back == 0 => phrase!("hint-right-track"),
            Grade::Branch => phrase!("hint-wrong-branch"),
            Grade::Junction => {
                *junction = Some(way.route[way.steps_back]);
                phrase!("hint-junction", steps = way.steps_back)
            }
            Grade::Route => {
                run.help.assisted = true;
                *stretch = way.route[way.steps_back..].iter().copied().take(STRETCH + 1).collect();
                phrase!("hint-route")
            }
        }));
    }
}

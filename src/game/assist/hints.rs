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
    search: Option<Job<Option<Vec<Cell>>>>,
    /// The steps that the run had when a hint was last asked for. The next step makes it stale.
    asked_at: usize,
    /// How many have been asked for and not yet given.
    owed: u8,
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
        if hints.asked_at != run.steps() {
            (hints.way_on, hints.search, hints.owed) = (None, None, 0);
        }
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
        if run.is_won() {
            continue;
        }
        (hints.asked_at, hints.owed) = (run.steps(), hints.owed.saturating_add(1));
        if hints.way_on.is_none() && hints.search.is_none() {
            let (maze, cell, crumbs) = (maze.clone(), run.cell(), run.crumbs_left(&maze));
            hints.search = Some(Job::start(maze.grid().cell_count(), move |progress| {
                Solver::BreadthFirst
                    .solve_from(&maze, cell, &crumbs, &mut progress.counter())
                    .route()
            }));
        }
    }
}

fn finish_search(mut players: Query<(&mut Hints, &Run)>, next_frame: Res<NextFrame>) {
    for (mut hints, run) in &mut players {
        if let Some(Some(route)) = Job::finish(&mut hints.search, &next_frame) {
            let behind = run.trail().live_route().iter().rev();
            let shared = route.iter().zip(behind).take_while(|(a, b)| a == b).count();
            hints.way_on = Some(WayOn { route, steps_back: shared - 1, given: None });
        }
    }
}

pub(super) fn give_hint(
    mut players: Query<(&mut Hints, &mut Run)>,
    mut notices: MessageWriter<Notice>,
    next_frame: Res<NextFrame>,
) {
    for (mut hints, mut run) in &mut players {
        let grade = hints.next_grade();
        let Hints { junction, stretch, way_on: Some(way), owed: owed @ 1.., .. } = &mut *hints
        else {
            continue;
        };
        *owed -= 1;
        next_frame.at_once();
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

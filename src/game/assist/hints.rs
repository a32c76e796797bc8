//! Hints in three grades. Asking again from the same spot gives the next grade.

use bevy::prelude::*;

use crate::{
    game::{
        player::{Player, Run, handle_clock_requests},
        schedule::{AddRequest, GameSystems, Screen},
        text::{Notice, Phrase, phrase},
    },
    maze::{
        Cell, Maze, Progress, Solution, Solver,
        rules::{self, Move, State},
    },
    platform::{Job, NextFrame},
};

/// How many steps of the route the last grade shows, past the place to turn back to.
const STRETCH: usize = 10;
/// Likewise in a puzzle, where each turn gives more away.
const TURNS: usize = 5;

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
    /// Whether this is a wrong branch, or whether a puzzle can still be won.
    Branch,
    /// Where to go back to, or how many turns to take back.
    Junction,
    /// The next stretch of the route. It makes the run assisted.
    Route,
}

impl Grade {
    pub fn points(self, maze: &Maze, run: &Run) -> u32 {
        match self {
            // Anyone knows this much at the start of a puzzle, and once caught.
            Self::Branch if maze.is_puzzle() && (run.steps() == 0 || run.is_caught()) => 0,
            Self::Branch => 2,
            Self::Junction => 5,
            Self::Route => 10,
        }
    }
}

/// The best way on from one moment of a run.
struct WayOn {
    /// From the place to go back to.
    route: Vec<Cell>,
    /// How many steps lead back there along the live route, or must be taken back.
    steps_back: usize,
    given: Option<Grade>,
}

#[derive(Component, Default)]
pub struct Hints {
    /// The junction to go back to, shown until the mouse is there.
    pub junction: Option<Cell>,
    /// A stretch of the route, shown until the mouse is at its end.
    pub stretch: Vec<Cell>,
    /// In a puzzle, the moves that were shown, each with the state that it is made from.
    moves: Vec<(State, Move)>,
    way_on: Option<WayOn>,
    search: Option<Job<Option<WayOn>>>,
    /// The steps and the state of the run when a hint was last asked for. A change makes it stale.
    asked_at: Option<(usize, State)>,
    /// How many have been asked for and not yet given.
    owed: u8,
}

impl Hints {
    /// Those of the moves shown that are still to make from `state`.
    pub fn moves_from(&self, state: State) -> impl Iterator<Item = Move> {
        self.moves.iter().skip_while(move |shown| shown.0 != state).map(|shown| shown.1)
    }

    /// The same in words, if there are any.
    pub fn moves_in_words(&self, state: State) -> Option<Phrase> {
        let signs: Vec<_> =
            self.moves_from(state).map(|next| next.sign(["↑", "→", "↓", "←", "•"])).collect();
        let key = if signs.contains(&"•") { "hint-moves-with-wait" } else { "hint-moves" };
        (!signs.is_empty()).then(|| phrase!(key, moves = signs.join("  ")))
    }

    /// Whether the mouse is on the right track, once that has been said, and until it moves.
    pub fn is_on_track(&self) -> Option<bool> {
        self.way_on.as_ref().and_then(|way| way.given.map(|_| way.steps_back == 0))
    }

    /// The place to go back to, or to take turns back to, once that has been said.
    pub fn place_to_return_to(&self) -> Option<Cell> {
        let way = self.way_on.as_ref().filter(|way| way.given == Some(Grade::Junction));
        self.junction.or(way.map(|way| way.route[0]))
    }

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
        if hints.asked_at != Some((run.steps(), run.state())) {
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
        (hints.asked_at, hints.owed) =
            (Some((run.steps(), run.state())), hints.owed.saturating_add(1));
        if hints.way_on.is_none() && hints.search.is_none() {
            // A puzzle may have up to a million states, but most have a few hundred.
            let work = maze.grid().cell_count().saturating_pow(1 + maze.cats().len() as u32);
            let (maze, run) = (maze.clone(), run.clone());
            hints.search = Some(Job::start(work, move |progress| match maze.is_puzzle() {
                true => WayOn::in_puzzle(&maze, &run),
                false => WayOn::in_maze(&maze, &run, progress),
            }));
        }
    }
}

impl WayOn {
    fn in_maze(maze: &Maze, run: &Run, progress: &Progress) -> Option<Self> {
        let mut route =
            Solver::BreadthFirst.solve_at(maze, run.state(), &mut progress.counter()).route()?;
        let behind = run.trail().live_route().iter().rev();
        let steps_back = route.iter().zip(behind).take_while(|(a, b)| a == b).count() - 1;
        route.drain(..steps_back);
        Some(Self { route, steps_back, given: None })
    }

    /// `None` if there are too many states to tell.
    fn in_puzzle(maze: &Maze, run: &Run) -> Option<Self> {
        let solve = |steps| Solver::BreadthFirst.solve_at(maze, run.state_after(steps), &mut ());
        // A run that is lost stays lost, so halving finds the last turn at which it was not.
        let steps: Vec<_> = (0..=run.steps()).collect();
        let last =
            steps.partition_point(|&steps| solve(steps) != Solution::NoRoute).checked_sub(1)?;
        Some(Self { route: solve(last).route()?, steps_back: run.steps() - last, given: None })
    }

    fn first_moves(&self, maze: &Maze, run: &Run) -> Vec<(State, Move)> {
        let mut state = run.state_after(run.steps() - self.steps_back);
        let moves = self.route.windows(2).take(TURNS).map_while(|step| {
            let next = Move::between(maze, step[0], step[1])?;
            let after = rules::advance(maze, state, next)?.state;
            Some((std::mem::replace(&mut state, after), next))
        });
        moves.collect()
    }
}

fn finish_search(
    mut players: Query<&mut Hints>,
    mut notices: MessageWriter<Notice>,
    next_frame: Res<NextFrame>,
) {
    for mut hints in &mut players {
        match Job::finish(&mut hints.search, &next_frame) {
            Some(None) => {
                hints.owed = 0;
                notices.write(Notice::Passing(phrase!("hint-too-hard")));
            }
            Some(way_on) => hints.way_on = way_on,
            None => {}
        }
    }
}

pub(super) fn give_hint(
    mut players: Query<(&mut Hints, &mut Run)>,
    maze: Option<Res<Maze>>,
    mut notices: MessageWriter<Notice>,
    next_frame: Res<NextFrame>,
) {
    let Some(maze) = maze.as_deref() else { return };
    let puzzle = Some(maze).filter(|maze| maze.is_puzzle());
    for (mut hints, mut run) in &mut players {
        let grade = hints.next_grade();
        let Hints { junction, stretch, moves, way_on: Some(way), owed: owed @ 1.., .. } =
            &mut *hints
        else {
            continue;
        };
        *owed -= 1;
        next_frame.at_once();
        let Some(grade) = grade else { continue };
        way.given = Some(grade);
        run.help.points = run.help.points.saturating_add(grade.points(maze, &run));
        run.help.assisted |= grade == Grade::Route;
        let steps = way.steps_back;
        notices.write(Notice::Passing(match (grade, puzzle) {
            (Grade::Branch, None) if steps == 0 => phrase!("hint-right-track"),
            (Grade::Branch, None) => phrase!("hint-wrong-branch"),
            (Grade::Junction, None) => {
                *junction = Some(way.route[0]);
                phrase!("hint-junction", steps = steps)
            }
            (Grade::Route, None) => {
                // Only as far as it turns round, or its arrows would lie on each other.
                let onward = way.route.windows(3).take_while(|cells| cells[0] != cells[2]).count();
                *stretch = way.route.iter().copied().take((onward + 2).min(STRETCH + 1)).collect();
                phrase!("hint-route")
            }
            (Grade::Branch, Some(_)) if steps == 0 => {
                phrase!("hint-can-win", turns = way.route.len() - 1)
            }
            (Grade::Branch, Some(_)) => phrase!("hint-cannot-win"),
            (Grade::Junction, Some(_)) => phrase!("hint-take-back", turns = steps),
            (Grade::Route, Some(maze)) => {
                *moves = way.first_moves(maze, &run);
                hints
                    .moves_in_words(run.state())
                    .unwrap_or(phrase!("hint-take-back-first", turns = steps))
            }
        }));
    }
}

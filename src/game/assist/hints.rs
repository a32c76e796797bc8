//! Hints in grades: whether the mouse is on the right track, where to go back to, and the next
//! stretch of the route. A puzzle has two more: the idea, before the route, and after it the whole
//! solution. Asking again from the same spot gives the next grade, which costs more points.

use bevy::prelude::*;

use super::{GivenAway, Grade, HintSearch, ShownHints, hint_search::WayOn, shown_hints::Answer};
use crate::{
    game::{
        level::LevelInfo,
        player::{Intent, Intents, Player, Run, Script, handle_clock_requests, letters_of},
        schedule::{AddRequest, GameSystems, Screen, has_maze},
        text::{Cause, CauseEnded, Notice, Phrase, phrase},
    },
    maze::{
        Cell, Deed, Idea, Maze,
        rules::{Move, State},
    },
    platform::{Job, NextFrame},
};

/// How many steps of the route a hint shows, past the place to turn back to.
const STRETCH: usize = 10;
/// How many turns a hint shows in a puzzle, where each turn gives more away.
const TURNS: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_request::<HintRequest>().register_required_components::<Player, Hints>();
    app.add_systems(
        Update,
        (forget_hints, start_search.run_if(in_state(Screen::Playing)), finish_search, give_hint)
            .chain()
            .run_if(has_maze)
            .in_set(GameSystems::Requests)
            .after(handle_clock_requests),
    );
}

/// Asks for the next grade of hint for this player.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct HintRequest(pub Entity);

/// A hint was given, at this cost.
#[derive(Event)]
pub struct HintGiven {
    pub points: u32,
}

/// A player's hints: those on show, and the search for the next.
#[derive(Component, Default)]
pub struct Hints {
    pub shown: ShownHints,
    /// In a puzzle, the moves that were shown, each with the state that it is made from.
    moves: Vec<(State, Move)>,
    /// In a puzzle, each answer that was paid for, with the moves that had been made. It holds
    /// again when an undo or a redo leads back there.
    answers: Vec<(Vec<Move>, Answer)>,
    /// The result of the search, which serves every grade until the mouse moves.
    way_on: Option<WayOn>,
    search: Option<Job<Option<WayOn>>>,
    /// The length of the run's log when a hint was last asked for. A longer log makes it stale.
    asked_at: usize,
    /// How many hints have been asked for and not yet given.
    owed: u8,
}

impl Hints {
    /// Rebuilds the hints as they were when `run` was saved.
    pub fn restored(shown: &ShownHints, maze: &Maze, run: &Run) -> Self {
        if !shown.fit(maze) {
            return Self::default();
        }
        let (moves, asked_at) = (shown.moves_with_states(maze), run.log().count());
        let mut hints = Self { shown: shown.clone(), moves, asked_at, ..default() };
        hints.remember_answer(run);
        hints
    }

    fn remember_answer(&mut self, run: &Run) {
        if let Some(answer) = self.shown.answer.filter(|_| run.allows_take_backs()) {
            self.answers.push((run.moves().list().to_vec(), answer));
        }
    }

    /// The hinted moves that are still to make from `state`.
    pub fn moves_from(&self, state: State) -> impl Iterator<Item = Move> {
        self.moves.iter().skip_while(move |shown| shown.0 != state).map(|shown| shown.1)
    }

    /// The hinted moves that are still to make, as a phrase with arrows, if there are any.
    pub fn moves_in_words(&self, state: State) -> Option<Phrase> {
        let signs: Vec<_> =
            self.moves_from(state).map(|next| next.sign(["↑", "→", "↓", "←", "•"])).collect();
        let key = if signs.contains(&"•") { "hint-moves-with-wait" } else { "hint-moves" };
        (!signs.is_empty()).then(|| phrase!(key, moves = signs.join("  ")))
    }

    /// Whether the mouse is on the right track, once that has been said, and until it moves.
    pub fn is_on_track(&self) -> Option<bool> {
        self.shown.answer.map(|answer| answer.steps_back == 0)
    }

    /// The place to go back to, or to take turns back to, once that has been said.
    pub fn place_to_return_to(&self) -> Option<Cell> {
        let answer = self.shown.answer.filter(|answer| answer.grade == Grade::Junction);
        self.shown.junction.or(answer.map(|answer| answer.return_to))
    }

    /// What asking now would give, or `None` if all has been said.
    pub fn next_grade(&self, run: &Run) -> Option<Grade> {
        let Some(Answer { grade, steps_back, .. }) = self.shown.answer else {
            return Some(Grade::Branch);
        };
        match (grade, run.allows_take_backs()) {
            (Grade::Branch, _) if steps_back > 0 => Some(Grade::Junction),
            (Grade::Branch | Grade::Junction, true) => Some(Grade::Idea),
            (Grade::Branch | Grade::Junction | Grade::Idea, _) => Some(Grade::Route),
            (Grade::Route | Grade::Solution, true) => Some(Grade::Solution),
            (Grade::Route | Grade::Solution, false) => None,
        }
    }

    /// What the next hint would cost. Watching a solution again is free.
    fn next_cost(&self, maze: &Maze, run: &Run) -> Option<u32> {
        let grade = self.next_grade(run)?;
        let is_repeat = self.shown.answer.is_some_and(|answer| answer.grade == grade);
        Some(if is_repeat { 0 } else { grade.points(maze, run) })
    }

    /// The idea that is still to be brought about, in words.
    pub fn idea_in_words(&self, maze: &Maze, run: &Run) -> Option<Phrase> {
        let Idea { deed, cell } = self.shown.idea(maze, run)?;
        Some(match deed {
            Deed::Lure(_) => phrase!("hint-idea-lure"),
            Deed::Push(_) => phrase!("hint-idea-push"),
            Deed::Fetch => phrase!("hint-idea-fetch"),
            Deed::Press => phrase!("hint-idea-press"),
            Deed::Reach if maze.is_goal(cell) => phrase!("hint-idea-cheese"),
            Deed::Reach => phrase!("hint-idea-reach"),
        })
    }

    /// Whether a hint has been asked for, and has taken long enough for that to be worth saying.
    pub fn is_awaited(&self) -> bool {
        self.search.as_ref().is_some_and(Job::is_slow)
    }

    /// The last hint in words, until the mouse moves.
    pub fn notice(&self, run: &Run) -> Option<Notice> {
        let Answer { grade, steps_back, steps_on, .. } = self.shown.answer?;
        let words = match (grade, run.allows_take_backs()) {
            (Grade::Branch, false) if steps_back == 0 => phrase!("hint-right-track"),
            (Grade::Branch, false) => phrase!("hint-wrong-branch"),
            (Grade::Junction, false) => phrase!("hint-junction", steps = steps_back),
            (Grade::Route, false) => phrase!("hint-route"),
            (Grade::Branch, true) if steps_back == 0 => phrase!("hint-can-win", turns = steps_on),
            (Grade::Branch, true) => phrase!("hint-cannot-win"),
            (Grade::Junction, true) => phrase!("hint-take-back", turns = steps_back),
            (Grade::Idea, _) if steps_back > 0 => {
                phrase!("hint-idea-take-back", turns = steps_back)
            }
            // The idea stands under the board for as long as it holds, and a solution is watched.
            (Grade::Idea | Grade::Solution, _) => return None,
            (Grade::Route, true) => self
                .moves_in_words(run.state())
                .unwrap_or(phrase!("hint-take-back-first", turns = steps_back)),
        };
        Some(Notice::While(Cause::Position, words))
    }

    /// The moves that play the way on to its end.
    fn solution(&self, run: &Run) -> Option<Script> {
        let WayOn { moves, steps_back, .. } = self.way_on.as_ref()?;
        let script = Script::new(moves.iter().copied(), Script::TO_STUDY);
        Some(script.after_going_back_to(run.steps() - steps_back))
    }

    /// Shows as much of the way on as this grade buys.
    fn show(&mut self, grade: Grade, maze: &Maze, run: &Run) {
        let Some(WayOn { route, moves, steps_back }) = &self.way_on else { return };
        let (return_to, steps_on) = (route[0], route.len() - 1);
        self.shown.answer = Some(Answer { grade, steps_back: *steps_back, return_to, steps_on });
        let turns_kept = run.steps().saturating_sub(*steps_back);
        let lead_in = || letters_of(&run.moves().list()[..turns_kept]);
        match (grade, run.allows_take_backs()) {
            (Grade::Idea, _) => {
                let idea = Idea::of(maze, run.state_after(turns_kept), moves);
                self.shown.idea = idea.map(|idea| (idea, lead_in()));
            }
            (Grade::Junction, false) => self.shown.junction = Some(return_to),
            (Grade::Route, false) => {
                // The route is shown only until it turns back, or its arrows would overlap.
                let onward = route.windows(3).take_while(|cells| cells[0] != cells[2]).count();
                let length = (onward + 2).min(STRETCH + 1);
                self.shown.stretch = route.iter().copied().take(length).collect();
            }
            (Grade::Route, true) => {
                self.shown.lead_in = lead_in();
                self.shown.moves = letters_of(&moves[..moves.len().min(TURNS)]);
                self.moves = self.shown.moves_with_states(maze);
            }
            (Grade::Branch | Grade::Solution, _) | (Grade::Junction, true) => {}
        }
    }
}

/// Drops the hints that the mouse's moves have made stale, or that it has followed to their end.
fn forget_hints(mut players: Query<(&mut Hints, &Run), Changed<Run>>) {
    for (mut hints, run) in &mut players {
        if hints.asked_at != run.log().count() {
            let earlier = hints.answers.iter().rfind(|(moves, _)| moves == run.moves().list());
            hints.shown.answer = earlier.map(|&(_, answer)| answer);
            (hints.way_on, hints.search, hints.owed) = (None, None, 0);
        }
        hints.shown.junction.take_if(|&mut junction| {
            junction == run.cell() || !run.trail().is_live(junction) || run.is_won()
        });
        if hints.shown.stretch.last() == Some(&run.cell()) || run.is_won() {
            hints.shown.stretch.clear();
        }
    }
}

/// Notes each request for a hint, and starts a search unless there is a result or one is running.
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
        hints.asked_at = run.log().count();
        // Pressing again while the search goes on is impatience, and buys no dearer grade.
        if !hints.is_awaited() {
            hints.owed = hints.owed.saturating_add(1);
        }
        if hints.way_on.is_none() && hints.search.is_none() {
            let search = HintSearch::new(&maze, run);
            hints.search = Some(Job::start_task(search.work(), search));
        }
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
                notices.write(Notice::While(Cause::Position, phrase!("hint-too-hard")));
            }
            Some(way_on) => hints.way_on = way_on,
            None => {}
        }
    }
}

/// Gives one hint that is owed, once the search has finished, and charges its points to the run.
pub(super) fn give_hint(
    mut commands: Commands,
    mut players: Query<(&mut Hints, &mut Run, &mut Intents)>,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
    mut notices: MessageWriter<Notice>,
    next_frame: Res<NextFrame>,
) {
    for (mut hints, mut run, mut intents) in &mut players {
        if hints.owed == 0 || hints.way_on.is_none() {
            continue;
        }
        hints.owed -= 1;
        next_frame.at_once();
        let Some((grade, points)) = hints.next_grade(&run).zip(hints.next_cost(&maze, &run)) else {
            continue;
        };
        // What the last hint said about asking again no longer holds.
        commands.trigger(CauseEnded(Cause::Position));
        hints.show(grade, &maze, &run);
        hints.remember_answer(&run);
        notices.write_batch(hints.notice(&run));
        if grade == Grade::Solution {
            intents.extend(hints.solution(&run).map(Intent::Play));
        }
        run.help.points = run.help.points.saturating_add(points);
        commands.trigger(HintGiven { points });
        if matches!(grade, Grade::Route | Grade::Solution) {
            commands.trigger(GivenAway::Route(level.walls));
        }
    }
}

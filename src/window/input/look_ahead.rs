//! Pointing at a cell of a puzzle, to see where the cats would be if the mouse walked there.
//!
//! A pointer does this by hovering. Keys, fingers and gamepads have nothing that hovers, so they
//! switch to a cursor, which their moves and taps then steer in place of the mouse.

use bevy::prelude::*;

use crate::{
    game::{
        level::MazeStarted,
        player::{Direction, Intent, Outcome, PlayerOne, Run, Script},
        schedule::{GameSystems, Screen, has_maze},
    },
    maze::{Cell, Maze, rules::Walk},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LookAhead>();
    app.add_observer(|_: On<MazeStarted>, mut look: ResMut<LookAhead>| *look = default());
    app.add_systems(Update, follow_target.in_set(GameSystems::Follow).run_if(has_maze));
}

#[derive(Resource, Default)]
pub struct LookAhead {
    /// The cell that is pointed at.
    pub target: Option<Cell>,
    /// Whether the target is a cursor, which stays until it is put away.
    pub has_cursor: bool,
    /// What would come of walking to the target.
    pub walk: Option<Walk>,
}

impl LookAhead {
    /// Whether there is anything to look ahead at in this maze.
    pub fn applies_to(maze: &Maze) -> bool {
        !maze.cats().is_empty()
    }

    /// Puts the cursor on the mouse, or puts it away. Any puzzle has one, so that a listener can explore it.
    pub(super) fn toggle(&mut self, run: &Run) {
        let has_cursor = !self.has_cursor;
        *self = Self { target: has_cursor.then(|| run.cell()), has_cursor, walk: None };
    }

    /// Moves the cursor one cell, over any wall.
    pub(super) fn step(&mut self, direction: Direction, maze: &Maze) {
        let grid = maze.grid();
        let next =
            self.target.and_then(|cell| grid.cell_at(grid.centre(cell) + direction.vector()));
        self.target = next.or(self.target);
    }

    /// The intent that makes the walk that is shown, if it gets the mouse there safely.
    pub(super) fn walk_there(&self, run: &Run) -> Option<Intent> {
        let walk = self.walk.as_ref().filter(|walk| walk.states[0] == run.state())?;
        let arrives = Some(walk.end().cell()) == self.target && !walk.end().is_caught();
        arrives.then(|| Intent::Play(Script::new(walk.moves.iter().copied(), Script::BRISK)))
    }
}

/// Works out the walk to the target. Anything that changes the run puts the target away, since the
/// player has gone on to act.
fn follow_target(
    mut look: ResMut<LookAhead>,
    mut outcomes: MessageReader<Outcome>,
    run: Single<&Run, With<PlayerOne>>,
    (maze, screen): (Res<Maze>, Res<State<Screen>>),
) {
    let has_acted = outcomes.read().filter(|outcome| outcome.effect.changes_run()).count() > 0;
    let has_use = look.has_cursor || LookAhead::applies_to(&maze);
    let can_look = *screen == Screen::Playing && has_use && !run.is_caught();
    if look.target.is_some() && (has_acted || !can_look) {
        *look = default();
    }
    if look.is_changed() {
        let target = look.target.filter(|&cell| !maze.is_solid(cell));
        look.walk = target.and_then(|target| Walk::to(&maze, run.state(), target));
    }
}

//! Turning what a player pressed or pointed at into a move. Cells need not be square, so a
//! direction on screen has to be matched to the nearest open passage.

use bevy::prelude::{Commands, MessageReader, MessageWriter, Query, Res};

use super::{Effect, Facing, Outcome, Run, Viewpoint};
use crate::{
    game::text::{Cause, CauseEnded, Notice, phrase},
    maze::{
        Cell, Maze, Piece, Point, Rule, Side,
        rules::{self, Move},
    },
};

/// The cosine of 61°: a direction reaches passages up to "about 60°" away, rounding included.
pub(super) const REACH: f32 = 0.485;
/// Two passages whose cosines differ by less than this are equally near.
const TIE: f32 = 0.004;
/// A pointer must be this much nearer another cell, in cells, before it leads there.
const POINTER_SLACK: f32 = 0.15;

/// A direction on screen, in eighths of a turn clockwise from up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

impl Direction {
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
    ];

    pub fn is_straight(self) -> bool {
        matches!(self, Self::Up | Self::Right | Self::Down | Self::Left)
    }

    /// The diagonal between two straight directions at right angles.
    pub fn between(self, other: Self) -> Option<Self> {
        let is_next = |a: Self, b: Self| a.is_straight() && (a as usize + 2) % 8 == b as usize;
        let (first, _) =
            [(self, other), (other, self)].into_iter().find(|&(a, b)| is_next(a, b))?;
        Some(Self::ALL[first as usize + 1])
    }

    pub fn vector(self) -> Point {
        Point::heading(f32::from(self as u8) / 8.0)
    }

    /// The direction that is nearest to a vector on screen.
    pub fn nearest(heading: Point) -> Self {
        let nearness = |direction: &Self| direction.vector().dot(heading);
        Self::ALL.into_iter().max_by(|a, b| nearness(a).total_cmp(&nearness(b))).unwrap_or(Self::Up)
    }

    /// The direction that takes the passage at this side of a cell. A straight one is easier than a
    /// diagonal.
    pub fn of_passage(maze: &Maze, cell: Cell, side: Side) -> Option<Self> {
        let fitting = Self::ALL
            .into_iter()
            .filter(|&direction| passage_toward(maze, cell, direction) == Some(side));
        fitting.min_by_key(|direction| !direction.is_straight())
    }
}

/// One move as the player expressed it, before it is matched to a passage.
#[derive(Clone, Debug, PartialEq)]
pub enum Aim {
    /// One step in this direction, or a bump if there is no way.
    Step(Direction),
    /// Like `Step`, but as the first step of a dash to the next junction, so it stops short of a
    /// cat.
    Dash(Direction),
    /// One step if the way is open, and no bump: a turn pressed early.
    Turn(Direction),
    /// One more step for held keys, in the first of their directions that is open.
    KeepGoing(Vec<Direction>),
    /// One step towards a pointer that is being dragged.
    Follow(Point),
    /// One step into this neighbouring cell.
    Enter(Cell),
    /// Just this move.
    Exact(Move),
    /// Stay, and let the cats move.
    Wait,
    /// In first person: one step as the mouse faces, or one back. A held key does not bump.
    Walk { is_forward: bool, bumps: bool },
    /// Takes the stairs up or down, or with `None` whichever the cell has.
    Stairs(Option<Side>),
}

impl Aim {
    /// Whether the move is left out if a cat would catch the mouse. Only a single step or a wait,
    /// which the player chose deliberately, may walk into a cat.
    pub(super) fn is_cautious(&self) -> bool {
        !matches!(self, Self::Step(_) | Self::Wait | Self::Exact(_))
    }

    /// The move that this aim means from where the mouse stands, if any.
    pub(super) fn to_move(&self, maze: &Maze, run: &Run, facing: Facing) -> Option<Move> {
        let cell = run.cell();
        let toward = |&direction: &Direction| passage_toward(maze, cell, direction);
        let side = match self {
            Self::Wait => return Some(Move::Wait),
            Self::Exact(Move::Wait) => return Some(Move::Wait),
            Self::Exact(Move::Step(side)) => maze.layout().passage(cell, *side).map(|_| *side),
            Self::Step(direction) | Self::Dash(direction) | Self::Turn(direction) => {
                toward(direction)
            }
            // Never straight back, or two held keys could rock the mouse to and fro.
            Self::KeepGoing(directions) => directions.iter().filter_map(toward).find(|&side| {
                let next = run.state().passage(maze, cell, side);
                next.is_some() && (directions.len() == 1 || next != run.previous_cell())
            }),
            // In a puzzle the step must end nearer the pointer. A slide on ice past the pointer
            // would be followed by one back, and so on for ever.
            Self::Follow(pointer) => passage_after(maze, cell, *pointer).filter(|&side| {
                let gap = |cell| maze.grid().centre(cell).distance(*pointer);
                let end = rules::advance(maze, run.state(), Move::Step(side))
                    .map(|turn| turn.state.cell());
                !maze.moves_turn_by_turn() || end.is_some_and(|end| gap(end) < gap(cell))
            }),
            Self::Enter(next) => maze
                .layout()
                .passages(cell)
                .find(|passage| passage.1 == *next)
                .map(|(side, _)| side),
            Self::Walk { is_forward: true, .. } => Some(facing.side(maze, run))
                .filter(|&side| maze.layout().open_sides(cell).contains(side)),
            Self::Walk { is_forward: false, .. } => facing.way_back(maze, run),
            // If there are two flights, take the one that does not lead straight back.
            Self::Stairs(wanted) => (maze.layout().stairs(cell))
                .filter(|&side| wanted.is_none_or(|wanted| wanted == side))
                .min_by_key(|&side| Some(maze.grid().step(cell, side)) == run.previous_cell()),
        };
        side.map(Move::Step)
    }

    /// The direction in which the mouse bumps if this aim gives no move. Most aims fail silently.
    pub(super) fn bump(&self, maze: &Maze, run: &Run, facing: Facing) -> Option<Direction> {
        match *self {
            Self::Step(direction) | Self::Dash(direction) => Some(direction),
            Self::Walk { is_forward, bumps: true } => {
                let heading = facing.heading(maze, run) * if is_forward { 1.0 } else { -1.0 };
                Some(Direction::nearest(heading))
            }
            Self::Exact(next @ Move::Step(side)) if !side.is_stairs() => Some(next.sign([
                Direction::Up,
                Direction::Right,
                Direction::Down,
                Direction::Left,
                Direction::Up,
            ])),
            Self::Stairs(_) if !maze.layout().stairs(run.cell()).is_empty() => Some(Direction::Up),
            _ => None,
        }
    }
}

/// The cell's passages that stay on its floor. Stairs are left out, as no direction means them.
fn level_passages(maze: &Maze, cell: Cell) -> impl Iterator<Item = (Side, Cell)> + Clone + use<> {
    maze.layout().passages(cell).filter(|(side, _)| !side.is_stairs())
}

/// The open passage nearest to `direction`, unless there is none within reach or two tie.
pub(super) fn passage_toward(maze: &Maze, cell: Cell, direction: Direction) -> Option<Side> {
    let cosine = |next| cosine(maze, cell, next, direction);
    let passages = level_passages(maze, cell).map(|(side, next)| (side, cosine(next)));
    let (side, nearest) = passages.clone().max_by(|a, b| a.1.total_cmp(&b.1))?;
    let is_alone = passages.filter(|&(_, cosine)| cosine > nearest - TIE).count() == 1;
    (nearest >= REACH && is_alone).then_some(side)
}

/// The piece at one of the cell's sides that lies nearest to `direction`.
fn piece_toward(maze: &Maze, cell: Cell, direction: Direction) -> Option<Piece> {
    let at_sides = maze.piece_index().at(cell).filter_map(|entry| {
        let (_, next) = maze.layout().passages(cell).find(|&(side, _)| Some(side) == entry.side)?;
        Some((entry.placed.piece, cosine(maze, cell, next, direction)))
    });
    at_sides.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(piece, _)| piece)
}

/// Tells the player why a move came to nothing, unless a wall makes that plain.
pub(super) fn explain_refusal(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    runs: Query<&Run>,
    (maze, viewpoint): (Res<Maze>, Viewpoint),
    mut notices: MessageWriter<Notice>,
) {
    let Some(outcome) = outcomes.read().last() else { return };
    commands.trigger(CauseEnded(Cause::Position));
    let Ok(state) = runs.get(outcome.player).map(Run::state) else { return };
    let cell = state.cell();
    let is_against_crate = |direction| {
        let next = passage_toward(&maze, cell, direction)
            .and_then(|side| state.passage(&maze, cell, side));
        next.is_some_and(|next| state.solid_piece_in(&maze, next).is_some())
    };
    // A bump with a passage within reach means that two passages tied for the direction.
    let is_between = |direction| {
        level_passages(&maze, cell).any(|(_, next)| cosine(&maze, cell, next, direction) >= REACH)
    };
    let reason = match outcome.effect {
        Effect::HeldBack => phrase!("held-back"),
        Effect::Locked(direction) if is_against_crate(direction) => phrase!("crate-stuck"),
        Effect::Locked(direction) => match piece_toward(&maze, cell, direction) {
            Some(Piece::Gate(_)) => phrase!("gate-shut"),
            Some(Piece::Shutter(_)) => phrase!("shutter-shut"),
            Some(piece) => phrase!(Rule::of(piece).message_key()),
            None => return,
        },
        Effect::OutOfReach(target)
            if maze.moves_turn_by_turn() && Move::between(&maze, cell, target).is_none() =>
        {
            phrase!("out-of-line")
        }
        Effect::OutOfReach(_) => phrase!("out-of-reach"),
        _ if viewpoint.is_first_person() => return,
        Effect::Bumped(direction) if direction.is_straight() && is_between(direction) => {
            phrase!("two-ways")
        }
        _ => return,
    };
    notices.write(Notice::While(Cause::Position, reason));
}

/// The cosine of the angle between a step and a direction: 1 if they agree, and -1 if opposite.
fn cosine(maze: &Maze, from: Cell, to: Cell, direction: Direction) -> f32 {
    (maze.grid().centre(to) - maze.grid().centre(from)).unit().dot(direction.vector())
}

/// The passage that leads towards a pointer. It goes round one corner to reach the pointer's own
/// cell, and looks no farther, so that it never solves the maze for the player.
fn passage_after(maze: &Maze, cell: Cell, pointer: Point) -> Option<Side> {
    let (grid, passages) = (maze.grid(), level_passages(maze, cell));
    let pointed = grid.cell_at(pointer);
    let gap = |cell| grid.centre(cell).distance(pointer);
    let is_nearer = |next| gap(next) < gap(cell) - POINTER_SLACK;
    let reaches_pointer =
        |next| maze.neighbours(next).any(|beyond| Some(beyond) == pointed && is_nearer(beyond));
    let direct = passages.clone().find(|&(_, next)| Some(next) == pointed && is_nearer(next));
    direct
        .or_else(|| passages.clone().find(|&(_, next)| reaches_pointer(next)))
        .or_else(|| {
            let onward = passages.filter(|&(_, next)| is_nearer(next) && pointed != Some(cell));
            onward.min_by(|a, b| gap(a.1).total_cmp(&gap(b.1)))
        })
        .map(|(side, _)| side)
}

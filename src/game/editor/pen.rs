//! The editor's pen: the tool in hand, worked by a pointer or by keys. It turns their requests into
//! edits of the draft, which is the maze being drawn.

use bevy::prelude::*;

use super::{Editor, Target, Tool, drawing::Series, stroke::Stroke, tool::is_barred};
use crate::{
    game::{
        player::Direction,
        text::{Explain, Notice, Phrase, phrase},
    },
    maze::{Cell, Maze, PieceKind, Point, Rule, Side, draft::Edit},
};

/// The cosine of the widest angle between a key's direction and the side that it means.
const REACH: f32 = 0.3;

#[derive(Resource)]
pub struct Pen {
    pub tool: Tool,
    /// The cell that the keys work on.
    pub cursor: Cell,
    pub guide: Guide,
    /// The index of the gate whose key the `Key` tool moves.
    pub key: usize,
    /// Whether the tool switches to the cheese once the mouse is placed.
    pub(super) is_placing_ends: bool,
    stroke: Option<Stroke>,
}

/// What shows where the pen is.
#[derive(Clone, Copy, PartialEq)]
pub enum Guide {
    Nothing,
    Pointer(Point),
    Cursor,
}

impl Default for Pen {
    fn default() -> Self {
        Self {
            tool: Tool::Wall,
            cursor: Cell(0),
            guide: Guide::Nothing,
            key: 0,
            is_placing_ends: false,
            stroke: None,
        }
    }
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum PenRequest {
    Choose(Tool),
    /// The pointer went down, to use the tool in hand or else the eraser.
    Press {
        at: Point,
        erases: bool,
    },
    /// The pointer has come here, or with `None` has left the maze.
    Point(Option<Point>),
    Release,
    /// Moves the cursor, or uses the tool that way.
    Step {
        direction: Direction,
        draws: bool,
    },
    /// Uses the tool on the cursor's cell.
    Apply,
}

pub(super) fn handle_requests(
    mut requests: MessageReader<PenRequest>,
    mut pen: ResMut<Pen>,
    mut editor: ResMut<Editor>,
    mut notices: MessageWriter<Notice>,
) {
    for &request in requests.read() {
        let was_drawing = pen.stroke.is_some();
        let edits = pen.obey(request, editor.draft().maze()).unwrap_or_else(|advice| {
            notices.write(Notice::Passing(advice));
            Vec::new()
        });
        if !edits.is_empty() {
            let gates = editor.draft().maze().gates().len();
            let (draft, refusal) = editor.draft().edited(edits);
            // A drag passes over things without meaning them, so its refusals are not reported.
            let refusal = refusal.filter(|_| !matches!(request, PenRequest::Point(_)));
            if let Some(refusal) = refusal {
                notices.write(Notice::Passing(refusal.explain()));
            }
            for rule in new_variants(editor.draft().maze(), draft.maze()) {
                notices.write(Notice::Passing(phrase!(rule.message_key())));
            }
            // After a new gate, the next thing to place is its key.
            if draft.maze().gates().len() > gates {
                (pen.tool, pen.key) = (Tool::Key, gates);
            }
            editor.change(draft, (was_drawing || pen.stroke.is_some()).then_some(Series::Stroke));
        }
        if was_drawing && pen.stroke.is_none() {
            editor.bypass_change_detection().end_series();
        }
        let has_used_tool = (was_drawing && pen.stroke.is_none()) || request == PenRequest::Apply;
        if has_used_tool && std::mem::take(&mut pen.is_placing_ends) && pen.tool == Tool::Start {
            pen.tool = Tool::Cheese;
            notices.write(Notice::Passing(phrase!("read-place-cheese")));
        }
    }
}

impl Pen {
    /// What a click would change now.
    pub fn target(&self, maze: &Maze) -> Option<Target> {
        match self.guide {
            Guide::Pointer(at) if self.stroke.is_none() => self.tool.target_at(maze, at),
            Guide::Cursor => Some(Target::Cell(self.cursor)),
            _ => None,
        }
    }

    /// Carries out a request, and returns the edits to make or else advice for the player.
    fn obey(&mut self, request: PenRequest, maze: &Maze) -> Result<Vec<Edit>, Phrase> {
        Ok(match request {
            PenRequest::Choose(tool) if !tool.suits(maze) => return Err(tool.why_unsuited()),
            PenRequest::Choose(tool) => {
                self.tool = tool;
                Vec::new()
            }
            PenRequest::Press { at, erases } => {
                self.cursor = maze.grid().cell_at(at).unwrap_or(self.cursor);
                self.pick_up_key(maze);
                let tool = if erases { Tool::Eraser } else { self.tool };
                let (stroke, edits) = Stroke::begin(tool, self.key, maze, at);
                self.stroke = Some(stroke);
                edits
            }
            PenRequest::Point(at) => {
                self.guide = at.map_or(Guide::Nothing, Guide::Pointer);
                self.stroke
                    .as_mut()
                    .zip(at)
                    .map_or(Vec::new(), |(stroke, at)| stroke.reach(maze, at))
            }
            PenRequest::Release => {
                self.stroke.take().and_then(|stroke| stroke.end(maze)).into_iter().collect()
            }
            PenRequest::Step { direction, draws } => {
                self.guide = Guide::Cursor;
                let side = side_toward(maze, self.cursor, direction);
                side.map_or(Vec::new(), |side| self.step(maze, side, draws))
            }
            PenRequest::Apply => {
                self.guide = Guide::Cursor;
                self.pick_up_key(maze);
                vec![
                    self.tool
                        .toggle(maze, Target::Cell(self.cursor), self.key)
                        .ok_or(phrase!("edit-needs-side"))?,
                ]
            }
        })
    }

    /// Moves the cursor across `side`, drawing on the way if `draws`. A tool that works on sides
    /// acts on that side instead, and the cursor stays.
    fn step(&mut self, maze: &Maze, side: Side, draws: bool) -> Vec<Edit> {
        let (tool, from) = (self.tool, self.cursor);
        if draws && (tool.is_for_sides() || (tool == Tool::Eraser && is_barred(maze, from, side))) {
            return tool.toggle(maze, Target::Side(from, side), self.key).into_iter().collect();
        }
        self.cursor = maze.grid().step(from, side);
        let targets = [Target::Side(from, side), Target::Cell(self.cursor)];
        targets
            .into_iter()
            .filter(|_| draws)
            .filter_map(|target| tool.draw(target, self.key))
            .collect()
    }

    /// If a key lies at the cursor, makes it the one that the `Key` tool moves.
    fn pick_up_key(&mut self, maze: &Maze) {
        self.key = maze.gates().iter().position(|gate| gate.key == self.cursor).unwrap_or(self.key);
    }
}

fn side_toward(maze: &Maze, cell: Cell, direction: Direction) -> Option<Side> {
    let grid = maze.grid();
    let cosine = |next| (grid.centre(next) - grid.centre(cell)).unit().dot(direction.vector());
    let sides = grid.neighbours(cell).map(|(side, next)| (side, cosine(next)));
    sides
        .filter(|&(_, cosine)| cosine > REACH)
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(side, _)| side)
}

/// Keeps the pen's cursor, key and tool valid after an undo, or on another grid.
pub(super) fn suit_draft(mut pen: ResMut<Pen>, editor: Res<Editor>) {
    if editor.is_changed() {
        let maze = editor.draft().maze();
        pen.cursor = maze.grid().cell(pen.cursor.index()).unwrap_or(maze.start());
        pen.key = pen.key.min(maze.gates().len().saturating_sub(1));
        pen.tool = match pen.tool {
            tool if tool.suits(maze) => tool,
            Tool::Key => Tool::Piece(PieceKind::Gate),
            _ if maze.style().has_tiles() => Tool::Solid,
            _ => Tool::Wall,
        };
    }
}

/// Ends any stroke when the editor closes.
pub(super) fn lift(mut pen: ResMut<Pen>, mut editor: ResMut<Editor>) {
    (pen.stroke, pen.is_placing_ends) = (None, false);
    editor.bypass_change_detection().end_series();
}

/// The rule of each new piece whose kind has several variants, so that the player can be told which
/// one they have made.
fn new_variants<'a>(before: &'a Maze, after: &'a Maze) -> impl Iterator<Item = Rule> + 'a {
    let varied = after.pieces().iter().filter(|piece| piece.facts().rules.len() > 1);
    varied.filter(|piece| !before.pieces().of_kind(piece.kind()).contains(piece)).map(Rule::of)
}

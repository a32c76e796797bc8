//! The draft, which is the maze being drawn in the editor, and its undo history.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::text::{Notice, phrase},
    maze::{Cancelled, Dice, Shape, Size, draft::Draft, random_seed},
    platform::{Job, NextFrame},
};

/// The draft in the editor, with its name and where it came from. It is saved field by field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenDrawing {
    #[serde(with = "stored_draft")]
    pub draft: Draft,
    /// The name as it was typed, which may be empty.
    pub name: String,
    /// The name in "My mazes" that it was opened from, or last kept under.
    #[serde(default)]
    pub kept_as: Option<String>,
    /// Whether it has been changed since it was opened, and so could not be had again.
    pub is_changed: bool,
}

impl Default for OpenDrawing {
    fn default() -> Self {
        Self::unchanged(Draft::blank(Shape::Square, Draft::usual_size(Shape::Square)))
    }
}

impl OpenDrawing {
    pub(super) fn unchanged(draft: Draft) -> Self {
        Self { draft, name: String::new(), kept_as: None, is_changed: false }
    }
}

/// A kind of change that comes many times in a row, such as the edits of one stroke. Such a series
/// is undone as one step.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Series {
    Stroke,
    Resizing,
    Growing,
}

/// The drawing in the editor, with its undo and redo stacks.
#[derive(Resource, Default)]
pub struct Editor {
    drawing: OpenDrawing,
    past: Vec<Step>,
    future: Vec<Step>,
    /// The series that the last change belongs to, while more may join it.
    series: Option<Series>,
}

/// What an undo or a redo leads to.
struct Step {
    drawing: OpenDrawing,
    /// Whether it is another drawing. If not, the name stays as it has been typed since.
    is_other_drawing: bool,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum DraftRequest {
    /// Gives the drawing this name, as it is typed.
    Name(String),
    Undo,
    Redo,
    Resize(Size),
    /// Grows the rest of the maze. Asked again, it grows another in its place.
    Finish,
}

impl Editor {
    pub fn on(drawing: OpenDrawing) -> Self {
        Self { drawing, ..default() }
    }

    pub fn drawing(&self) -> &OpenDrawing {
        &self.drawing
    }

    pub fn draft(&self) -> &Draft {
        &self.drawing.draft
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Replaces the draft, as a step that can be undone. Returns whether it was any different.
    pub(super) fn change(&mut self, draft: Draft, series: Option<Series>) -> bool {
        let is_change = draft != self.drawing.draft;
        if is_change {
            self.step_to(OpenDrawing { draft, is_changed: true, ..self.drawing.clone() }, series);
        }
        is_change
    }

    /// Goes to another drawing. That can be undone.
    pub fn replace(&mut self, drawing: OpenDrawing) {
        if drawing != self.drawing {
            let drawing = std::mem::replace(&mut self.drawing, drawing);
            self.past.push(Step { drawing, is_other_drawing: true });
            self.future.clear();
            self.series = None;
        }
    }

    /// Notes that the drawing has been kept in "My mazes" under this name.
    pub(super) fn note_kept_as(&mut self, name: String) {
        (self.drawing.name, self.drawing.kept_as) = (name.clone(), Some(name));
    }

    pub(super) fn end_series(&mut self) {
        self.series = None;
    }

    /// Makes `drawing` current, with a new undo step unless it continues the current series.
    fn step_to(&mut self, drawing: OpenDrawing, series: Option<Series>) {
        let before = std::mem::replace(&mut self.drawing, drawing);
        let goes_on = std::mem::replace(&mut self.series, series) == series && series.is_some();
        if !goes_on {
            self.past.push(Step { drawing: before, is_other_drawing: false });
        }
        self.future.clear();
    }

    /// The draft as it was before this series began.
    fn before(&self, series: Series) -> &Draft {
        self.past
            .last()
            .filter(|_| self.series == Some(series))
            .map_or(self.draft(), |step| &step.drawing.draft)
    }

    /// Undoes one step if `is_back`, and otherwise redoes one.
    fn travel(&mut self, is_back: bool) {
        let (from, to) = if is_back {
            (&mut self.past, &mut self.future)
        } else {
            (&mut self.future, &mut self.past)
        };
        if let Some(Step { mut drawing, is_other_drawing }) = from.pop() {
            if !is_other_drawing {
                (drawing.name, drawing.kept_as) =
                    (self.drawing.name.clone(), self.drawing.kept_as.clone());
            }
            to.push(Step {
                drawing: std::mem::replace(&mut self.drawing, drawing),
                is_other_drawing,
            });
        }
        self.series = None;
    }
}

/// A maze that is being grown, and the draft that it is to replace.
#[derive(Default)]
pub(super) struct Growth {
    job: Option<Job<Result<Draft, Cancelled>>>,
    replaces: Option<Draft>,
}

pub(super) fn handle_requests(
    mut requests: MessageReader<DraftRequest>,
    mut editor: ResMut<Editor>,
    mut growth: Local<Growth>,
    mut notices: MessageWriter<Notice>,
    next_frame: Res<NextFrame>,
) {
    for request in requests.read().cloned() {
        match request {
            DraftRequest::Name(name) => editor.drawing.name = name,
            DraftRequest::Undo => editor.travel(true),
            DraftRequest::Redo => editor.travel(false),
            // Each resize starts from the draft as it was before the first, or a slider that went
            // down and up again would cut the drawing.
            DraftRequest::Resize(size) => {
                if let Some(draft) = editor.before(Series::Resizing).resized(size) {
                    let drawing = OpenDrawing { draft, ..editor.drawing.clone() };
                    editor.step_to(drawing, Some(Series::Resizing));
                }
            }
            DraftRequest::Finish => {
                let (draft, seed) = (
                    editor.before(Series::Growing).clone(),
                    Dice::from_text(&random_seed()).word(),
                );
                let job = Job::start(draft.work_to_grow(), move |progress| {
                    draft.grown(seed.into(), progress)
                });
                *growth = Growth { job: Some(job), replaces: Some(editor.draft().clone()) };
            }
        }
    }
    // A grown maze is dropped if the draft was changed while it grew.
    if let Some(Ok(grown)) = Job::finish(&mut growth.job, &next_frame)
        && growth.replaces.take().as_ref() == Some(editor.draft())
    {
        if grown == *editor.before(Series::Growing) {
            notices.write(Notice::Passing(phrase!("nothing-to-finish")));
        } else {
            editor.change(grown, Some(Series::Growing));
        }
    }
}

/// Serialises a `Draft`, for `#[serde(with)]`.
pub(super) mod stored_draft {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use crate::{
        game::level::StoredParts,
        maze::{Cell, Maze, draft::Draft},
    };

    #[derive(Serialize, Deserialize)]
    struct StoredDraft {
        maze: StoredParts,
        route: Vec<[Cell; 2]>,
    }

    pub fn serialize<S: Serializer>(draft: &Draft, serializer: S) -> Result<S::Ok, S::Error> {
        StoredDraft { maze: StoredParts::of(draft.maze()), route: draft.route().collect() }
            .serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Draft, D::Error> {
        let StoredDraft { maze, route } = StoredDraft::deserialize(deserializer)?;
        let maze = maze.parts().ok_or_else(|| D::Error::custom("the cells do not fit the grid"))?;
        let draft = Draft::of(&Maze::assemble(maze).map_err(D::Error::custom)?);
        Ok(draft.map_err(D::Error::custom)?.with_route(route))
    }
}

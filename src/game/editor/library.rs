//! The library, shown as "My mazes": drafts (mazes drawn in the editor) that were kept under a
//! name.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Editor, OpenDrawing, drawing::stored_draft};
use crate::{
    game::text::{Notice, Text, phrase, say},
    maze::draft::Draft,
};

/// How many deleted mazes and earlier versions can be brought back.
const MOST_DELETED: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedMaze {
    pub name: String,
    #[serde(with = "stored_draft")]
    pub draft: Draft,
}

impl NamedMaze {
    /// The longest name, in characters.
    pub const LONGEST_NAME: usize = 40;

    /// The drawing under its own name, or under `usual_name` if it has none. Saves hold only a
    /// draft's cells, so the recipe that generated it is dropped, and it equals its own saved copy.
    pub fn of(drawing: &OpenDrawing, usual_name: &str) -> Self {
        Self { name: tidy_name(&drawing.name, usual_name), draft: drawing.draft.without_recipe() }
    }
}

fn tidy_name(typed: &str, usual_name: &str) -> String {
    let name = if typed.trim().is_empty() { usual_name } else { typed.trim() };
    name.chars().take(NamedMaze::LONGEST_NAME).collect()
}

/// The kept mazes and the recently deleted ones, each with the newest last.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Library {
    mazes: Vec<NamedMaze>,
    deleted: Vec<NamedMaze>,
}

/// A change to the library. Saves apply changes to the file rather than overwrite it, so two
/// running copies of the game keep each other's work.
#[derive(Message, Clone, Debug)]
pub enum LibraryChange {
    Keep(NamedMaze),
    Rename(NamedMaze, String),
    Delete(NamedMaze),
    Restore(NamedMaze),
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum LibraryRequest {
    /// Keeps the draft under its name. If it was kept under that name before, the earlier version
    /// goes among the deleted. If only its name has changed, it is renamed.
    Keep,
    Open(String),
    Rename {
        old: String,
        new: String,
    },
    Delete(String),
    /// Brings back a deleted maze, by its place in [`Library::deleted`].
    Restore(usize),
}

impl Library {
    /// The kept mazes, newest first.
    pub fn mazes(&self) -> impl ExactSizeIterator<Item = &NamedMaze> {
        self.mazes.iter().rev()
    }

    /// The mazes that were deleted or replaced by a later version, newest first.
    pub fn deleted(&self) -> impl ExactSizeIterator<Item = &NamedMaze> {
        self.deleted.iter().rev()
    }

    /// Whether the draft is kept, or was deleted so lately that it can be brought back.
    pub fn has(&self, draft: &Draft) -> bool {
        let draft = draft.without_recipe();
        self.mazes.iter().chain(&self.deleted).any(|kept| kept.draft == draft)
    }

    /// Whether this drawing could not be had again if another took its place.
    pub fn would_lose(&self, drawing: &OpenDrawing) -> bool {
        drawing.is_changed && !self.has(&drawing.draft)
    }

    pub fn apply(&mut self, change: LibraryChange) {
        match change {
            LibraryChange::Keep(maze) => self.add(maze),
            LibraryChange::Rename(maze, name) => {
                if let Some(place) = self.mazes.iter().position(|kept| *kept == maze) {
                    self.mazes.remove(place);
                    self.mazes.insert(place, NamedMaze { name: self.free_name(&name), ..maze });
                }
            }
            LibraryChange::Delete(maze) => {
                self.mazes.retain(|kept| *kept != maze);
                self.deleted.retain(|deleted| *deleted != maze);
                self.deleted.push(maze);
                self.deleted.drain(..self.deleted.len().saturating_sub(MOST_DELETED));
            }
            LibraryChange::Restore(maze) => {
                self.deleted.retain(|deleted| *deleted != maze);
                self.add(maze);
            }
        }
    }

    fn named(&self, name: &str) -> Option<&NamedMaze> {
        self.mazes.iter().find(|kept| kept.name == name)
    }

    fn add(&mut self, maze: NamedMaze) {
        self.mazes.retain(|kept| *kept != maze);
        self.mazes.push(NamedMaze { name: self.free_name(&maze.name), ..maze });
    }

    /// `wanted`, with a number after it if it is taken.
    fn free_name(&self, wanted: &str) -> String {
        let (mut name, mut number) = (wanted.to_owned(), 1);
        while self.named(&name).is_some() {
            number += 1;
            name = format!("{wanted} {number}");
        }
        name
    }
}

/// Changes the library and the open drawing, and sends each change to the library as a message so
/// that it is saved.
#[derive(SystemParam)]
pub(super) struct LibraryKeeper<'w> {
    pub editor: ResMut<'w, Editor>,
    library: ResMut<'w, Library>,
    changes: MessageWriter<'w, LibraryChange>,
    pub notices: MessageWriter<'w, Notice>,
    text: Res<'w, Text>,
}

impl LibraryKeeper<'_> {
    /// Opens another drawing. If the current one would be lost, it is kept in the library first.
    pub fn open(&mut self, drawing: OpenDrawing) {
        if self.would_lose_draft_to(&drawing) {
            let name = self.add_draft();
            self.notices.write(Notice::Passing(phrase!("draft-kept-for-you", name = name)));
        }
        self.editor.replace(drawing);
    }

    /// Opens another drawing in place of an unwanted one, which goes among the deleted if it would
    /// otherwise be lost.
    pub fn discard_for(&mut self, drawing: OpenDrawing) {
        if self.would_lose_draft_to(&drawing) {
            self.change(LibraryChange::Delete(self.named_draft()));
        }
        self.editor.replace(drawing);
    }

    fn would_lose_draft_to(&self, next: &OpenDrawing) -> bool {
        *self.editor.draft() != next.draft && self.library.would_lose(self.editor.drawing())
    }

    fn named_draft(&self) -> NamedMaze {
        NamedMaze::of(self.editor.drawing(), &say!(self.text, "my-maze"))
    }

    /// Adds the draft to the library, and returns the name that it got.
    fn add_draft(&mut self) -> String {
        self.change(LibraryChange::Keep(self.named_draft()));
        let name = self.library.mazes().next().map(|kept| kept.name.clone()).unwrap_or_default();
        self.editor.note_kept_as(name.clone());
        name
    }

    fn keep(&mut self) {
        let maze = self.named_draft();
        let kept_as = self.editor.drawing().kept_as.as_ref();
        match kept_as.and_then(|name| self.library.named(name)).cloned() {
            Some(earlier) if earlier.draft == maze.draft => self.rename(earlier, &maze.name),
            Some(earlier) if earlier.name == maze.name => {
                self.change(LibraryChange::Delete(earlier));
                self.add_draft();
            }
            _ => _ = self.add_draft(),
        }
        // Keeping has given the drawing the name that it got in the library, which may have a number.
        let name = &self.editor.drawing().name;
        self.notices.write(Notice::Passing(phrase!("draft-kept", name = name)));
    }

    fn rename(&mut self, maze: NamedMaze, typed: &str) {
        let wanted = tidy_name(typed, &maze.name);
        let name = if wanted == maze.name { wanted } else { self.library.free_name(&wanted) };
        if self.editor.drawing().kept_as.as_ref() == Some(&maze.name) {
            self.editor.note_kept_as(name.clone());
        }
        self.change(LibraryChange::Rename(maze, name));
    }

    fn change(&mut self, change: LibraryChange) {
        self.library.apply(change.clone());
        self.changes.write(change);
    }
}

pub(super) fn handle_requests(
    mut requests: MessageReader<LibraryRequest>,
    mut keeper: LibraryKeeper,
) {
    for request in requests.read() {
        match request {
            LibraryRequest::Keep => keeper.keep(),
            LibraryRequest::Open(name) => {
                if let Some(NamedMaze { name, draft }) = keeper.library.named(name).cloned() {
                    keeper.open(OpenDrawing {
                        kept_as: Some(name.clone()),
                        name,
                        draft,
                        is_changed: false,
                    });
                }
            }
            LibraryRequest::Rename { old, new } => {
                if let Some(maze) = keeper.library.named(old).cloned() {
                    keeper.rename(maze, new);
                }
            }
            LibraryRequest::Delete(name) => {
                if let Some(maze) = keeper.library.named(name).cloned() {
                    keeper.change(LibraryChange::Delete(maze));
                }
            }
            LibraryRequest::Restore(place) => {
                let maze = keeper.library.deleted().nth(*place).cloned();
                if let Some(maze) = maze {
                    keeper.change(LibraryChange::Restore(maze));
                }
            }
        }
    }
}

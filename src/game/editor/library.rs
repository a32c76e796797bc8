//! "My mazes": drafts that were kept under a name.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Editor, Work, drawing::stored_draft};
use crate::{
    game::text::{Notice, Text, phrase, say},
    maze::draft::Draft,
};

/// How many deletions can be undone.
const MOST_DELETED: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedMaze {
    pub name: String,
    #[serde(with = "stored_draft")]
    pub draft: Draft,
}

impl NamedMaze {
    /// In characters.
    pub const LONGEST_NAME: usize = 40;
}

/// Saved as it stands. Both lists have their newest last.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Library {
    mazes: Vec<NamedMaze>,
    deleted: Vec<NamedMaze>,
}

/// Changes, and not the library, go to disk, so two copies of the game add up.
#[derive(Message, Clone, Debug)]
pub enum LibraryChange {
    Keep { maze: NamedMaze, replaces: Option<NamedMaze> },
    Delete(NamedMaze),
    Restore(NamedMaze),
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum LibraryRequest {
    /// The draft, under this name. Only the maze that it was opened from or kept as is replaced.
    Keep(String),
    Open(String),
    Delete(String),
    /// The maze that was deleted last.
    Restore,
}

impl Library {
    /// Newest first.
    pub fn mazes(&self) -> impl ExactSizeIterator<Item = &NamedMaze> {
        self.mazes.iter().rev()
    }

    pub fn last_deleted(&self) -> Option<&NamedMaze> {
        self.deleted.last()
    }

    /// Kept, or deleted so lately that it can be brought back.
    pub fn has(&self, draft: &Draft) -> bool {
        self.mazes.iter().chain(&self.deleted).any(|kept| kept.draft == *draft)
    }

    pub fn apply(&mut self, change: LibraryChange) {
        match change {
            LibraryChange::Keep { maze, replaces } => {
                self.mazes.retain(|kept| Some(kept) != replaces.as_ref());
                self.add(maze);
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

    /// With a number after its name, if that is taken.
    fn add(&mut self, mut maze: NamedMaze) {
        let stem = maze.name.clone();
        let mut numbered = (2..).map(|number: usize| format!("{stem} {number}"));
        if self.named(&stem).is_some() {
            maze.name = numbered.find(|name| self.named(name).is_none()).unwrap_or_default();
        }
        self.mazes.push(maze);
    }
}

/// Changes the library, and says so for the saves.
#[derive(SystemParam)]
pub(super) struct LibraryEditor<'w> {
    pub editor: ResMut<'w, Editor>,
    library: ResMut<'w, Library>,
    changes: MessageWriter<'w, LibraryChange>,
    pub notices: MessageWriter<'w, Notice>,
    text: Res<'w, Text>,
}

impl LibraryEditor<'_> {
    /// A draft that could not be had again is kept first.
    pub fn open(&mut self, work: Work) {
        if self.would_lose_draft_to(&work) {
            let name = self.keep(self.editor.work().name.clone(), None);
            self.notices.write(Notice::Passing(phrase!("draft-kept-for-you", name = name)));
        }
        self.editor.replace(work);
    }

    /// The same for a draft that was not wanted, which goes among the deleted.
    pub fn discard_for(&mut self, work: Work) {
        if self.would_lose_draft_to(&work) {
            self.change(LibraryChange::Delete(self.draft_named(self.editor.work().name.clone())));
        }
        self.editor.replace(work);
    }

    fn would_lose_draft_to(&self, next: &Work) -> bool {
        let Work { draft, is_changed, .. } = self.editor.work();
        *is_changed && *draft != next.draft && !self.library.has(draft)
    }

    fn draft_named(&self, name: String) -> NamedMaze {
        let name = if name.is_empty() { say!(self.text, "my-maze") } else { name };
        NamedMaze { name, draft: self.editor.draft().without_code() }
    }

    /// Returns the name that it got.
    fn keep(&mut self, name: String, replaces: Option<NamedMaze>) -> String {
        self.change(LibraryChange::Keep { maze: self.draft_named(name), replaces });
        let name = self.library.mazes().next().map(|kept| kept.name.clone()).unwrap_or_default();
        self.editor.rename(name.clone());
        name
    }

    fn change(&mut self, change: LibraryChange) {
        self.library.apply(change.clone());
        self.changes.write(change);
    }
}

pub(super) fn handle_requests(
    mut requests: MessageReader<LibraryRequest>,
    mut keeper: LibraryEditor,
) {
    for request in requests.read() {
        match request {
            LibraryRequest::Keep(typed) => {
                let name: String = typed.trim().chars().take(NamedMaze::LONGEST_NAME).collect();
                let replaces =
                    keeper.library.named(&name).filter(|_| name == keeper.editor.work().name);
                let name = keeper.keep(name, replaces.cloned());
                keeper.notices.write(Notice::Passing(phrase!("draft-kept", name = name)));
            }
            LibraryRequest::Open(name) => {
                if let Some(NamedMaze { name, draft }) = keeper.library.named(name).cloned() {
                    keeper.open(Work { name, ..Work::unchanged(draft) });
                }
            }
            LibraryRequest::Delete(name) => {
                let maze = keeper.library.named(name).cloned();
                maze.into_iter().for_each(|maze| keeper.change(LibraryChange::Delete(maze)));
            }
            LibraryRequest::Restore => {
                let maze = keeper.library.last_deleted().cloned();
                maze.into_iter().for_each(|maze| keeper.change(LibraryChange::Restore(maze)));
            }
        }
    }
}

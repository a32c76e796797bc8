//! Which of the pictures that mazes were read from are kept. They may be the player's own
//! photographs, so none stays longer than it is needed, and all can be removed.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::SaveWriter;
use crate::game::{
    editor::{Editor, Library},
    level::{LevelInfo, Original, OriginalChange, OriginalOpened, Originals},
    progress::History,
    schedule::AddRequest,
};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<RemovePictures>().add_observer(keep_opened_picture);
    app.add_systems(PreUpdate, remove_pictures);
}

/// Asks for every picture to be removed from the saves.
#[derive(Message, Clone, Copy, Debug)]
pub struct RemovePictures;

/// Changes the pictures that are kept, here and in the saves.
#[derive(SystemParam)]
pub(super) struct PicturesKeeper<'w> {
    originals: ResMut<'w, Originals>,
    writer: ResMut<'w, SaveWriter>,
}

impl PicturesKeeper<'_> {
    pub fn list(&self) -> &[Original] {
        self.originals.list()
    }

    pub fn change(&mut self, change: OriginalChange) {
        self.originals.apply(&change);
        self.writer.unsent.originals.push(change);
    }
}

/// Keeps a newly opened picture. The earlier ones are removed, unless a run or a drawing needs
/// them.
fn keep_opened_picture(
    opened: On<OriginalOpened>,
    mut pictures: PicturesKeeper,
    (history, level): (Res<History>, Option<Res<LevelInfo>>),
    (library, editor): (Res<Library>, Res<Editor>),
) {
    for original in pictures.list().to_vec() {
        let mazes = history.mazes().chain(level.as_ref().map(|level| &level.stored));
        let drafts = library.mazes().map(|maze| &maze.draft).chain([editor.draft()]);
        if !original.is_needed_by(mazes, drafts) {
            pictures.change(OriginalChange::Remove(original));
        }
    }
    pictures.change(OriginalChange::Add(opened.0.clone()));
}

fn remove_pictures(mut requests: MessageReader<RemovePictures>, mut pictures: PicturesKeeper) {
    if requests.read().count() > 0 {
        for original in pictures.list().to_vec() {
            pictures.change(OriginalChange::Remove(original));
        }
    }
}

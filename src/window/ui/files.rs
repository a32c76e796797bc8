//! Choosing a file, and what is then done with it.

use std::path::PathBuf;

use bevy_egui::egui::Context;

use super::{model::Model, share::offers_solution, state::Form};
use crate::{
    formats::Format,
    game::{
        export::{Export, ExportRequest},
        level::MazeRequest,
        save::TransferRequest,
    },
    platform::{Choice, Chooser, Wanted},
};

#[derive(Clone, Copy)]
pub enum Purpose {
    Maze,
    Mask,
    /// With the number of mazes.
    Export(Format, usize),
    Booklet,
    SaveProgress,
    LoadProgress,
}

pub struct Dialog {
    purpose: Purpose,
    chooser: Chooser,
}

impl Dialog {
    pub fn open(purpose: Purpose, model: &Model) -> Self {
        let wanted = match purpose {
            Purpose::Export(format, 2..) if format.is_picture() => {
                Wanted::NumberedFiles { stem: "maze", extension: format.extension() }
            }
            Purpose::Export(format, _) => {
                Wanted::FileToSave(format!("maze.{}", format.extension()))
            }
            Purpose::Booklet => Wanted::FileToSave("mazes.pdf".into()),
            Purpose::SaveProgress => Wanted::FileToSave("scurry-progress.json".into()),
            Purpose::Maze | Purpose::Mask | Purpose::LoadProgress => Wanted::FileToOpen,
        };
        Self { purpose, chooser: Chooser::open(wanted, |key| model.say(key)) }
    }
}

/// Says whether a dialog covers the window.
pub fn show(context: &Context, model: &Model, form: &mut Form) -> bool {
    let Some(Dialog { purpose, chooser }) = &mut form.state.dialog else { return false };
    let (choice, purpose) = (chooser.show(context), *purpose);
    form.state.dialog.take_if(|_| !matches!(choice, Choice::Waiting));
    if let Choice::Picked(path) = choice {
        match purpose {
            Purpose::Maze => form.ask(Some(MazeRequest::OpenFile(path))),
            Purpose::Mask => form.ask(Some(MazeRequest::OpenMask(path))),
            Purpose::Export(_, count) => export(path, count, model, form),
            Purpose::Booklet => {
                form.state.overlay = None;
                form.ask(Some(ExportRequest::Booklet(path, form.state.booklet.booklet.clone())))
            }
            Purpose::SaveProgress => form.ask(Some(TransferRequest::Save(path))),
            Purpose::LoadProgress => form.ask(Some(TransferRequest::Load(path))),
        }
    }
    Chooser::IS_MODAL
}

fn export(path: PathBuf, count: usize, model: &Model, form: &mut Form) {
    let mut options = form.state.export.clone();
    // The switch keeps its state, unseen, for the formats that show it.
    options.solution &= offers_solution(options.format);
    // The page shows a width in pixels for pictures, and none for a PDF.
    options.wall_width = options.wall_width.filter(|_| options.format.is_picture());
    if let Some(name) = model.draft_name().filter(|_| options.title.is_empty() && count == 1) {
        options.title = name.into();
    }
    form.ask(Some(ExportRequest::Start(Export { path, options, count })));
}

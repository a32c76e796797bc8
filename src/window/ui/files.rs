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
    platform::{Choice, Chooser},
};

#[derive(Clone, Copy)]
pub enum Purpose {
    Maze,
    Mask,
    Export(Format),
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
        let name = match purpose {
            Purpose::Export(format) => Some(format!("maze.{}", format.extension())),
            Purpose::Booklet => Some("mazes.pdf".into()),
            Purpose::SaveProgress => Some("scurry-progress.json".into()),
            Purpose::Maze | Purpose::Mask | Purpose::LoadProgress => None,
        };
        Self { purpose, chooser: Chooser::open(name.as_deref(), |key| model.say(key)) }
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
            Purpose::Export(_) => export(path, model, form),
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

fn export(path: PathBuf, model: &Model, form: &mut Form) {
    let mut options = form.state.export.clone();
    // Each control keeps its state, unseen, for the formats that show it.
    let count = if options.format == Format::Pdf { 1 } else { form.state.export_count as usize };
    options.solution &= offers_solution(options.format);
    if let Some(name) = model.draft_name().filter(|_| options.title.is_empty() && count == 1) {
        options.title = name.into();
    }
    form.ask(Some(ExportRequest::Start(Export { path, options, count })));
}

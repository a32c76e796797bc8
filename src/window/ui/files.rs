//! The dialog for choosing a file.

use bevy_egui::egui::{Align2, Context, Vec2, vec2};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};

use super::{model::Model, share::offers_solution, state::Form};
use crate::{
    formats::Format,
    game::{
        export::{Export, ExportRequest},
        level::MazeRequest,
    },
};

#[derive(Clone, Copy)]
pub enum Purpose {
    Maze,
    Mask,
    Export(Format),
}

pub struct Dialog {
    purpose: Purpose,
    dialog: FileDialog,
}

impl Dialog {
    pub fn open(purpose: Purpose, model: &Model) -> Self {
        let mut dialog = FileDialog::new()
            .labels(labels(model))
            .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
            .resizable(false)
            .show_menu_button(false)
            .show_pinned_folders(false)
            // Its field is dark in every theme.
            .show_search(false)
            // A sleeping game would not notice a thread finishing.
            .load_via_thread(false);
        if let Purpose::Export(format) = purpose {
            dialog = dialog.default_file_name(&format!("maze.{}", format.extension()));
            dialog.save_file();
        } else {
            dialog.pick_file();
        }
        Self { purpose, dialog }
    }
}

/// Says whether a dialog is open.
pub fn show(context: &Context, model: &Model, form: &mut Form) -> bool {
    let Some(Dialog { purpose, dialog }) = &mut form.state.dialog else { return false };
    let size = vec2(720.0, 420.0).min(context.viewport_rect().size() - vec2(50.0, 90.0));
    let config = dialog.config_mut();
    (config.default_size, config.min_size, config.max_size) = (size, size, Some(size));
    dialog.update(context);
    let (picked, purpose) = (dialog.take_picked(), *purpose);
    if *dialog.state() != DialogState::Open {
        form.state.dialog = None;
    }
    match purpose {
        Purpose::Maze => form.ask(picked.map(MazeRequest::OpenFile)),
        Purpose::Mask => form.ask(picked.map(MazeRequest::OpenMask)),
        Purpose::Export(_) => {
            let (mut options, count) =
                (form.state.export.clone(), form.state.export_count as usize);
            // The switch keeps its state, unseen, for the formats that show it.
            options.solution &= offers_solution(options.format);
            if let Some(name) =
                model.draft_name().filter(|_| options.title.is_empty() && count == 1)
            {
                options.title = name.into();
            }
            form.ask(picked.map(|path| ExportRequest::Start(Export { path, options, count })));
        }
    }
    true
}

fn labels(model: &Model) -> FileDialogLabels {
    FileDialogLabels {
        title_select_file: model.say("dialog-open"),
        title_save_file: model.say("dialog-save"),
        open_button: model.say("dialog-open"),
        save_button: model.say("dialog-save"),
        cancel: model.say("cancel"),
        cancel_button: model.say("cancel"),
        overwrite: model.say("dialog-replace"),
        overwrite_file_modal_text: model.say("dialog-replace-question"),
        heading_places: model.say("dialog-places"),
        heading_devices: model.say("dialog-drives"),
        heading_removable_devices: model.say("dialog-removable"),
        home_dir: model.say("dialog-home"),
        desktop_dir: model.say("dialog-desktop"),
        documents_dir: model.say("dialog-documents"),
        downloads_dir: model.say("dialog-downloads"),
        audio_dir: model.say("dialog-music"),
        pictures_dir: model.say("dialog-pictures"),
        videos_dir: model.say("dialog-videos"),
        selected_file: model.say("dialog-file"),
        file_name: model.say("dialog-file"),
        err_empty_folder_name: model.say("dialog-name-empty"),
        err_empty_file_name: model.say("dialog-name-empty"),
        err_directory_exists: model.say("dialog-name-taken"),
        err_file_exists: model.say("dialog-name-taken"),
        ..Default::default()
    }
}

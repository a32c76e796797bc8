//! The dialog for choosing a file.

use bevy_egui::egui::{Align2, Context, Vec2, vec2};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};

use super::{desk::Form, scene::Scene};
use crate::{
    formats::Format,
    game::{export::Export, request::Request},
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
    pub fn open(purpose: Purpose, scene: &Scene) -> Self {
        let mut dialog = FileDialog::new()
            .labels(labels(scene))
            .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
            .resizable(false)
            .show_menu_button(false)
            .show_pinned_folders(false)
            .show_devices(false)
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
pub fn show(context: &Context, form: &mut Form) -> bool {
    let Some(Dialog { purpose, dialog }) = &mut form.desk.dialog else { return false };
    let size = vec2(720.0, 420.0).min(context.viewport_rect().size() - vec2(50.0, 90.0));
    let config = dialog.config_mut();
    (config.default_size, config.min_size, config.max_size) = (size, size, Some(size));
    dialog.update(context);
    let picked = dialog.take_picked().map(|path| match purpose {
        Purpose::Maze => Request::OpenFile(path),
        Purpose::Mask => Request::OpenMask(path),
        Purpose::Export(_) => Request::Export(Export {
            path,
            options: form.desk.export.clone(),
            count: form.desk.export_count as usize,
        }),
    });
    if *dialog.state() != DialogState::Open {
        form.desk.dialog = None;
    }
    form.requests.extend(picked);
    true
}

fn labels(scene: &Scene) -> FileDialogLabels {
    FileDialogLabels {
        title_select_file: scene.say("dialog-open"),
        title_save_file: scene.say("dialog-save"),
        open_button: scene.say("dialog-open"),
        save_button: scene.say("dialog-save"),
        cancel: scene.say("cancel"),
        cancel_button: scene.say("cancel"),
        overwrite: scene.say("dialog-replace"),
        overwrite_file_modal_text: scene.say("dialog-replace-question"),
        heading_places: scene.say("dialog-places"),
        heading_removable_devices: scene.say("dialog-drives"),
        home_dir: scene.say("dialog-home"),
        desktop_dir: scene.say("dialog-desktop"),
        documents_dir: scene.say("dialog-documents"),
        downloads_dir: scene.say("dialog-downloads"),
        audio_dir: scene.say("dialog-music"),
        pictures_dir: scene.say("dialog-pictures"),
        videos_dir: scene.say("dialog-videos"),
        selected_file: scene.say("dialog-file"),
        file_name: scene.say("dialog-file"),
        err_empty_folder_name: scene.say("dialog-name-empty"),
        err_empty_file_name: scene.say("dialog-name-empty"),
        err_directory_exists: scene.say("dialog-name-taken"),
        err_file_exists: scene.say("dialog-name-taken"),
        ..Default::default()
    }
}

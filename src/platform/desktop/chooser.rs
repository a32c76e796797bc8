//! The dialog for choosing a file.

use std::path::Path;

use bevy_egui::egui::{Align2, Context, Vec2, vec2};
use directories::UserDirs;
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};

use crate::platform::{Choice, Wanted};

pub struct Chooser {
    dialog: FileDialog,
    /// What to ask for, until the dialog has been opened in its folder.
    wanted: Option<Wanted>,
    /// The extension to add to the chosen name, when the dialog suggested a name without one.
    extension: Option<&'static str>,
}

impl Chooser {
    /// Whether the dialog is drawn inside the game's window, and takes its keys and clicks.
    pub const IS_MODAL: bool = true;

    /// Opens the dialog. `say` translates a message's key into the player's language.
    pub fn open(wanted: Wanted, say: impl Fn(&'static str) -> String) -> Self {
        let dialog = FileDialog::new()
            .labels(labels(&say))
            .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
            .resizable(false)
            .show_menu_button(false)
            .show_pinned_folders(false)
            // The search field is dark in every theme, so it is hidden.
            .show_search(false)
            // A sleeping game would not notice a thread finishing.
            .load_via_thread(false);
        Self { dialog, wanted: Some(wanted), extension: None }
    }

    /// Starts in `folder` if that is still there, and otherwise in the user's documents. The working
    /// directory would not do, since an app that was double-clicked may have been started in `/`.
    fn start(&mut self, wanted: Wanted, folder: &str) {
        let user = UserDirs::new();
        let usual =
            user.iter().flat_map(|user| [user.document_dir(), Some(user.home_dir())]).flatten();
        let config = self.dialog.config_mut();
        if let Some(first) = [Path::new(folder)].into_iter().chain(usual).find(|path| path.is_dir())
        {
            config.initial_directory = first.into();
        }
        match wanted {
            Wanted::FileToOpen => return self.dialog.pick_file(),
            Wanted::FileToSave(name) => config.default_file_name = name,
            // No file gets this very name, so the dialog must not ask about replacing one.
            Wanted::NumberedFiles { stem, extension } => {
                (config.default_file_name, self.extension) = (stem.into(), Some(extension));
            }
        }
        self.dialog.save_file();
    }

    /// Draws the dialog for this frame, and returns what the player has chosen so far. `folder` is where
    /// it opens, and becomes the folder of the file that is picked.
    pub fn show(&mut self, context: &Context, folder: &mut String) -> Choice {
        if let Some(wanted) = self.wanted.take() {
            self.start(wanted, folder);
        }
        let size = vec2(720.0, 420.0).min(context.viewport_rect().size() - vec2(50.0, 90.0));
        let config = self.dialog.config_mut();
        (config.default_size, config.min_size, config.max_size) = (size, size, Some(size));
        self.dialog.update(context);
        let picked = self.dialog.take_picked();
        if let Some(parent) = picked.as_deref().and_then(Path::parent).and_then(Path::to_str) {
            *folder = parent.into();
        }
        match picked {
            Some(path)
                if let Some(extension) = self.extension
                    && path.extension().is_none_or(|typed| typed != extension) =>
            {
                Choice::Picked(path.with_added_extension(extension))
            }
            Some(path) => Choice::Picked(path),
            None if *self.dialog.state() == DialogState::Open => Choice::Waiting,
            None => Choice::Cancelled,
        }
    }
}

fn labels(say: impl Fn(&'static str) -> String) -> FileDialogLabels {
    FileDialogLabels {
        title_select_file: say("dialog-open"),
        title_save_file: say("dialog-save"),
        open_button: say("dialog-open"),
        save_button: say("dialog-save"),
        cancel: say("cancel"),
        cancel_button: say("cancel"),
        overwrite: say("dialog-replace"),
        overwrite_file_modal_text: say("dialog-replace-question"),
        heading_places: say("dialog-places"),
        heading_devices: say("dialog-drives"),
        heading_removable_devices: say("dialog-removable"),
        home_dir: say("dialog-home"),
        desktop_dir: say("dialog-desktop"),
        documents_dir: say("dialog-documents"),
        downloads_dir: say("dialog-downloads"),
        audio_dir: say("dialog-music"),
        pictures_dir: say("dialog-pictures"),
        videos_dir: say("dialog-videos"),
        selected_file: say("dialog-file"),
        file_name: say("dialog-file"),
        err_empty_folder_name: say("dialog-name-empty"),
        err_empty_file_name: say("dialog-name-empty"),
        err_directory_exists: say("dialog-name-taken"),
        err_file_exists: say("dialog-name-taken"),
        ..Default::default()
    }
}

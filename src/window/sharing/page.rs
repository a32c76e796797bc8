//! The panel's "Share and print" page. It copies and opens codes, which are short texts that
//! rebuild a maze, and it opens and saves mazes as files.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Local, Res, ResMut},
};
use bevy_egui::egui::{Button, Key, Label, Ui};

use super::{
    print::{localise, page_choices},
    typed_code::TypedCode,
};
use crate::{
    art::Drawing,
    formats::{CellSize, ExportOptions, Format, WallWidth},
    game::{
        editor::Editor,
        export::{Export, ExportJob, ExportRequest},
        level::{MazeRequest, Originals},
        progress::challenge_of,
        save::RemovePictures,
        text::{Phrase, phrase, say},
    },
    maze::{Bounded, Code, Maze, Pack, PackEntry, Shape, draft::Finding},
    platform::{PasteRequest, Wanted},
    window::kit::{
        buttons::PictureButton,
        dialog::Dialog,
        form::Form,
        model::{Model, Play},
        navigation::Overlay,
        prose::{Prose, Tip},
        style::bold,
        widgets::{self, note, quiet, wide_button},
    },
};

const FORMATS: [Format; 7] =
    [Format::Pdf, Format::Png, Format::Svg, Format::Text, Format::Json, Format::Tiles, Format::Csv];
/// Nobody would read out a longer code, so only its beginning is shown.
const LONGEST_SHOWN: usize = 100;
const MOST_MAZES: u32 = 1000;
/// The slider for the number of mazes stops here. A larger number has to be typed.
const USUAL_MAZES: u32 = 48;

/// The choices on the page about the file to save.
pub struct ExportChoices {
    options: ExportOptions,
    /// How many mazes to write.
    count: u32,
}

impl Default for ExportChoices {
    fn default() -> Self {
        Self {
            options: ExportOptions { format: Format::Pdf, ..ExportOptions::default() },
            count: 1,
        }
    }
}

/// The page, with the choices made on it so far.
#[derive(SystemParam)]
pub struct SharePage<'w, 's> {
    code: ResMut<'w, TypedCode>,
    choices: Local<'s, ExportChoices>,
    /// The pictures that mazes were read from, which the game keeps until they are removed here.
    originals: Res<'w, Originals>,
    export_job: Res<'w, ExportJob>,
    editor: Res<'w, Editor>,
}

impl SharePage<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui, play: &Play, model: &Model, form: &mut Form) {
        let maze = shown(play, model);
        // A drawing is sent as a pack of one, so that its name goes with it.
        let is_drawing = model.editing.is_some() || play.is_draft;
        let name = if is_drawing { self.editor.drawing().name.clone() } else { String::new() };
        self.codes(ui, maze, name, model, form);
        if model.editing.is_none() && play.player.victory.is_some() {
            let challenge = PictureButton::new(Drawing::FlagIcon, model.say("copy-challenge"))
                .at_least(0.0, 30.0);
            if challenge.show_wide(ui, model).clicked() {
                copy_challenge(ui, play, form);
            }
        }
        if wide_button(ui, Button::new(model.say("open-file")), 30.0)
            .tip(model.say("open-file-tip"))
            .clicked()
        {
            form.navigation.dialog =
                Some(Dialog::open(Wanted::FileToOpen, model, MazeRequest::OpenFile));
        }
        let kept_pictures = self.originals.list().len();
        if kept_pictures > 0 {
            let words = say!(model.text, "remove-pictures", count = kept_pictures);
            let button =
                wide_button(ui, Button::new(words), 30.0).tip(model.say("remove-pictures-tip"));
            form.ask_if(button.clicked(), RemovePictures);
        }
        if model.editing.is_none()
            && wide_button(ui, Button::new(model.say("make-booklet")), 30.0).clicked()
        {
            form.navigation.overlay = Some(Overlay::Booklet(None));
        }
        ui.add_space(6.0);
        self.export(ui, maze, model, form);
    }

    /// Shows the maze's code, the buttons that copy and paste one, and a field to type one in.
    fn codes(&mut self, ui: &mut Ui, maze: &Maze, name: String, model: &Model, form: &mut Form) {
        let code = maze.code().map(|code| code.to_string());
        ui.prose(quiet(model.say("code")));
        match &code {
            Some(code) if code.len() <= LONGEST_SHOWN => _ = ui.prose(bold(code).size(15.0)),
            Some(code) => _ = ui.add(Label::new(bold(code).size(15.0)).truncate()),
            None => note(ui, model.say("no-code")),
        }
        if code.is_some() && is_unwinnable(model) {
            note(ui, model.say("code-unwinnable"));
        }
        let words =
            if form.options.site().is_some() { model.say("copy-link") } else { model.say("copy") };
        ui.columns_const(|[left, right]| {
            let copy = left
                .add_enabled_ui(code.is_some(), |ui| wide_button(ui, Button::new(words), 30.0))
                .inner;
            if let Some(code) = copy.clicked().then(|| maze.code()).flatten() {
                let named = Pack::new("", vec![PackEntry { code: code.clone(), name }])
                    .ok()
                    .filter(|pack| !pack.is_bare_code());
                left.ctx().copy_text(
                    form.options.shared(named.map_or(code.to_string(), |pack| pack.token())),
                );
                form.mention(if is_unwinnable(model) {
                    phrase!("copied-unwinnable")
                } else {
                    phrase!("copied")
                });
            }
            form.ask_if(
                wide_button(right, Button::new(model.say("paste")), 30.0).clicked(),
                PasteRequest,
            );
        });
        let field = widgets::limited_field(
            ui,
            model.say("play-a-code"),
            &mut self.code.0,
            model.say("code-hint"),
            Code::LONGEST_TEXT,
        );
        form.ask_if(
            field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)),
            MazeRequest::OpenCode(self.code.0.clone()),
        );
    }

    /// Shows the choice of a file format, and whichever other choices that format has.
    fn export(&mut self, ui: &mut Ui, maze: &Maze, model: &Model, form: &mut Form) {
        let (ExportChoices { options, count }, palette) = (&mut *self.choices, model.palette);
        let format = widgets::menu(
            ui,
            model.say("save-as"),
            &options.format,
            FORMATS,
            |format| model.text.name("format", format),
            |&format| obstacle(format, maze).is_none(),
        );
        options.format = format.unwrap_or(options.format);

        // A PDF from this page has one maze, since a PDF of many is made as a booklet.
        if options.format == Format::Pdf {
            let hint = model.draft_name().map_or_else(|| model.say("title-hint"), str::to_owned);
            page_choices(ui, options, &mut form.options, hint, model);
        } else {
            let title = model.say("maze-count");
            *count = widgets::number(ui, palette, title, *count, 1..=MOST_MAZES, USUAL_MAZES)
                .unwrap_or(*count);
            note(ui, say!(model.text, "maze-count-about", count = count));
        }
        if options.format.is_picture() {
            let cell = widgets::number(
                ui,
                palette,
                model.say("cell-size"),
                options.cell_size.get(),
                CellSize::RANGE,
                100,
            );
            options.cell_size = cell.map_or(options.cell_size, Bounded::clamped);
            let wall = widgets::number(
                ui,
                palette,
                model.say("wall-width"),
                options.picture_wall_width(),
                WallWidth::RANGE,
                20,
            );
            options.wall_width = wall.map(Bounded::clamped).or(options.wall_width);
        }
        if offers_solution(options.format) {
            options.solution = widgets::switch(ui, model.say("with-solution"), options.solution)
                .unwrap_or(options.solution);
        }
    }

    /// Shows the button that saves the file. It stands at the panel's foot, so that it stays in
    /// view while the choices above it scroll.
    pub fn save_button(&mut self, ui: &mut Ui, model: &Model, form: &mut Form) {
        let Some(play) = &model.play else { return };
        let ExportChoices { options, count } = &mut *self.choices;
        let obstacle = obstacle(options.format, shown(play, model));
        if let Some(reason) = &obstacle {
            note(ui, model.text.say(reason));
        }
        let can_save = self.export_job.progress().is_none() && obstacle.is_none();
        let save = PictureButton::new(Drawing::PrinterIcon, model.say("save-file"));
        if save.at_least(ui.available_width(), 36.0).show_if(can_save, ui, model).clicked() {
            localise(options, model, &form.options);
            // A PDF hides the count, which may still hold the value chosen for another format.
            let count = if options.format == Format::Pdf { 1 } else { *count as usize };
            form.navigation.dialog = Some(export_dialog(options.clone(), count, model));
        }
    }
}

fn offers_solution(format: Format) -> bool {
    !matches!(format, Format::Json | Format::Csv)
}

/// Copies a challenge, a text that holds the maze and this run for a friend to beat. It then tells
/// the player that it was copied, or why it could not be.
pub fn copy_challenge(ui: &Ui, play: &Play, form: &mut Form) {
    let copied = challenge_of(play.maze, play.player.run)
        .map(|challenge| ui.ctx().copy_text(form.options.shared(challenge)));
    form.mention(copied.err().unwrap_or(phrase!("challenge-copied")));
}

/// Whether the editor is open on a maze that was checked and found to have no win.
fn is_unwinnable(model: &Model) -> bool {
    let Some(editing) = &model.editing else { return false };
    let finding = editing.check.finding_on(editing.editor.draft());
    finding.is_some_and(|finding| {
        !matches!(finding, Finding::Winnable { .. } | Finding::TooManyStates)
    })
}

/// Returns the reason why this format cannot hold the maze, or `None` if it can.
fn obstacle(format: Format, maze: &Maze) -> Option<Phrase> {
    if format.is_text() && maze.grid().shape() != Shape::Square {
        Some(phrase!("export-not-square"))
    } else if format.is_text() && !maze.is_plain() {
        Some(phrase!("export-extras"))
    } else {
        None
    }
}

/// Returns the maze on screen: the one in the editor if that is open, or else the one in play.
fn shown<'a>(play: &'a Play, model: &'a Model) -> &'a Maze {
    model.editing.as_ref().map_or(play.maze, |editing| editing.editor.draft().maze())
}

/// Returns a file dialog that asks where `count` mazes are to go, and then starts writing them.
fn export_dialog(mut options: ExportOptions, count: usize, model: &Model) -> Dialog {
    // A choice keeps its value while it is hidden, so drop those that this format does not show.
    options.solution &= offers_solution(options.format);
    options.wall_width = options.wall_width.filter(|_| options.format.is_picture());
    if let Some(name) = model.draft_name()
        && options.title.is_empty()
        && count == 1
    {
        options.title = name.into();
    }

    let extension = options.format.extension();
    let wanted = if count > 1 && options.format.is_picture() {
        Wanted::NumberedFiles { stem: "maze", extension }
    } else {
        Wanted::FileToSave(format!("maze.{extension}"))
    };
    Dialog::open(wanted, model, move |path| {
        ExportRequest::Start(Export { path, options: options.clone(), count })
    })
}

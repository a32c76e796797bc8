//! The class list of a booklet of name mazes, which is typed, pasted or read from a file.

use std::path::PathBuf;

use bevy::prelude::{App, Message, MessageReader, MessageWriter, PreUpdate, ResMut, Resource};
use bevy_egui::egui::{Button, Margin, ScrollArea, TextEdit, Ui};

use crate::{
    formats,
    game::text::{Explain, Notice, phrase},
    platform::{Wanted, open_file},
    window::kit::{
        dialog::Dialog,
        form::Form,
        model::Model,
        prose::Prose,
        widgets::{quiet, wide_button},
    },
};

/// The most characters that the field takes, which is enough for the longest list.
const LONGEST_LIST: usize = 6_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClassList>().add_message::<OpenClassList>().add_systems(PreUpdate, open);
}

/// The text of the field. It is a resource so that both the field and a file can change it.
#[derive(Resource, Default)]
pub struct ClassList(pub String);

#[derive(Message)]
pub struct OpenClassList(pub PathBuf);

pub(super) fn show(ui: &mut Ui, list: &mut ClassList, model: &Model, form: &mut Form) {
    let label = ui.prose(quiet(model.say("names")));
    ScrollArea::vertical().id_salt("names").max_height(130.0).show(ui, |ui| {
        let field = TextEdit::multiline(&mut list.0)
            .char_limit(LONGEST_LIST)
            .desired_rows(5)
            .margin(Margin::symmetric(11, 6));
        ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
    });
    if wide_button(ui, Button::new(model.say("names-open")), 30.0).clicked() {
        form.navigation.dialog =
            Some(Dialog::open(Wanted::FileToOpen, model, OpenClassList).keeping_overlay());
    }
}

/// Fills the field from a file. A file that is no list leaves what was typed as it is.
fn open(
    mut requests: MessageReader<OpenClassList>,
    mut list: ResMut<ClassList>,
    mut notices: MessageWriter<Notice>,
) {
    for OpenClassList(path) in requests.read() {
        let names = open_file(path).map_err(|error| error.explain()).and_then(|file| {
            let text = formats::text_of(&file).or(Err(phrase!("list-encoding", line = 1)))?;
            formats::class_list(&text).map_err(|error| error.explain())
        });
        match names {
            Ok(names) => {
                list.0 = names.iter().map(|name| as_row(name)).collect::<Vec<_>>().join("\n")
            }
            Err(problem) => _ = notices.write(Notice::Passing(problem)),
        }
    }
}

/// A name as a row that reads back as one cell.
fn as_row(name: &str) -> String {
    if name.contains([',', '"']) {
        format!("\"{}\"", name.replace('"', "\"\""))
    } else {
        name.to_owned()
    }
}

//! "My mazes", each with a small picture.

use bevy::platform::collections::HashMap;
use bevy_egui::egui::{
    Align, Color32, ColorImage, Context, Label, Layout, Sense, Stroke, StrokeKind, TextureHandle,
    TextureId, TextureOptions, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::{
    buttons::PictureButton,
    cards,
    model::{Editing, Model},
    overlays::scrolled,
    pictures::WHOLE,
    state::Form,
    widgets::{clicked_afresh, note},
};
use crate::{
    art::Drawing,
    formats,
    game::{
        editor::{LibraryRequest, NamedMaze},
        text::say,
    },
    maze::draft::Draft,
};

// In points.
const PICTURE: f32 = 150.0;
const SPACE: f32 = 14.0;
const MOST_COLUMNS: f32 = 5.0;

/// By name, with the draft that each was painted from.
#[derive(Default)]
pub struct Thumbnails(HashMap<String, (Draft, TextureHandle)>);

impl Thumbnails {
    fn of(&mut self, maze: &NamedMaze, context: &Context) -> Option<TextureId> {
        let side = (PICTURE * context.pixels_per_point()).round() as usize;
        if self
            .0
            .get(&maze.name)
            .is_none_or(|(draft, texture)| *draft != maze.draft || texture.size()[0] != side)
        {
            let pixels = formats::thumbnail(maze.draft.maze(), side as u32)?;
            let image = ColorImage::from_rgba_premultiplied([side; 2], pixels.data());
            let texture = context.load_texture("thumbnail", image, TextureOptions::LINEAR);
            self.0.insert(maze.name.clone(), (maze.draft.clone(), texture));
            // A new texture may reach the GPU a frame late.
            context.request_repaint();
        }
        self.0.get(&maze.name).map(|(_, texture)| texture.id())
    }
}

pub fn show(ui: &mut Ui, room: Vec2, editing: &Editing, model: &Model, form: &mut Form) {
    let columns = ((room.x + SPACE) / (PICTURE + SPACE)).clamp(1.0, MOST_COLUMNS).floor();
    ui.set_width(columns * (PICTURE + SPACE) - SPACE);
    cards::line(ui, 36.0, |ui| heading(ui, editing, model, form));
    let mazes: Vec<_> = editing.library.mazes().collect();
    if mazes.is_empty() {
        note(ui, model.say("no-mazes"));
    }
    scrolled(ui, room.y - 44.0, |ui| {
        ui.spacing_mut().item_spacing = vec2(SPACE, 4.0);
        for row in mazes.chunks(columns as usize) {
            ui.horizontal(|ui| {
                row.iter().for_each(|maze| _ = ui.vertical(|ui| entry(ui, maze, model, form)))
            });
            ui.add_space(6.0);
        }
    });
}

fn heading(ui: &mut Ui, editing: &Editing, model: &Model, form: &mut Form) {
    ui.heading(model.say("my-mazes"));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let close = PictureButton::new(Drawing::CloseIcon, model.say("close")).with_words(false);
        form.state.overlay.take_if(|_| close.show(ui, model).clicked());
        if let Some(deleted) = editing.library.last_deleted() {
            let words = say!(model.text, "restore-maze", name = deleted.name);
            let restore = PictureButton::new(Drawing::UndoIcon, words)
                .with_words(ui.available_width() > 500.0);
            form.ask_if(restore.show(ui, model).clicked(), LibraryRequest::Restore);
        }
    });
}

fn entry(ui: &mut Ui, maze: &NamedMaze, model: &Model, form: &mut Form) {
    ui.set_width(PICTURE);
    let (place, picture) = ui.allocate_exact_size(Vec2::splat(PICTURE), Sense::click());
    picture.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Button,
            true,
            say!(model.text, "open-maze", name = maze.name),
        )
    });
    if ui.is_rect_visible(place)
        && let Some(texture) = form.state.thumbnails.of(maze, ui.ctx())
    {
        ui.painter().image(texture, place, WHOLE, Color32::WHITE);
    }
    let rim = if picture.hovered() { model.palette.action } else { model.palette.rim };
    ui.painter().rect_stroke(place, 3, Stroke::new(2.5, rim), StrokeKind::Inside);
    if picture.clicked() {
        form.ask(Some(LibraryRequest::Open(maze.name.clone())));
        (form.state.overlay, form.state.name) = (None, None);
    }
    ui.allocate_ui_with_layout(vec2(PICTURE, 30.0), Layout::right_to_left(Align::Center), |ui| {
        let delete =
            PictureButton::new(Drawing::BinIcon, say!(model.text, "delete-maze", name = maze.name));
        let is_deleted =
            clicked_afresh(&delete.with_words(false).at_least(30.0, 30.0).show(ui, model));
        form.ask_if(is_deleted, LibraryRequest::Delete(maze.name.clone()));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(&maze.name).truncate())
        });
    });
}

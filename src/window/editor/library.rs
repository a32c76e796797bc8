//! The "My mazes" overlay. It lists the mazes that the player has drawn and kept, each with a small
//! picture, and under them the deleted ones that can still be brought back.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::Local};
use bevy_egui::egui::{
    Align, Color32, ColorImage, Context, Label, Layout, Margin, Response, Sense, Stroke,
    StrokeKind, TextEdit, TextureHandle, TextureId, TextureOptions, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use crate::{
    art::Drawing,
    formats,
    game::{
        editor::{LibraryRequest, NamedMaze},
        text::say,
    },
    maze::draft::Draft,
    window::kit::{
        buttons::PictureButton,
        cards::scrolled,
        form::Form,
        model::{Editing, Model},
        overlay,
        pictures::WHOLE,
        prose::{Prose, Tip},
        widgets::{clicked_afresh, least_target, note, quiet},
    },
};

// These two lengths are in points.
const PICTURE: f32 = 140.0;
const SPACE: f32 = 14.0;
const MOST_COLUMNS: f32 = 5.0;

/// A maze's index in one of the two lists.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Slot {
    Kept(usize),
    Deleted(usize),
}

/// A cache of the small pictures. Each is stored with the maze that it was painted from, in order
/// to tell when it is out of date.
#[derive(Default)]
pub struct Thumbnails(HashMap<Slot, (Draft, TextureHandle)>);

impl Thumbnails {
    /// Returns the texture for a maze, painting it first if there is none or it is out of date.
    fn of(&mut self, slot: Slot, draft: &Draft, context: &Context) -> Option<TextureId> {
        let side = (PICTURE * context.pixels_per_point()).round() as usize;
        let is_current = self
            .0
            .get(&slot)
            .is_some_and(|(painted, texture)| painted == draft && texture.size()[0] == side);
        if !is_current {
            let pixels = formats::thumbnail(draft.maze(), side as u32)?;
            let image = ColorImage::from_rgba_premultiplied([side; 2], pixels.data());
            let texture = context.load_texture("thumbnail", image, TextureOptions::LINEAR);
            self.0.insert(slot, (draft.clone(), texture));
            // A new texture may reach the GPU a frame late.
            context.request_repaint();
        }
        self.0.get(&slot).map(|(_, texture)| texture.id())
    }
}

/// The overlay, with what it remembers between frames.
#[derive(SystemParam)]
pub struct LibraryOverlay<'s> {
    thumbnails: Local<'s, Thumbnails>,
    /// The index of the kept maze that is being renamed, and what has been typed.
    renaming: Local<'s, Option<(usize, String)>>,
}

impl LibraryOverlay<'_> {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        room: Vec2,
        editing: &Editing,
        model: &Model,
        form: &mut Form,
    ) {
        let columns = ((room.x + SPACE) / (PICTURE + SPACE)).clamp(1.0, MOST_COLUMNS).floor();
        ui.set_width((columns * (PICTURE + SPACE) - SPACE).max(room.x.min(2.0 * PICTURE)));
        overlay::heading(ui, &model.say("my-mazes"), None, model, form);
        let library = editing.library;
        scrolled(ui, room.y - overlay::HEADING, |ui| {
            ui.spacing_mut().item_spacing = vec2(SPACE, 4.0);
            if library.mazes().len() == 0 {
                note(ui, model.say("no-mazes"));
            }
            in_rows(ui, library.mazes(), columns as usize, |ui, place, maze| {
                self.kept_maze(ui, place, maze, model, form)
            });
            if library.deleted().len() > 0 {
                ui.separator();
                ui.prose(quiet(model.say("deleted-mazes")));
                in_rows(ui, library.deleted(), columns as usize, |ui, place, maze| {
                    self.deleted_maze(ui, place, maze, model, form)
                });
            }
        });
    }

    /// Shows a kept maze: its picture, which opens it, its name, and a button that deletes it.
    fn kept_maze(
        &mut self,
        ui: &mut Ui,
        place: usize,
        maze: &NamedMaze,
        model: &Model,
        form: &mut Form,
    ) {
        let open = say!(model.text, "open-maze", name = maze.name);
        if self.picture(ui, Slot::Kept(place), maze, open, model).clicked() {
            form.ask(Some(LibraryRequest::Open(maze.name.clone())));
            form.navigation.overlay = None;
        }
        ui.allocate_ui_with_layout(
            vec2(PICTURE, 30.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                let delete = PictureButton::new(
                    Drawing::BinIcon,
                    say!(model.text, "delete-maze", name = maze.name),
                );
                let is_deleted =
                    clicked_afresh(&delete.with_words(false).at_least(30.0, 30.0).show(ui, model));
                form.ask_if(is_deleted, LibraryRequest::Delete(maze.name.clone()));
                self.name_field(ui, place, &maze.name, model, form);
            },
        );
    }

    /// Shows the field that renames a maze with each letter. A half-typed name may be empty or
    /// belong to another maze, so until it loses the focus the field shows what was typed, and not
    /// the name that the maze was given.
    fn name_field(
        &mut self,
        ui: &mut Ui,
        place: usize,
        name: &str,
        model: &Model,
        form: &mut Form,
    ) {
        let typed = self.renaming.take_if(|(renamed, _)| *renamed == place);
        let mut typed = typed.map_or_else(|| name.to_owned(), |(_, new)| new);
        let field = TextEdit::singleline(&mut typed)
            .char_limit(NamedMaze::LONGEST_NAME)
            .margin(Margin::symmetric(6, 5))
            .vertical_align(Align::Center)
            .min_size(least_target(ui))
            .desired_width(f32::INFINITY);
        let label = say!(model.text, "rename-maze", name = name);
        let field = ui.add(field);
        field.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, &label));
        form.ask_if(
            field.changed(),
            LibraryRequest::Rename { old: name.to_owned(), new: typed.clone() },
        );
        if field.has_focus() {
            *self.renaming = Some((place, typed));
        }
        field.tip(label);
    }

    /// Shows a deleted maze, whose picture is a button that brings it back.
    fn deleted_maze(
        &mut self,
        ui: &mut Ui,
        place: usize,
        maze: &NamedMaze,
        model: &Model,
        form: &mut Form,
    ) {
        let restore = say!(model.text, "restore-maze", name = maze.name);
        let picture = self.picture(ui, Slot::Deleted(place), maze, restore.clone(), model);
        form.ask_if(clicked_afresh(&picture), LibraryRequest::Restore(place));
        picture.tip(restore);
        ui.add(Label::new(quiet(&maze.name)).truncate());
    }

    /// Shows a maze's picture as a button. A deleted maze is faint until it is hovered over.
    fn picture(
        &mut self,
        ui: &mut Ui,
        slot: Slot,
        maze: &NamedMaze,
        label: String,
        model: &Model,
    ) -> Response {
        ui.set_width(PICTURE);
        let (place, button) = ui.allocate_exact_size(Vec2::splat(PICTURE), Sense::click());
        button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
        if ui.is_rect_visible(place)
            && let Some(texture) = self.thumbnails.of(slot, &maze.draft, ui.ctx())
        {
            let is_faint = matches!(slot, Slot::Deleted(_)) && !button.hovered();
            let tint = Color32::WHITE.gamma_multiply(if is_faint { 0.5 } else { 1.0 });
            ui.painter().image(texture, place, WHOLE, tint);
        }
        let rim = if button.hovered() { model.palette.action } else { model.palette.rim };
        ui.painter().rect_stroke(place, 3, Stroke::new(2.5, rim), StrokeKind::Inside);
        button
    }
}

/// Lays the mazes out in a grid, and calls `show_maze` with the index of each.
fn in_rows<'a>(
    ui: &mut Ui,
    mazes: impl Iterator<Item = &'a NamedMaze>,
    columns: usize,
    mut show_maze: impl FnMut(&mut Ui, usize, &NamedMaze),
) {
    let mazes: Vec<_> = mazes.enumerate().collect();
    for row in mazes.chunks(columns) {
        ui.horizontal(|ui| {
            for &(place, maze) in row {
                ui.vertical(|ui| show_maze(ui, place, maze));
            }
        });
        ui.add_space(6.0);
    }
}

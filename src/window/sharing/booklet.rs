//! The overlay that makes a booklet, a PDF of many mazes to print. It has the choices for the
//! booklet, and a preview of its pages.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Local, Res, ResMut},
};
use bevy_egui::egui::{
    Align, Color32, ColorImage, Frame, Layout, Margin, Rect, Sense, Stroke, StrokeKind,
    TextureHandle, TextureOptions, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::{
    booklet_choices,
    class_list::{self, ClassList},
    print::localise,
};
use crate::{
    art::Drawing,
    game::{
        export::{Booklet, Contents, ExportJob, ExportRequest, PagePreview, PreviewRequest},
        level::PackId,
        progress::Records,
    },
    maze::random_seed,
    platform::Wanted,
    window::kit::{
        buttons::PictureButton,
        cards::{self, scrolled},
        dialog::Dialog,
        form::Form,
        model::Model,
        pictures::WHOLE,
        prose::Prose,
        settings::ShownSettings,
        widgets::note,
    },
};

// These lengths are in points.
const CONTROLS: f32 = 330.0;
const LARGEST_PAGE: f32 = 640.0;
const SPACE: f32 = 18.0;
const SCROLL_BAR: i8 = 10;
/// The height of the heading, and of the room for the buttons under the preview.
const BAR: f32 = 44.0;

/// What the overlay remembers between frames.
#[derive(Default)]
pub struct BookletForm {
    pub booklet: Booklet,
    /// The page that the preview shows, counted from 0.
    page: usize,
    /// The preview's texture, with the value that `PagePreview::count` had when it was made.
    texture: Option<(u64, TextureHandle)>,
}

/// The overlay, with the choices made in it so far.
#[derive(SystemParam)]
pub struct BookletOverlay<'w, 's> {
    choices: Local<'s, BookletForm>,
    preview: Res<'w, PagePreview>,
    export: Res<'w, ExportJob>,
    settings: ShownSettings<'w>,
    records: Res<'w, Records>,
    class_list: ResMut<'w, ClassList>,
}

impl BookletOverlay<'_, '_> {
    /// Shows the overlay, with the preview beside the controls if there is room, or else above
    /// them.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        pack: Option<PackId>,
        room: Vec2,
        model: &Model,
        form: &mut Form,
    ) {
        let booklet = &mut self.choices.booklet;
        match pack.and_then(|id| self.records.packs.get(id)) {
            Some(kept) => booklet.contents = Contents::Pack(kept.pack.clone()),
            None if matches!(booklet.contents, Contents::Pack(_)) => {
                booklet.contents = Contents::Story
            }
            None => {}
        }
        booklet.names.clone_from(&self.class_list.0);
        let height = (room.y - BAR - 8.0).min(LARGEST_PAGE + BAR);
        let page_side = (room.x - CONTROLS - SPACE).min(height - BAR);
        let is_beside = page_side >= 200.0;
        ui.set_width(if is_beside { CONTROLS + SPACE + page_side } else { room.x });
        cards::line(ui, BAR, |ui| self.heading(ui, model, form));
        localise(&mut self.choices.booklet.options, model, &form.options);
        if is_beside {
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = SPACE;
                let column = Layout::top_down(Align::Min);
                ui.allocate_ui_with_layout(vec2(CONTROLS, height), column, |ui| {
                    ui.spacing_mut().item_spacing.x = 8.0;
                    beside_scroll_bar(ui, height, |ui| self.controls(ui, model, form));
                });
                ui.vertical(|ui| self.pages(ui, page_side, model, form));
            });
        } else {
            beside_scroll_bar(ui, height, |ui| {
                self.pages(ui, ui.available_width().min(0.45 * height), model, form);
                self.controls(ui, model, form);
            });
        }
    }

    /// Shows the title, and the buttons that save the booklet and close the overlay.
    fn heading(&mut self, ui: &mut Ui, model: &Model, form: &mut Form) {
        ui.heading(model.say("booklet"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let close =
                PictureButton::new(Drawing::CloseIcon, model.say("close")).with_words(false);
            form.navigation.overlay.take_if(|_| close.show(ui, model).clicked());
            let can_save =
                self.export.progress().is_none() && !matches!(self.preview.page, Some(Err(_)));
            let save =
                PictureButton::new(Drawing::PrinterIcon, model.say("save-booklet")).primary(true);
            if save.within(ui.available_width() - 12.0, ui).show_if(can_save, ui, model).clicked() {
                let booklet = self.choices.booklet.clone();
                let request = move |path| ExportRequest::Booklet(path, booklet.clone());
                let dialog = Dialog::open(Wanted::FileToSave("mazes.pdf".into()), model, request);
                form.navigation.dialog = Some(dialog);
            }
        });
    }

    fn controls(&mut self, ui: &mut Ui, model: &Model, form: &mut Form) {
        let booklet = &mut self.choices.booklet;
        if booklet_choices::contents(ui, booklet, model) {
            self.choices.page = 0;
        }
        let booklet = &mut self.choices.booklet;
        if booklet.contents == Contents::Names {
            class_list::show(ui, &mut self.class_list, model, form);
        }
        booklet_choices::mazes(ui, booklet, model);
        booklet_choices::pages(ui, booklet, model, form);
    }

    /// Shows the preview of one page, fitted to a square with sides of length `side`, over the
    /// buttons that turn the pages. It asks the game for a new picture whenever the choices change.
    fn pages(&mut self, ui: &mut Ui, side: f32, model: &Model, form: &mut Form) {
        let BookletForm { booklet, page, .. } = &mut *self.choices;
        let last = booklet.page_count(&self.settings.get()).saturating_sub(1);
        *page = last.min(*page);
        let pixels = (side * ui.pixels_per_point()).round() as u32;
        let request = PreviewRequest { booklet: booklet.clone(), page: *page, pixels };
        let is_wanted = !self.preview.has_begun(&request, &self.settings.get())
            && self.settings.making().is_none();
        form.ask_if(is_wanted, request);

        let state = &mut *self.choices;
        let (room, picture) =
            ui.allocate_exact_size(vec2(ui.available_width(), side), Sense::hover());
        picture.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Image, true, model.say("page-preview"))
        });
        paint_page(ui, room, side, state, &self.preview, model);
        cards::line(ui, 36.0, |ui| {
            ui.spacing_mut().item_spacing.x = 8.0;
            let button = |icon, words| PictureButton::new(icon, model.say(words)).with_words(false);
            let earlier =
                button(Drawing::BackIcon, "earlier-page").show_if(state.page > 0, ui, model);
            ui.prose(format!("{} / {}", state.page + 1, last + 1));
            let later =
                button(Drawing::NextIcon, "later-page").show_if(state.page < last, ui, model);
            state.page = state.page + usize::from(later.clicked()) - usize::from(earlier.clicked());
            if state.booklet.options.solution && ui.available_width() > 270.0 {
                note(ui, model.say("then-answers"));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let other = button(Drawing::DiceIcon, "other-mazes");
                if !matches!(state.booklet.contents, Contents::Pack(_))
                    && other.with_words(ui.available_width() > 150.0).show(ui, model).clicked()
                {
                    state.booklet.seed = random_seed();
                }
            });
        });
    }
}

/// Shows scrolling contents with a margin for the scroll bar, which floats and would otherwise lie
/// over the controls.
fn beside_scroll_bar(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().inner_margin(Margin { right: SCROLL_BAR, ..Margin::ZERO });
    scrolled(ui, height, |ui| frame.show(ui, contents).inner);
}

/// Paints the latest picture of the page, or words that say why there is none.
fn paint_page(
    ui: &mut Ui,
    room: Rect,
    side: f32,
    state: &mut BookletForm,
    preview: &PagePreview,
    model: &Model,
) {
    ui.painter().rect_filled(room, 8, model.palette.well);
    let picture = match &preview.page {
        Some(Ok(picture)) => picture,
        other => {
            let words = match other {
                Some(Err(problem)) => model.text.say(problem),
                _ => model.say("making"),
            };
            let inside = UiBuilder::new().max_rect(room.shrink(SPACE));
            ui.new_child(inside).centered_and_justified(|ui| ui.prose(words));
            return;
        }
    };
    // Drop the texture once a newer picture has been finished.
    state.texture.take_if(|(count, _)| *count != preview.count);
    let (_, texture) = state.texture.get_or_insert_with(|| {
        // A new texture may reach the GPU a frame late.
        ui.ctx().request_repaint();
        let image = ColorImage::from_rgba_premultiplied(picture.size, &picture.pixels);
        (preview.count, ui.ctx().load_texture("page", image, TextureOptions::LINEAR))
    });
    let size = texture.size_vec2() * (side / texture.size_vec2().max_elem());
    let place = Rect::from_center_size(room.center(), size);
    // Start on a whole point, so that thin lines are less blurred.
    let place = place.translate(place.min.round() - place.min);
    let tint = Color32::from_gray(if preview.is_busy() { 240 } else { 255 });
    ui.painter().image(texture.id(), place, WHOLE, tint);
    ui.painter().rect_stroke(place, 0, Stroke::new(1.0, model.palette.rim), StrokeKind::Inside);
}

//! The overlay that asks where a pictured maze starts and ends. The player taps the picture twice, or
//! just confirms the ends that seem likely.

use bevy::{
    ecs::system::SystemParam,
    prelude::{DetectChanges, Local, Res, World},
};
use bevy_egui::egui::{
    Align, Color32, ColorImage, Context, Id, Key, Layout, Modal, Pos2, Rect, Sense, Stroke,
    TextureHandle, TextureOptions, Ui, Vec2, WidgetInfo, WidgetType, emath::RectTransform, pos2,
    vec2,
};

use crate::{
    art::Drawing,
    game::level::{MazeRequest, OpenQuestion, PictureQuestion, Pixel},
    window::kit::{
        buttons::PictureButton, cards, form::Form, model::Model, pictures::WHOLE, prose::Prose,
        widgets::note,
    },
};

// These lengths are in points.
const MARGIN: i8 = 10;
const MARKER: f32 = 30.0;
const BUTTON: f32 = 40.0;
const WIDEST: f32 = 900.0;
const CLOSEST_ZOOM: f32 = 12.0;
/// How far an arrow key moves an end, as a share of the part of the picture that is in view.
const KEY_STEP: f32 = 0.015;

/// The drawing of each end, its button's caption, and the question that asks for it.
const ENDS: [(Drawing, &str, &str); 2] = [
    (Drawing::MOUSE, "question-mouse-button", "question-mouse"),
    (Drawing::Cheese, "question-cheese-button", "question-cheese"),
];

#[derive(SystemParam)]
pub struct QuestionOverlay<'w, 's> {
    question: Res<'w, OpenQuestion>,
    answer: Local<'s, Option<Answer>>,
}

/// How far the player has got with answering.
pub struct Answer {
    texture: Option<TextureHandle>,
    ends: [Option<Pixel>; 2],
    /// The index of the end that the next tap places.
    next: usize,
    /// The part of the picture that is in view, in its pixels.
    view: Rect,
}

impl QuestionOverlay<'_, '_> {
    /// Shows the open question, and returns whether there is one.
    pub fn show(&mut self, context: &Context, model: &Model, form: &mut Form) -> bool {
        let Some(question) = &self.question.0 else {
            *self.answer = None;
            return false;
        };
        self.answer.take_if(|_| self.question.is_changed());
        let answer = self.answer.get_or_insert_with(|| Answer::begin(question, context));
        let room = (context.viewport_rect().size() - Vec2::splat(4.0 * f32::from(MARGIN)))
            .max(Vec2::splat(60.0));
        let modal = Modal::new(Id::new("picture question"))
            .frame(cards::card_frame(model.palette).inner_margin(MARGIN));
        let shown = modal.show(context, |ui| answer.show(ui, room, question, model, form));
        // A tap that misses the picture must not throw the question away, so only Escape does.
        if shown.inner || context.input(|input| input.key_pressed(Key::Escape)) {
            form.requests.push(|world: &mut World| world.insert_resource(OpenQuestion(None)));
        }
        true
    }
}

impl Answer {
    fn begin(question: &PictureQuestion, context: &Context) -> Self {
        let texture = question.shown_pixels().map(|pixels| {
            let size = [pixels.width(), pixels.height()].map(|side| side as usize);
            context.load_texture(
                "question",
                ColorImage::from_rgba_unmultiplied(size, &pixels),
                TextureOptions::LINEAR,
            )
        });
        // A new texture may reach the GPU a frame late.
        context.request_repaint();
        // The first tap is always the start, whatever has been placed already.
        Self { texture, ends: question.picture.ends, next: 0, view: whole(question) }
    }

    /// Returns whether the player has finished with the question.
    fn show(
        &mut self,
        ui: &mut Ui,
        room: Vec2,
        question: &PictureQuestion,
        model: &Model,
        form: &mut Form,
    ) -> bool {
        ui.set_width(room.x.min(WIDEST));
        let (top, mut is_done) = (ui.cursor().top(), false);
        let is_complete = self.ends.iter().all(Option::is_some);
        cards::line(ui, 36.0, |ui| {
            ui.heading(model.say(if is_complete { "question-confirm" } else { ENDS[self.next].2 }));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let close = PictureButton::new(Drawing::CloseIcon, model.say("close"));
                is_done = close.with_words(false).show(ui, model).clicked();
            });
        });
        let mut remarks: Vec<_> =
            question.remarks.iter().map(|remark| model.text.say(remark)).collect();
        // The reason for asking comes first, and stands out from the rest.
        ui.prose(remarks.drain(..1.min(remarks.len())).collect::<String>());
        if question.has_walls {
            remarks.insert(0, model.say("question-walls"));
        }
        remarks.insert(0, model.say("question-how"));
        note(ui, remarks.join(" "));
        let used = ui.cursor().top() - top + BUTTON + 2.0 * ui.spacing().item_spacing.y;
        self.picture(ui, (room.y - used).max(60.0), question, model);

        ui.columns(3, |columns| {
            for (end, (drawing, caption, _)) in ENDS.into_iter().enumerate() {
                let button =
                    PictureButton::new(drawing, model.say(caption)).chosen(self.next == end);
                if button.at_least(0.0, BUTTON).show_wide(&mut columns[end], model).clicked() {
                    self.next = end;
                }
            }
            let play = PictureButton::new(Drawing::PlayIcon, model.say("play-it")).primary(true);
            let play = play.at_least(columns[2].available_width(), BUTTON);
            let has_enter = columns[2].input(|input| input.key_pressed(Key::Enter))
                && columns[2].memory(|memory| memory.focused().is_none());
            if play.show_if(is_complete, &mut columns[2], model).clicked()
                || (is_complete && has_enter)
            {
                let mut picture = question.picture.clone();
                picture.ends = self.ends;
                form.ask(Some(MazeRequest::OpenPicture(picture)));
                is_done = true;
            }
        });
        is_done
    }

    /// Shows the picture with its two ends, at most `height` tall. A tap places an end, a pinch or the
    /// wheel zooms, and a drag pans.
    fn picture(&mut self, ui: &mut Ui, height: f32, question: &PictureQuestion, model: &Model) {
        let whole = whole(question);
        let size = whole.size() * (vec2(ui.available_width(), height) / whole.size()).min_elem();
        let (space, _) = ui.allocate_exact_size(vec2(ui.available_width(), size.y), Sense::hover());
        let place = Rect::from_center_size(space.center(), size);
        let response = ui.interact(place, ui.id().with("picture"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Image, true, model.say("question-picture"))
        });
        let to_picture = RectTransform::from_to(place, self.view);

        if let Some(pointer) = response.hover_pos() {
            let zoom =
                ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp());
            let zoom = zoom.clamp(
                self.view.width() / whole.width(),
                (CLOSEST_ZOOM * self.view.width() / whole.width()).max(1.0),
            );
            let fixed = to_picture * pointer;
            self.view = Rect::from_min_size(
                fixed + (self.view.min - fixed) / zoom,
                self.view.size() / zoom,
            );
        }
        let corner = self.view.min - response.drag_delta() * to_picture.scale();
        self.view = Rect::from_min_size(
            corner.min(whole.max - self.view.size()).max(Pos2::ZERO),
            self.view.size(),
        );
        if let Some(tap) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            self.put(to_picture * tap, whole);
            self.next = 1 - self.next;
        }
        self.obey_keys(ui, whole);

        let painter = ui.painter_at(place);
        let to_screen = RectTransform::from_to(self.view, place);
        if let Some(texture) = &self.texture {
            painter.image(texture.id(), to_screen.transform_rect(whole), WHOLE, Color32::WHITE);
        }
        let painter = ui.painter_at(place.expand(MARKER / 2.0));
        for (end, (drawing, ..)) in self.ends.iter().zip(ENDS) {
            if let Some(centre) = end.map(|pixel| to_screen * middle_of(pixel)) {
                painter.circle(
                    centre,
                    0.55 * MARKER,
                    Color32::WHITE.gamma_multiply(0.8),
                    Stroke::new(2.5, model.palette.action),
                );
                model.pictures.paint(
                    drawing,
                    &painter,
                    Rect::from_center_size(centre, Vec2::splat(0.85 * MARKER)),
                );
            }
        }
    }

    /// The arrow keys move the end that is being placed, and Space goes on to the other.
    fn obey_keys(&mut self, ui: &Ui, whole: Rect) {
        if ui.memory(|memory| memory.focused().is_some()) {
            return;
        }
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        let steps = vec2(
            presses(Key::ArrowRight) - presses(Key::ArrowLeft),
            presses(Key::ArrowDown) - presses(Key::ArrowUp),
        );
        if steps != Vec2::ZERO {
            let from = self.ends[self.next].map_or(self.view.center(), middle_of);
            self.put(from + steps * (KEY_STEP * self.view.size().max_elem()).max(1.0), whole);
        }
        if presses(Key::Space) > 0.0 {
            self.next = 1 - self.next;
        }
    }

    fn put(&mut self, at: Pos2, whole: Rect) {
        let Pos2 { x, y } = whole.shrink(0.5).clamp(at);
        self.ends[self.next] = Some([x as u32, y as u32]);
    }
}

fn whole(question: &PictureQuestion) -> Rect {
    Rect::from_min_size(Pos2::ZERO, question.size.map(|side| side as f32).into())
}

fn middle_of([x, y]: Pixel) -> Pos2 {
    pos2(x as f32 + 0.5, y as f32 + 0.5)
}

//! The controls that make a pack, from My mazes or from the settings of free play.

use bevy_egui::egui::{Align2, ProgressBar, Stroke, Ui, vec2};

use super::parts::thumbnail;
use crate::{
    art::Drawing,
    game::{editor::Library, progress::PackOrder, text::say},
    maze::{Levels, PackEntry, Settings, pack::limits::LONGEST_NAME, random_seed},
    window::kit::{
        buttons::PictureButton,
        cards,
        form::Form,
        model::Model,
        overlay::{self, paint_line},
        prose::Tip,
        style::{bold, bold_font},
        widgets::{self, note},
    },
};

const MOST_NEW: u32 = 100;
/// The slider for the number of mazes stops here. A larger number has to be typed.
const USUAL_NEW: u32 = 20;
const TILE: f32 = 120.0;
/// The height of the button that makes the pack, with the space above it.
const FOOT: f32 = 56.0;

#[derive(Clone, Copy, PartialEq)]
enum Source {
    New,
    Drawings,
}

/// The choices that have been made so far.
pub struct NewPackForm {
    title: String,
    source: Source,
    count: u32,
    /// With `None`, every maze has the level of free play.
    levels: Option<Levels>,
    /// The drawings that were picked, in order.
    picked: Vec<PackEntry>,
}

impl Default for NewPackForm {
    fn default() -> Self {
        Self {
            title: String::new(),
            source: Source::New,
            count: 5,
            levels: None,
            picked: Vec::new(),
        }
    }
}

impl NewPackForm {
    /// `progress` says how far along a pack is that is being made.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        height: f32,
        (library, settings): (&Library, &Settings),
        progress: Option<f32>,
        model: &Model,
        form: &mut Form,
    ) {
        let level = settings.level().get();
        let levels = self.levels.unwrap_or(Levels::new(level, level));
        let height = (height - FOOT).clamp(60.0, 420.0);
        cards::scrolled(ui, height, |ui| {
            ui.set_min_height(height);
            widgets::limited_field(
                ui,
                model.say("title"),
                &mut self.title,
                model.say("pack-title-hint"),
                LONGEST_NAME,
            );
            let name = |source| {
                model.say(if source == Source::New { "pack-from-new" } else { "my-mazes" })
            };
            self.source = widgets::segments(
                ui,
                model.palette,
                self.source,
                &[Source::New, Source::Drawings],
                name,
            )
            .unwrap_or(self.source);
            match self.source {
                Source::New => self.new_mazes(ui, levels, settings, model),
                Source::Drawings => self.drawings(ui, library, model),
            }
        });

        if let Some(share) = progress {
            ui.add(ProgressBar::new(share).desired_height(44.0).text(model.say("making")));
            return;
        }
        let count =
            if self.source == Source::New { self.count as usize } else { self.picked.len() };
        let make =
            PictureButton::new(Drawing::TickIcon, say!(model.text, "pack-make", count = count))
                .primary(true);
        if make.at_least(ui.available_width(), 44.0).show_if(count > 0, ui, model).clicked() {
            let title = self.title.clone();
            form.ask(Some(match self.source {
                Source::New => PackOrder::New {
                    title,
                    settings: Settings { seed: random_seed(), ..settings.clone() },
                    count,
                    levels,
                },
                Source::Drawings => PackOrder::Drawings { title, entries: self.picked.clone() },
            }));
        }
    }

    fn new_mazes(&mut self, ui: &mut Ui, levels: Levels, settings: &Settings, model: &Model) {
        let size = settings.size_or_default();
        let (style, shape) =
            (model.text.name("style", settings.style), model.text.name("shape", settings.shape));
        note(
            ui,
            say!(
                model.text,
                "pack-new-about",
                style = style,
                shape = shape,
                width = size.width,
                height = size.height
            ),
        );
        self.count = widgets::number(
            ui,
            model.palette,
            model.say("maze-count"),
            self.count,
            1..=MOST_NEW,
            USUAL_NEW,
        )
        .unwrap_or(self.count);
        if settings.takes_difficulty() {
            self.levels = Some(widgets::levels(ui, model, levels))
                .filter(|&chosen| chosen != levels)
                .or(self.levels);
        }
    }

    /// Shows each kept drawing as a button that adds it to the pack, or takes it out again.
    fn drawings(&mut self, ui: &mut Ui, library: &Library, model: &Model) {
        let mazes: Vec<_> =
            library.mazes().map(|maze| (&maze.name, maze.draft.maze().code())).collect();
        // A drawing may have been changed or deleted since it was picked.
        self.picked.retain(|entry| {
            mazes
                .iter()
                .any(|(name, code)| **name == entry.name && code.as_ref() == Some(&entry.code))
        });
        note(ui, model.say(if mazes.is_empty() { "pack-no-drawings" } else { "pack-pick" }));
        let (columns, width) = overlay::columns_of(ui, TILE.min(ui.available_width() / 3.0 - 6.0));
        overlay::in_rows(ui, mazes.len(), columns, |ui, index| {
            let (name, code) = &mazes[index];
            let place = self.picked.iter().position(|entry| entry.name == **name);
            if code.is_none() {
                ui.disable();
            }
            let button = overlay::tile(ui, vec2(width, width + 20.0), name, place.is_some(), model);
            let (picture, words) =
                button.rect.shrink(6.0).split_top_bottom_at_y(button.rect.top() + width - 6.0);
            paint_line(ui, words, Align2::CENTER_BOTTOM, bold(*name).size(14.0));
            let Some(code) = code else {
                button.disabled_tip(model.say("no-code"));
                return paint_line(
                    ui,
                    picture,
                    Align2::CENTER_CENTER,
                    model.say("pack-drawing-large").into(),
                );
            };
            thumbnail(ui, code, picture, model);
            if let Some(place) = place {
                let corner = picture.right_top() + vec2(-11.0, 11.0);
                ui.painter().circle(
                    corner,
                    14.0,
                    model.palette.chosen,
                    Stroke::new(2.0, model.palette.card),
                );
                ui.painter().text(
                    corner,
                    Align2::CENTER_CENTER,
                    place + 1,
                    bold_font(15.0),
                    model.palette.inverse_text,
                );
            }
            match place {
                _ if !button.clicked() => {}
                Some(place) => _ = self.picked.remove(place),
                None => self.picked.push(PackEntry { code: code.clone(), name: (*name).clone() }),
            }
        });
    }
}

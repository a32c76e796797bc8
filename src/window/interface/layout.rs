//! Laying out the panel of controls and the cards that float over the maze, and working out how
//! much of the window that leaves to the maze.

use bevy::{
    ecs::system::SystemParam,
    math::{Rect as WindowRect, Vec2},
    prelude::Res,
};
use bevy_egui::egui::{Context, Pos2, Rect, Ui, vec2};

use super::{
    messages::{self, Line, Messages},
    panel::Panel,
    panel_frame::BUTTON_ROOM,
    toolbar,
};
use crate::{
    game::{assist::HeatMap, schedule::Screen},
    window::{
        editor::draft_cards,
        first_person::seen_map,
        keeping::KeepingCard,
        kit::{
            arrangement::Arrangement,
            cards::GAP,
            form::Form,
            model::{Model, Play},
        },
        motion::view::MazeArea,
        options::key_list,
        play::{
            action_bar::{self, ActionBar, Spare},
            floor_maps,
            hud::{self, Hud},
            minimap, playback, puzzle_tools,
            race::RaceStatus,
            results::ResultsCard,
        },
        watch::{self, heat_card},
    },
};

// These lengths are in points.
/// The width of the cards beside the maze on a phone that is held sideways.
const COLUMN: f32 = 280.0;
/// The height that is kept above the maze in play: for the upper card with a line of advice under
/// it, and then for the results. A narrow window needs more.
const ABOVE: (f32, f32) = (94.0, 130.0);
/// The height that is kept under it: for one line of buttons, or for two lines or a lesson.
const BELOW: (f32, f32) = (64.0, 124.0);
const NARROW: f32 = 700.0;

/// The band between the upper and the lower cards that is left free for the maze, as y coordinates.
struct FreeBand {
    top: f32,
    bottom: f32,
    /// Where the line of advice goes.
    line: Line,
}

/// Everything that shares the window with the maze.
#[derive(SystemParam)]
pub struct WindowLayout<'w, 's> {
    panel: Panel<'w, 's>,
    messages: Messages<'w, 's>,
    hud: Hud<'w>,
    action_bar: ActionBar<'w>,
    results: ResultsCard<'w>,
    race: RaceStatus<'w, 's>,
    heat_map: Res<'w, HeatMap>,
    keeping: KeepingCard<'w>,
}

impl WindowLayout<'_, '_> {
    /// Shows everything round the maze, and returns the area that is left for the maze itself.
    pub fn show(&mut self, ui: &mut Ui, model: &Model, form: &mut Form) -> MazeArea {
        self.panel.show(ui, model, form);
        toolbar::show(ui, &self.hud, model, form);
        let (context, whole) = (ui.ctx(), ui.available_rect_before_wrap());
        let side_gap = if model.arrangement.is_phone() { GAP / 2.0 } else { GAP };
        let inside = whole.shrink2(vec2(side_gap, 0.0));
        let has_sheet = form.has_sheet(model);
        // A sideways phone is too low for cards both above and below the maze, so they all go in a column
        // at the right.
        let has_column = !has_sheet && model.arrangement == Arrangement::Sideways;
        let room = if has_column { inside.with_min_x(inside.right() - COLUMN) } else { inside };
        let band = match has_sheet {
            true => FreeBand {
                top: room.top(),
                bottom: room.bottom(),
                line: Line::Above(room.bottom() - 10.0),
            },
            false => self.show_cards(context, room, model, form),
        };
        let between = room.with_min_y(band.top).with_max_y(band.bottom.max(band.top + 1.0));
        // `clear` is the rectangle that the maze will be fitted into.
        let mut clear =
            if has_column { inside.with_max_x(room.left() - side_gap) } else { between };
        if let Some(play) = model.play.as_ref().filter(|_| model.editing.is_none() && !has_sheet) {
            clear.max.x -= show_maps(context, clear, play, model, form);
        }
        self.messages.show(
            context,
            band.line,
            between,
            if has_sheet { context.viewport_rect() } else { clear },
            model,
            form,
        );
        self.keeping.show(context, inside, model, form);
        key_list::show(context, model, form);

        // egui measures in points, and the maze's camera in logical pixels.
        let to_window = |at: Pos2| Vec2::new(at.x, at.y) * context.zoom_factor();
        let in_window =
            |rect: Rect| WindowRect::from_corners(to_window(rect.min), to_window(rect.max));
        let [clear, whole] = [clear, whole].map(in_window);

        let density = context.native_pixels_per_point().unwrap_or(1.0);
        let window = to_window(context.viewport_rect().max);
        MazeArea { clear, whole, window, density, has_sheet }
    }

    /// Shows a card at the top of `room`, and often one at its bottom. Returns the band between
    /// them.
    fn show_cards(
        &mut self,
        context: &Context,
        room: Rect,
        model: &Model,
        form: &mut Form,
    ) -> FreeBand {
        let is_folded = !form.has_panel(model) && !model.arrangement.is_phone();
        let above = room.shrink2(vec2(if is_folded { BUTTON_ROOM } else { 0.0 }, 0.0));

        if let Some(editing) = &model.editing {
            let line = draft_cards::actions(context, room, editing, model, form) - GAP / 2.0;
            let top = draft_cards::verdict(context, above, editing, model) + GAP / 2.0;
            return FreeBand { top, bottom: line - messages::room(model), line: Line::Above(line) };
        }
        let Some(play) = &model.play else {
            return FreeBand {
                top: room.top(),
                bottom: room.bottom(),
                line: Line::Above(room.bottom() - 10.0),
            };
        };
        if let Some(watch) = model.watch {
            let top = watch::card::show(context, above, watch, model, form) + GAP / 2.0;
            let bottom = playback::show(context, room, play, model, form).unwrap_or(room.bottom());
            return FreeBand { top, bottom, line: Line::Above(bottom) };
        }
        let upper = match play.player.victory {
            _ if model.is_race => self.race.card(context, above, play, model, form),
            Some(victory) => self.results.show(context, above, victory, play, model, form),
            None => self.hud.show(context, above, play, model, form),
        };
        let upper = heat_card::show(context, above.with_min_y(upper), &self.heat_map, model)
            .unwrap_or(upper);
        let (top, bottom, spare) = room_for_play(room, play, model);
        self.action_bar.show(context, room, spare, play, model, form);
        playback::show(context, room, play, model, form);
        FreeBand { top, bottom, line: Line::Under(upper + 4.0) }
    }
}

/// Returns the top and the bottom of the maze's band, and the room that it leaves for a
/// lesson. They depend only on the window and the maze, and not on which cards are showing, so
/// nothing shifts the board in play or at a win.
fn room_for_play(room: Rect, play: &Play, model: &Model) -> (f32, f32, Spare) {
    let top = room.top() + if room.width() < NARROW { ABOVE.1 } else { ABOVE.0 };
    let band = room.with_min_y(top).with_max_y(room.bottom() - BELOW.0);
    let extent = play.maze.grid().floor_extent();
    let free = (band.width() - band.height() * extent.x / extent.y) / 2.0;
    let has_margin = free >= action_bar::NARROWEST_MARGIN && band.height() > 380.0;
    let has_two_lines = action_bar::has_turns(play, model) && room.width() < puzzle_tools::ONE_LINE;
    let has_strip = !has_margin && !play.maze.rules().is_empty();
    let bottom = room.bottom() - if has_two_lines || has_strip { BELOW.1 } else { BELOW.0 };
    let beside = has_margin.then(|| band.with_max_x(band.left() + free).translate(vec2(-6.0, 0.0)));
    // A column beside the maze has all its height to itself.
    let is_column = model.arrangement == Arrangement::Sideways;
    let height =
        if is_column { 0.0 } else { (band.width() * extent.y / extent.x).min(bottom - top) };
    (top, bottom, Spare { beside, under: room.bottom() - top.midpoint(bottom) - height / 2.0 })
}

/// Shows whichever map suits the view, or the card that says that the game is paused. Returns the
/// width that this takes from the maze, which is zero for whatever floats over it.
fn show_maps(context: &Context, room: Rect, play: &Play, model: &Model, form: &mut Form) -> f32 {
    if model.screen == Screen::Paused {
        hud::paused(context, room, model, form);
    } else if model.view.is_first_person {
        seen_map::show(context, room, play, model);
    } else if play.maze.grid().floors() > 1 && model.watch.is_none() {
        return floor_maps::show(context, room, play, model);
    } else if !model.view.shows_everything {
        minimap::show(context, room, play, model);
    }
    0.0
}

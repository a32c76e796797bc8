//! Laying out the panel of controls and the cards that float over the maze, and working out how
//! much of the window that leaves to the maze.

use bevy::{
    ecs::system::SystemParam,
    math::{Rect as WindowRect, Vec2},
    prelude::Res,
};
use bevy_egui::egui::{Context, Pos2, Rect, Ui, vec2};

use super::{
    messages::{self, Messages},
    panel::Panel,
    panel_frame::BUTTON_ROOM,
    toolbar,
};
use crate::{
    game::{assist::HeatMap, schedule::Screen},
    window::{
        editor::draft_cards,
        first_person::seen_map,
        kit::{
            arrangement::Arrangement,
            cards::{self, GAP},
            form::Form,
            model::{Model, Play},
        },
        motion::view::MazeArea,
        options::key_list,
        play::{
            action_bar::ActionBar, floor_maps, hud, minimap, playback, race::RaceStatus,
            results::ResultsCard,
        },
        watch::{self, heat_card},
    },
};

/// The width of the cards beside the maze on a phone that is held sideways.
const COLUMN: f32 = 280.0;

/// The band between the upper and the lower cards that is left free for the maze, as y coordinates.
struct FreeBand {
    top: f32,
    bottom: f32,
    /// The y of the bottom edge of the line of advice under the maze.
    line: f32,
}

/// Everything that shares the window with the maze.
#[derive(SystemParam)]
pub struct WindowLayout<'w, 's> {
    panel: Panel<'w, 's>,
    messages: Messages<'w, 's>,
    action_bar: ActionBar<'w>,
    results: ResultsCard<'w>,
    race: RaceStatus<'w, 's>,
    heat_map: Res<'w, HeatMap>,
}

impl WindowLayout<'_, '_> {
    /// Shows everything round the maze, and returns the area that is left for the maze itself.
    pub fn show(&mut self, ui: &mut Ui, model: &Model, form: &mut Form) -> MazeArea {
        self.panel.show(ui, model, form);
        toolbar::show(ui, model, form);
        let (context, whole) = (ui.ctx(), ui.available_rect_before_wrap());
        let side_gap = if model.arrangement.is_phone() { GAP / 2.0 } else { GAP };
        let inside = whole.shrink2(vec2(side_gap, 0.0));
        let has_sheet = form.has_sheet(model);
        // A sideways phone is too low for cards both above and below the maze, so when there is a
        // lower card they all go in a column at the right.
        let has_column =
            !has_sheet && model.arrangement == Arrangement::Sideways && self.has_lower_card(model);
        let room = if has_column { inside.with_min_x(inside.right() - COLUMN) } else { inside };
        let band = match has_sheet {
            true => FreeBand { top: room.top(), bottom: room.bottom(), line: room.bottom() - 10.0 },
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
        key_list::show(context, model, form);

        // egui measures in points, and the maze's camera in logical pixels.
        let to_window = |at: Pos2| Vec2::new(at.x, at.y) * context.zoom_factor();
        let in_window =
            |rect: Rect| WindowRect::from_corners(to_window(rect.min), to_window(rect.max));
        let [clear, whole] = [clear, whole].map(in_window);
        let mut cards = cards::places(context).into_iter().map(in_window);
        let taken = std::array::from_fn(|_| cards.next().unwrap_or_default());
        let density = context.native_pixels_per_point().unwrap_or(1.0);
        let window = to_window(context.viewport_rect().max);
        MazeArea { taken, clear, whole, window, density, has_sheet }
    }

    /// Whether there is a card to show under the maze, besides the one above it.
    fn has_lower_card(&mut self, model: &Model) -> bool {
        model.editing.is_some()
            || model.watch.is_some()
            || (model.play.as_ref()).is_some_and(|play| {
                play.player.run.is_won() || self.action_bar.applies(play, model)
            })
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
        let is_folded = !form.options.show_panel && !model.arrangement.is_phone();
        let above = room.with_min_x(room.left() + if is_folded { BUTTON_ROOM } else { 0.0 });
        let (last_line, line_room) = (room.bottom() - 10.0, messages::room(model));
        if let Some(editing) = &model.editing {
            let line = draft_cards::actions(context, room, editing, model, form) - GAP / 2.0;
            let top = draft_cards::verdict(context, above, editing, model) + GAP / 2.0;
            return FreeBand { top, bottom: line - line_room, line };
        }
        let Some(play) = &model.play else {
            return FreeBand { top: room.top(), bottom: room.bottom(), line: last_line };
        };
        let top = match (model.watch, play.player.victory) {
            (Some(watch), _) => watch::card::show(context, above, watch, model, form),
            _ if model.is_race => self.race.card(context, above, play, model, form),
            (None, Some(victory)) => self.results.show(context, above, victory, play, model, form),
            (None, None) => hud::show(context, above, play, model, form),
        } + GAP / 2.0;
        let heat = heat_card::show(context, above.with_min_y(top - GAP), &self.heat_map, model);
        let top = heat.map_or(top, |bottom| bottom + GAP / 2.0);
        let bar = self.action_bar.show(context, room, play, model, form).unwrap_or(room.bottom());
        match playback::show(context, room, play, model, form) {
            Some(playback) => FreeBand { top, bottom: playback, line: playback },
            None => FreeBand { top, bottom: bar - line_room, line: bar.min(last_line) },
        }
    }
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

//! The map of the journey, the game's fixed series of levels: a house cut open, its garden, and what
//! lies under them. Each level is a stop on a road through the rooms, along which the mouse walks.
//!
//! On a screen that is too small for the house, the same rooms stand one under another.

use bevy::math::UVec2;
use bevy_egui::egui::{
    Align, Color32, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
    emath::RectTransform, pos2, style::ScrollAnimation, vec2,
};
use tiny_skia::{Pixmap, Transform};

use super::stops::Stops;
use crate::{
    art::{
        Drawing,
        actors::{MousePose, Wearer},
    },
    game::{
        level::{JourneyLevel, Mode, Place, Series},
        text::say,
    },
    maze::Point,
    window::{
        kit::{
            form::Form, medals::paint_medal, model::Model, navigation::Overlay, painted,
            prose::Tip, style::bold_font, widgets::least_target,
        },
        motion::{
            acts::Gait,
            poses::{self, beat},
        },
        theme::{
            palette::{INK, Palette},
            places::{Room, Scenery},
        },
    },
};

// These lengths are in the map's units, which are scaled to fit the window.
const EXTENT: Vec2 = vec2(100.0, 62.0);
const ROOM: Vec2 = vec2(22.0, 14.4);
/// How far apart the rooms are when they stand one under another.
const PITCH: f32 = 15.0;
const STOP_RADIUS: f32 = 1.4;

/// The mouse walks at least this many stops a second, and faster when it has far to go.
const PACE: f32 = 2.5;

/// How far along the road the mouse is shown, in stops. It is `None` while the map is closed.
#[derive(Default)]
pub struct Walker(pub Option<f32>);

pub struct Map<'a, 'w, 'm> {
    pub stops: &'a Stops<'w>,
    pub walker: &'a mut Walker,
    pub model: &'a Model<'m>,
}

/// Returns the width, in points, of the largest house that fits in `room`.
pub fn width_in(room: Vec2) -> f32 {
    (room / EXTENT).min_elem().max(0.1) * EXTENT.x
}

impl Map<'_, '_, '_> {
    pub fn house(self, ui: &mut Ui, room: Vec2, form: &mut Form) {
        let (whole, _) = ui.allocate_exact_size(EXTENT * width_in(room) / EXTENT.x, Sense::hover());
        let to_screen = RectTransform::from_to(Rect::from_min_size(Pos2::ZERO, EXTENT), whole);
        if self.model.palette.is_decorated() {
            painted::picture(ui, "house", whole, 12.0, paint_house);
            let dusk = if self.model.palette.is_dark { 150 } else { 0 };
            ui.painter().rect_filled(
                whole,
                12.0,
                Color32::from_rgba_unmultiplied(16, 20, 48, dusk),
            );
        }
        self.moon(
            ui,
            to_screen.transform_rect(Rect::from_min_size(pos2(46.0, 1.0), Vec2::splat(ROOM.y))),
            form,
        );
        self.rooms(ui, to_screen, |place| Scenery::of(place).on_map, form);
        ui.advance_cursor_after_rect(whole);
    }

    pub fn list(self, ui: &mut Ui, form: &mut Form) {
        let extent = vec2(ROOM.x, PITCH * Place::ALL.len() as f32);
        let (whole, _) =
            ui.allocate_exact_size(extent * ui.available_width() / ROOM.x, Sense::hover());
        let to_screen = RectTransform::from_to(Rect::from_min_size(Pos2::ZERO, extent), whole);
        let room = |place| Room {
            corner: [0.0, PITCH * f32::from(place as u8)],
            is_leftward: place as u8 % 2 == 1,
            is_framed: true,
        };
        // egui lays the list out once, unseen, to measure it as it opens. That is the moment to scroll
        // to the mouse.
        if let Some(place) =
            self.current().and_then(JourneyLevel::place).filter(|_| ui.is_sizing_pass())
        {
            let rect =
                to_screen.transform_rect(Rect::from_min_size(room(place).corner.into(), ROOM));
            ui.scroll_to_rect_animation(rect, Some(Align::Center), ScrollAnimation::none());
        }
        self.rooms(ui, to_screen, room, form);
        ui.advance_cursor_after_rect(whole);
    }

    /// The level of the road at which the mouse stands.
    fn current(&self) -> Option<JourneyLevel> {
        match self.model.mode() {
            Mode::Journey(level) if level.series() == Series::Road => Some(level),
            _ => self.stops.records.level_due(),
        }
    }

    /// Shows every room where `room_of` puts it, and then the road, its stops and the mouse.
    fn rooms(
        self,
        ui: &mut Ui,
        to_screen: RectTransform,
        room_of: impl Fn(Place) -> Room,
        form: &mut Form,
    ) {
        let (unit, mut road, mut rooms) = (to_screen.scale().x, Vec::new(), Vec::new());
        for &place in Place::ALL {
            let Room { corner, is_leftward, is_framed } = room_of(place);
            let room = to_screen.transform_rect(Rect::from_min_size(corner.into(), ROOM));
            if is_framed || !self.model.palette.is_decorated() {
                self.room(ui, place, room, form);
            }
            rooms.push((place, room));
            // The stops zigzag across the room's floor, from whichever side the road comes in.
            let last = JourneyLevel::in_place(place).count() - 1;
            road.extend(JourneyLevel::in_place(place).enumerate().map(|(index, level)| {
                let share = index as f32 / last as f32;
                let along = 1.8 + (ROOM.x - 3.6) * if is_leftward { 1.0 - share } else { share };
                (
                    level,
                    to_screen
                        * (Pos2::from(corner)
                            + vec2(along, if index % 2 == 0 { 8.6 } else { 12.2 })),
                )
            }));
        }
        for pair in road.windows(2) {
            let [(level, from), (_, to)] = [pair[0], pair[1]];
            // From the larder, a drainpipe leads up to the attic.
            let pipe =
                [pos2(2.0, 59.0), pos2(2.0, 30.6), pos2(12.0, 23.6)].map(|bend| to_screen * bend);
            let pipe = pipe.into_iter().filter(|_| from.y - to.y > 2.0 * ROOM.y * unit);
            self.stops.road(
                ui,
                level,
                [from].into_iter().chain(pipe).chain([to]).collect(),
                self.model,
            );
        }
        for (place, room) in rooms {
            self.signs(ui, place, room, form);
        }
        let mut goal = self.current();
        for &(level, at) in &road {
            if self.stops.stop(ui, level, at, STOP_RADIUS * unit, self.model, form) {
                goal = Some(level);
            }
        }
        let goal = goal.map_or(0, |level| level.number() - 1) as f32;
        let points: Vec<_> = road.into_iter().map(|(_, at)| at).collect();
        self.mouse(ui, &points, goal, 5.0 * unit, form.options.reduced_motion);
    }

    /// Paints a place's picture.
    fn room(&self, ui: &mut Ui, place: Place, room: Rect, form: &Form) {
        let (unit, palette, painter) = (room.width() / ROOM.x, self.model.palette, ui.painter());
        painted::room(ui, "map", &Palette::of(form.options.theme, place, false), room, 0.6 * unit);
        let rim = if palette.is_decorated() { INK } else { palette.text };
        painter.rect_stroke(room, 0.6 * unit, Stroke::new(0.25 * unit, rim), StrokeKind::Inside);
    }

    /// Shows a place's name and its mouse hole.
    fn signs(&self, ui: &mut Ui, place: Place, room: Rect, form: &mut Form) {
        let (model, unit, records) = (self.model, room.width() / ROOM.x, &self.stops.records);
        let (palette, painter) = (model.palette, ui.painter());
        let name = painter.layout_no_wrap(
            model.text.name("place", place),
            bold_font(1.35 * unit),
            palette.text,
        );
        let plate = Rect::from_min_size(
            room.min + Vec2::splat(0.7 * unit),
            name.size() + vec2(1.4, 0.4) * unit,
        );
        painter.rect_filled(plate, unit, palette.card);
        painter.galley(plate.min + vec2(0.7, 0.2) * unit, name, palette.text);

        let hole = Rect::from_center_size(
            room.right_top() + vec2(-4.4, 4.6) * unit,
            Vec2::splat(3.4 * unit),
        );
        let target = Rect::from_center_size(hole.center(), hole.size().max(least_target(ui)));
        let words = say!(model.text, "mouse-hole-of", place = model.text.name("place", place));
        let response = ui.interact(target, ui.id().with(("hole", place)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &words));
        model.pictures.paint(
            Drawing::MouseHole,
            painter,
            hole.expand(if response.hovered() { 0.25 * unit } else { 0.0 }),
        );
        // Cheese shows in a hole that has a puzzle to solve, and each solved one leaves its medal.
        let puzzles = JourneyLevel::of(Series::MouseHole(place));
        if puzzles.clone().any(|level| records.is_open(level) && !records.was_won_in_journey(level))
        {
            model.pictures.paint(
                Drawing::Cheese,
                painter,
                hole.shrink(0.95 * unit).translate(vec2(0.0, 0.45 * unit)),
            );
        }
        for (index, medal) in (0_u8..).zip(puzzles.filter_map(|level| records.journey_medal(level)))
        {
            paint_medal(
                painter,
                hole.left_top() + vec2(0.4 + f32::from(index), -0.5) * unit,
                0.55 * unit,
                medal,
            );
        }
        if response.tip(words).clicked() {
            form.navigation.overlay = Some(Overlay::MouseHole(place));
        }
    }

    /// Shows the moon of cheese. Once the last level is won, it opens the ending again.
    fn moon(&self, ui: &mut Ui, moon: Rect, form: &mut Form) {
        self.model.pictures.paint(
            Drawing::CheeseMoon,
            ui.painter(),
            moon.shrink(0.12 * moon.width()),
        );
        let is_finished = JourneyLevel::all()
            .any(|level| level.is_finale() && self.stops.records.was_won_in_journey(level));
        if !is_finished {
            return;
        }
        let (button, name) = (
            ui.interact(moon, ui.id().with("ending"), Sense::click()),
            self.model.say("see-ending"),
        );
        button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
        if button.tip(name).clicked() {
            form.navigation.overlay = Some(Overlay::Ending);
        }
    }

    /// Walks the mouse toward the stop with the index `goal`. When the map opens, it comes from two
    /// stops back.
    fn mouse(self, ui: &Ui, road: &[Pos2], goal: f32, size: f32, is_still: bool) {
        let before = self.walker.0.unwrap_or((goal - 2.0).max(0.0));
        let most =
            PACE.max(3.0 * (goal - before).abs()) * ui.input(|input| input.stable_dt.min(0.1));
        let at = if is_still { goal } else { goal.clamp(before - most, before + most) };
        self.walker.0 = Some(at);
        let [from, to] = [at.floor(), at.ceil()].map(|index| road[index as usize]);
        let mut posed = (MousePose::Stand, false);
        if at != goal {
            let heading = (to - from) * (goal - at).signum();
            posed =
                poses::mouse_going(Gait::Walk, Point::new(heading.x, heading.y), beat(4.0 * at));
            ui.ctx().request_repaint();
        }
        let feet = from.lerp(to, at.fract()) - vec2(0.0, 0.12 * size);
        let place = Rect::from_center_size(feet - vec2(0.0, size / 2.0), Vec2::splat(size));
        self.model.pictures.paint_facing(
            Drawing::Mouse(Wearer::Player, posed.0),
            ui.painter(),
            place,
            posed.1,
        );
    }
}

/// Paints what lies between the rooms: the sky, the garden, the earth and the house.
fn paint_house(size: UVec2) -> Option<Vec<u8>> {
    let svg = include_str!("../../../assets/art/rooms/house.svg");
    let tree = usvg::Tree::from_str(svg, &Default::default(), &Default::default()).ok()?;
    let (mut pixmap, whole) = (Pixmap::new(size.x, size.y)?, tree.size());
    resvg::render(
        &tree,
        Transform::from_scale(size.x as f32 / whole.width(), size.y as f32 / whole.height()),
        &mut pixmap.as_mut(),
    );
    Some(pixmap.take())
}

//! Playing the scenes that open and close a chapter of the journey, on a card over the maze.
//!
//! A scene never holds up play. It goes at the first move, click or Esc, and otherwise when it is over.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::{
    ecs::system::SystemParam,
    prelude::{
        Added, App, IntoScheduleConfigs, Local, MessageReader, Query, Res, ResMut, Resource, Update,
    },
};
use bevy_egui::egui::{
    Align, Align2, Area, Color32, Context, Key, LayerId, Layout, Order, Rect, Sense, Shape, Ui,
    Vec2, vec2,
};

use super::{
    scenes::{Cue, SECONDS, Scene},
    stops::chapter_name,
};
use crate::{
    art::{
        Drawing,
        actors::{CatPose, MousePose},
    },
    game::{
        assist::Replay,
        level::{JourneyLevel, LevelInfo, Mode},
        options::Options,
        player::{Outcome, PlayerOne, Run},
        progress::{Records, Victory},
        schedule::{GameSystems, has_maze},
    },
    window::{
        kit::{buttons::PictureButton, cards, model::Model, painted, prose::Prose, style::bold},
        motion::poses::beat,
        theme::palette::Palette,
    },
};

/// The stage's width as a multiple of its height.
pub const ASPECT: f32 = 1.9;
/// In points.
const WIDEST: f32 = 1160.0;
/// Where feet stand and how tall the mouse is, as shares of the stage's height.
const GROUND: f32 = 0.88;
const MOUSE_SIZE: f32 = 0.28;
/// How long the last moment of a scene is held, in seconds.
const HOLD: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Playbill>();
    app.add_systems(Update, follow_game.in_set(GameSystems::Draw).run_if(has_maze));
}

/// The scene that is due, and how many seconds of it have been shown.
#[derive(Resource, Default)]
pub struct Playbill {
    scene: Option<Scene>,
    seconds: f32,
}

/// Puts a chapter's scenes on the bill as its first level begins and as its last is won.
fn follow_game(
    mut bill: ResMut<Playbill>,
    mut last_level: Local<Option<JourneyLevel>>,
    mut outcomes: MessageReader<Outcome>,
    newcomers: Query<&Run, Added<PlayerOne>>,
    winners: Query<(), Added<Victory>>,
    (info, records): (Res<LevelInfo>, Res<Records>),
) {
    let level = if let Mode::Journey(level) = info.mode { Some(level) } else { None };
    let before = std::mem::replace(&mut *last_level, level);
    if outcomes.read().count() > 0 || level != before {
        *bill = Playbill::default();
    }
    let Some(level) = level else { return };
    let is_fresh = before != Some(level) && newcomers.iter().any(|run| run.steps() == 0);
    if is_fresh && !records.was_won_in_journey(level) {
        bill.scene = level.opens().map(Scene::opening);
    }
    // The last chapter closes in the ending.
    if !winners.is_empty() && !level.is_finale() {
        bill.scene = level.closes().map(Scene::closing);
    }
}

#[derive(SystemParam)]
pub struct SceneCard<'w> {
    bill: ResMut<'w, Playbill>,
}

impl SceneCard<'_> {
    /// Shows the scene that is due, and returns whether there is one.
    pub fn show(&mut self, context: &Context, model: &Model, options: &Options) -> bool {
        let is_eating = model.play.as_ref().is_some_and(|play| {
            play.player.run.is_won() && !play.player.replay.is_some_and(Replay::has_begun)
        });
        let Some(scene) =
            self.bill.scene.as_ref().filter(|_| !is_eating && model.editing.is_none())
        else {
            return false;
        };
        let room = context.viewport_rect().size() - Vec2::splat(28.0);
        let width = WIDEST.min(room.x).min((room.y - 60.0) * ASPECT).max(60.0);
        let name = chapter_name(scene.chapter, model);
        let veil = context.layer_painter(LayerId::new(Order::Middle, "veil".into()));
        veil.rect_filled(context.viewport_rect(), 0, Color32::from_black_alpha(215));
        let card = Area::new("scene".into())
            .order(Order::Foreground)
            .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
            .sense(Sense::CLICK);
        card.show(context, |ui| {
            cards::card_frame(model.palette).inner_margin(6).show(ui, |ui| {
                ui.set_width(width);
                let (place, _) =
                    ui.allocate_exact_size(vec2(width, width / ASPECT), Sense::hover());
                paint(ui, place, scene, self.bill.seconds, model, options);
                cards::line(ui, 40.0, |ui| {
                    ui.add_space(8.0);
                    ui.prose(bold(name).size(22.0));
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        PictureButton::new(Drawing::NextIcon, model.say("skip-scene"))
                            .show(ui, model);
                    });
                });
            });
        });
        self.bill.seconds += context.input(|input| input.stable_dt.min(0.1));
        context.request_repaint();
        // The click that began the level must not also end its scene.
        let is_skipped = context.input(|input| {
            input.key_pressed(Key::Escape) || (input.pointer.any_click() && self.bill.seconds > 0.3)
        });
        if is_skipped || self.bill.seconds > SECONDS + HOLD {
            *self.bill = Playbill::default();
        }
        true
    }
}

/// Paints a scene as it is after this many seconds. With reduced motion, each pose is shown standing
/// still.
pub fn paint(ui: &Ui, stage: Rect, scene: &Scene, seconds: f32, model: &Model, options: &Options) {
    painted::room(
        ui,
        "stage",
        &Palette::of(options.theme, scene.chapter.place(), false),
        stage,
        14.0,
    );
    if seconds < SECONDS {
        ui.ctx().request_repaint();
    }
    let (painter, seconds) = (ui.painter_at(stage), seconds.min(SECONDS - 0.001));
    for cue in scene.cues.iter().filter(|cue| cue.seconds.contains(&seconds)) {
        let Cue { from, to, height, .. } = *cue;
        let since = if options.reduced_motion {
            cue.seconds.end - cue.seconds.start
        } else {
            seconds - cue.seconds.start
        };
        let over = since / (cue.seconds.end - cue.seconds.start);
        // A leap on the spot is one quick hop.
        let leap = if from == to { (since / 0.45).min(1.0) } else { over };
        let rise = height + if cue.leaps { 0.18 * (leap * PI).sin() } else { 0.0 };
        let (size, feet) = (
            cue.size * MOUSE_SIZE * stage.height(),
            stage.lerp_inside(vec2(from + (to - from) * over, GROUND)),
        );
        let place = Rect::from_center_size(
            feet - vec2(0.0, rise * stage.height() + 0.46 * size),
            Vec2::splat(size),
        );
        if height == 0.0 {
            painter.add(Shape::ellipse_filled(
                feet,
                vec2(0.28, 0.05) * size,
                Color32::from_black_alpha(45),
            ));
        }
        match in_step(cue.drawing, beat(8.0 * since)) {
            // These lie across a passage, and the way through the stage is sideways.
            drawing @ (Drawing::Flap | Drawing::ShutterOpen | Drawing::ShutterShut) => {
                model.pictures.paint_turned(drawing, &painter, place, FRAC_PI_2)
            }
            drawing => model.pictures.paint_facing(drawing, &painter, place, cue.is_leftward),
        }
    }
}

/// The drawing to show on this beat, for a pose that is one of a pair.
fn in_step(drawing: Drawing, beat: bool) -> Drawing {
    match drawing {
        _ if !beat => drawing,
        Drawing::Mouse(coat, MousePose::Walk1) => Drawing::Mouse(coat, MousePose::Walk2),
        Drawing::Mouse(coat, MousePose::Bite) => Drawing::Mouse(coat, MousePose::Chew),
        Drawing::Cat(coat, CatPose::Stalk1) => Drawing::Cat(coat, CatPose::Stalk2),
        Drawing::Cat(coat, CatPose::Paw1) => Drawing::Cat(coat, CatPose::Paw2),
        _ => drawing,
    }
}

//! Every page in every language, on a small phone and in the usual window: no words may be cut off, or lie on
//! top of others.

use std::collections::BTreeSet;

use bevy::prelude::KeyCode;
use bevy_egui::egui::{Rect, Shape, accesskit::Role, epaint::ClippedShape};
use egui_kittest::kittest::{NodeT, Queryable};
use scurry::{
    harness::{
        ClockRequest, EditorRequest, HintRequest, Language, MazeRequest, MazeSpec, ModeRequest,
        Navigation, Overlay, PackView, Page, Pasted, Place, PlayerOne, RaceRequest, Records,
        ScreenShape, Tweak, UsesTouch, WatchRequest,
    },
    maze::{Solver, Style},
};

use super::{Game, harness::square, window::Window};

/// A box with a longer shorter side than this is a card or a dialog, which may cover what is under it.
const LARGEST_CONTROL: f32 = 90.0;
/// Letters may touch a neighbour or an edge by this many points.
const SLACK: f32 = 1.5;

/// Looks for faults in the shapes of one frame, in the order in which they are painted.
#[derive(Default)]
struct Inspection {
    /// The words that are in view so far, and where their ink is.
    words: Vec<(String, Rect)>,
    faults: Vec<String>,
}

impl Inspection {
    fn take(&mut self, shape: &Shape, clip: Rect) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.take(shape, clip)),
            Shape::Rect(block) if block.fill.a() > 0 && block.blur_width == 0.0 => {
                let place = block.rect.intersect(clip);
                let covered =
                    self.words.extract_if(.., |(_, ink)| ink.shrink(SLACK).intersects(place));
                let covered: Vec<_> =
                    covered.map(|(words, _)| format!("{words:?} is under a control")).collect();
                if place.size().min_elem() < LARGEST_CONTROL && block.fill.is_opaque() {
                    self.faults.extend(covered);
                }
            }
            Shape::Text(text) if !text.galley.text().trim().is_empty() => {
                let (words, ink) = (
                    text.galley.text().to_owned(),
                    text.galley.mesh_bounds.translate(text.pos.to_vec2()),
                );
                // What has been scrolled up or down out of view is no fault.
                if !ink.y_range().intersects(clip.y_range()) {
                    return;
                }
                if text.galley.elided
                    || ink.left() < clip.left() - SLACK
                    || ink.right() > clip.right() + SLACK
                {
                    self.faults.push(format!("{words:?} is cut off"));
                }
                let ink = ink.intersect(clip);
                let under = self
                    .words
                    .iter()
                    .filter(|(_, other)| other.shrink(SLACK).intersects(ink.shrink(SLACK)));
                self.faults.extend(under.map(|(other, _)| format!("{words:?} lies on {other:?}")));
                self.words.push((words, ink));
            }
            _ => {}
        }
    }
}

/// A window that is taken through the game, and the faults that have been found in it.
struct Tour {
    window: Window,
    size: [f32; 2],
    faults: BTreeSet<String>,
}

impl Tour {
    fn start(&mut self, mut game: Game) -> &mut Self {
        game.app.insert_resource(UsesTouch(self.size[0] < 400.0));
        self.window = Window::sized(game, self.size);
        self
    }

    fn game(&mut self) -> &mut Game {
        self.window.game()
    }

    fn go(&mut self, change: impl FnOnce(&mut Navigation)) -> &mut Self {
        change(&mut self.game().app.world_mut().resource_mut());
        self
    }

    /// Checks what is on screen, in each language.
    fn check(&mut self, scene: &str) -> &mut Self {
        for &language in Language::ALL {
            self.game().set(|options| options.language = Some(language));
            let harness = &self.window.settle().0;
            let mut inspection = Inspection::default();
            for ClippedShape { clip_rect, shape } in &harness.output().shapes {
                inspection.take(shape, clip_rect.intersect(harness.ctx.viewport_rect()));
            }
            assert!(!inspection.words.is_empty(), "{scene} has no words");
            let roles = [
                Role::Button,
                Role::CheckBox,
                Role::ComboBox,
                Role::Slider,
                Role::SpinButton,
                Role::TextInput,
            ];
            let controls = harness.query_all_by(|node| roles.contains(&node.role()));
            let unnamed = controls
                .filter(|node| node.accesskit_node().label().is_none_or(|name| name.is_empty()));
            inspection.faults.extend(
                unnamed.map(|node| format!("the control at {:?} has no name", node.rect().min)),
            );
            self.faults.extend(
                inspection.faults.iter().map(|fault| format!("{language}, {scene}: {fault}")),
            );
        }
        self.game().set(|options| options.language = Some(Language::English));
        self.window.settle();
        self
    }

    /// Checks a page that scrolls: as it opens, and in a window that is tall enough for all of it.
    fn check_long(&mut self, scene: &str) -> &mut Self {
        let [width, height] = self.size;
        // The interface grows with a window that is both wider than this and tall.
        self.check(scene).window.0.set_size([width.min(1100.0), 2000.0].into());
        self.check(scene).window.0.set_size([width, height].into());
        self
    }

    fn panel(&mut self) {
        self.start(Game::on(MazeSpec::welcome(ScreenShape::Wide))).check("welcome");
        self.game().win().wait(3.0);
        self.check("won").go(|navigation| navigation.is_sheet_open = true);
        for page in
            [Page::Mode, Page::Shape, Page::Share, Page::Watch, Page::Records, Page::Options]
        {
            self.go(|navigation| navigation.page = page).check_long(&format!("{page:?}"));
        }
        self.game().tap([KeyCode::F1]);
        self.check_long("keys")
            .game()
            .tap([KeyCode::F1])
            .ask(MazeRequest::Tweak(Tweak::Style(Style::Puzzle)));
        self.go(|navigation| navigation.page = Page::Mode).check_long("pieces");
        for (scene, request) in [
            ("daily", ModeRequest::Daily),
            ("ladder", ModeRequest::Ladder),
            ("journey", ModeRequest::Journey(None)),
        ] {
            self.game().ask(request).wait(6.0);
            self.go(|navigation| navigation.is_sheet_open = false).check(scene);
            self.go(|navigation| navigation.is_sheet_open = true).check_long(scene);
        }
    }

    fn overlays(&mut self) {
        self.start(Game::with(square(6)));
        self.game()
            .send(Pasted("11RF-CGS0-1062-N800-00PQ\n14X2-QF38-1882-TC00-004W".into()))
            .frame()
            .frame()
            .finish_work();
        let pack = self.game().get::<Records>().packs.all()[0].0;
        for (scene, overlay) in [
            ("map", Overlay::Map),
            ("mouse hole", Overlay::MouseHole(Place::Parlour)),
            ("ending", Overlay::Ending),
            ("booklet", Overlay::Booklet(None)),
            ("players", Overlay::Players),
            ("packs", Overlay::Packs),
            ("new pack", Overlay::NewPack),
            ("pack", Overlay::Pack(pack, PackView::Mazes)),
            ("sending", Overlay::Pack(pack, PackView::Share)),
            ("class", Overlay::Pack(pack, PackView::Class)),
        ] {
            self.go(|navigation| navigation.overlay = Some(overlay)).check(scene);
        }
    }

    fn play(&mut self) {
        self.start(Game::puzzle("everything")).check("lesson");
        let world = self.game().app.world_mut();
        let player = world
            .query_filtered::<bevy::prelude::Entity, bevy::prelude::With<PlayerOne>>()
            .single(world)
            .unwrap();
        self.game().tap([KeyCode::Enter]).ask(HintRequest(player));
        self.check("hint").game().ask(ClockRequest::TogglePause);
        self.check("paused").game().ask(EditorRequest::Open);
        self.check_long("editor")
            .go(|navigation| navigation.overlay = Some(Overlay::Library))
            .check("my mazes");
        self.start(Game::with(square(6)))
            .game()
            .ask(WatchRequest::Race([Solver::AStar, Solver::DepthFirst]));
        self.check("watching").game().ask(WatchRequest::Stop).ask(RaceRequest::Switch(true));
        self.check("race");
    }
}

fn take_tour(size: [f32; 2]) {
    let mut tour =
        Tour { window: Window::sized(Game::with(square(3)), size), size, faults: BTreeSet::new() };
    tour.panel();
    tour.overlays();
    tour.play();
    assert!(tour.faults.is_empty(), "\n{}", Vec::from_iter(tour.faults).join("\n"));
}

#[test]
fn all_languages_fit_a_small_phone() {
    take_tour([360.0, 640.0]);
}

#[test]
fn all_languages_fit_the_usual_window() {
    take_tour([1280.0, 720.0]);
}

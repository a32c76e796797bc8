//! The real interface over a game, and the words that tests use to work it.

use bevy_egui::egui::{self, Key, accesskit::Role};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use scurry::{
    harness::{LevelInfo, MazeArea, show_interface},
    maze::Settings,
};

use super::Game;

pub struct Window(pub Harness<'static, Game>);

impl Window {
    pub fn on(game: Game) -> Self {
        // Tall, so that no control is scrolled out of reach.
        Self::sized(game, [1280.0, 2400.0])
    }

    pub fn sized(game: Game, size: [f32; 2]) -> Self {
        let frame = |root: &mut egui::Ui, game: &mut Game| {
            game.frame().app.world_mut().run_system_cached_with(show_interface, root).unwrap();
        };
        let mut window = Self(Harness::builder().with_size(size).build_ui_state(frame, game));
        window.settle();
        window
    }

    pub fn settle(&mut self) -> &mut Self {
        self.0.run_steps(5);
        self
    }

    pub fn game(&mut self) -> &mut Game {
        self.0.state_mut()
    }

    pub fn settings(&mut self) -> Settings {
        self.game().get::<LevelInfo>().settings.clone()
    }

    pub fn click(&mut self, label: &str) -> &mut Self {
        let is_control = |node: &egui_kittest::Node| node.accesskit_node().role() != Role::Label;
        let controls = self.0.get_all_by_label_contains(label).filter(is_control);
        // "Play" must not be taken for the start of "Players".
        let is_other_word = |node: &egui_kittest::Node| {
            node.accesskit_node().label().is_some_and(|name| {
                name.split_once(label).is_some_and(|(_, rest)| rest.starts_with(char::is_lowercase))
            })
        };
        controls.min_by_key(is_other_word).expect(label).click();
        self.settle()
    }

    pub fn choose(&mut self, menu: &str, choice: &str) -> &mut Self {
        self.0.get_by_role_and_label(Role::ComboBox, menu).click();
        self.settle().0.get_by_role_and_label(Role::Button, choice).click();
        self.settle()
    }

    /// Clicks a slider, `share` of the way along.
    pub fn slide(&mut self, label: &str, share: f32) -> &mut Self {
        let rail = self.0.get_by_role_and_label(Role::Slider, label).rect().shrink(2.0);
        let place = rail.left_center().lerp(rail.right_center(), share);
        self.0.hover_at(place);
        self.0.drag_at(place);
        self.0.drop_at(place);
        self.settle()
    }

    pub fn type_into(&mut self, label: &str, text: &str) -> &mut Self {
        self.0.get_by_role_and_label(Role::TextInput, label).click();
        self.settle().0.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        self.0.get_by_role_and_label(Role::TextInput, label).type_text(text);
        self.settle()
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.0.key_press(key);
        self.settle()
    }

    /// Clicks a button, and returns the text that it copies.
    pub fn copied_by(&mut self, label: &str) -> String {
        self.0.get_by_role_and_label(Role::Button, label).click();
        self.0.step();
        let copied =
            self.0.output().platform_output.commands.iter().find_map(|command| match command {
                egui::OutputCommand::CopyText(text) => Some(text.clone()),
                _ => None,
            });
        self.settle();
        copied.expect("something was copied")
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.settle().0.query_all_by_label_contains(words).next().is_some()
    }

    /// Where a window is large enough to play in, the maze has room inside it, clear of the panel.
    pub fn check_layout(&mut self, size: [f32; 2]) {
        let MazeArea { clear, whole, window, .. } = *self.settle().game().get();
        assert!(clear.size().is_finite() && clear.height() > 0.0, "{clear:?} in {size:?}");
        if size[0] >= 800.0 && size[1] >= 600.0 {
            assert!(clear.size().min_element() >= 60.0, "{clear:?} in {size:?}");
            assert!(whole.min.x > 0.0 && whole.max.cmple(window + 1.0).all());
            assert_eq!(whole.union(clear), whole);
        }
    }

    /// Brings back the panel, in a mode that folds it away.
    pub fn unfold(&mut self) -> &mut Self {
        self.settle().click("Show the panel")
    }

    pub fn is_greyed(&self, role: Role, label: &str) -> bool {
        self.0.get_by_role_and_label(role, label).accesskit_node().is_disabled()
    }
}

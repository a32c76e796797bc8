//! A game with no window, and the words that tests use to play it.

use std::{path::Path, sync::Arc, time::Duration};

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings},
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    prelude::*,
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowFocused},
};
use tempfile::TempDir;

use crate::{
    formats,
    game::{
        aim::{Direction, passage_toward},
        clock::Clock,
        collision::Outcome,
        course::Course,
        export::Press,
        generation::{Announcement, Launch, Workshop},
        options::Options,
        order::{Order, Source},
        phrase::Notice,
        player::Player,
        request::Request,
        run::Run,
        save::{self, Store},
        text::{Language, Text},
    },
    maze::{Cell, Maze, Position, Settings},
    window::{
        headless_plugin,
        lens::{Lens, Stage},
        scene::Ink,
    },
};

pub const FRAME: Duration = Duration::from_millis(20);

/// In the order of `Direction::ALL`.
pub const DIRECTION_KEYS: [KeyCode; 8] = {
    use KeyCode::*;
    [ArrowUp, KeyE, ArrowRight, KeyC, ArrowDown, KeyZ, ArrowLeft, KeyQ]
};

/// What the game has said and done so far.
#[derive(Resource, Default)]
pub struct Transcript {
    pub lines: Vec<String>,
    pub notices: Vec<Notice>,
    pub outcomes: Vec<Outcome>,
}

fn transcribe(
    mut transcript: ResMut<Transcript>,
    mut lines: MessageReader<Announcement>,
    mut notices: MessageReader<Notice>,
    mut outcomes: MessageReader<Outcome>,
    text: Res<Text>,
) {
    transcript.lines.extend(lines.read().map(|line| line.0.clone()));
    // Saying a notice checks that its message exists and has all its values.
    transcript
        .notices
        .extend(notices.read().inspect(|notice| _ = text.say(notice.phrase())).cloned());
    transcript.outcomes.extend(outcomes.read());
}

pub struct Game {
    pub app: App,
    pub home: Arc<TempDir>,
}

impl Game {
    pub fn drawn(drawing: &str) -> Self {
        let maze = formats::read(drawing.as_bytes(), None, None).unwrap().maze;
        Self::on(Order::free(Source::Maze(maze), Settings::default()))
    }

    pub fn with(settings: Settings) -> Self {
        Self::on(Order::free(Source::Settings, settings))
    }

    pub fn on(order: Order) -> Self {
        Self::launch(Some(order), Arc::new(TempDir::new().unwrap()))
    }

    pub fn launch(order: Option<Order>, home: Arc<TempDir>) -> Self {
        let mut game = Self::unstarted(order, home);
        game.frame();
        game.app
            .world_mut()
            .resource_mut::<Options>()
            .bypass_change_detection()
            .language
            .get_or_insert(Language::English);
        game.app.insert_resource(Text::new(game.options().language.unwrap()));
        game.finish_work();
        game
    }

    pub fn unstarted(order: Option<Order>, home: Arc<TempDir>) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, InputPlugin, AssetPlugin::default()));
        app.init_asset::<Mesh>().init_asset::<Image>().init_asset::<Ink>();
        app.add_message::<WindowEvent>().add_message::<WindowFocused>();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.insert_resource(Launch(order)).insert_resource(Store::new(home.path().into()));
        app.add_plugins(headless_plugin)
            .init_resource::<Transcript>()
            .add_systems(PostUpdate, transcribe);
        let stage = Rect::new(300.0, 0.0, 1280.0, 720.0);
        app.insert_resource(Stage { clear: stage, whole: stage, window: stage.max });
        app.edit_schedule(Update, |schedule| {
            schedule.set_build_settings(ScheduleBuildSettings {
                ambiguity_detection: LogLevel::Error,
                ..default()
            });
        });
        Self { app, home }
    }

    /// Closes the game, and starts it again.
    pub fn restart(mut self) -> Self {
        self.quit();
        Self::launch(None, self.home)
    }

    pub fn quit(&mut self) {
        self.send(AppExit::Success).frame();
    }

    /// Lets the time pass within which changes must be saved, and waits for the disk.
    pub fn let_it_save(&mut self) -> &mut Self {
        self.wait(1.9);
        save::wait_for_disk(self.app.world_mut());
        self.frame()
    }

    pub fn file(&self, name: impl AsRef<Path>) -> std::path::PathBuf {
        self.home.path().join(name)
    }

    pub fn frame(&mut self) -> &mut Self {
        self.app.update();
        self
    }

    /// One frame that takes this long, as after a sleep.
    pub fn slow_frame(&mut self, seconds: f32) -> &mut Self {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds)));
        self.frame().app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        (0..(seconds / FRAME.as_secs_f32()).round() as u32).for_each(|_| self.app.update());
        self
    }

    /// Runs frames until the work on other threads is done.
    pub fn finish_work(&mut self) -> &mut Self {
        while self.get::<Workshop>().progress().or(self.get::<Press>().progress()).is_some()
            || !self.app.world().contains_resource::<Maze>()
        {
            std::thread::sleep(Duration::from_millis(1));
            self.frame();
        }
        self.frame()
    }

    pub fn send(&mut self, message: impl Message) -> &mut Self {
        self.app.world_mut().write_message(message);
        self
    }

    pub fn ask(&mut self, request: Request) -> &mut Self {
        self.send(request).frame().finish_work()
    }

    pub fn key(&mut self, key_code: KeyCode, state: ButtonState) -> &mut Self {
        let logical_key =
            Key::Character(format!("{key_code:?}").trim_start_matches("Key").to_lowercase().into());
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        })
    }

    pub fn press(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Pressed)
    }

    pub fn release(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Released)
    }

    /// Taps all the keys within one frame.
    pub fn tap(&mut self, keys: impl IntoIterator<Item = KeyCode>) -> &mut Self {
        keys.into_iter().for_each(|key| _ = self.press(key).release(key));
        self.frame()
    }

    pub fn tap_with(&mut self, modifier: KeyCode, key: KeyCode) -> &mut Self {
        self.press(modifier).press(key).release(key).release(modifier).frame().frame()
    }

    /// Taps arrows, written `U`, `D`, `L` and `R`.
    pub fn go(&mut self, arrows: &str) -> &mut Self {
        self.tap(arrows.chars().map(|arrow| DIRECTION_KEYS[2 * "URDL".find(arrow).unwrap()]))
    }

    /// Taps the keys that walk these cells, from the first.
    pub fn walk(&mut self, cells: &[Cell]) -> &mut Self {
        let maze = self.maze().clone();
        let key = |step: &[Cell]| {
            let takes = |&direction: &Direction| {
                passage_toward(&maze, step[0], direction)
                    == maze.grid().side_toward(step[0], step[1])
            };
            DIRECTION_KEYS
                [Direction::ALL.iter().position(takes).expect("some key takes every passage")]
        };
        self.tap(cells.windows(2).map(key))
    }

    pub fn win(&mut self) -> &mut Self {
        let route = self.get::<Course>().route.clone();
        self.walk(&route).frame()
    }

    pub fn point_at(&mut self, cell: Cell) -> &mut Self {
        let position = self.get::<Lens>().to_window(self.maze().grid().centre(cell));
        self.move_pointer(position)
    }

    pub fn point_to(&mut self, x: u32, y: u32) -> &mut Self {
        self.point_at(self.cell(x, y))
    }

    pub fn move_pointer(&mut self, position: Vec2) -> &mut Self {
        self.send(WindowEvent::CursorMoved(CursorMoved {
            window: Entity::PLACEHOLDER,
            position,
            delta: None,
        }))
    }

    pub fn button(&mut self, state: ButtonState) -> &mut Self {
        self.send(WindowEvent::MouseButtonInput(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window: Entity::PLACEHOLDER,
        }))
    }

    pub fn lose_focus(&mut self) -> &mut Self {
        self.send(WindowFocused { window: Entity::PLACEHOLDER, focused: false }).frame()
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Options)) -> &mut Self {
        change(&mut self.app.world_mut().resource_mut::<Options>());
        self.frame()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn player<C: Component>(&self) -> Option<&C> {
        let world = self.app.world();
        world.try_query_filtered::<&C, With<Player>>()?.single(world).ok()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }

    /// Entities and meshes.
    pub fn census(&mut self) -> (usize, usize) {
        (self.count::<Transform>(), self.frame().frame().get::<Assets<Mesh>>().len())
    }

    pub fn maze(&self) -> &Maze {
        self.get()
    }

    pub fn options(&self) -> &Options {
        self.get()
    }

    pub fn run(&self) -> &Run {
        self.player().unwrap()
    }

    pub fn clock(&self) -> &Clock {
        self.player().unwrap()
    }

    pub fn cell(&self, x: u32, y: u32) -> Cell {
        self.maze().grid().cell_in(Position::new(x, y)).unwrap()
    }

    /// The mouse's column and row, and its steps.
    pub fn at(&self) -> (u32, u32, usize) {
        let Position { x, y } = self.maze().grid().position(self.run().cell());
        (x, y, self.run().steps())
    }

    pub fn transcript(&self) -> &Transcript {
        self.get()
    }

    /// The keys of the notices so far.
    pub fn told(&self) -> Vec<&'static str> {
        self.transcript().notices.iter().map(|notice| notice.phrase().key).collect()
    }
}

/// Settings for a square maze with a fixed seed.
pub fn square(side: u32) -> Settings {
    Settings { size: Some(crate::maze::Size::new(side, side)), seed: "test".into(), ..default() }
}

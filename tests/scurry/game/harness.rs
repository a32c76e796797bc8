//! A game with no window, and the words that tests use to play it.

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings},
    input::{
        ButtonState, InputPlugin,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::MouseButtonInput,
    },
    prelude::*,
    state::app::StatesPlugin,
    time::TimeUpdateStrategy,
    window::{WindowCloseRequested, WindowEvent, WindowFocused},
};
use chrono::NaiveDate;
use scurry::{
    formats,
    harness::{
        Calendar, Clock, Effect, ExportJob, FirstMaze, JourneyLevel, Language, LevelInfo, MazeArea,
        MazeLoader, MazeSpec, MazeView, Mode, Notice, Options, Outcome, OutputLine, PlayerOne, Run,
        SaveWriter, Screen, Series, ShapeMaterial, Source, Storage, Text, centre,
        direction_between, headless_plugin,
    },
    maze::{Cell, Maze, Position, Settings, Size},
};
use tempfile::TempDir;

pub const FRAME: Duration = Duration::from_millis(20);
/// A wait that is longer than this has hung.
const DEADLINE: Duration = Duration::from_secs(120);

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
    mut lines: MessageReader<OutputLine>,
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
        Self::on(MazeSpec::free(Source::Maze(maze), Settings::default()))
    }

    /// One of the worked cases.
    pub fn puzzle(name: &str) -> Self {
        let read =
            |cases| std::fs::read_to_string(fixture(cases).join(name).with_extension("json"));
        Self::drawn(&read("json-v2").or_else(|_| read("json-v3")).unwrap())
    }

    pub fn with(settings: Settings) -> Self {
        Self::on(MazeSpec::free(Source::Settings, settings))
    }

    pub fn on(spec: MazeSpec) -> Self {
        Self::launch(Some(spec), Arc::new(TempDir::new().unwrap()))
    }

    pub fn launch(spec: Option<MazeSpec>, home: Arc<TempDir>) -> Self {
        Self::unstarted(spec, home).start()
    }

    pub fn start(self) -> Self {
        let mut game = self;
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

    pub fn unstarted(spec: Option<MazeSpec>, home: Arc<TempDir>) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, InputPlugin, AssetPlugin::default()));
        app.init_asset::<Mesh>().init_asset::<Image>().init_asset::<ShapeMaterial>();
        app.add_message::<WindowEvent>()
            .add_message::<WindowFocused>()
            .add_message::<WindowCloseRequested>();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.insert_resource(FirstMaze(spec)).insert_resource(Storage::new(home.path().into()));
        app.add_plugins(headless_plugin)
            .init_resource::<Transcript>()
            .add_systems(PostUpdate, transcribe);
        let area = Rect::new(300.0, 0.0, 1280.0, 720.0);
        app.insert_resource(MazeArea { clear: area, whole: area, window: area.max, ..default() });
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

    /// The same as a browser's tab does it, which keeps what belongs to that tab alone.
    pub fn reload(mut self) -> Self {
        self.quit();
        let (storage, mut game) = (self.get::<Storage>().clone(), Self::unstarted(None, self.home));
        game.app.insert_resource(storage);
        game.start()
    }

    /// Another copy of the game, which shares this one's saves.
    pub fn second_copy(&mut self) -> Self {
        self.leave();
        Self::launch(None, self.home.clone())
    }

    /// Goes to another window. A hand takes longer over that than a save does.
    pub fn leave(&mut self) -> &mut Self {
        self.lose_focus().app.world_mut().resource_mut::<SaveWriter>().wait();
        self.frame().finish_work()
    }

    pub fn switch_to<'a>(&mut self, other: &'a mut Self) -> &'a mut Self {
        self.leave();
        other.gain_focus().finish_work()
    }

    pub fn on_day(&mut self, date: NaiveDate) -> &mut Self {
        self.app.insert_resource(Calendar(Some(date)));
        self
    }

    pub fn quit(&mut self) {
        _ = self.frame().app.world_mut().resource_mut::<SaveWriter>().flush();
    }

    /// Lets the time pass within which changes must be saved, and waits for the disk.
    pub fn let_it_save(&mut self) -> &mut Self {
        self.wait(1.9);
        self.app.world_mut().resource_mut::<SaveWriter>().wait();
        self.frame()
    }

    pub fn file(&self, name: impl AsRef<Path>) -> std::path::PathBuf {
        self.home.path().join(name)
    }

    pub fn frame(&mut self) -> &mut Self {
        self.app.update();
        assert_eq!(self.get::<Text>().first_fault(), None);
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

    /// Runs frames until something that another thread is doing has happened.
    pub fn until(&mut self, has_happened: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + DEADLINE;
        while !has_happened(self) {
            assert!(Instant::now() < deadline, "waited {DEADLINE:?} in vain");
            std::thread::sleep(Duration::from_millis(1));
            self.frame();
        }
        self
    }

    /// Runs frames until there is a maze, and nothing is being loaded or exported.
    pub fn finish_work(&mut self) -> &mut Self {
        self.until(|game| {
            let work = game.get::<MazeLoader>().progress().or(game.get::<ExportJob>().progress());
            work.is_none() && game.screen() != Screen::Loading
        })
        .frame()
    }

    pub fn send(&mut self, message: impl Message) -> &mut Self {
        self.app.world_mut().write_message(message);
        self
    }

    pub fn ask(&mut self, request: impl Message) -> &mut Self {
        self.send(request).frame().finish_work()
    }

    /// A key of a US keyboard.
    pub fn key(&mut self, key_code: KeyCode, state: ButtonState) -> &mut Self {
        let name = format!("{key_code:?}");
        let logical_key = match name.strip_prefix("Key") {
            Some(letter) => Key::Character(letter.to_lowercase().into()),
            None if name.starts_with("Shift") => Key::Shift,
            None if name.starts_with("Control") => Key::Control,
            None if name.starts_with("Super") => Key::Super,
            None => Key::Unidentified(NativeKey::Unidentified),
        };
        self.key_as(key_code, logical_key, state)
    }

    pub fn key_as(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) -> &mut Self {
        let window = Entity::PLACEHOLDER;
        let key = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
        self.send(WindowEvent::KeyboardInput(key))
    }

    /// Taps the key in this place, on a layout where it types `text`.
    pub fn tap_typing(&mut self, place: KeyCode, text: &str) -> &mut Self {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.key_as(place, Key::Character(text.into()), state);
        }
        self.frame()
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

    /// Taps arrows, written `U`, `D`, `L` and `R`, and `.` to wait.
    pub fn go(&mut self, arrows: &str) -> &mut Self {
        let key =
            |arrow| "URDL".find(arrow).map_or(KeyCode::Period, |turns| DIRECTION_KEYS[2 * turns]);
        self.tap(arrows.chars().map(key))
    }

    /// Taps the keys that walk these cells, from the first.
    pub fn walk(&mut self, cells: &[Cell]) -> &mut Self {
        let maze = self.maze().clone();
        if maze.is_puzzle() {
            return self.go(&maze.moves_along(cells).unwrap());
        }
        let key = |step: &[Cell]| {
            let [from, to] = [step[0], step[1]].map(|cell| maze.grid().floor(cell));
            if from != to {
                return if to > from { KeyCode::PageUp } else { KeyCode::PageDown };
            }
            let direction = direction_between(&maze, step[0], step[1]);
            DIRECTION_KEYS[direction.expect("some key takes every passage") as usize]
        };
        self.tap(cells.windows(2).map(key))
    }

    /// Goes on along the shortest route, which the mouse must not have left.
    pub fn take_steps(&mut self, steps: usize) -> &mut Self {
        let (route, taken) = (self.get::<LevelInfo>().route.clone(), self.run().steps());
        self.walk(&route[taken..=taken + steps])
    }

    pub fn win(&mut self) -> &mut Self {
        let route = self.get::<LevelInfo>().route.clone();
        self.walk(&route).frame()
    }

    pub fn point_at(&mut self, cell: Cell) -> &mut Self {
        let position = self.get::<MazeView>().to_window(centre(self.maze().grid(), cell));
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
        self.other_button(MouseButton::Left, state)
    }

    pub fn other_button(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        self.send(WindowEvent::MouseButtonInput(MouseButtonInput {
            button,
            state,
            window: Entity::PLACEHOLDER,
        }))
    }

    /// Clicks a cell, and lets the mouse walk.
    pub fn click(&mut self, x: u32, y: u32) -> &mut Self {
        self.point_to(x, y).button(ButtonState::Pressed).button(ButtonState::Released).wait(2.0)
    }

    pub fn plug_in_gamepad(&mut self) -> Entity {
        let gamepad = self.app.world_mut().spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        self.send(GamepadConnectionEvent::new(gamepad, connection)).frame();
        gamepad
    }

    pub fn push(&mut self, gamepad: Entity, button: GamepadButton) -> &mut Self {
        for value in [1.0, 0.0] {
            self.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
                gamepad, button, value,
            )));
        }
        self.frame()
    }

    pub fn lose_focus(&mut self) -> &mut Self {
        self.send(WindowFocused { window: Entity::PLACEHOLDER, focused: false }).frame()
    }

    pub fn gain_focus(&mut self) -> &mut Self {
        self.send(WindowFocused { window: Entity::PLACEHOLDER, focused: true }).frame()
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
        world.try_query_filtered::<&C, With<PlayerOne>>()?.single(world).ok()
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

    pub fn mode(&self) -> Mode {
        self.get::<LevelInfo>().mode
    }

    pub fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }

    /// What came of every intent so far.
    pub fn effects(&self) -> Vec<Effect> {
        self.transcript().outcomes.iter().map(|outcome| outcome.effect).collect()
    }

    pub fn clock(&self) -> &Clock {
        self.player().unwrap()
    }

    pub fn cell(&self, x: u32, y: u32) -> Cell {
        let grid = self.maze().grid();
        grid.cells().find(|&cell| grid.position(cell) == Position::new(x, y)).unwrap()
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
    with!(Settings::default(), size = Some(Size::new(side, side)), seed = "test".into())
}

pub fn level(number: usize) -> JourneyLevel {
    JourneyLevel::of(Series::Road).nth(number - 1).unwrap()
}

pub fn fixture(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// A copy of released files, to start a game in.
pub fn home_with(fixture: &str) -> Arc<TempDir> {
    let (home, files) = (
        TempDir::new().unwrap(),
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(fixture),
    );
    for file in std::fs::read_dir(files).unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), home.path().join(file.file_name())).unwrap();
    }
    home.into()
}

pub fn size_of_maze(maze: &Maze) -> Size {
    Size::new(maze.grid().width(), maze.grid().height())
}

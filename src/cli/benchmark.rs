//! Running one case of the frame benchmark: the real renderer, along a scripted route.
//! `benches/frames.rs` runs each case in a process of its own, and compares them.

use std::time::Instant;

use bevy::{prelude::*, window::PresentMode};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::{
    game::{
        editor::{EditorRequest, PenRequest},
        level::{LevelInfo, MazeRequest, MazeSpec, Source},
        options::View,
        player::{Aim, Intent, Intents, PlayerOne, Run},
        schedule::{GameSystems, Screen},
    },
    maze::{Bounded, Cell, Maze, Point, Settings, Size, Style, named_enum},
    platform::{NextFrame, NoWindow, Storage},
    window::{self, Launch, motion::view::Zoom, shell::engine},
};

const WARM_UP_FRAMES: usize = 60;
const MEASURED_FRAMES: usize = 300;
/// The mouse takes a step once in this many frames: about ten a second on a software renderer.
const FRAMES_A_STEP: usize = 3;
const LONG_RUN_STEPS: usize = 100_000;
const RESEEDS: usize = 1_000;

named_enum! {
    pub enum Case {
        /// A Bevy window with one egui window and nothing else.
        Empty = "empty",
        /// 20×20.
        Small = "small",
        /// 4000×4000 with fog and the minimap.
        Huge = "huge",
        /// 4000×4000, zoomed right out.
        Far = "far",
        /// 1000×1000, at the start of a run.
        ShortRun = "short-run",
        /// The same after 100,000 steps.
        LongRun = "long-run",
        /// 20×20 after 1,000 new mazes.
        Reseeded = "reseeded",
        /// 20×20 on four floors, with bridges.
        Woven = "woven",
        /// 20×20 in first person.
        FirstPerson = "first-person",
        /// 1000×1000 in first person.
        FirstPersonLarge = "first-person-large",
        /// A 20×20 field in first person, where the most is in sight.
        FirstPersonField = "first-person-field",
        /// 100×100 in the editor, with a wall changed for each step.
        Editing = "editing",
    }
}

#[derive(Resource)]
struct Stopwatch {
    case: Case,
    launched: Instant,
    /// When each frame ended, once the case was set up.
    frames: Vec<Instant>,
    is_set_up: bool,
}

/// Runs the case, and prints one line of `name=value` figures.
pub fn run(case: Case) -> Result<(), Box<dyn std::error::Error>> {
    let launched = Instant::now();
    let home = tempfile::tempdir()?;
    let mut app = if case == Case::Empty {
        empty_app()?
    } else {
        game_app(case, Storage::new(home.path().into()))?
    };
    app.insert_resource(Stopwatch {
        case,
        launched,
        frames: Vec::new(),
        is_set_up: case == Case::Empty,
    });
    app.add_systems(Startup, |mut window: Single<&mut Window>| {
        window.present_mode = PresentMode::AutoNoVsync
    });
    app.add_systems(PostUpdate, measure).run();
    Ok(())
}

fn empty_app() -> Result<App, NoWindow> {
    let mut app = engine::start(window::shell::size::USUAL)?;
    app.insert_resource(bevy::winit::WinitSettings::continuous());
    app.add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)));
    app.add_systems(EguiPrimaryContextPass, |mut contexts: EguiContexts| -> Result {
        egui::Window::new("Empty").show(contexts.ctx_mut()?, |ui| ui.monospace("Nothing"));
        Ok(())
    });
    Ok(app)
}

fn game_app(case: Case, storage: Storage) -> Result<App, NoWindow> {
    let side = match case {
        Case::Huge | Case::Far => 4_000,
        Case::ShortRun | Case::LongRun | Case::FirstPersonLarge => 1_000,
        Case::Editing => 100,
        _ => 20,
    };
    let settings = Settings {
        size: Some(Size::new(side, side)),
        fog: case == Case::Huge,
        style: if case == Case::FirstPersonField { Style::Field } else { Style::Corridors },
        floors: Bounded::clamped(if case == Case::Woven { 4 } else { 1 }),
        bridges: Bounded::clamped(if case == Case::Woven { 60 } else { 0 }),
        seed: "benchmark".into(),
        ..default()
    };
    let view = case.name().starts_with("first-person").then_some(View::FirstPerson);
    let maze = Some(MazeSpec::free(Source::Settings, settings));
    let editor = (case == Case::Editing).then_some(EditorRequest::OpenThisMaze);
    let mut app = window::app(
        Launch { start: crate::game::Start { maze, ..default() }, view, editor, ..default() },
        storage,
    )?;
    app.add_systems(
        Update,
        (set_up, walk, draw.run_if(in_state(Screen::Editing)))
            .chain()
            .in_set(GameSystems::Input)
            .run_if(resource_exists::<Maze>),
    );
    Ok(app)
}

/// Brings the game to the state that the case measures, which may take many frames.
fn set_up(
    mut stopwatch: ResMut<Stopwatch>,
    run: Single<&Run, With<PlayerOne>>,
    mut reseeds: Local<usize>,
    mut requests: MessageWriter<MazeRequest>,
    mut zooms: MessageWriter<Zoom>,
) {
    stopwatch.is_set_up = match stopwatch.case {
        Case::LongRun => run.steps() >= LONG_RUN_STEPS,
        Case::Reseeded if *reseeds < RESEEDS => {
            *reseeds += 1;
            requests.write(MazeRequest::New);
            false
        }
        Case::Far => {
            zooms.write(Zoom::By(-100.0));
            true
        }
        _ => true,
    };
}

/// Explores depth first and keeps off the goal, so that the walk goes on for as long as is needed.
fn walk(
    player: Single<(&mut Intents, &Run), With<PlayerOne>>,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
    stopwatch: Res<Stopwatch>,
    next_frame: Res<NextFrame>,
) {
    let (mut intents, run) = player.into_inner();
    next_frame.at_once();
    let steps = match stopwatch.case {
        Case::LongRun if !stopwatch.is_set_up => LONG_RUN_STEPS,
        _ => {
            usize::from(stopwatch.is_set_up && stopwatch.frames.len().is_multiple_of(FRAMES_A_STEP))
        }
    };
    // Many steps are queued in one frame, so they are planned on a copy of the trail.
    let mut trail = (steps > 1).then(|| run.trail().clone());
    for _ in 0..steps {
        let now = trail.as_ref().unwrap_or(run.trail());
        let is_new = |&cell: &Cell| !now.has_visited(cell) && !maze.is_goal(cell);
        let next = maze.neighbours(now.head()).find(is_new).or(now
            .live_route()
            .iter()
            .rev()
            .nth(1)
            .copied());
        let next = next.unwrap_or(level.route[1]);
        for trail in trail.iter_mut() {
            trail.step(next, drop);
        }
        intents.push_back(Intent::Go(Aim::Enter(next)));
    }
}

/// In the editor, clicks on a different wall every few frames.
fn draw(stopwatch: Res<Stopwatch>, mut pen: MessageWriter<PenRequest>) {
    if stopwatch.frames.len().is_multiple_of(FRAMES_A_STEP) {
        let stroke = stopwatch.frames.len() / FRAMES_A_STEP;
        let at = Point::new((1 + stroke * 37 % 98) as f32, (stroke % 100) as f32 + 0.5);
        pen.write_batch([PenRequest::Press { at, erases: false }, PenRequest::Release]);
    }
}

/// Times each frame. After the last, prints the figures and exits.
fn measure(
    mut stopwatch: ResMut<Stopwatch>,
    entities: Query<Entity>,
    meshes: Query<&Mesh2d>,
    mut exits: MessageWriter<AppExit>,
) {
    if !stopwatch.is_set_up {
        return;
    }
    stopwatch.frames.push(Instant::now());
    if stopwatch.frames.len() == WARM_UP_FRAMES + MEASURED_FRAMES {
        let mut times: Vec<_> =
            stopwatch.frames[WARM_UP_FRAMES..].windows(2).map(|pair| pair[1] - pair[0]).collect();
        times.sort_unstable();
        let millis =
            |percentile: usize| times[times.len() * percentile / 100].as_secs_f64() * 1000.0;
        // Fonts and the layout take a frame each, and rendering runs a frame behind.
        let start = (stopwatch.frames[4] - stopwatch.launched).as_millis();
        let (entities, meshes) = (entities.count(), meshes.count());
        println!(
            "median={:.2} p99={:.2} start={start} entities={entities} meshes={meshes} memory={}",
            millis(50),
            millis(99),
            peak_megabytes()
        );
        exits.write(AppExit::Success);
    }
}

/// The most memory that the process has held, or 0 where the system does not say.
fn peak_megabytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<u64>().ok()
    });
    kilobytes.unwrap_or(0) / 1024
}

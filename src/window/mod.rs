//! The game in a window. Each folder is one feature, which registers its own systems and pages.

// The shared parts that the features are built from.
pub mod input;
pub mod kit;
pub mod motion;
pub mod paint;
pub mod shell;
pub mod theme;

// The features.
pub mod board;
mod characters;
mod daily;
mod editor;
pub mod first_person;
mod free_play;
mod journey;
mod keeping;
mod ladder;
mod options;
mod packs;
mod picture_question;
mod play;
mod players;
mod records;
pub mod sharing;
pub mod sound;
pub mod speech;
mod watch;

// The egui interface, which puts the features' pages together.
pub mod interface;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

use self::{
    shell::{engine, focus, quit, size, sleep},
    theme::palette::Palette,
};
use crate::{
    game::{
        Start,
        editor::{EditorRequest, FirstEdit, HasEditor},
        level::{Original, OriginalOpened},
        options::{Options, View},
        player::HasFirstPerson,
        race::Race,
        save::SaveWriter,
        text::{OutputLine, Text},
    },
    platform::{self, NoWindow, Storage},
};

/// What the window shows when it opens. By default, the game carries on as the player
/// last left it.
#[derive(Default)]
pub struct Launch {
    pub start: Start,
    pub view: Option<View>,
    pub is_race: bool,
    /// What to open in the maze editor, if the game is to start there.
    pub editor: Option<EditorRequest>,
    /// The picture that the maze was imported from, whether it is to be played or edited.
    pub original: Option<Original>,
}

/// Plays until the window is closed.
pub fn play(launch: Launch) -> Result<AppExit, NoWindow> {
    Ok(app(launch, Storage::usual())?.run())
}

/// Builds the Bevy app for the game in its window, ready to run.
pub fn app(
    Launch { start, view, is_race, editor, original }: Launch,
    storage: Storage,
) -> Result<App, NoWindow> {
    let size = size::remembered(&storage);
    let mut app = engine::start(size)?;
    app.insert_resource(storage).insert_resource(size);
    app.insert_resource(FirstEdit(editor)).insert_resource(Race { is_on: is_race, ..default() });
    app.add_plugins((
        paint::material::render_plugin,
        board::backdrop::render_plugin,
        headless_plugin,
        start,
        interface::egui_plugin,
        sleep::event_loop_plugin,
        quit::signal_plugin,
        size::plugin,
        sound::plugin,
        speech::egui_plugin,
        keeping::platform_plugin,
        platform::window_plugin,
    ));
    // The saved options are loaded during startup, so the view that was asked for is set
    // afterwards.
    if let Some(view) = view {
        app.add_systems(
            PostStartup,
            move |mut options: ResMut<Options>, mut writer: ResMut<SaveWriter>| {
                if std::mem::replace(&mut options.view, view) != view {
                    writer.note_options(&options);
                }
            },
        );
    }
    if let Some(original) = original {
        let open = move |mut commands: Commands| commands.trigger(OriginalOpened(original.clone()));
        app.add_systems(PostStartup, open);
    }
    app.add_systems(PostUpdate, (print_lines, dress_page));
    Ok(app)
}

/// Adds everything that works without a window, GPU or sound device. This is what the tests run.
pub fn headless_plugin(app: &mut App) {
    app.init_resource::<HasFirstPerson>().init_resource::<HasEditor>();
    app.add_plugins((
        crate::game::plugin,
        theme::palette::plugin,
        focus::plugin,
        input::plugin,
        motion::plugin,
        paint::plugin,
        sleep::plugin,
        quit::plugin,
    ));
    app.add_plugins((
        board::plugin,
        characters::plugin,
        editor::plugin,
        first_person::plugin,
        journey::plugin,
        packs::plugin,
        play::plugin,
        sharing::plugin,
        speech::plugin,
        watch::plugin,
        interface::plugin,
    ));
    // The game has so few entities that handing its systems out to threads only slows them.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// Matches what lies round the game, in a browser, to its colours and its language.
fn dress_page(palette: Res<Palette>, text: Res<Text>) {
    if palette.is_changed() {
        platform::show_colour(palette.card.r(), palette.card.g(), palette.card.b());
    }
    if text.is_changed() {
        platform::show_language(text.language().name());
    }
}

fn print_lines(mut lines: MessageReader<OutputLine>) {
    for OutputLine(line) in lines.read() {
        platform::print_line(line);
    }
}

//! The game in a terminal: another input and another view over the same `game` systems.

mod keys;
mod pieces;
mod tiles;
mod tty;
mod view;

use std::{
    io::{self, Write},
    sync::mpsc::{Receiver, channel},
    time::Duration,
};

use bevy::{prelude::*, state::app::StatesPlugin};
use crossterm::event::{self, Event};

use self::tty::Tty;
pub use self::{keys::Keys, view::Canvas};
use crate::{
    game::{
        level::FirstMaze,
        player::{ClockRequest, stop_clocks},
        save::{CatchUpRequest, SaveWriter},
        schedule::GameSystems,
        text::OutputLine,
    },
    platform::{NextFrame, Signal, Storage, signals},
};

/// A terminal gains nothing from more frames than this.
const FRAME: Duration = Duration::from_millis(30);
/// Signals that were sent together arrive within this.
const SIGNAL_GAP: Duration = Duration::from_millis(200);
const FOREVER: Duration = Duration::from_secs(24 * 60 * 60);

/// Plays until the player quits.
pub fn play(first_maze: FirstMaze) -> io::Result<()> {
    let mut app = App::new();
    app.insert_resource(first_maze).insert_resource(Storage::usual());
    app.add_plugins((MinimalPlugins, plugin));
    let mut lines = Vec::new();
    let outcome = Tty::take_over().and_then(|mut tty| run(&mut app, &mut tty, &mut lines));
    // This saves, and can say so if it fails, now that the screen is given back.
    drop(app);
    for line in lines.iter() {
        _ = writeln!(io::stdout(), "{line}");
    }
    outcome
}

/// All but the terminal itself, which is what the tests run.
pub fn plugin(app: &mut App) {
    app.add_plugins((StatesPlugin, crate::game::plugin))
        .init_resource::<Keys>()
        .init_resource::<Canvas>()
        .init_resource::<view::Status>();
    app.add_systems(Update, keys::read_keys.in_set(GameSystems::Input));
    app.add_systems(Update, (view::update_status, view::draw).chain().in_set(GameSystems::Draw));
}

/// What can end the wait for a frame.
enum Input {
    Terminal(io::Result<Event>),
    Signal(Signal),
}

fn listen() -> Receiver<Input> {
    let (inputs, received) = channel();
    let from_terminal = inputs.clone();
    std::thread::spawn(move || while from_terminal.send(Input::Terminal(event::read())).is_ok() {});
    signals::on_signal(move |signal| _ = inputs.send(Input::Signal(signal)));
    received
}

/// `held_back` gets the lines for standard output that have to wait until the screen is given back.
fn run(app: &mut App, tty: &mut Tty, held_back: &mut Vec<String>) -> io::Result<()> {
    let inputs = listen();
    loop {
        app.world_mut().resource_mut::<Canvas>().size = crossterm::terminal::size()?;
        app.update();
        tty.show(app.world().resource::<Canvas>())?;
        for OutputLine(line) in app.world_mut().resource_mut::<Messages<OutputLine>>().drain() {
            if tty.covers_stdout() {
                held_back.push(line)
            } else {
                _ = writeln!(io::stdout(), "{line}")
            }
        }
        if app.should_exit().is_some() {
            return Ok(());
        }
        let wait = app.world().resource::<NextFrame>().take().unwrap_or(FOREVER).max(FRAME);
        for input in inputs.recv_timeout(wait).into_iter().chain(inputs.try_iter()) {
            match input {
                Input::Terminal(event) => match event? {
                    Event::Key(key) => app.world_mut().resource_mut::<Keys>().0.push_back(key),
                    Event::FocusLost => _ = app.world_mut().write_message(ClockRequest::Stop),
                    Event::FocusGained => come_back(app),
                    _ => {}
                },
                Input::Signal(Signal::Quit) => return Ok(()),
                Input::Signal(Signal::Stop) => stop(app, tty),
                // `kill` continues a stopped job so that it can end. Otherwise it waits for `fg`.
                Input::Signal(Signal::Continue) if tty::is_in_background() => {
                    match inputs.recv_timeout(SIGNAL_GAP) {
                        Ok(Input::Signal(Signal::Quit)) => return Ok(()),
                        _ => stop(app, tty),
                    }
                }
                // The shell has had the terminal, and has set it as it likes.
                Input::Signal(Signal::Continue) => {
                    tty.take_again()?;
                    _ = app.world_mut().run_system_cached(stop_clocks);
                    come_back(app);
                }
            }
        }
    }
}

/// The player may have been in another copy of the game meanwhile.
fn come_back(app: &mut App) {
    app.world_mut().write_message(CatchUpRequest);
    app.world_mut().write_message(ClockRequest::Return);
}

/// Returns when the program is continued.
fn stop(app: &mut App, tty: &mut Tty) {
    _ = app.world_mut().run_system_cached(stop_clocks);
    _ = app.world_mut().resource_mut::<SaveWriter>().flush();
    tty.give_back();
    signals::stop();
}

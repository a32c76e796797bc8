//! The game in a terminal. It runs the same `game` systems as the window does, with its own input
//! system and its own view, in a Bevy app whose frames are driven by a loop in this file.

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
        Start,
        player::{ClockRequest, stop_clocks},
        save::{CatchUpRequest, SaveWriter},
        schedule::GameSystems,
        text::OutputLine,
    },
    platform::{NextFrame, Signal, Storage, signals},
};

/// A frame that the game asks for waits at least this long, since a terminal gains nothing from
/// more of them.
const FRAME: Duration = Duration::from_millis(30);
/// Two signals that were sent together arrive within this time of each other.
const SIGNAL_GAP: Duration = Duration::from_millis(200);
/// How long to wait for input when the game has asked for no frame.
const FOREVER: Duration = Duration::from_secs(24 * 60 * 60);

/// Plays until the player quits.
pub fn play(start: Start) -> io::Result<()> {
    let mut app = App::new();
    app.insert_resource(Storage::usual());
    app.add_plugins((MinimalPlugins, plugin, start));
    let mut lines = Vec::new();
    let outcome = Tty::take_over().and_then(|mut tty| run(&mut app, &mut tty, &mut lines));
    // Dropping the app saves the game. The screen has been given back by this point, so a failure
    // to save can be reported.
    drop(app);
    for line in lines.iter() {
        _ = writeln!(io::stdout(), "{line}");
    }
    outcome
}

/// Adds the game, its keys and its view, but nothing that touches a real terminal. Tests run this.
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

/// Sends the terminal's events and the process's signals into one channel, so that the loop can
/// wait for both at once.
fn listen() -> Receiver<Input> {
    let (inputs, received) = channel();
    let from_terminal = inputs.clone();
    std::thread::spawn(move || while from_terminal.send(Input::Terminal(event::read())).is_ok() {});
    signals::on_signal(move |signal| _ = inputs.send(Input::Signal(signal)));
    received
}

/// Runs frames until the player quits, and sleeps between them. `held_back` collects the lines for
/// standard output that have to wait until the screen is given back.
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
        // Wait for the first input, and then take any others that have already arrived.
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
                // The game was continued in the background. `kill` does that to a stopped job so
                // that it can end, and then a signal to quit follows. If none does, stop again and
                // wait for `fg`.
                Input::Signal(Signal::Continue) if tty::is_in_background() => {
                    match inputs.recv_timeout(SIGNAL_GAP) {
                        Ok(Input::Signal(Signal::Quit)) => return Ok(()),
                        _ => stop(app, tty),
                    }
                }
                // The shell has had the terminal meanwhile, and may have changed its modes.
                Input::Signal(Signal::Continue) => {
                    tty.take_again()?;
                    _ = app.world_mut().run_system_cached(stop_clocks);
                    come_back(app);
                }
            }
        }
    }
}

/// Tells the game that the player is back. It reads the saves again, since they may have played in
/// another copy of the game meanwhile.
fn come_back(app: &mut App) {
    app.world_mut().write_message(CatchUpRequest);
    app.world_mut().write_message(ClockRequest::Return);
}

/// Suspends the process for the shell's job control, after saving and giving the terminal back.
/// Returns when the process is continued.
fn stop(app: &mut App, tty: &mut Tty) {
    _ = app.world_mut().run_system_cached(stop_clocks);
    _ = app.world_mut().resource_mut::<SaveWriter>().flush();
    tty.give_back();
    signals::stop();
}

//! The game in a terminal: another input and another view over the same `game` systems.

mod keys;
mod screen;
#[cfg(test)]
mod tests;
mod tiles;
mod view;

use std::{
    io::{self, Write},
    time::Duration,
};

use bevy::prelude::*;
use crossterm::event::{self, Event};

use self::{keys::Keys, screen::Screen, view::Canvas};
use crate::game::{
    self, Phase,
    generation::{Announcement, Launch},
    save::Store,
    wake::Wake,
};

/// A terminal gains nothing from more frames than this.
const FRAME: Duration = Duration::from_millis(30);
const FOREVER: Duration = Duration::from_secs(24 * 60 * 60);

/// Plays until the player quits.
pub fn play(launch: Launch) -> io::Result<()> {
    let mut app = App::new();
    app.insert_resource(launch).insert_resource(Store::usual());
    app.add_plugins((MinimalPlugins, plugin));
    let mut lines = Vec::new();
    let outcome = Screen::take_over().and_then(|mut screen| run(&mut app, &mut screen, &mut lines));
    if outcome.is_err() {
        // One more frame, in which the game saves.
        app.world_mut().write_message(AppExit::error());
        app.update();
    }
    lines.iter().for_each(|line| _ = writeln!(io::stdout(), "{line}"));
    outcome
}

fn plugin(app: &mut App) {
    app.add_plugins(game::plugin)
        .init_resource::<Keys>()
        .init_resource::<Canvas>()
        .init_resource::<view::Status>();
    app.add_systems(Update, keys::read_keys.in_set(Phase::Input));
    app.add_systems(Update, (view::update_status, view::draw).chain().in_set(Phase::Telling));
}

/// `held_back` gets the lines for standard output that have to wait until the screen is given back.
fn run(app: &mut App, screen: &mut Screen, held_back: &mut Vec<String>) -> io::Result<()> {
    loop {
        app.world_mut().resource_mut::<Canvas>().size = crossterm::terminal::size()?;
        app.update();
        screen.show(app.world().resource::<Canvas>())?;
        for Announcement(line) in app.world_mut().resource_mut::<Messages<Announcement>>().drain() {
            if screen.covers_stdout() {
                held_back.push(line)
            } else {
                _ = writeln!(io::stdout(), "{line}")
            }
        }
        if app.should_exit().is_some() {
            return Ok(());
        }
        let mut wait = app.world().resource::<Wake>().take().unwrap_or(FOREVER).max(FRAME);
        while event::poll(std::mem::take(&mut wait))? {
            if let Event::Key(key) = event::read()? {
                app.world_mut().resource_mut::<Keys>().0.push_back(key);
            }
        }
    }
}

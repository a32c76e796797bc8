//! Requests for another maze, which the panel and the keys send, and the system that handles them.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    ChangeReason, Delivery, LevelInfo, MazeLoader, MazeSpec, PointedPicture, ScreenShape, Source,
    Tweak, install_maze,
};
use crate::{
    game::{
        options::Options,
        schedule::{AddRequest, GameSystems},
        text::{Explain, Notice, phrase},
    },
    maze::{Code, Level, Maze, Rule, Settings, Style},
};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<MazeRequest>();
    app.add_systems(
        Update,
        handle_maze_requests.in_set(GameSystems::Requests).before(install_maze),
    );
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum MazeRequest {
    /// Makes a maze with the same settings and a new seed.
    New,
    /// Changes one setting, and makes the maze again.
    Tweak(Tweak),
    /// Opens a maze code, a challenge, a pack or a pack's results.
    OpenCode(String),
    OpenFile(PathBuf),
    /// Opens the maze in a picture, between the ends that the player has pointed at.
    OpenPicture(PointedPicture),
    /// Opens a picture to use as the mask, which is the outline that the maze fills.
    OpenMask(PathBuf),
    /// Stops loading.
    Cancel,
}

/// Turns each request into a `MazeSpec`, and hands that to the loader.
pub fn handle_maze_requests(
    mut commands: Commands,
    mut requests: MessageReader<MazeRequest>,
    mut loader: ResMut<MazeLoader>,
    maze: Option<Res<Maze>>,
    (level, shape): (Option<Res<LevelInfo>>, Res<ScreenShape>),
    options: Res<Options>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read().cloned() {
        // A maze code that is typed into the seed field opens that maze.
        let request = match request {
            MazeRequest::Tweak(Tweak::Seed(text)) => match Code::if_meant(&text) {
                Some(Ok(_)) => MazeRequest::OpenCode(text),
                // What looks like a mistyped code may be meant as a seed, so it is used as one. It
                // stays in the field, where it can be corrected.
                Some(Err(mistake)) => {
                    let words = [phrase!("seed-is-no-code"), mistake.explain()];
                    notices.write_batch(words.map(Notice::Passing));
                    MazeRequest::Tweak(Tweak::Seed(text))
                }
                None => MazeRequest::Tweak(Tweak::Seed(text)),
            },
            other => other,
        };
        let settings = loader.settings(level.as_deref());
        let reseeded = loader.reseeded(shape.suit_again(settings.clone()));
        let mut open = |spec| loader.load(spec, ChangeReason::Other);
        match request {
            MazeRequest::New => open(reseeded),
            MazeRequest::Tweak(tweak) => {
                // While another maze is loading, the tweak applies to that maze's settings.
                let current = maze.as_deref().filter(|_| loader.progress().is_none());
                // Fog and crumbs are changed on the maze in play, which keeps its walls. A puzzle
                // is designed round its crumbs, so it is made afresh.
                let source = match (&tweak, current.filter(|maze| !maze.is_puzzle())) {
                    (&Tweak::Fog(fog), Some(maze)) => Source::Maze(maze.clone().with_fog(fog)),
                    (Tweak::Crumbs(_), Some(maze)) => Source::OtherCrumbs(maze.clone()),
                    _ => Source::Settings,
                };
                // Someone who has never met the cat starts with the gentlest puzzle.
                let is_first_puzzle = tweak == Tweak::Style(Style::Puzzle)
                    && !options.rules_seen.contains(Rule::CAT.name());
                let settings = if is_first_puzzle {
                    Settings { difficulty: Some(Level::clamped(1)), ..settings }
                } else {
                    settings
                };
                let settings = match tweak.apply(&settings) {
                    settings if matches!(source, Source::Settings) => shape.suit(settings),
                    settings => settings,
                };
                loader.load(MazeSpec::free(source, settings), ChangeReason::Tweak);
            }
            MazeRequest::OpenCode(text) if let Some(delivery) = Delivery::in_text(&text) => {
                match delivery {
                    Ok(delivery) => commands.trigger(delivery),
                    Err(mistake) => _ = notices.write(Notice::Passing(mistake)),
                }
            }
            MazeRequest::OpenCode(text) => match MazeSpec::from_code(&text, &settings) {
                Ok(spec) => open(spec),
                Err(mistake) => _ = notices.write(Notice::Passing(mistake)),
            },
            MazeRequest::OpenFile(path) => open(MazeSpec::free(
                Source::File(path),
                Settings { seed: String::new(), ..settings },
            )),
            MazeRequest::OpenPicture(picture) => open(MazeSpec::free(
                Source::Picture(picture),
                Settings { seed: String::new(), ..settings },
            )),
            MazeRequest::OpenMask(path) => open(MazeSpec::free(Source::MaskFile(path), settings)),
            MazeRequest::Cancel => loader.cancel(),
        }
    }
}

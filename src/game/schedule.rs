//! The order of a frame, and the screens that the game can be on.

use bevy::prelude::*;

use crate::platform::NextFrame;

pub(super) fn plugin(app: &mut App) {
    use GameSystems::*;
    app.init_state::<Screen>();
    app.configure_sets(
        Update,
        (Input, Move.run_if(has_maze), Requests, Settle, Follow, Draw).chain(),
    );
    app.add_systems(Update, change_screen.after(Move).before(Requests));
    app.add_systems(Update, change_screen.after(Requests).before(Settle));
}

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameSystems {
    /// A front end turns keys, pointer and gamepad into intents and requests.
    Input,
    /// Intents become moves.
    Move,
    /// After the moves, so that a step made just before "new maze" belongs to the old one.
    Requests,
    /// The run itself takes account of a new maze or screen: its clock, and help had before.
    Settle,
    /// Whatever follows from the run catches up: fog, replays, the view and the saves.
    Follow,
    /// A front end shows the result.
    Draw,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Until there is a maze. A very large first one takes some frames.
    #[default]
    Loading,
    Playing,
    /// With the maze hidden.
    Paused,
    /// After the win, with the results and the replay.
    Reviewing,
    /// An algorithm is at work, and the run waits.
    Watching,
    /// A maze is being drawn, and the run waits.
    Editing,
}

/// A run condition.
pub fn has_maze(screen: Res<State<Screen>>) -> bool {
    *screen != Screen::Loading
}

/// Bevy changes states at the start of the next frame, and this frame would show the old screen.
fn change_screen(world: &mut World) {
    if !matches!(world.resource::<NextState<Screen>>(), NextState::Unchanged) {
        world.run_schedule(StateTransition);
        world.resource::<NextFrame>().at_once();
    }
}

pub trait AddRequest {
    /// Adds a message that lasts for one frame. If its reader does not run on this screen, it is
    /// dropped, and not obeyed later.
    fn add_request<M: Message>(&mut self) -> &mut Self;
}

impl AddRequest for App {
    fn add_request<M: Message>(&mut self) -> &mut Self {
        let clear = |mut requests: ResMut<Messages<M>>| requests.clear();
        self.add_message::<M>().add_systems(Update, clear.in_set(GameSystems::Draw))
    }
}

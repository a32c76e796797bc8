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

/// The stages of the `Update` schedule, which run in this order in every frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameSystems {
    /// A front end turns keys, pointer and gamepad into intents (wanted moves) and requests.
    Input,
    /// The players' intents are checked against the maze, and become moves.
    Move,
    /// Requests are handled. They come after the moves, so that a step made just before "new maze"
    /// belongs to the old maze.
    Requests,
    /// The player's clock, and the help counted against the player, adjust to a new maze or screen.
    Settle,
    /// Whatever depends on the moves and the maze catches up: the fog, the view and the saves.
    Follow,
    /// A front end shows the result.
    Draw,
}

/// The Bevy state that decides which systems run.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// There is no maze yet. A very large first one takes some frames to make.
    #[default]
    Loading,
    Playing,
    /// The clock is stopped and the maze is hidden.
    Paused,
    /// The maze is won, and the results and the replay are shown.
    Reviewing,
    /// A generator or solver is shown at work, and play waits.
    Watching,
    /// A maze is being drawn in the editor, and play waits.
    Editing,
}

/// A run condition that is true once the `Maze` resource exists.
pub fn has_maze(screen: Res<State<Screen>>) -> bool {
    *screen != Screen::Loading
}

/// Applies a pending change of screen at once. Bevy would wait for the start of the next frame, and
/// this frame would show the old screen.
fn change_screen(world: &mut World) {
    if !matches!(world.resource::<NextState<Screen>>(), NextState::Unchanged) {
        world.run_schedule(StateTransition);
        world.resource::<NextFrame>().at_once();
    }
}

/// Extends `App` with requests, which are messages that ask the game to do something.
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

//! The text in the "Share and print" page's field for a maze code. Pasting a code fills the field
//! in, and opens that maze.

use bevy::prelude::*;

use crate::{
    game::{level::MazeRequest, save::TransferRequest},
    maze::Code,
    platform::{NextFrame, Pasted},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<TypedCode>().add_systems(PostUpdate, play_pasted_code);
}

/// The text of the field. It is a resource so that both the page and a paste can change it.
#[derive(Resource, Default)]
pub struct TypedCode(pub String);

fn play_pasted_code(
    mut pastes: MessageReader<Pasted>,
    mut code: ResMut<TypedCode>,
    mut requests: MessageWriter<MazeRequest>,
    mut transfers: MessageWriter<TransferRequest>,
    next_frame: Res<NextFrame>,
) {
    for Pasted(text) in pastes.read() {
        next_frame.at_once();
        // Of all that the game copies, only a player's progress is JSON.
        if text.trim_start().starts_with('{') && text.contains("\"records\"") {
            transfers.write(TransferRequest::Paste(text.clone()));
            continue;
        }
        code.0 = text.trim().chars().take(Code::LONGEST_TEXT).collect();
        // A class's results may be far longer than the field.
        requests.write(MazeRequest::OpenCode(text.trim().to_owned()));
    }
}

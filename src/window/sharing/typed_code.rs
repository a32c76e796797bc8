//! The code in the page's field, which a paste fills in and plays.

use bevy::prelude::*;

use crate::{
    game::level::MazeRequest,
    maze::Code,
    platform::{NextFrame, Pasted},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<TypedCode>().add_systems(PostUpdate, play_pasted_code);
}

#[derive(Resource, Default)]
pub struct TypedCode(pub String);

fn play_pasted_code(
    mut pastes: MessageReader<Pasted>,
    mut code: ResMut<TypedCode>,
    mut requests: MessageWriter<MazeRequest>,
    next_frame: Res<NextFrame>,
) {
    if let Some(Pasted(text)) = pastes.read().last() {
        code.0 = text.trim().chars().take(Code::LONGEST_TEXT).collect();
        requests.write(MazeRequest::OpenCode(code.0.clone()));
        next_frame.at_once();
    }
}
